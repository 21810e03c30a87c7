"""Gives each virtual register a real one, by colouring the graph of those that are live together."""

from collections import defaultdict
from collections.abc import Sequence

from ntt_gen.codegen.neon.liveness import backwards, written_by
from ntt_gen.isa.instruction import Instruction, Vector

_PREFERRED = (*range(16, 32), *range(16))
"""v8 to v15 come last, as they have to be saved."""
_HALFWORD_ELEMENTS = range(16)
"""Only these registers can supply a single 16-bit lane to a multiply."""


def allocation(trace: Sequence[Instruction]) -> dict[str, str] | None:
    """`trace` is the code as it runs, with each loop gone round at least twice."""
    neighbours: dict[str, set[str]] = defaultdict(set)
    for instruction, live in backwards(trace):
        for name in written_by(instruction):
            neighbours[name] |= live - {name}
            for other in live - {name}:
                neighbours[other].add(name)
    choices = {name: list(_PREFERRED) for instruction in trace for name in written_by(instruction)}
    for operand in (operand for instruction in trace for operand in instruction.operands):
        if isinstance(operand, Vector) and operand.width == 16 and operand.index is not None:
            choices[operand.register] = list(_HALFWORD_ELEMENTS)
    result = {}
    while choices:
        name = min(choices, key=lambda name: len(choices[name]))
        if not choices[name]:
            return None
        number = choices.pop(name)[0]
        result[name] = f"v{number}"
        for other in neighbours[name] & choices.keys():
            if number in choices[other]:
                choices[other].remove(number)
    return result
