"""Sums of products of coefficients at double width, each with one reduction where that fits."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import reduce

from ntt_gen.codegen.loop import Body
from ntt_gen.codegen.thumb2 import packed, scalar
from ntt_gen.codegen.thumb2.arithmetic import Method, chain
from ntt_gen.codegen.tracked import Calculator, OutOfRange, Tracked
from ntt_gen.isa.instruction import Shifted
from ntt_gen.plan.steps import Twiddle
from ntt_gen.ring.interval import Interval
from ntt_gen.ring.modular import centred

Pair = tuple[Tracked, Tracked]
_WORD = Interval.signed(32)


def range_of(pairs: Sequence[Pair], start: Tracked | None = None) -> Interval:
    return sum((x.interval * y.interval for x, y in pairs), start.interval if start else Interval(0, 0))


class Accumulator(ABC):
    """`factor` is what a reduction multiplies by. `method` works on registers as they are loaded."""

    factor: int
    method: Method
    takes_constants = True
    """Whether an operand may be a constant."""

    def __init__(self, body: Body, single: Method) -> None:
        self.body, self.q, self.single = body, single.q, Calculator(body, single)

    def reduced_sum(self, pairs: Sequence[Pair], start: Tracked | None = None) -> Tracked:
        """factor * (start + the products), in as few parts as do not overflow."""
        parts = []
        while pairs:
            count = max((k for k in range(1, len(pairs) + 1) if self._fits(pairs[:k], start)), default=0)
            if not count:
                raise OutOfRange
            parts.append(self._reduced(pairs[:count], start))
            pairs, start = pairs[count:], None
        return reduce(self.single.sum, parts)

    @abstractmethod
    def exact_sum(self, pairs: Sequence[Pair], start: Tracked | None) -> Tracked:
        """start + the products, modulo 2^32."""

    @abstractmethod
    def _fits(self, pairs: Sequence[Pair], start: Tracked | None) -> bool: ...

    @abstractmethod
    def _reduced(self, pairs: Sequence[Pair], start: Tracked | None) -> Tracked: ...

    @abstractmethod
    def with_root(self, word: Sequence[Tracked], root: Twiddle, first: bool) -> list[Tracked]:
        """A register's coefficients times the root, but for the `first` of a block."""

    @abstractmethod
    def joined(self, values: Sequence[Tracked]) -> Tracked:
        """One register of results."""


class Halfwords(Accumulator):
    """16-bit operands, two products to an instruction, and Plantard's reduction of 32 bits.

    x / q mod 2^32, times q, is x + k * 2^32. So the rounded top word k is -x / 2^32 modulo q.
    """

    def __init__(self, body: Body, q: int, sign: int) -> None:
        super().__init__(body, scalar.Plantard(q))
        self.sign = sign
        self.factor = sign * pow(2, -32, q) % q
        self.method: packed.PackedPlantard = packed.PackedPlantard(q)

    def _fits(self, pairs: Sequence[Pair], start: Tracked | None) -> bool:
        return range_of(pairs, start).magnitude in _WORD

    def exact_sum(self, pairs: Sequence[Pair], start: Tracked | None) -> Tracked:
        total, waiting = start.register if start else None, list(pairs)
        while waiting:
            x, y = waiting.pop(0)
            mate = (x.register, 1 - x.half, y.register, 1 - y.half)
            twin = next(
                (p for p in waiting if (p[0].register, p[0].half, p[1].register, p[1].half) == mate), None
            )
            if twin:
                waiting.remove(twin)
                op = ("smlad" if total else "smuad") + "x" * (x.half != y.half)
            else:
                op = ("smla" if total else "smul") + "bt"[x.half] + "bt"[y.half]
            total = self.body.op(op, x.register, y.register, *filter(None, [total]))
        assert total
        return Tracked(total, range_of(pairs, start))

    def _reduced(self, pairs: Sequence[Pair], start: Tracked | None) -> Tracked:
        body, total = self.body, self.exact_sum(pairs, start)
        inverse = centred(-self.sign * pow(self.q, -1, 1 << 32), 1 << 32)
        body.note("reduce")
        fraction = body.op("mul", total.register, body.fixed(inverse, f"{-self.sign}/q mod 2^32"))
        return Tracked(
            body.op("smmulr", fraction, self.method.modulus(body)), Interval.symmetric(self.q // 2)
        )

    def with_root(self, word: Sequence[Tracked], root: Twiddle, first: bool) -> list[Tracked]:
        x, result = word[0], self.method.reduced(self.method.lane, 0)
        assert result
        self.body.note("times the block's root")
        if first:
            register = self.method.multiply_top(self.body, x.register, root)
            return [Tracked(register, x.interval), Tracked(register, result, 1)]
        both = Twiddle(tuple(w for w in root.values for _ in word), root.interval)
        register = self.method.multiply(self.body, [(x.register, both)], 0)
        return [Tracked(register, result, half) for half in (0, 1)]

    def joined(self, values: Sequence[Tracked]) -> Tracked:
        low, high = values
        register = self.body.op("pkhbt", low.register, Shifted(high.register, "lsl", 16))
        return Tracked(register, Interval.hull([low.interval, high.interval]))


class Unpacked(Accumulator):
    """One operand to a register."""

    def __init__(self, body: Body, single: Method) -> None:
        super().__init__(body, single)
        self.method = single

    def exact_sum(self, pairs: Sequence[Pair], start: Tracked | None) -> Tracked:
        registers = [(x.register, y.register) for x, y in pairs]
        return Tracked(
            chain(self.body, "mul", "mla", registers, start.register if start else None),
            range_of(pairs, start),
        )

    def with_root(self, word: Sequence[Tracked], root: Twiddle, first: bool) -> list[Tracked]:
        return [word[0] if first else self.single.scaled(word[0], root, _WORD)]

    def joined(self, values: Sequence[Tracked]) -> Tracked:
        return values[0]


class Words(Unpacked):
    """64-bit sums, and Montgomery's reduction."""

    def __init__(self, body: Body, q: int) -> None:
        super().__init__(body, scalar.Plantard(q) if q < 1 << 15 else scalar.Montgomery(q))
        self.factor = pow(2, -32, q)
        self.method: scalar.Montgomery = scalar.Montgomery(q)

    def _bound(self, total: Interval) -> Interval:
        return Interval(-((self.q << 31) - total.lo >> 32), (self.q << 31) + total.hi >> 32)

    def _fits(self, pairs: Sequence[Pair], start: Tracked | None) -> bool:
        return self._bound(range_of(pairs, start)).within(_WORD)

    def _reduced(self, pairs: Sequence[Pair], start: Tracked | None) -> Tracked:
        if start:
            pairs = [(start, Tracked(self.body.fixed(1, "1"), Interval(1, 1))), *pairs]
        register = self.method.sum_of_products(self.body, [(x.register, y.register) for x, y in pairs])
        return Tracked(register, self._bound(range_of(pairs)))
