"""What a kernel computes, accepts and returns. This is all that the prover is told."""

from dataclasses import dataclass
from typing import Literal

from ntt_gen.ring.interval import Interval
from ntt_gen.ring.ring import Ring

Operation = Literal["copy", "ntt", "intt", "cache", "basemul", "polymul"]


@dataclass(frozen=True)
class Term:
    """factor * operation(operands), modulo q. The operands name buffers, as they were on entry.

    `basemul` of k polynomials with k is their inner product, and of m * k with k the product of
    a matrix, row by row, with a vector. The one-operand operations act on each polynomial.
    """

    operation: Operation
    operands: tuple[str, ...]
    factor: int = 1

    def __str__(self) -> str:
        call = ", ".join(self.operands)
        call = call if self.operation == "copy" else f"{self.operation}({call})"
        return call if self.factor == 1 else f"{self.factor} * {call}"


Map = tuple[Term, ...]
"""A sum of terms."""


@dataclass(frozen=True)
class Buffer:
    """A pointer argument: `length` integers of `width` bits, aligned to `align` bytes.

    A buffer that the kernel reads has `accepts`, and `holds` if it must be congruent to a map of
    other buffers. A buffer that it writes has `returns` and `result`, and may be the same
    pointer as any one of `aliases`. Otherwise buffers do not overlap.
    """

    name: str
    width: int
    length: int
    accepts: Interval | None = None
    returns: Interval | None = None
    result: Map = ()
    holds: Map = ()
    aliases: tuple[str, ...] = ()
    align: int = 4
    signed: bool = True

    @property
    def size(self) -> int:
        """In bytes."""
        return self.length * self.width // 8

    @property
    def capacity(self) -> Interval:
        return Interval.signed(self.width) if self.signed else Interval.unsigned(self.width)


@dataclass(frozen=True)
class Table:
    """An argument that points to constants in the program."""

    symbol: str


Argument = Buffer | Table | int


@dataclass(frozen=True)
class Contract:
    symbol: str
    ring: Ring
    arguments: tuple[Argument, ...]

    @property
    def buffers(self) -> tuple[Buffer, ...]:
        return tuple(argument for argument in self.arguments if isinstance(argument, Buffer))

    @property
    def inputs(self) -> tuple[Buffer, ...]:
        return tuple(buffer for buffer in self.buffers if buffer.accepts)

    @property
    def outputs(self) -> tuple[Buffer, ...]:
        return tuple(buffer for buffer in self.buffers if buffer.returns)

    def buffer(self, name: str) -> Buffer:
        return next(buffer for buffer in self.buffers if buffer.name == name)
