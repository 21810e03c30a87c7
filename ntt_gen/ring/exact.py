"""When a product modulo q is the product over the integers."""

from __future__ import annotations

from dataclasses import dataclass

from ntt_gen.errors import InputError
from ntt_gen.ring.interval import Interval


@dataclass(frozen=True)
class Operands:
    """Two polynomials modulo X^n + 1 or X^n - 1, of which `a` has at most `weight` non-zero terms."""

    a: Interval
    b: Interval
    weight: int

    @staticmethod
    def of(n: int, a: Interval, b: Interval, weight: int | None = None) -> Operands:
        if weight is not None and not 1 <= weight <= n:
            raise InputError(f"the weight counts non-zero coefficients, so it is from 1 to {n}, not {weight}")
        return Operands(a, b, weight or n)

    @property
    def bound(self) -> int:
        """Each coefficient of the product has one term, of either sign, for each term of `a`."""
        return self.weight * self.a.magnitude * self.b.magnitude

    def is_exact(self, result: Interval, q: int) -> bool:
        """Congruent integers that are less than q apart are equal."""
        return (result - Interval.symmetric(self.bound)).magnitude < q
