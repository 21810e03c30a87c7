"""The entry point. Commands import their machinery only when they run, so that help is quick."""

import gc
import os
import sys

import click

from ntt_gen.cli.bench import bench
from ntt_gen.cli.check import check
from ntt_gen.cli.emit import emit
from ntt_gen.cli.explain import explain
from ntt_gen.cli.listing import list_known
from ntt_gen.cli.moduli import moduli
from ntt_gen.cli.superopt import superopt
from ntt_gen.errors import InputError, ProofError

BAD_INPUT, UNDECIDED, INTERRUPTED = 2, 3, 130


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="ntt-gen")
def cli() -> None:
    """Generate number-theoretic transforms in Arm assembly, and prove the machine code.

    \b
    Exit status: 0 done or proved, 1 refuted, 2 bad input, 3 undecided.
    Ranges include both ends.
    """


for command in (
    emit,
    check,
    bench,
    explain,
    moduli,
    list_known,
    superopt,
):
    cli.add_command(command)


def run(arguments: list[str]) -> int:
    """Run a command line and return its exit status."""
    try:
        return int(cli.main(arguments, "ntt-gen", standalone_mode=False) or 0)
    except click.ClickException as error:
        error.show()
        return BAD_INPUT
    except (InputError, ProofError) as error:
        click.echo(f"ntt-gen: {error}", err=True)
        return BAD_INPUT if isinstance(error, InputError) else UNDECIDED
    except OSError as error:
        place = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        click.echo(f"ntt-gen: {place}{error.strerror}", err=True)
        return BAD_INPUT
    except click.Abort:
        click.echo("ntt-gen: interrupted", err=True)
        return INTERRUPTED


def main() -> None:
    # Plans and proofs make millions of small objects that live long, and few cycles.
    gc.set_threshold(200_000, 20, 20)
    sys.exit(run(sys.argv[1:]))
