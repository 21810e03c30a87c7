"""Modelled cycles on an AArch64 core, with every access served by the first-level cache.

Instructions are dispatched in order, a few each cycle, to the queue of a pipe. Each leaves its queue
when its operands are ready and the pipe is free, and a full queue holds up dispatch. A core that
runs in order has no queues. All the numbers are in `targets/`.
"""

from __future__ import annotations

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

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


@dataclass(frozen=True, slots=True)
class Work:
    """All that the model needs to know of an instruction. If it `accumulates`, that is its first read."""

    cost: Cost
    reads: tuple[str, ...]
    results: tuple[str, ...]
    accumulates: bool
    moved_base: str | None


def work_of(target: Target, code: Iterable[Instruction]) -> list[Work]:
    return [
        Work(cost_of(target, now), (*reads_of(now),), (*results_of(now),), accumulates(now), moved_base(now))
        for now in code
    ]


class Slot(NamedTuple):
    dispatch: int
    pipes: list[str]
    starts: list[int]


class Core:
    """The state of a core that is given one instruction after another."""

    def __init__(self, target: Target) -> None:
        self._scalar = _cost(target, "scalar", 128)
        self._width: int = target.timing["width"]
        self._queue_size: int = target.timing["queue"]
        self._dispatched = [-1] * self._width
        self._busy: dict[str, set[int]] = defaultdict(set)
        self._queues: dict[str, list[int]] = defaultdict(list)
        self._written: dict[str, tuple[int, Cost]] = {}
        self._entries: dict[tuple[str, ...], tuple[str, int]] = {}
        """What `_enter` has answered since the last instruction. A scheduler asks again and again."""
        self._cycles = 0

    def run(self, code: Iterable[Work]) -> int:
        """The cycles until the last instruction so far has left its pipe."""
        for work in code:
            self._step(work)
        return self._cycles

    def slot(self, work: Work) -> Slot:
        """Where the instruction would go, if it came next."""
        cost, dispatch, pipes, starts = work.cost, 0, [], []
        for use in cost.uses:
            pipe, room = self._entries.get(use.pipes) or self._enter(use.pipes)
            pipes.append(pipe)
            if room > dispatch:
                dispatch = room
        start, unit = dispatch, cost.unit if work.accumulates else ""
        for name in work.reads:
            if (ready := self._ready(name, unit)) > start:
                start = ready
            unit = ""
        for i, use in enumerate(cost.uses):
            starts.append(self._free(pipes[i], use.cycles, start))
        if self._queue_size:
            return Slot(dispatch, pipes, starts)
        return Slot(max(starts), pipes, [max(starts)] * len(starts))

    def _step(self, work: Work) -> None:
        cost, (dispatch, pipes, starts) = work.cost, self.slot(work)
        for pipe, use, at in zip(pipes, cost.uses, starts, strict=True):
            self._busy[pipe].update(range(at, at + use.cycles))
            insort(self._queues[pipe], at)
            self._cycles = max(self._cycles, at + use.cycles)
        self._dispatched.append(dispatch)
        self._entries.clear()
        for name in work.results:
            self._written[name] = max(starts), cost
        if base := work.moved_base:
            self._written[base] = max(dispatch, self._ready(base)), self._scalar

    def _ready(self, register: str, accumulator_of: str = "") -> int:
        if register not in self._written:
            return 0
        start, cost = self._written[register]
        return start + (cost.forwarded if cost.unit == accumulator_of else cost.latency)

    def _enter(self, pipes: tuple[str, ...]) -> tuple[str, int]:
        """Of these pipes, the one with the shortest queue, and the cycle of dispatch to it."""
        now = max(self._dispatched[-1], self._dispatched[-self._width] + 1)
        pipe, queues, most = pipes[0], self._queues, self._queue_size + 1
        if len(pipes) > 1:
            pipe = min(pipes, key=lambda p: min(most, len(queues[p]) - bisect_left(queues[p], now)))
        self._entries[pipes] = entry = pipe, max(now, self._room(pipe))
        return entry

    def _room(self, pipe: str) -> int:
        queue = self._queues[pipe]
        return queue[-self._queue_size] if 0 < self._queue_size <= len(queue) else 0

    def _free(self, pipe: str, cycles: int, start: int) -> int:
        busy = self._busy[pipe]
        while start in busy or (cycles > 1 and not busy.isdisjoint(range(start + 1, start + cycles))):
            start += 1
        return start


def straight_cycles(target: Target, code: Iterable[Work]) -> int:
    return Core(target).run(code)


def turn_cycles(target: Target, code: Sequence[Work]) -> int:
    """Of one turn of a loop that is under way."""
    core = Core(target)
    first = core.run(code)
    return core.run(code) - first


def trace_cycles(target: Target, trace: Sequence[Decoded]) -> list[int]:
    """Each step is charged with the cycles by which it lengthens the run."""
    core = Core(target)
    ends = [core.run([work]) for work in work_of(target, (step.instruction for step in trace))]
    return [end - start for start, end in pairwise([0, *ends])]
