"""Which virtual vector registers hold a value that is still to be read, in code with no branches."""

from collections.abc import Collection, Iterator, Sequence

from ntt_gen.codegen.loop import is_virtual
from ntt_gen.isa.instruction import Instruction
from ntt_gen.isa.neon.dataflow import reads_of, results_of


def read_by(instruction: Instruction) -> list[str]:
    return [name for name in reads_of(instruction) if is_virtual(name)]


def written_by(instruction: Instruction) -> list[str]:
    return [name for name in results_of(instruction) if is_virtual(name)]


def backwards(code: Sequence[Instruction]) -> Iterator[tuple[Instruction, set[str]]]:
    """From last to first, each instruction with what is live after it. The set is reused."""
    live: set[str] = set()
    for instruction in reversed(code):
        yield instruction, live
        live.difference_update(written_by(instruction))
        live.update(read_by(instruction))


def live_into(code: Sequence[Instruction]) -> set[str]:
    live: set[str] = set()
    for instruction in reversed(code):
        live = live.difference(written_by(instruction)).union(read_by(instruction))
    return live


def pressure(code: Sequence[Instruction], ignored: Collection[str] = ()) -> int:
    """The most registers that are live at once."""
    return max((len(live.difference(ignored)) for _, live in backwards(code)), default=0)


def without_dead_code(code: Sequence[Instruction]) -> list[Instruction]:
    kept, needed = [], set[str]()
    for instruction in reversed(code):
        results = written_by(instruction)
        if not results or needed.intersection(results):
            needed.update(read_by(instruction))
            kept.append(instruction)
    return kept[::-1]
