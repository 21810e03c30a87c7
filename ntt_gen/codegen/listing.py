"""A function as the generator hands it to the templates."""

from collections.abc import Mapping
from dataclasses import dataclass

from ntt_gen.isa.instruction import Instruction, Label
from ntt_gen.plan.plan import Plan
from ntt_gen.ring.interval import Interval


@dataclass(frozen=True)
class Comment:
    """A paragraph that introduces the code after it."""

    lines: tuple[str, ...]


Line = Instruction | Label | Comment


@dataclass(frozen=True)
class Entry:
    """A constant in a table: how it is derived, and from which twiddle w."""

    value: int
    derivation: str
    twiddle: int | None = None


@dataclass(frozen=True)
class ConstantTable:
    label: str
    rows: tuple[tuple[Entry, ...], ...]
    width: int = 32


@dataclass(frozen=True)
class Routine:
    """`ranges` bounds each output buffer. For a transform, `plans` has its plan and the runners-up."""

    symbol: str
    lines: tuple[Line, ...]
    tables: tuple[ConstantTable, ...]
    ranges: Mapping[str, Interval]
    plans: tuple[Plan, ...] = ()


@dataclass(frozen=True)
class Pointer:
    """So many bytes into a parameter of the caller, or into one of its buffers on the stack."""

    buffer: str
    offset: int = 0

    def __str__(self) -> str:
        return f"{self.buffer} + {self.offset}" if self.offset else self.buffer


@dataclass(frozen=True)
class Call:
    """One step of a function that is made of others."""

    symbol: str
    arguments: tuple[Pointer, ...]

    @property
    def comment(self) -> Comment:
        return Comment((f"{self.symbol}({', '.join(map(str, self.arguments))})",))


@dataclass(frozen=True)
class Caller:
    """A function that only calls others. `scratch` has the bytes of each buffer on its stack."""

    parameters: tuple[str, ...]
    scratch: Mapping[str, int]
    calls: tuple[Call, ...]

    @property
    def stack_bytes(self) -> int:
        return sum(map(_aligned, self.scratch.values()))

    def place(self, pointer: Pointer, homes: Mapping[str, str]) -> tuple[str, int]:
        """A register and an offset, given the register that keeps each parameter."""
        if pointer.buffer in homes:
            return homes[pointer.buffer], pointer.offset
        before = list(self.scratch.values())[: list(self.scratch).index(pointer.buffer)]
        return "sp", sum(map(_aligned, before)) + pointer.offset


def _aligned(size: int) -> int:
    return -(-size // 16) * 16
