"""The fewest cycles in which a core could run some instructions, were there no latencies."""

from collections import Counter
from collections.abc import Iterable

from ntt_gen.isa.instruction import Instruction
from ntt_gen.machine.aarch64_timing import cost_of
from ntt_gen.machine.target import Target

_FRICTION = 0.06
"""Cycles lost for each instruction, as no schedule is perfect. It also breaks ties."""


def estimated_cycles(target: Target, code: Iterable[Instruction]) -> float:
    costs = Counter(cost_of(target, instruction) for instruction in code)
    busy: Counter[frozenset[str]] = Counter()
    for cost, count in costs.items():
        for use in cost.uses:
            busy[frozenset(use.pipes)] += count * use.cycles
    bounds = [sum(busy[some] for some in busy if some <= pipes) / len(pipes) for pipes in busy]
    return float(max(costs.total() / target.timing["width"], *bounds)) + _FRICTION * costs.total()
