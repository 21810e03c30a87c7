"""Transforms on Neon: the costs that guide the plan search, and the code for the plan it picks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ntt_gen.codegen.describe import sweep_comments
from ntt_gen.codegen.listing import Routine
from ntt_gen.codegen.lowering import Lowering
from ntt_gen.codegen.neon.arithmetic import Lanewise, methods
from ntt_gen.codegen.neon.body import VECTOR_BYTES, Part, VectorBody
from ntt_gen.codegen.neon.floor import estimated_cycles
from ntt_gen.codegen.neon.function import MAX_OFFSET, Function, function_of_loops
from ntt_gen.codegen.neon.lanes import Transposer, Transposition
from ntt_gen.isa.instruction import Address
from ntt_gen.machine.target import Target
from ntt_gen.plan.arithmetic import Arithmetic
from ntt_gen.plan.network import Network, Shape, stride_of
from ntt_gen.plan.placement import Sweep
from ntt_gen.plan.plan import Choices, Cost, Plan, Transform
from ntt_gen.plan.search import code_limit
from ntt_gen.plan.steps import Step
from ntt_gen.ring.interval import Interval

_SEAM = 64
"""About how many instructions of a pipelined loop are written twice."""
_SHORT_TURN = 100
"""A turn with fewer instructions than this may have too little to do while results are awaited."""
_LONGEST_TURN = 1200
_SCHEDULED_PLANS = 2
_UNREACHABLE = Cost(1 << 40, 1 << 40)


@dataclass(frozen=True)
class Transforms:
    """Implements `plan.search.Costs`. Its cycles are estimates: only the best plans are scheduled."""

    target: Target
    choices: Choices

    @property
    def frame(self) -> Cost:
        return Cost(30, 48)

    def arithmetics(self, transform: Transform) -> list[Lanewise]:
        return methods(transform.ring.q, transform.width)

    def supports(self, transform: Transform, shape: Shape) -> bool:
        """There must be a group for each lane."""
        ring = transform.ring
        splits_a_register = shape.peel and stride_of(ring, shape) < shape.lanes
        return ring.n >> shape.layers >= shape.lanes and not splits_a_register

    def optimistic(self, network: Network, arithmetic: Arithmetic) -> Cost:
        assert isinstance(arithmetic, Lanewise)
        return self._cost(_bare(network, type(arithmetic), arithmetic.q, arithmetic.width))

    def rolled(self, transform: Transform, sweep: Sweep) -> Cost:
        return self._cost(_part(sweep))

    def unrolled(self, transform: Transform, sweep: Sweep, code_bytes: int) -> dict[int, Cost]:
        part = _part(sweep)
        rounds, length = part.loop.rounds, len(part.loop.code)
        amounts = [
            u for u in range(1, rounds) if rounds % u == 0 and (u == 1 or u * length < 2 * _SHORT_TURN)
        ]
        amounts += [rounds] * (rounds == 1 or rounds * length <= min(_LONGEST_TURN, code_bytes // 4))
        return {u: self._cost(longer) for u in amounts if (longer := part.unrolled(u))}

    def _cost(self, part: Part) -> Cost:
        if VECTOR_BYTES * len(part.rows) > MAX_OFFSET:
            return _UNREACHABLE
        turns, length = part.loop.rounds, len(part.loop.code)
        looping = 0 if turns == 1 else turns * (2 + max(0, _SHORT_TURN - length) // 10)
        extra = 0 if turns == 1 else 8 + min(length, _SEAM) * (self.choices.optimize != "size")
        cycles = round(turns * estimated_cycles(self.target, part.loop.code)) + len(part.setup) + looping
        return Cost(cycles, 4 * (length + len(part.setup) + 2 + extra), looping)

    def routine(self, symbol: str, buffer: str, plans: Sequence[Plan]) -> Routine:
        goal = self.choices.optimize
        limit = {"speed": code_limit(plans[0].transform.ring.n), "size": 0, "max": 1 << 30}[goal]

        def rank(option: tuple[Plan, Function]) -> tuple[int, int]:
            return max(limit, option[1].cost.code_bytes), option[1].cost.cycles

        best = None
        for count, option in enumerate(self._scheduled(symbol, plans, limit), 1):
            best = min(best or option, option, key=rank)
            if count >= _SCHEDULED_PLANS and (goal == "size" or rank(best)[0] == limit):
                break
        assert best
        plan, function = best
        others = [other for other in plans if other.passes != plan.passes]
        ranked = (replace(plan, cost=function.cost), *others)
        return Routine(symbol, function.lines, function.tables, {buffer: plan.output}, ranked)

    def _scheduled(self, symbol: str, plans: Sequence[Plan], limit: int) -> Iterator[tuple[Plan, Function]]:
        """Each plan that differs in its code. One that turns out too long is tried again, rolled up."""
        seen = set()
        for plan in plans:
            for unrolls in dict.fromkeys([plan.unrolls, (1,) * len(plan.unrolls)]):
                parts = [
                    part for s, u in zip(plan.sweeps, unrolls, strict=True) if (part := _part(s).unrolled(u))
                ]
                if (loops := tuple(part.loop for part in parts)) in seen:
                    break
                seen.add(loops)
                described = list(zip(sweep_comments(plan), parts, strict=True))
                function = function_of_loops(symbol, described, self.target, self.choices.optimize != "size")
                if function:
                    yield replace(plan, unrolls=unrolls), function
                    if function.cost.code_bytes <= limit:
                        break


@lru_cache(maxsize=4096)
def _part(sweep: Sweep) -> Part:
    assert isinstance(sweep.arithmetic, Lanewise)
    return _lowered(sweep.network, sweep.arithmetic, sweep.steps, sweep.outputs, sweep.ranges)


@lru_cache(maxsize=4096)
def _bare(network: Network, kind: type[Lanewise], q: int, width: int) -> Part:
    """The network with no reductions."""
    method = next(method for method in methods(q, width) if isinstance(method, kind))
    ranges = [method.lane] * (network.size + 2 * len(network.steps))
    return _lowered(network, method, network.steps, network.outputs, ranges)


def _lowered(
    network: Network,
    method: Lanewise,
    steps: Sequence[Step],
    outputs: Sequence[int],
    ranges: Sequence[Interval],
) -> Part:
    layout, size = Transposition(method.lanes, network.stride, network.size), method.width // 8
    number = {start: group for group, start in enumerate(network.starts)}
    firsts = network.starts[:: method.lanes]
    body = VectorBody(method.width, [[number[first + lane] for lane in layout.groups] for first in firsts])
    memory = Transposer(body, layout, lambda index: Address("x0", index * size))
    position = {value: i for i, value in enumerate(outputs)}

    def finished(value: int, register: str) -> None:
        if value in position:
            memory.store(position[value], register)

    Lowering(body, method, ranges, memory.fetch, finished).run(steps)
    return body.part({"x0": [first * size for first in firsts]})
