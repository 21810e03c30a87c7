"""What the kernels that need no plan have in common: their buffers, read a block to a lane."""

from collections.abc import Sequence
from dataclasses import dataclass

from ntt_gen.codegen.neon.body import Part, VectorBody
from ntt_gen.codegen.neon.lanes import deinterleaved, interleaved
from ntt_gen.isa.instruction import Address
from ntt_gen.ring.contract import Buffer, Contract
from ntt_gen.ring.interval import Interval


@dataclass(frozen=True)
class Candidate:
    part: Part
    result: Interval
    notes: tuple[str, ...]


def pointer_of(contract: Contract, buffer: Buffer) -> str:
    return f"x{contract.arguments.index(buffer)}"


class Blocks:
    """Each round takes as many blocks of `size` as there are lanes, out of `length` coefficients.

    If there are not that many, the lanes beyond them repeat the first ones, and are not stored.
    """

    def __init__(self, contract: Contract, width: int, size: int, length: int) -> None:
        self.contract, self.size, self.length = contract, size, length
        lanes, count = 128 // width, length // size
        self.firsts = range(0, count, lanes)
        self.body = VectorBody(width, [[(first + k) % count for k in range(lanes)] for first in self.firsts])

    def load(self, buffer: Buffer, start: int, skipped: int = 0) -> list[str]:
        """A register for each coefficient of a block, from the round's block `skipped` on."""
        places = [start + index % self.length for index in self._indices(buffer, skipped)]
        loaded = [self.body.op("ldr", self.address(buffer, place)) for place in places]
        return deinterleaved(self.body, loaded, buffer.width)

    def store(self, buffer: Buffer, start: int, registers: Sequence[str], skipped: int = 0) -> None:
        vectors = interleaved(self.body, registers, buffer.width)
        for index, vector in zip(self._indices(buffer, skipped), vectors, strict=True):
            if index < self.length:
                self.body.add("str", vector, self.address(buffer, start + index))

    def address(self, buffer: Buffer, index: int) -> Address:
        return Address(pointer_of(self.contract, buffer), index * buffer.width // 8)

    def _indices(self, buffer: Buffer, skipped: int) -> list[int]:
        return [skipped * self.size + i * 128 // buffer.width for i in range(self.size)]

    def part(self, short: Buffer | None = None) -> Part:
        """The buffer that is `short` has one coefficient for each block."""
        return self.body.part(
            {
                pointer_of(self.contract, b): [
                    f * (1 if b is short else self.size) * b.width // 8 for f in self.firsts
                ]
                for b in self.contract.buffers
            }
        )
