"""List scheduling, cycle by cycle, for the pipes of one core and within a number of registers."""

from bisect import insort
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from ntt_gen.codegen.loop import is_virtual
from ntt_gen.codegen.neon.body import STREAM, TABLE
from ntt_gen.isa.instruction import Address, Instruction
from ntt_gen.machine.aarch64_timing import work_of
from ntt_gen.machine.target import Target

NEXT = "next"
"""A pointer to the data of the following turn, where that is not a fixed distance away."""
TABLE_REGISTERS = ("x9", "x10", "x11")
_STORE_TO_LOAD = 8
"""Cycles. The timing model has no such delay, but real cores do."""


@dataclass(frozen=True)
class Policy:
    """An instruction may overtake `window` others. If `critical`, long chains of latency go first.

    With `slack`, other work keeps that many more cycles away from the product that it needs. It then
    spends less time in a queue, and so less of it is sent to the multiplier's pipe.
    """

    window: int
    slack: int = 0
    critical: bool = False


class Graph:
    """What must precede each instruction, and by how many cycles."""

    def __init__(self, target: Target, code: Sequence[Instruction], live_out: Collection[str]) -> None:
        self.target = target
        self.work = work_of(target, code)
        self.costs = [work.cost for work in self.work]
        self.successors: list[dict[int, int]] = [{} for _ in code]
        self._link(code)
        self.heights = [0] * len(code)
        for i in reversed(range(len(code))):
            self.heights[i] = max((self.heights[j] + gap for j, gap in self.successors[i].items()), default=0)
        self.defines = [any(map(is_virtual, w.results)) and not w.accumulates for w in self.work]
        self.uses: list[list[int]] = []
        """For each value, where it is read."""
        self.reads: list[set[int]] = []
        self.live = [0] * (len(code) + 1)
        """How many values are live before each instruction."""
        self._trace_values(code, live_out)

    def _link(self, code: Sequence[Instruction]) -> None:
        writer: dict[str, int] = {}
        readers: dict[str, list[int]] = defaultdict(list)

        def link(earlier: int, later: int, gap: int) -> None:
            if earlier != later:
                self.successors[earlier][later] = max(gap, self.successors[earlier].get(later, 0))

        for i, instruction in enumerate(code):
            reads, writes = list(self.work[i].reads), list(self.work[i].results)
            (writes if instruction.op == "str" else reads).extend(_cell(instruction))
            for k, name in enumerate(reads):
                if name in writer:
                    cost = self.costs[writer[name]]
                    chained = k == 0 and cost.unit == self.costs[i].unit and self.work[i].accumulates
                    latency = cost.forwarded if chained else cost.latency
                    link(writer[name], i, _STORE_TO_LOAD if name[0] == "@" else latency)
                readers[name].append(i)
            for name in writes:
                for earlier in (*readers.pop(name, ()), writer.get(name, i)):
                    link(earlier, i, 0)
                writer[name] = i

    def _trace_values(self, code: Sequence[Instruction], live_out: Collection[str]) -> None:
        current: dict[str, int] = {}
        births: list[int] = []

        def value(name: str, born: int | None = None) -> int:
            if born is not None or name not in current:
                current[name] = len(births)
                births.append(born or 0)
                self.uses.append([])
            return current[name]

        for i, work in enumerate(self.work):
            self.reads.append({value(name) for name in work.reads if is_virtual(name)})
            for read in self.reads[i]:
                self.uses[read].append(i)
            if self.defines[i]:
                value(work.results[0], i + 1)
        for name in sorted(live_out):
            self.uses[value(name)].append(len(code))
        for born, uses in zip(births, self.uses, strict=True):
            for position in range(born, max(uses, default=born - 1) + 1):
                self.live[position] += 1


def _cell(instruction: Instruction) -> list[str]:
    """A name for the memory that it touches. Buffers may be one, so only the offset counts."""
    address = instruction.operands[-1]
    if not isinstance(address, Address) or address.base in (TABLE, STREAM, *TABLE_REGISTERS):
        return []
    return [f"@{address.base if address.base in ('sp', NEXT) else ''}{address.offset}"]


class _Pressure:
    """The registers in use if all that is not yet scheduled runs in its first order. While that stays
    within the limit, the next instruction in that order can always go, so there is no dead end."""

    def __init__(self, graph: Graph, limit: int) -> None:
        self.graph, self.limit = graph, limit
        self.live = list(graph.live)
        self.uses = [list(uses) for uses in graph.uses]

    def _freed_from(self, i: int, head: int) -> Iterator[int]:
        for value in self.graph.reads[i]:
            *earlier, last = self.uses[value]
            if last == i:
                yield earlier[-1] + 1 if earlier else head

    def allows(self, i: int, head: int) -> bool:
        if i == head or not self.graph.defines[i]:
            return True
        return max(self.live[head : min(self._freed_from(i, head), default=i + 1)], default=0) < self.limit

    def move(self, i: int, head: int) -> None:
        changes = [(head, 1)] * self.graph.defines[i] + [(start, -1) for start in self._freed_from(i, head)]
        for start, change in changes:
            self.live[start : i + 1] = [count + change for count in self.live[start : i + 1]]
        for value in self.graph.reads[i]:
            self.uses[value].remove(i)


def scheduled(graph: Graph, policy: Policy, registers: int, kept: int = 0) -> Iterator[int]:
    """The positions of the instructions, in their new order. The first `kept` stay as they are."""
    count, width = len(graph.costs), graph.target.timing["width"]
    waiting, earliest, done = [0] * count, [0] * count, [False] * (count + 1)
    for successors in graph.successors:
        for later in successors:
            waiting[later] += 1
    ready = [i for i in range(count) if not waiting[i]]
    pressure, free_at = _Pressure(graph, registers), defaultdict[str, int](int)
    multiplies = [cost.unit.startswith("multiply") for cost in graph.costs]
    head = cycle = issued = 0

    def pipes_for(i: int, reserved: Collection[str]) -> list[str] | None:
        """An instruction that has a choice of pipes leaves alone those that others are waiting for."""
        chosen = []
        for use in graph.costs[i].uses:
            free = [
                p for p in use.pipes if free_at[p] <= cycle and (len(use.pipes) == 1 or p not in reserved)
            ]
            if not free:
                return None
            chosen.append(free[0])
        return chosen

    while head < count:
        horizon = head + (policy.window if head >= kept else 1)
        due = [i for i in ready if i < horizon and earliest[i] <= cycle and pressure.allows(i, head)]
        if policy.critical:
            due.sort(key=lambda i: -graph.heights[i])
        reserved = {use.pipes[0] for i in due for use in graph.costs[i].uses if len(use.pipes) == 1}
        i, pipes = next(((i, pipes) for i in due if (pipes := pipes_for(i, reserved))), (0, None))
        if pipes is None or issued == width:
            cycle, issued = cycle + 1, 0
            continue
        yield i
        issued, done[i] = issued + 1, True
        ready.remove(i)
        pressure.move(i, head)
        for pipe, use in zip(pipes, graph.costs[i].uses, strict=True):
            free_at[pipe] = cycle + use.cycles
        for later, gap in graph.successors[i].items():
            slack = policy.slack * (gap > 0 and multiplies[i] and not multiplies[later])
            earliest[later] = max(earliest[later], cycle + gap + slack)
            waiting[later] -= 1
            if not waiting[later]:
                insort(ready, later)
        head = done.index(False, head)
