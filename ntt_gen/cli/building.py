"""The options of every command that builds a user's files."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

_OPTIONS = (
    click.option(
        "-I",
        "includes",
        multiple=True,
        metavar="DIR",
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        help="Look for included files here too.",
    ),
    click.option("-D", "defines", multiple=True, metavar="NAME[=VALUE]", help="Define a macro."),
    click.option(
        "--cc",
        metavar="PROGRAM",
        help="A GCC or Clang, or `bundled`. The default is the target's GCC if it is installed.",
    ),
)


def build_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
