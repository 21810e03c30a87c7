"""The cycles and sizes of one call."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ntt_gen.errors import InputError
from ntt_gen.machine.emulator import RAM, STACK_TOP, Emulator


@dataclass(frozen=True)
class Measurement:
    """Code and table bytes are those that the call runs and reads, each counted once."""

    cycles: int
    instructions: int
    code_bytes: int
    table_bytes: int
    stack_bytes: int
    cycles_by_kind: Mapping[str, int]


def measure(emulator: Emulator, symbol: str, arguments: Sequence[int]) -> Measurement:
    image = emulator.image
    architecture = image.architecture
    full = emulator.trace(symbol, arguments)
    # Unicorn's memory hook can make it skip an instruction of an IT block.
    upset = any(step.instruction.op == "it" for step in full.steps)
    path = emulator.trace(symbol, arguments, accesses=False) if upset else full
    for step in path.steps:
        if architecture.feature_of(step.instruction.op) not in ("", *image.target.features):
            raise InputError(f"{symbol} runs `{step.text}`, which does not exist on {image.target.title}")
    cycles = architecture.cycles(image.target, path.steps)
    by_kind: Counter[str] = Counter()
    for step, count in zip(path.steps, cycles, strict=True):
        by_kind[architecture.kind_of(step.instruction.op)] += count
    reads = {(a.address, a.size) for a in full.accesses if not a.writes}
    constants = {
        at + i
        for at, size in reads
        if not RAM <= at <= STACK_TOP and image.section_at(at)
        for i in range(size)
    }
    return Measurement(
        cycles=sum(cycles),
        instructions=len(path.steps),
        code_bytes=sum({step.address: step.size for step in path.steps}.values()),
        table_bytes=len(constants),
        stack_bytes=STACK_TOP - min(path.stack_pointers),
        cycles_by_kind=dict(by_kind.most_common()),
    )
