"""Stored finds as a way to multiply: a built-in method that gives way to a find wherever one applies."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from math import inf

from ntt_gen.codegen.loop import Body
from ntt_gen.codegen.lowering import Lowering
from ntt_gen.codegen.thumb2.arithmetic import ONE, Method, Terms
from ntt_gen.errors import InputError
from ntt_gen.isa.instruction import Operand, Shifted
from ntt_gen.machine.target import Target
from ntt_gen.plan.plan import FOUND, Choices
from ntt_gen.plan.ranges import Analysis
from ntt_gen.plan.steps import Butterfly, Product, Twiddle, twiddle_of
from ntt_gen.ring.interval import Interval
from ntt_gen.ring.modular import centred
from ntt_gen.superopt import finds, proof
from ntt_gen.superopt.constants import has_twiddle, value_of
from ntt_gen.superopt.finds import Find
from ntt_gen.superopt.goal import Goal

_HOSTS = {"plantard", "barrett"}
"""The families that finds are tried in. They have the cheapest butterflies for every q."""


def found_methods(target: Target, choices: Choices, methods: Sequence[Method]) -> list[Method]:
    """Unless finds are forced, only those that beat every one of `methods` at their goal are offered."""
    q, forced = methods[0].q, choices.reduction == FOUND
    own = finds.proved(*choices.finds, q) if choices.finds else ()
    usable = [
        find
        for source in (own, finds.shipped())
        for find in sorted(source, key=lambda find: len(find.program))
        if (find.goal.target, find.goal.q) == (target, q)
        and (forced or all(len(find.program) < _length(method, find.goal) for method in methods))
    ]
    found: list[Method] = [
        Found(q, method, fitting)
        for method in methods
        if _HOSTS & set(method.families)
        and (fitting := tuple(find for find in usable if find.goal.lanes == method.lanes))
    ]
    if forced and not found:
        raise InputError(
            f"no find is stored for this width modulo {q} on {target.title}. "
            "Make one with `ntt-gen superopt --save FILE`, and pass --finds FILE"
        )
    return found


@lru_cache(maxsize=1024)
def _length(method: Method, goal: Goal) -> float:
    """How many instructions a built-in method needs for the goal, if it can meet it."""
    if method.lanes != goal.lanes:
        return inf
    analysis, a, b = Analysis(method, [goal.input] * 2), 0, 1
    added, w = goal.operation == "butterfly", twiddle_of(goal.twiddles(), goal.q)
    if goal.operation != "reduce":
        b = analysis.product(Product(0, ((b, w),), 0, added), [b], None if added else goal.output)
    for result in analysis.butterfly(Butterfly(0, 0, a, b, 0), a, b, True) if added else [b]:
        analysis.confined(result, goal.output)
    if analysis.excess:
        return inf
    body = Body()
    Lowering(body, method, analysis.ranges, lambda _: body.fresh()).run(analysis.steps)
    return len(body.code)


@lru_cache(maxsize=1 << 14)
def _product_range(find: Find, w: Twiddle) -> Interval | None:
    """By the prover, for these very twiddles. None if the find does not serve for all of them."""
    halves_differ = find.goal.lanes > 1 and len(w.values) > 1 and w.values[0::2] != w.values[1::2]
    if halves_differ or (find.goal.twiddle is not None and set(w.values) != {find.goal.twiddle}):
        return None
    bounds = proof.bounds(find.goal, find.program, set(w.values))
    return bounds.product if bounds else None


def _emit(body: Body, find: Find, w: Twiddle, **operands: str) -> list[str]:
    """The registers of the results."""
    goal, registers = find.goal, dict(operands)

    def word(formula: str, twiddle: int) -> int:
        return centred(value_of(formula, goal.q, twiddle), 1 << 32)

    for formula in find.program.constants:
        if has_twiddle(formula):
            registers[formula] = body.derived(w.values[:: goal.lanes], partial(word, formula), formula)
        else:
            registers[formula] = body.fixed(word(formula, 0), formula)
    for step in find.program.steps:
        form, sources = step.form, list[Operand](registers[name] for name in step.sources)
        if form.shift:
            sources[-1] = Shifted(registers[step.sources[-1]], form.shift, form.amount)
        registers[step.result] = body.op(form.op, *sources)
    return [registers[name] for name in find.program.results]


@dataclass(frozen=True)
class Found(Method):
    """For each step, the first of `finds` whose preconditions hold is used, and `base` if none does."""

    base: Method
    finds: tuple[Find, ...]

    families = (FOUND,)

    def _first(self, operation: str, w: Twiddle, operand: Interval | None) -> Find | None:
        for find in self.finds:
            fits = operand is None or operand.within(find.goal.input)
            if find.goal.operation == operation and fits and _product_range(find, w):
                return find
        return None

    def _multiplier(self, twiddles: Sequence[Twiddle], centre: int) -> Find | None:
        """Chosen by the twiddle alone, so the planner must keep the operand within its range."""
        return None if centre or len(twiddles) > 1 else self._first("multiply", twiddles[0], None)

    def product(self, step: Product, operands: Sequence[Interval]) -> Interval | None:
        twiddles = [w for _, w in step.terms]
        if find := self._multiplier(twiddles, step.centre):
            result = _product_range(find, twiddles[0]) if operands[0].within(find.goal.input) else None
        else:
            result = self.base.product(step, operands)
        if not result or not step.added or len(twiddles) > 1:
            return result
        # Which butterfly is used depends on its other operand too, which is not known here.
        butterflies = (find for find in self.finds if find.goal.operation == "butterfly")
        ranges = (_product_range(f, twiddles[0]) for f in butterflies if operands[0].within(f.goal.input))
        return Interval.hull([result, *filter(None, ranges)])

    def reduced(self, operand: Interval, centre: int) -> Interval | None:
        find = None if centre else self._first("reduce", ONE, operand)
        return _product_range(find, ONE) if find else self.base.reduced(operand, centre)

    def multiply(self, body: Body, terms: Terms, centre: int) -> str:
        find, (b, w) = self._multiplier([w for _, w in terms], centre), terms[0]
        return _emit(body, find, w, b=b)[0] if find else self.base.multiply(body, terms, centre)

    def reduce(self, body: Body, x: str, interval: Interval, centre: int) -> str:
        find = None if centre else self._first("reduce", ONE, interval)
        return _emit(body, find, ONE, b=x)[0] if find else self.base.reduce(body, x, interval, centre)

    def butterfly(
        self, body: Body, a: str, terms: Terms, operands: Interval, results: Interval
    ) -> Iterable[str] | None:
        b, w = terms[0]
        if len(terms) == 1 and (find := self._first("butterfly", w, operands)):
            total, difference = _emit(body, find, w, a=a, b=b)
            return total, difference
        if self._multiplier([w for _, w in terms], 0):
            return None
        return self.base.butterfly(body, a, terms, operands, results)

    def _shortest(self, operation: str) -> float:
        return min((len(f.program) for f in self.finds if f.goal.operation == operation), default=inf)

    @cached_property
    def reduce_cost(self) -> int:  # type: ignore[override]
        return int(min(self.base.reduce_cost, self._shortest("reduce")))

    @cached_property
    def product_cost(self) -> tuple[int, int]:  # type: ignore[override]
        fixed, per_term = self.base.product_cost
        least = min(fixed + per_term, self._shortest("multiply"), self._shortest("butterfly") - 1)
        return int(least) - per_term, per_term

    def saves(self, step: Product) -> bool:
        return self._shortest("butterfly") < inf or self.base.saves(step)

    @property
    def name(self) -> str:
        return f"{self.base.name}, or a stored find where one applies"

    @property
    def lanes(self) -> int:
        return self.base.lanes

    @property
    def lane(self) -> Interval:
        return self.base.lane

    @property
    def preferred(self) -> Interval | None:
        return self.base.preferred

    @property
    def max_terms(self) -> int:
        """A find has one term, so sharing a reduction would go round it."""
        return self.base.max_terms if all(find.goal.operation == "reduce" for find in self.finds) else 1

    @property
    def can_fold(self) -> bool:  # type: ignore[override]
        return self.base.can_fold

    def fold(self, body: Body, x: str, lowest: int) -> str:
        return self.base.fold(body, x, lowest)

    def offset(self, body: Body, x: str, amount: int) -> str:
        return self.base.offset(body, x, amount)

    def add(self, body: Body, a: str, b: str) -> str:
        return self.base.add(body, a, b)

    def subtract(self, body: Body, a: str, b: str) -> str:
        return self.base.subtract(body, a, b)
