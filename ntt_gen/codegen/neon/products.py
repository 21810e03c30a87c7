"""Blockwise products of polynomials, vectors and matrices in the transform's domain.

Products are summed at double width, and a sum has one long Montgomery reduction where that fits. The
terms that wrap around modulo X^d - g take b times g, from the cache or made on the spot.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from itertools import product

from ntt_gen.codegen.neon.arithmetic import Lanewise, methods
from ntt_gen.codegen.neon.blocks import Blocks, Candidate
from ntt_gen.codegen.tracked import Calculator, OutOfRange, Tracked
from ntt_gen.plan.jobs import Multiplication, accepted, promised
from ntt_gen.plan.steps import twiddle_of
from ntt_gen.ring.contract import Buffer
from ntt_gen.ring.interval import Interval
from ntt_gen.ring.modular import centred


def natural_factor(q: int, width: int) -> int:
    return pow(2, -width, q)


def candidates(job: Multiplication) -> Iterator[Candidate]:
    """Operands are reduced first only if there is no other way."""
    for reduce_a, reduce_b in product((False, True), repeat=2):
        found = []
        for method in methods(job.contract.ring.q, job.a.width):
            with suppress(OutOfRange):
                found.append(_Round(job, method, reduce_a, reduce_b).candidate())
        yield from found
        if found and not reduce_a and not reduce_b:
            return


@dataclass(frozen=True)
class _Sum:
    """At double width: the registers of the lower lanes and of the upper ones."""

    halves: tuple[str, str]
    interval: Interval


class _Round:
    """One block in each lane, for all rows."""

    def __init__(self, job: Multiplication, method: Lanewise, reduce_a: bool, reduce_b: bool) -> None:
        self.job, self.method, self.ring = job, method, job.contract.ring
        self.blocks = Blocks(job.contract, method.width, self.ring.block, self.ring.n)
        self.body = self.blocks.body
        self.calculator = Calculator(self.body, method)
        self._reduces = {job.a.name: reduce_a, job.b.name: reduce_b}
        self._operands: dict[int, tuple[list[Tracked], list[Tracked]]] = {}

    def candidate(self) -> Candidate:
        job = self.job
        results = [interval for row in range(job.rows) for interval in self._row(row)]
        count = job.terms * self.ring.block
        notes = (f"Each result is a sum of {count} at double width",) * (count > 1)
        return Candidate(self.blocks.part(job.cache if job.short else None), Interval.hull(results), notes)

    def _load(self, buffer: Buffer, start: int) -> list[Tracked]:
        values = [Tracked(register, accepted(buffer)) for register in self.blocks.load(buffer, start)]
        return list(map(self.calculator.tightened, values)) if self._reduces.get(buffer.name) else values

    def _b(self, term: int) -> tuple[list[Tracked], list[Tracked]]:
        """The coefficients of b, and those of its cache."""
        if term not in self._operands:
            b = self._load(self.job.b, term * self.ring.n)
            self._operands[term] = b, [b[0], *self._wrapped(term, b[1:])]
        return self._operands[term]

    def _wrapped(self, term: int, upper: list[Tracked]) -> list[Tracked]:
        job, ring = self.job, self.ring
        if job.cache and job.short:
            register = self.body.op("ldr", self.blocks.address(job.cache, term * ring.n // 2))
            return [Tracked(register, accepted(job.cache))]
        if job.cache:
            return self._load(job.cache, term * ring.n)[1:]
        roots = twiddle_of(map(ring.block_root, range(1 << ring.layers)), ring.q)
        self.body.note("times the block's root")
        return [self.calculator.scaled(x, roots, self.method.lane) for x in upper]

    def _row(self, row: int) -> list[Interval]:
        job, d, start = self.job, self.ring.block, row * self.ring.n
        wide = job.result.width > job.a.width
        sums: list[_Sum | None] = [*self._partial_sums(job.partial, start)] if job.partial else [None] * d
        reduced: list[list[Tracked]] = [[] for _ in range(d)]
        for term in range(job.terms):
            (b, cache), a = self._b(term), self._load(job.a, row * job.b.length + term * self.ring.n)
            for i, k in product(range(d), repeat=2):
                y, total = (cache if i > k else b)[(k - i) % d], sums[k]
                if total and not wide and not self._bound(total.interval + a[i].interval * y.interval):
                    reduced[k].append(self._reduced(total))
                    total = None
                sums[k] = self._added(total, a[i], y)
        totals = [total for total in sums if total]
        if wide:
            return self._store_wide(start, totals)
        results = [self._result([*parts, self._reduced(t)]) for parts, t in zip(reduced, totals, strict=True)]
        if job.addend:
            added = map(self.calculator.sum, results, self._load(job.addend, start))
            results = [self.calculator.confined(x, promised(job.result)) for x in added]
        self.blocks.store(job.result, start, [x.register for x in results])
        return [x.interval for x in results]

    def _partial_sums(self, partial: Buffer, start: int) -> list[_Sum]:
        lower, upper = (self.blocks.load(partial, start, skipped) for skipped in (0, self.method.lanes // 2))
        return [_Sum(halves, accepted(partial)) for halves in zip(lower, upper, strict=True)]

    def _store_wide(self, start: int, totals: list[_Sum]) -> list[Interval]:
        if self.job.factor != 1 or not all(t.interval.within(promised(self.job.result)) for t in totals):
            raise OutOfRange
        for half in (0, 1):
            registers = [total.halves[half] for total in totals]
            self.blocks.store(self.job.result, start, registers, half * self.method.lanes // 2)
        return [total.interval for total in totals]

    def _result(self, parts: list[Tracked]) -> Tracked:
        job, q = self.job, self.ring.q
        w = twiddle_of([job.factor << self.method.width], q)
        limit = job.result.capacity if job.addend else promised(job.result)
        return self.calculator.scaled(reduce(self.calculator.sum, parts), w, limit)

    def _added(self, total: _Sum | None, x: Tracked, y: Tracked) -> _Sum:
        halves = total.halves if total else (self.body.fresh(), self.body.fresh())
        self.body.note("sum of products")
        self.body.long("smlal" if total else "smull", halves, x.register, y.register)
        return _Sum(halves, x.interval * y.interval + (total.interval if total else Interval(0, 0)))

    def _bound(self, total: Interval) -> Interval | None:
        """Of a sum once it is reduced, if that fits a lane."""
        width = self.method.width
        slack = self.ring.q << width - 1
        bound = Interval(-(slack - total.lo >> width), slack + total.hi >> width)
        return bound if bound.within(self.method.lane) else None

    def _reduced(self, total: _Sum) -> Tracked:
        body, width, bound = self.body, self.method.width, self._bound(total.interval)
        if bound is None:
            raise OutOfRange
        body.note("Montgomery reduction")
        inverse = body.fixed(centred(pow(self.ring.q, -1, 1 << width), 1 << width), f"1/q mod 2^{width}")
        multiple = body.op("mul", body.op("uzp1", *total.halves), inverse)
        body.long("smlsl", total.halves, multiple, self.method.modulus(body))
        return Tracked(body.op("uzp2", *total.halves), bound)
