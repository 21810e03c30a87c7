"""The butterflies and twiddles of one pass, before ranges are considered.

A pass merges m layers: it loads groups of 2^m coefficients, `stride` apart, and does those layers
on each. Every butterfly has the form (a, b) -> (a + w b, v (a - w b)).

The inverse keeps a *pending* factor for each coefficient, by which it is still to be multiplied.
A Cooley-Tukey layer has v = 1: it moves the ratio of two pending factors into w, which is 1 for
many ("light") butterflies, and leaves the rest for one twist at the end. A Gentleman-Sande layer
has w = 1 and applies its twiddle at once.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from ntt_gen.plan.steps import Butterfly, Product, Twiddle, twiddle_of
from ntt_gen.ring.modular import bit_reverse
from ntt_gen.ring.ring import Ring

Style = Literal["forward", "ct", "gs", "gs-scaled"]
"""The last three are inverses. "gs-scaled" folds the scale into the first twiddle that a value meets."""

Column = tuple[int, ...]
"""One residue for each group."""
_History = tuple[tuple[int | None, ...], ...]


@dataclass(frozen=True)
class Shape:
    """Which pass: `layers` layers after `done` others, in the order of execution.

    In the `fused` layers, counted within the pass, a result that is only ever multiplied is not
    computed; its two parts are multiplied instead, and share one reduction. With `peel`, the
    groups that have trivial twiddles get a program of their own.
    """

    style: Style
    done: int
    layers: int
    fused: tuple[int, ...] = ()
    peel: bool = False
    lanes: int = 1


@dataclass(frozen=True, eq=False)
class Network:
    """One program, for the groups of coefficients start + i * stride.

    `history[k][i]` is the value of coefficient i after layer k of the pass, if it is ever computed.
    Groups that share their twiddles are neighbours in `starts`.
    """

    shape: Shape
    starts: tuple[int, ...]
    stride: int
    steps: tuple[Product | Butterfly, ...]
    outputs: tuple[int, ...]
    history: _History

    @property
    def size(self) -> int:
        return len(self.outputs)


@dataclass(frozen=True)
class _Cross:
    """A butterfly on coefficients i and j of a group."""

    layer: int
    i: int
    j: int
    w: Column
    v: Column


def stride_of(ring: Ring, shape: Shape) -> int:
    return ring.n >> shape.done + shape.layers if shape.style == "forward" else ring.block << shape.done


@lru_cache(maxsize=1024)
def networks(ring: Ring, shape: Shape, pending: Column) -> tuple[tuple[Network, ...], Column]:
    """The programs of a pass, and the factors that are pending after it."""
    stride, after = stride_of(ring, shape), list(pending)
    built = []
    for starts in _sweeps(ring, shape, stride):
        places = [[start + i * stride for start in starts] for i in range(1 << shape.layers)]
        crosses = list(_crosses(ring, shape, places, after))
        last = shape.done + shape.layers == ring.layers
        twist = [tuple(after[p] if last else 1 for p in column) for column in places]
        builder = _Builder(ring.q, shape, crosses, twist)
        built.append(Network(shape, starts, stride, *builder.program()))
    return tuple(built), tuple(after)


def _sweeps(ring: Ring, shape: Shape, stride: int) -> list[tuple[int, ...]]:
    span = stride << shape.layers
    starts = [block + j for block in range(0, ring.n, span) for j in range(stride)]
    if shape.style == "ct":
        starts.sort(key=lambda start: start % span // shape.lanes)

    def trivial(start: int) -> bool:
        return start < span if shape.style == "forward" else start % span < max(ring.block, shape.lanes)

    parts = [[s for s in starts if trivial(s) == side] for side in (True, False)] if shape.peel else [starts]
    return [tuple(part) for part in parts if part]


def _crosses(ring: Ring, shape: Shape, places: list[list[int]], pending: list[int]) -> Iterator[_Cross]:
    """Layer by layer. Updates `pending`."""
    q, m, forward = ring.q, shape.layers, shape.style == "forward"
    ones = (1,) * len(places[0])
    for k in range(m):
        level = shape.done + k if forward else ring.layers - 1 - shape.done - k
        roots = _roots(ring, level, inverse=not forward)
        distance = 1 << (m - 1 - k if forward else k)
        for i in (i for i in range(1 << m) if not i & distance):
            tops, bottoms = places[i], places[i + distance]
            zetas = tuple(roots[p // (ring.n >> level)] for p in tops)
            if forward:
                yield _Cross(k, i, i + distance, zetas, ones)
                continue
            ratios = tuple(
                pending[b] * pow(pending[a], -1, q) % q for a, b in zip(tops, bottoms, strict=True)
            )
            owed = tuple(pending[a] * zeta % q for a, zeta in zip(tops, zetas, strict=True))
            v = {"ct": ones, "gs": zetas, "gs-scaled": owed}[shape.style]
            for a, b, total in zip(tops, bottoms, owed, strict=True):
                pending[b] = {"ct": total, "gs": pending[a], "gs-scaled": 1}[shape.style]
            yield _Cross(k, i, i + distance, ratios, v)


@lru_cache(maxsize=64)
def _roots(ring: Ring, level: int, inverse: bool) -> Column:
    return tuple(pow(ring.twiddle(level, i), -1 if inverse else 1, ring.q) for i in range(1 << level))


def _in_order(shape: Shape, crosses: list[_Cross]) -> list[_Cross]:
    """Depth first through the tree of factors, so that a twiddle's uses are together.

    Sixteen values fit only in vector registers. Elsewhere four layers start with three on the odd eight.
    """
    m, gentleman_sande = shape.layers, shape.style.startswith("gs")

    def place(cross: _Cross) -> tuple[bool, int, int, int]:
        i = bit_reverse(cross.i, m) if shape.style == "ct" else cross.i
        k = m - 1 - cross.layer if gentleman_sande else cross.layer
        return m < 4 or shape.lanes > 2 or i % 2 == 0, i >> m - k << m - k, k, i

    return sorted(crosses, key=place, reverse=gentleman_sande)


def _is_one(column: Column) -> bool:
    return set(column) == {1}


_Sum = list[tuple[int, Column]]


class _Builder:
    """Holds each coefficient as a sum of values times twiddles, and computes it when it must."""

    def __init__(self, q: int, shape: Shape, crosses: list[_Cross], twist: Sequence[Column]) -> None:
        self.q, self.shape, self.twist = q, shape, twist
        self.crosses = _in_order(shape, crosses)
        self.at = {(cross.layer, i): cross for cross in crosses for i in (cross.i, cross.j)}
        self.ones = (1,) * len(twist[0])
        self.sums: list[_Sum] = [[(i, self.ones)] for i in range(len(twist))]
        self.count = len(twist)
        self.steps: list[Product | Butterfly] = []
        self.twiddles: dict[Column, Twiddle] = {}

    def program(self) -> tuple[tuple[Product | Butterfly, ...], tuple[int, ...], _History]:
        m = self.shape.layers
        history: list[list[int | None]] = [[None] * len(self.sums) for _ in range(m)]
        for cross in self.crosses:
            self._butterfly(cross)
            for i in (cross.i, cross.j):
                if cross.layer == m - 1:
                    self.sums[i] = self._scaled(self.sums[i], self.twist[i])
                elif self._stays_apart(cross, i):
                    continue
                history[cross.layer][i] = self._value(i, cross.layer)
        return tuple(self.steps), tuple(terms[0][0] for terms in self.sums), tuple(map(tuple, history))

    def _stays_apart(self, cross: _Cross, i: int) -> bool:
        if self.shape.style.startswith("gs"):
            return self._is_fused(self.at[cross.layer + 1, i])
        return self._is_fused(cross)

    def _is_fused(self, cross: _Cross) -> bool:
        k, pair = cross.layer, (cross.i, cross.j)
        if self.shape.style.startswith("gs"):
            earlier = [(i, self.at[k - 1, i]) for i in pair if k - 1 in self.shape.fused]
            return bool(earlier) and all(i == c.j and not _is_one(c.v) for i, c in earlier)
        if k not in self.shape.fused or _is_one(cross.w):
            return False
        if k == self.shape.layers - 1:
            return not any(_is_one(self.twist[i]) for i in pair)
        return all(i == self.at[k + 1, i].j and not _is_one(self.at[k + 1, i].w) for i in pair)

    def _butterfly(self, cross: _Cross) -> None:
        i, j = cross.i, cross.j
        self.sums[j] = self._scaled(self.sums[j], cross.w)
        if self._is_fused(cross):
            a, b = self.sums[i], self.sums[j]
            self.sums[i], self.sums[j] = a + b, a + self._scaled(b, (self.q - 1,) * len(self.ones))
        else:
            top, bottom = self._value(i, cross.layer), self._value(j, cross.layer, added=True)
            total, difference = self._fresh(), self._fresh()
            self.steps.append(Butterfly(total, difference, top, bottom, self.shape.done + cross.layer))
            self.sums[i], self.sums[j] = [(total, self.ones)], [(difference, self.ones)]
        self.sums[j] = self._scaled(self.sums[j], cross.v)

    def _value(self, i: int, layer: int, added: bool = False) -> int:
        terms = self.sums[i]
        if len(terms) > 1 or not _is_one(terms[0][1]):
            result = self._fresh()
            factors = tuple((value, self._twiddle(column)) for value, column in terms)
            self.steps.append(Product(result, factors, self.shape.done + layer, added))
            self.sums[i] = [(result, self.ones)]
        return self.sums[i][0][0]

    def _scaled(self, terms: _Sum, factor: Column) -> _Sum:
        if _is_one(factor):
            return terms
        return [(value, tuple(x * y % self.q for x, y in zip(w, factor, strict=True))) for value, w in terms]

    def _twiddle(self, column: Column) -> Twiddle:
        if column not in self.twiddles:
            self.twiddles[column] = twiddle_of(column, self.q)
        return self.twiddles[column]

    def _fresh(self) -> int:
        self.count += 1
        return self.count - 1
