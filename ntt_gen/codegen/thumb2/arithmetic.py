"""What every way of multiplying on Cortex-M has in common: bounds for the planner, and code."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from ntt_gen.codegen.loop import Body
from ntt_gen.isa.instruction import Shifted
from ntt_gen.plan.steps import Product, Twiddle
from ntt_gen.ring.interval import Interval
from ntt_gen.ring.modular import centred, rounded

Terms = Sequence[tuple[str, Twiddle]]
"""Registers, each with the twiddle by which it is multiplied."""

ONE = Twiddle((1,), Interval(1, 1))


@dataclass(frozen=True)
class Method(ABC):
    """Implements `plan.arithmetic.Arithmetic`."""

    q: int

    title: ClassVar[str]
    lanes: ClassVar[int]
    lane: ClassVar[Interval]
    families: ClassVar[tuple[str, ...]]
    reduce_cost: ClassVar[int]
    can_fold: ClassVar[bool] = False
    product_cost: ClassVar[tuple[int, int]]
    """Instructions for a product: so many, plus so many for each term."""
    constants: ClassVar[int] = 1
    """For each twiddle."""

    @property
    def name(self) -> str:
        return self.title

    @property
    def preferred(self) -> Interval | None:
        return None

    @property
    def max_terms(self) -> int:
        return 2

    def saves(self, step: Product) -> bool:
        """Whether a butterfly on this product is expected to save an instruction by fusing with it."""
        return True

    @abstractmethod
    def product(self, step: Product, operands: Sequence[Interval]) -> Interval | None: ...

    @abstractmethod
    def reduced(self, operand: Interval, centre: int) -> Interval | None: ...

    @abstractmethod
    def multiply(self, body: Body, terms: Terms, centre: int) -> str: ...

    @abstractmethod
    def reduce(self, body: Body, x: str, interval: Interval, centre: int) -> str: ...

    @abstractmethod
    def offset(self, body: Body, x: str, amount: int) -> str: ...

    @abstractmethod
    def add(self, body: Body, a: str, b: str) -> str: ...

    @abstractmethod
    def subtract(self, body: Body, a: str, b: str) -> str: ...

    def fold(self, body: Body, x: str, lowest: int) -> str:
        raise NotImplementedError(f"{self.name} cannot fold")

    def multiply_add(self, body: Body, a: str, terms: Terms, results: Interval) -> str | None:
        """a + the product, where that takes fewer instructions than the two apart."""
        return None

    def mirror(self, body: Body, a: str, total: str) -> str:
        """a - t, given a + t: twice a less the sum, in one instruction."""
        return body.op("rsb", total, Shifted(a, "lsl", 1))

    def modulus(self, body: Body) -> str:
        return body.fixed(self.q, "q")

    def fraction(self, body: Body, twiddles: Sequence[int]) -> str:
        """w / q to 32 bits, the constant of both Barrett's and Plantard's multiplication."""
        return body.derived(twiddles, lambda w: rounded(w << 32, self.q), "round(w * 2^32 / q)")

    def montgomery_form(self, body: Body, twiddles: Sequence[int], bits: int) -> str:
        return body.derived(twiddles, lambda w: centred(w << bits, self.q), f"w * 2^{bits} mod q")

    def plain(self, body: Body, twiddles: Sequence[int]) -> str:
        return body.derived(twiddles, lambda w: w, "w")


def chain(
    body: Body, first: str, then: str, pairs: Sequence[tuple[str, str]], start: str | None = None
) -> str:
    """A sum of products: `first` multiplies and `then` multiplies and adds."""
    total = start
    for x, y in pairs:
        total = body.op(then, x, y, total) if total else body.op(first, x, y)
    assert total
    return total


def exact_range(step: Product, operands: Sequence[Interval]) -> Interval | None:
    """Of a sum of products that is not reduced."""
    products = (x * w.interval for x, (_, w) in zip(operands, step.terms, strict=True))
    return None if step.centre else sum(products, Interval(0, 0))
