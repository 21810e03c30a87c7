"""Between a ring that has no transform and its auxiliary rings: folding, centring, CRT and reduction."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from ntt_gen.codegen.loop import Body
from ntt_gen.codegen.method import Method
from ntt_gen.codegen.tracked import Calculator, OutOfRange, Tracked
from ntt_gen.plan.jobs import Conversion, accepted, promised
from ntt_gen.plan.steps import twiddle_of
from ntt_gen.ring.contract import Buffer
from ntt_gen.ring.interval import Interval
from ntt_gen.ring.modular import centred

_WORD = Interval.signed(32)


class Converter(ABC):
    """Works in lanes of 32 bits. An instruction set supplies the abstract methods."""

    def __init__(self, job: Conversion, body: Body) -> None:
        self.job, self.ring, self.body = job, job.ring, body

    @abstractmethod
    def methods(self, modulus: int) -> Sequence[Method]: ...

    @abstractmethod
    def trial(self) -> Body:
        """One to try a method in."""

    @abstractmethod
    def load(self, buffer: Buffer, index: int) -> str: ...

    @abstractmethod
    def multiply_add(self, start: str, x: str, constant: str) -> str: ...

    @abstractmethod
    def low_bits(self, x: str, bits: int, signed: bool) -> str: ...

    def coefficient(self, k: int) -> Tracked:
        job = self.job
        x = self._lifted(k) if job.lifts else self._operand(job.sources[0], k)
        if job.adds:
            x = self._sum(x, self._operand(job.result, k))
        return self._modulo_q(x)

    @property
    def notes(self) -> tuple[str, ...]:
        ring, job = self.ring, self.job
        steps = ["fold"] * (job.lifts and not ring.is_kept_by(ring.via[0]))
        steps += [f"centre modulo {' * '.join(str(via.q) for via in ring.via)}"] * job.lifts
        steps += ["add"] * job.adds + [f"bring into {promised(job.result)} modulo {ring.q}"]
        return (f"For each coefficient: {', '.join(steps)}",)

    @cached_property
    def _is_power_of_two(self) -> bool:
        return self.ring.q.bit_count() == 1

    def _operand(self, buffer: Buffer, index: int) -> Tracked:
        return Tracked(self.load(buffer, index), accepted(buffer))

    def _sum(self, x: Tracked, y: Tracked, sign: int = 1) -> Tracked:
        register = self.body.op("add" if sign > 0 else "sub", x.register, y.register)
        return Tracked(register, x.interval + y.interval.scaled(sign))

    def _folded(self, index: int, k: int) -> Tracked:
        source = self.job.sources[index]
        (_, first), *others = self.ring.folding(self.ring.via[index], k)
        total = self._operand(source, first)
        for sign, i in others:
            total = self._sum(total, self._operand(source, i), sign)
        return total

    def _lifted(self, k: int) -> Tracked:
        """With two moduli, as Garner does: x + m y, for digits x and y that are both centred."""
        (m, *others), q = (via.q for via in self.ring.via), self.ring.q
        x = self._scaled(self._folded(0, k), self.job.factor, m, Interval.symmetric(m // 2))
        for other in others:
            difference = self._sum(self._folded(1, k), x, -1)
            y = self._scaled(difference, pow(m, -1, other), other, Interval.symmetric(other // 2))
            if not self._is_power_of_two and y.interval.magnitude * q >= 1 << 30:
                y = self._scaled(y, 1, q, Interval.symmetric(q))
            weight = centred(m, q)
            register = self.multiply_add(x.register, y.register, self.body.fixed(weight, f"{m} mod {q}"))
            x = Tracked(register, x.interval + y.interval.scaled(weight))
        return x

    def _modulo_q(self, x: Tracked) -> Tracked:
        q, limit = self.ring.q, promised(self.job.result)
        if x.interval.within(limit):
            return x
        for window in (
            (Interval(0, q - 1), Interval(0, q - 1).shifted(-q // 2)) if self._is_power_of_two else ()
        ):
            if window.within(limit):
                return Tracked(self.low_bits(x.register, q.bit_length() - 1, window.lo < 0), window)
        return self._scaled(x, 1, q, limit)

    def _scaled(self, x: Tracked, factor: int, modulus: int, limit: Interval) -> Tracked:
        """By the method that takes the fewest instructions."""
        w, lengths = twiddle_of([factor], modulus), {}
        for method in self.methods(modulus) if x.interval.within(_WORD) else ():
            with suppress(OutOfRange):
                body = self.trial()
                Calculator(body, method).scaled(x, w, limit)
                lengths[method] = len(body.code)
        if not lengths:
            raise OutOfRange
        return Calculator(self.body, min(lengths, key=lengths.__getitem__)).scaled(x, w, limit)
