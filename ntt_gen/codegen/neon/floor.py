"""About how many cycles some work takes once it is scheduled: those of its busiest pipe."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ntt_gen.isa.instruction import Instruction
from ntt_gen.isa.neon.dataflow import unit_of
from ntt_gen.machine.target import Target

_SHARPNESS = 8
"""Of a soft maximum: where two limits are close, a schedule reaches neither."""
_FRICTION = 0.05
"""Cycles lost for each instruction, as no schedule is perfect. It also breaks ties."""


def units_in(code: Sequence[Instruction]) -> Counter[str]:
    samples, units = {now.op: now for now in code}, Counter[str]()
    for op, count in Counter(now.op for now in code).items():
        units[unit_of(samples[op])] += count
    return units


def estimated_cycles(target: Target, units: Mapping[str, int]) -> float:
    busy, total = Counter[frozenset[str]](), sum(units.values())
    for unit, count in units.items():
        for pipes, cycles in target.timing["units"][unit]["pipes"]:
            busy[frozenset(pipes.split("|"))] += count * cycles
    bounds = [sum(busy[some] for some in busy if some <= pipes) / len(pipes) for pipes in busy]
    bounds.append(total / target.timing["width"])
    return float(sum(bound**_SHARPNESS for bound in bounds) ** (1 / _SHARPNESS)) + _FRICTION * total
