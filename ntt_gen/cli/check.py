"""ntt-gen check"""

import json
from pathlib import Path
from typing import Any

import click

from ntt_gen.cli.building import build_options

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--target", metavar="CORE", help="The core, such as m4. A generated folder names its own.")
@click.option("--contract", metavar="NAME|FILE", help="A built-in contract, or a TOML file.")
@click.option("--symbol", multiple=True, metavar="F", help="The function to check. The default is all.")
@click.option("--q", metavar="Q", help="The modulus, for an in-place kernel with no contract.")
@click.option("--n", metavar="N", help="Its number of coefficients.")
@click.option("--input", "accepts", metavar="LO:HI", help="The range of the first input.")
@click.option("--output", "returns", metavar="LO:HI", help="The range that the first output must keep to.")
@click.option("--type", "element", metavar="T", help="Such as uint16. The default is int16, or else int32.")
@click.option(
    "--arg",
    "arguments",
    multiple=True,
    metavar="ARG",
    help="The next argument: a table's symbol, a number, or `buf` if the buffer is not first.",
)
@build_options
@click.option("--max-input", is_flag=True, help="Also find the largest safe bound on the first input.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--smt2", metavar="DIR", type=_FOLDER, help="Write the queries that Z3 answered.")
@click.option(
    "--save", metavar="DIR", type=_FOLDER, default=".", help="Write failing inputs here, not in `.`."
)
def check(files: tuple[Path, ...], as_json: bool, smt2: Path | None, save: Path, **options: Any) -> int:
    """Prove or refute assembly files, objects, an ELF or a generated folder.

    \b
    Examples:
      ntt-gen check emit/m4/kyber
      ntt-gen check fastinvntt.S ntt.c --target m4 --contract pqm4/ml-kem-768/m4fstack
      ntt-gen check ntt.S --target m4 --symbol my_ntt --q 3329 --n 256 --input -3328:3328
    """
    from rich.console import Console

    from ntt_gen.checker import evidence, job, text

    with Console(stderr=True).status("Building") as status:
        report = job.check(*files, **options, progress=lambda name: status.update(f"Proving {name}"))
    saved = evidence.save_inputs(report, save)
    if smt2:
        evidence.save_queries(report, smt2)
    if as_json:
        click.echo(json.dumps(report.to_data() | {"failing_inputs": saved}, indent=2))
    else:
        click.echo("\n".join(text.lines(report, saved)))
    return report.status
