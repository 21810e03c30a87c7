"""Modelled cycles on an AArch64 core, with every access served by the first-level cache.

Instructions are dispatched in order, a few each cycle, to the queue of a pipe. Each leaves its queue
when its operands are ready and the pipe is free, and a full queue holds up dispatch. A core that
runs in order has no queues. All the numbers are in `targets/`.
"""

from __future__ import annotations

from bisect import insort
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from ntt_gen.isa.instruction import Instruction, Vector
from ntt_gen.isa.neon.dataflow import accumulates, moved_base, reads_of, results_of, unit_of
from ntt_gen.machine.architecture import Decoded
from ntt_gen.machine.target import Target


@dataclass(frozen=True, slots=True)
class Use:
    """One of these pipes is busy for this many cycles."""

    pipes: tuple[str, ...]
    cycles: int


@dataclass(frozen=True, slots=True)
class Cost:
    """`forwarded` is the latency to the accumulator of another instruction of the same unit."""

    unit: str
    uses: tuple[Use, ...]
    latency: int
    forwarded: int


def cost_of(target: Target, instruction: Instruction) -> Cost:
    unit = unit_of(instruction)
    vectors = [operand for operand in instruction.operands if isinstance(operand, Vector)]
    moved = vectors if unit.startswith(("load", "store")) else vectors[:1]
    return _cost(target, unit, sum(vector.width * vector.count for vector in moved) or 128)


@lru_cache(maxsize=1024)
def _cost(target: Target, unit: str, bits: int) -> Cost:
    """The table gives the cycles for which 128 bits keep a pipe busy."""
    entry = target.timing["units"][unit]
    uses = tuple(Use(tuple(pipes.split("|")), ceil(cycles * bits / 128)) for pipes, cycles in entry["pipes"])
    longer = max(0, uses[0].cycles - entry["pipes"][0][1])
    return Cost(unit, uses, entry["latency"] + longer, entry.get("forwarded", entry["latency"]))


class Core:
    """The state of a core that is given one instruction after another."""

    def __init__(self, target: Target) -> None:
        self._target = target
        self._width: int = target.timing["width"]
        self._queue_size: int = target.timing["queue"]
        self._dispatched = [-1] * self._width
        self._busy: dict[str, set[int]] = defaultdict(set)
        self._queues: dict[str, list[int]] = defaultdict(list)
        self._written: dict[str, tuple[int, Cost]] = {}
        self.cycles = 0
        """Until the last instruction so far has left its pipe."""

    def run(self, instruction: Instruction) -> None:
        cost = cost_of(self._target, instruction)
        dispatch = max(self._dispatched[-1], self._dispatched[-self._width] + 1)
        pipes = [self._pipe(use, dispatch) for use in cost.uses]
        dispatch = max(dispatch, *(self._room(pipe) for pipe in pipes))
        start = max(dispatch, self._operands_ready(instruction, cost))
        starts = [self._free(pipe, use.cycles, start) for pipe, use in zip(pipes, cost.uses, strict=True)]
        if not self._queue_size:
            dispatch = max(starts)
            starts = [dispatch] * len(starts)
        for pipe, use, at in zip(pipes, cost.uses, starts, strict=True):
            self._busy[pipe].update(range(at, at + use.cycles))
            insort(self._queues[pipe], at)
            self.cycles = max(self.cycles, at + use.cycles)
        self._dispatched.append(dispatch)
        self._written.update(dict.fromkeys(results_of(instruction), (max(starts), cost)))
        if base := moved_base(instruction):
            self._written[base] = max(dispatch, self._ready(base)), _cost(self._target, "scalar", 128)

    def _ready(self, register: str, accumulator_of: str = "") -> int:
        if register not in self._written:
            return 0
        start, cost = self._written[register]
        return start + (cost.forwarded if cost.unit == accumulator_of else cost.latency)

    def _operands_ready(self, instruction: Instruction, cost: Cost) -> int:
        chained = cost.unit if accumulates(instruction) else ""
        times = (self._ready(name, "" if i else chained) for i, name in enumerate(reads_of(instruction)))
        return max(times, default=0)

    def _pipe(self, use: Use, now: int) -> str:
        """The pipe is chosen at dispatch, as the one with the shortest queue."""
        return min(
            use.pipes, key=lambda pipe: sum(at >= now for at in self._queues[pipe][-self._queue_size - 1 :])
        )

    def _room(self, pipe: str) -> int:
        queue = self._queues[pipe]
        return queue[-self._queue_size] if 0 < self._queue_size <= len(queue) else 0

    def _free(self, pipe: str, cycles: int, start: int) -> int:
        while not self._busy[pipe].isdisjoint(range(start, start + cycles)):
            start += 1
        return start


def straight_cycles(target: Target, code: Sequence[Instruction]) -> int:
    core = Core(target)
    for instruction in code:
        core.run(instruction)
    return core.cycles


def trace_cycles(target: Target, trace: Sequence[Decoded]) -> list[int]:
    """Each step is charged with the cycles by which it lengthens the run."""
    core, cycles = Core(target), []
    for step in trace:
        before = core.cycles
        core.run(step.instruction)
        cycles.append(core.cycles - before)
    return cycles


def turn_cycles(target: Target, code: Sequence[Instruction]) -> int:
    """Of one turn of a loop that is under way."""
    core, ends = Core(target), []
    for _ in range(2):
        for instruction in code:
            core.run(instruction)
        ends.append(core.cycles)
    return ends[1] - ends[0]
