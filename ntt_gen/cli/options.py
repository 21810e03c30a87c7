"""The flags that `emit` and `explain` share. Their values are checked where specs are."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

_OPTIONS = (
    click.option("--target", required=True, metavar="CORE", help="The core, such as m4."),
    click.option("--scheme", metavar="S", help="A built-in scheme, such as kyber or dilithium."),
    click.option("--spec", metavar="FILE", help="A TOML spec. Other flags override it."),
    click.option("--q", metavar="Q", help="The modulus: 769, 0xd01 or 2^23-2^13+1."),
    click.option("--n", metavar="N", help="The length: for a transform, a power of two from 16 to 4096."),
    click.option("--layers", metavar="L", help="Layers of the transform. Default: as many as q allows."),
    click.option("--root", metavar="Z", help="The root of unity. Default: the smallest."),
    click.option("--cyclic", is_flag=True, default=None, help="Work modulo X^n - 1, not X^n + 1."),
    click.option("--width", metavar="16|32", help="Bits in a coefficient. Default: the least that will do."),
    click.option("--input", metavar="LO:HI", help="What the transform accepts. Default: below q in size."),
    click.option(
        "--output", metavar="RANGE", help="What both transforms return: lazy, centred, canonical or LO:HI."
    ),
    click.option("--intt-input", metavar="LO:HI", help="What the inverse accepts. Default: below q in size."),
    click.option(
        "--intt-output", metavar="RANGE", help="What the inverse returns. Default: below q in size."
    ),
    click.option(
        "--factor",
        metavar="F",
        help="Of the inverse: exact, montgomery, plantard or a number. Default: what cancels basemul's.",
    ),
    click.option(
        "--b", metavar="LO:HI", help="Ask for a product, for any q and n: the bound on its operand b."
    ),
    click.option("--a", metavar="LO:HI", help="The bound on a product's other operand. Default: 0:q-1."),
    click.option("--polynomial", metavar="P", help="A product's X^n+1 (the default), X^n-1 or X^p-X-1."),
    click.option("--rank", metavar="L", help="Add inner and matrix-vector products of this rank."),
    click.option("--full", is_flag=True, default=None, help="Add a product of two operands as large as a."),
    click.option("--modulus", metavar="M[,M]", help="Force a product's auxiliary modulus, or two for a CRT."),
    click.option("--length", metavar="N", help="Force the length of a product's transforms."),
    click.option("--prefix", metavar="P", help="Starts every symbol and file name."),
    click.option("--optimize", metavar="speed|size|max", help="Default: speed, with a limit on code."),
    click.option("--merge", metavar="4+3", help="Force the layers of each pass."),
    click.option(
        "--reduction", metavar="KIND", help="Force plantard, montgomery, barrett, shift, none or found."
    ),
    click.option("--finds", metavar="FILE", help="Also plan with the sequences that `superopt` saved here."),
    click.option("--inverse", metavar="ct|gs", help="Force the butterflies of the inverse."),
    click.option("--fpu/--no-fpu", default=None, help="With --no-fpu the code suits the soft-float ABI."),
)


def request_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
