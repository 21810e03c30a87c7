"""Sums of products of coefficients, with only the low word of each product."""

from collections.abc import Sequence

from ntt_gen.codegen.loop import Body
from ntt_gen.codegen.thumb2 import short
from ntt_gen.codegen.thumb2.accumulate import Pair, Unpacked, range_of
from ntt_gen.codegen.thumb2.arithmetic import chain
from ntt_gen.codegen.tracked import Tracked
from ntt_gen.isa.instruction import Shifted
from ntt_gen.ring.interval import Interval
from ntt_gen.ring.modular import centred

_WORD = Interval.signed(32)


class SmallWords(Unpacked):
    """16-bit operands, 32-bit sums, and Plantard's reduction."""

    def __init__(self, body: Body, q: int, sign: int) -> None:
        super().__init__(body, short.single(q, Interval.signed(16)))
        self.sign, self.rounding = sign, short.Fraction.of(q)
        self.factor = sign * pow(2, -32, q) % q

    def _fits(self, pairs: Sequence[Pair], start: Tracked | None) -> bool:
        return range_of(pairs, start).magnitude <= self.rounding.tolerance

    def _reduced(self, pairs: Sequence[Pair], start: Tracked | None) -> Tracked:
        body, total = self.body, self.exact_sum(pairs, start)
        inverse = centred(-self.sign * pow(self.q, -1, 1 << 32), 1 << 32)
        body.note("reduce")
        fraction = body.op("mul", total.register, body.fixed(inverse, f"{-self.sign}/q mod 2^32"))
        return Tracked(self.rounding.residue(body, fraction), Interval.symmetric(self.q // 2))


class Limbs(Unpacked):
    """Operands in two limbs, a sum for each of three columns, and Montgomery's reduction limb by limb."""

    takes_constants = False

    def __init__(self, body: Body, q: int) -> None:
        super().__init__(body, short.Barrett(q))
        self.bits = min(max(13, q.bit_length() - 10), 15)
        self.factor = pow(2, -2 * self.bits, q)
        self.q_low = centred(q, 1 << self.bits)
        self.q_high = q - self.q_low >> self.bits

    def _columns(self, pairs: Sequence[Pair]) -> list[Interval]:
        columns = [Interval(0, 0)] * 3
        for pair in pairs:
            low = Interval.unsigned(self.bits)
            x, y = (Interval(v.interval.lo >> self.bits, v.interval.hi >> self.bits) for v in pair)
            columns = [a + b for a, b in zip(columns, (low * low, x * low + low * y, x * y), strict=True)]
        return columns

    def _bound(self, pairs: Sequence[Pair]) -> Interval | None:
        multiple = Interval.unsigned(self.bits).scaled(-1) if self.q_low == 1 else Interval.signed(self.bits)
        total, *higher = self._columns(pairs)
        for column in higher:
            if not (total + multiple.scaled(self.q_low)).within(_WORD) or not total.within(_WORD):
                return None
            whole = total + multiple.scaled(self.q)
            total = column + Interval(whole.lo >> self.bits, -(-whole.hi >> self.bits))
        return total if total.within(_WORD) else None

    def _fits(self, pairs: Sequence[Pair], start: Tracked | None) -> bool:
        return start is None and self._bound(pairs) is not None

    def _reduced(self, pairs: Sequence[Pair], start: Tracked | None) -> Tracked:
        body, bound = self.body, self._bound(pairs)
        assert bound
        columns: list[str | None] = [None] * 3
        for pair in pairs:
            x, y = (
                (body.once("ubfx", v.register, 0, self.bits), body.once("asr", v.register, self.bits))
                for v in pair
            )
            for i, j in ((0, 0), (0, 1), (1, 0), (1, 1)):
                columns[i + j] = chain(body, "mul", "mla", [(x[i], y[j])], columns[i + j])
        low, middle, high = filter(None, columns)
        body.note("reduce")
        return Tracked(self._carried(self._carried(low, middle), high), bound)

    def _carried(self, column: str, following: str) -> str:
        """following + (column + m q) / 2^bits, for the m that makes the division exact."""
        body, bits = self.body, self.bits
        q_high = body.fixed(self.q_high, f"the high limb of q, in base 2^{bits}")
        if self.q_low == 1:
            following = body.op("mls", body.op("ubfx", column, 0, bits), q_high, following)
        else:
            inverse = body.fixed(centred(-pow(self.q, -1, 1 << bits), 1 << bits), f"-1/q mod 2^{bits}")
            multiple = body.op("sbfx", body.op("mul", column, inverse), 0, bits)
            column = body.op("mla", multiple, body.fixed(self.q_low, "the low limb of q"), column)
            following = body.op("mla", multiple, q_high, following) if self.q_high else following
        return body.op("add", following, Shifted(column, "asr", bits))
