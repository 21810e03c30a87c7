"""Registers with known ranges, for kernels that are simple enough to need no plan."""

from collections.abc import Callable
from dataclasses import dataclass

from ntt_gen.codegen.loop import Body
from ntt_gen.codegen.lowering import Lowering
from ntt_gen.codegen.method import Method
from ntt_gen.plan.ranges import Analysis
from ntt_gen.plan.steps import Product, Twiddle
from ntt_gen.ring.interval import Interval


class OutOfRange(Exception):
    """This way of writing the kernel overflows, or misses the contract's range."""


@dataclass(frozen=True)
class Tracked:
    """`half` says where a 16-bit operand is."""

    register: str
    interval: Interval
    half: int = 0


@dataclass(frozen=True)
class Calculator:
    """Emits single operations, with whatever reductions range analysis asks for."""

    body: Body
    method: Method

    def confined(self, x: Tracked, limit: Interval) -> Tracked:
        return self._emit(x, lambda analysis: analysis.confined(0, limit))

    def tightened(self, x: Tracked) -> Tracked:
        return self._emit(x, lambda analysis: analysis.tightened(0))

    def scaled(self, x: Tracked, w: Twiddle, limit: Interval) -> Tracked:
        if w.interval == Interval(1, 1):
            return self.confined(x, limit)
        step = Product(1, ((0, w),), 0)
        return self._emit(x, lambda analysis: analysis.confined(analysis.product(step, [0], limit), limit))

    def sum(self, x: Tracked, y: Tracked) -> Tracked:
        q, lane = self.method.q, self.method.lane
        for _ in range(5):
            total = x.interval + y.interval
            if any(total.shifted(k * q).within(lane) for k in (0, -1, 1)):
                return self.confined(Tracked(self.method.add(self.body, x.register, y.register), total), lane)
            x, y = sorted((x, y), key=lambda value: (value.interval.size, -value.interval.lo))
            y = self.tightened(y)
        raise OutOfRange

    def _emit(self, x: Tracked, operation: Callable[[Analysis], int]) -> Tracked:
        analysis = Analysis(self.method, [x.interval])
        result = operation(analysis)
        if analysis.excess:
            raise OutOfRange
        lowering = Lowering(self.body, self.method, analysis.ranges, lambda _: x.register, annotate=False)
        lowering.run(analysis.steps)
        return Tracked(lowering.register(result), analysis.ranges[result])
