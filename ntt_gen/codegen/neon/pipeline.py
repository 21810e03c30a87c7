"""Software pipelining: the start of each turn of a loop runs among the end of the one before."""

import os
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from ntt_gen.codegen.neon.liveness import live_into
from ntt_gen.codegen.neon.schedule import Graph, Policy, scheduled
from ntt_gen.isa.instruction import Instruction
from ntt_gen.machine.aarch64_timing import straight_cycles, turn_cycles
from ntt_gen.machine.target import Target

_POLICIES = tuple(
    Policy(*x) for x in eval(os.environ.get("POL", "[(40,0),(64,12),(24,0),(100,24),(64,4,True),(40,6)]"))
)
_EFFORT = 8000
"""Instructions times policies, so that long code is tried in fewer ways."""

Code = Sequence[Instruction]


@dataclass(frozen=True)
class Stages:
    """A turn is head, middle and tail. The `seam` is the tail of one turn and the head of the next.

    The loop is entered after its seam, so its middle is written only once.
    """

    head: Code
    middle: Code
    seam: Code
    tail: Code


@dataclass(frozen=True)
class Scheduler:
    target: Target
    registers: int

    def straight(self, code: Code, live_out: Collection[str], before: Code = ()) -> Code:
        """The fastest order found. `before` is the code that has just run."""
        whole = [*before, *code]
        graph = Graph(self.target, whole, live_out)
        orders = (scheduled(graph, policy, self.registers, len(before)) for policy in _policies(code))
        best = min(map(list, orders), key=lambda o: straight_cycles(self.target, (graph.work[i] for i in o)))
        return [whole[i] for i in best[len(before) :]]

    def unpipelined(self, turn: Code) -> Stages:
        return Stages((), self.straight(turn, live_into(turn)), (), ())

    def pipelined(self, turn: Code, following: Code) -> Stages:
        """`following` is the same code, with the addresses of the next turn."""
        both = [*turn, *following]
        graph = Graph(self.target, both, live_into(turn))
        kernel = min(
            self._kernels(both, graph), key=lambda o: turn_cycles(self.target, [graph.work[i] for i in o])
        )
        length = len(turn)
        split = next((k for k, i in enumerate(kernel) if i >= length), length)
        return Stages(
            head=[turn[i - length] for i in kernel if i >= length],
            middle=[turn[i] for i in kernel[:split]],
            seam=[both[i] for i in kernel[split:]],
            tail=[turn[i] for i in kernel[split:] if i < length],
        )

    def _kernels(self, both: Code, graph: Graph) -> Iterator[list[int]]:
        """Two turns are scheduled as one, with the same registers, so no value outlives a turn. What
        the second has done by the end of the first is the head, and the first need not do it."""
        length = len(both) // 2
        for policy in _policies(both[:length]):
            order = list(scheduled(graph, policy, self.registers))
            order = order[: max(k for k, i in enumerate(order) if i < length) + 1]
            early = {i - length for i in order if i >= length}
            yield [i for i in order if i not in early]


def _policies(code: Code) -> Sequence[Policy]:
    return _POLICIES[: 1 + _EFFORT // (1 + len(code))]
