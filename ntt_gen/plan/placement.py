"""Where reductions go: the fewest that keep a pass safe."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from ntt_gen.plan.arithmetic import Arithmetic
from ntt_gen.plan.network import Network
from ntt_gen.plan.ranges import Analysis
from ntt_gen.plan.steps import Butterfly, Product, Step
from ntt_gen.ring.interval import Interval


@dataclass(frozen=True, eq=False)
class Sweep:
    """A network made safe. `ranges` has one entry for each value of `steps`.

    `history[k][i]` bounds coefficient i of every group after layer k of the pass, before any
    reduction of it; it is None where a fused layer never computes it.
    """

    network: Network
    arithmetic: Arithmetic
    steps: tuple[Step, ...]
    outputs: tuple[int, ...]
    ranges: tuple[Interval, ...]
    history: tuple[tuple[Interval | None, ...], ...]
    reduced: frozenset[int]
    """The values of the network that are reduced."""
    added: int
    """The cost of the steps that range analysis added, in additions."""


@dataclass(frozen=True)
class _Attempt:
    reductions: tuple[int, ...]
    analysis: Analysis
    outputs: tuple[int, ...]
    fresh: dict[int, Interval]
    """The range of each value of the network as it is computed."""
    confined: frozenset[int]
    """The outputs that took more than an offset to fit."""
    first_unsafe: tuple[int, ...]
    """The results of the first step that goes out of range."""
    first_dear: tuple[int, ...]

    @property
    def badness(self) -> tuple[float, int]:
        return round(self.analysis.excess, 9), self.analysis.cost


@lru_cache(maxsize=4096)
def place(
    network: Network, arithmetic: Arithmetic, inputs: tuple[Interval, ...], limit: Interval
) -> Sweep | None:
    """Adds the reduction that helps most until none does, then drops any that has become needless."""

    def attempt(reductions: Sequence[int]) -> _Attempt:
        return _attempt(network, arithmetic, inputs, limit, tuple(reductions))

    best = attempt(())
    while best.first_unsafe or best.confined or best.first_dear:
        tried = [attempt([*best.reductions, value]) for value in _candidates(network, best, arithmetic)]
        better = min(tried, key=lambda trial: trial.badness, default=best)
        if better.badness >= best.badness:
            break
        best = better
    if best.analysis.excess and _is_crowded(arithmetic):
        # Here two reductions may help where neither does alone, so start from all of them.
        best = attempt([*best.fresh] * 2)
    if best.analysis.excess:
        return None
    for value in best.reductions:
        fewer = list(best.reductions)
        fewer.remove(value)
        best = min(attempt(fewer), best, key=lambda trial: trial.badness)
    history = tuple(tuple(None if v is None else best.fresh[v] for v in layer) for layer in network.history)
    steps, ranges = tuple(best.analysis.steps), tuple(best.analysis.ranges)
    return Sweep(
        network,
        arithmetic,
        steps,
        best.outputs,
        ranges,
        history,
        best.confined | set(best.reductions),
        best.analysis.cost,
    )


def _is_crowded(arithmetic: Arithmetic) -> bool:
    """With q close to the lane's size, even a value that is reduced already may have to be folded."""
    return arithmetic.can_fold and arithmetic.lane.size < 4 * arithmetic.q


def _candidates(network: Network, attempt: _Attempt, arithmetic: Arithmetic) -> list[int]:
    """The values on whose size the first trouble depends."""
    q, lane = arithmetic.q, arithmetic.lane
    if arithmetic.reduced(Interval.symmetric(q) & lane, 0) is None:
        return []
    crowded = _is_crowded(arithmetic)
    large = {value for value, interval in attempt.fresh.items() if crowded or interval.size > 3 * q // 2}
    causes = large & set(attempt.first_unsafe or {*attempt.confined, *attempt.first_dear})
    settled = set(attempt.reductions)
    if settled.issuperset(attempt.first_unsafe):
        # Reducing its results cannot have cured the step that overflows.
        settled.difference_update(attempt.first_unsafe)
    for step in reversed(network.steps):
        if isinstance(step, Product) and step.result in causes - settled:
            causes |= large & {value for value, _ in step.terms}
        elif isinstance(step, Butterfly) and causes & {step.sum, step.difference} - settled:
            causes |= large & {step.a, step.b}
    return [value for value in sorted(causes) if attempt.reductions.count(value) < 1 + crowded]


@lru_cache(maxsize=1024)
def _liftable(network: Network) -> frozenset[int]:
    """The sums of the butterflies that are worth moving into the arithmetic's preferred range.

    A move costs what one butterfly gains, so it pays only if later ones inherit it. In a Cooley-Tukey
    inverse the next pass cannot, since it also has the widest sums, which do not fit there.
    """
    products = {step.result for step in network.steps if isinstance(step, Product)}
    multiplied = [step for step in network.steps if isinstance(step, Butterfly) and step.b in products]
    heirs = {step.a for step in multiplied}
    return frozenset(
        step.sum for step in multiplied if network.shape.style != "ct" or heirs & {step.sum, step.difference}
    )


def _attempt(
    network: Network,
    arithmetic: Arithmetic,
    inputs: tuple[Interval, ...],
    limit: Interval,
    reductions: tuple[int, ...],
) -> _Attempt:
    analysis = Analysis(arithmetic, inputs)
    final = set(network.outputs)
    current: dict[int, int] = {}
    fresh: dict[int, Interval] = {}
    confined: set[int] = set()
    products: set[int] = set()
    liftable = _liftable(network)
    first_unsafe: tuple[int, ...] = ()
    first_dear: tuple[int, ...] = ()

    def define(value: int, result: int) -> None:
        fresh[value] = analysis.ranges[result]
        for _ in range(reductions.count(value)):
            result = analysis.tightened(result)
        if value in final and not analysis.ranges[result].within(limit):
            cost = analysis.cost
            result = analysis.confined(result, limit)
            if analysis.cost > cost + 1:
                confined.add(value)
        current[value] = result

    def use(value: int) -> int:
        if value not in current:
            define(value, value)
        return current[value]

    for step in network.steps:
        if isinstance(step, Product):
            operands = [use(value) for value, _ in step.terms]
            define(step.result, analysis.product(step, operands, limit if step.result in final else None))
            products.add(step.result)
            results: tuple[int, ...] = (step.result, *(value for value, _ in step.terms))
        else:
            b = use(step.b)
            total, difference = analysis.butterfly(
                step, use(step.a), b, step.b in products, step.sum in liftable
            )
            define(step.sum, total)
            define(step.difference, difference)
            results = step.sum, step.difference
        if analysis.excess and not first_unsafe:
            first_unsafe = results
        if analysis.dear and not first_dear:
            first_dear = results
    outputs = tuple(map(use, network.outputs))
    return _Attempt(
        reductions,
        analysis,
        outputs,
        fresh,
        frozenset(confined),
        first_unsafe,
        first_dear,
    )
