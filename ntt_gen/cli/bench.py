"""ntt-gen bench"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from ntt_gen.cli.building import build_options


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--target", required=True, metavar="CORE", help="The core, such as m4.")
@click.option("--symbol", required=True, metavar="F", help="The function to call.")
@click.option(
    "--arg",
    "words",
    multiple=True,
    metavar="ARG",
    help="The next argument: `buf` (zeroed memory), a symbol or a number. The default is six buffers.",
)
@build_options
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def bench(
    files: tuple[Path, ...], target: str, symbol: str, words: tuple[str, ...], as_json: bool, **building: Any
) -> None:
    """Count the cycles and bytes of one function in assembly files or an ELF.

    \b
    Example:
      ntt-gen bench emit/m4/kyber/kyber_ntt.S --target m4 --symbol kyber_ntt
    """
    from ntt_gen.machine.bench import benchmarked
    from ntt_gen.machine.compiler import Options
    from ntt_gen.machine.target import find_target
    from ntt_gen.machine.toolchain import build_program

    core = find_target(target)
    program = build_program(files, core, Options(**building))
    result = benchmarked(program.image, symbol, words)
    if as_json:
        about = {"symbol": symbol, "toolchain": program.toolchain, "cycles_are": core.cycles_are}
        click.echo(json.dumps(about | asdict(result), indent=2))
        return
    click.echo(
        f"{symbol} on {core.title}: {result.cycles} cycles ({core.cycles_are}), "
        f"{result.instructions} instructions\n"
        f"{result.code_bytes} bytes of code, {result.table_bytes} of tables, {result.stack_bytes} of stack\n"
        f"Built with {program.toolchain}"
    )
