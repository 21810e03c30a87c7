"""The cycles that some work takes once it is scheduled, at least and about: those of its busiest pipe."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from ntt_gen.codegen.neon.body import TABLE, Part
from ntt_gen.isa.instruction import Address, Instruction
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


def floor_of(target: Target, parts: Iterable[Part]) -> int:
    """Of the arithmetic, and one access to each coefficient and twiddle. Spills do not count."""
    units = Counter[str]()
    for part in parts:
        accesses = {
            (now.op, at): now for now in part.loop.code if isinstance(at := now.operands[-1], Address)
        }
        needed = [now for (_, at), now in accesses.items() if at.base not in (TABLE, "sp")]
        needed += [now for now in part.loop.code if not isinstance(now.operands[-1], Address)]
        units.update({unit: count * part.loop.rounds for unit, count in units_in(needed).items()})
    return least_cycles(target, units)


def least_cycles(target: Target, units: Mapping[str, int]) -> int:
    return ceil(max(_bounds(target, units)))


def estimated_cycles(target: Target, units: Mapping[str, int]) -> float:
    soft = sum(bound**_SHARPNESS for bound in _bounds(target, units)) ** (1 / _SHARPNESS)
    return float(soft) + _FRICTION * sum(units.values())


def _bounds(target: Target, units: Mapping[str, int]) -> list[float]:
    """One for each set of pipes, and one for dispatch."""
    busy = Counter[frozenset[str]]()
    for unit, count in units.items():
        for pipes, cycles in target.timing["units"][unit]["pipes"]:
            busy[frozenset(pipes.split("|"))] += count * cycles
    bounds = [sum(busy[some] for some in busy if some <= pipes) / len(pipes) for pipes in busy]
    return [*bounds, sum(units.values()) / target.timing["width"]]
