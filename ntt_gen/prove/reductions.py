"""The one rule that covers every modular reduction.

When q divides the coefficient of a quotient t, a form w is found that is close to q * t, and q * t is
rewritten as w - r. The new atom r is small and congruent to w. Montgomery, Barrett and Plantard reduction
are all instances of this, so nothing is matched by pattern. It is an identity whatever is chosen for w.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ntt_gen.prove.atoms import (
    Affine,
    Atom,
    Input,
    Quotient,
    Remainder,
)
from ntt_gen.prove.bounds import direct_bound
from ntt_gen.ring.interval import Interval

if TYPE_CHECKING:
    from ntt_gen.prove.domain import Domain


class Reductions:
    """With auxiliary moduli, reductions modulo those are recognised, and also those modulo q that take
    a quotient exactly q times. If q is a power of two, that is only where an input is truncated."""

    def __init__(self, domain: Domain) -> None:
        self.domain, self.q, self.via = domain, domain.q, domain.via
        self.signs: set[Atom] = set()
        """The quotients that were used as masks. They select, and are no estimate of anything."""
        self._remainders: dict[tuple[object, ...], Remainder | None] = {}

    def rewritten(self, form: Affine) -> Affine:
        """The same integer, with multiples of q times a quotient rewritten as remainders."""
        for atom in [a for a, c in form.terms.items() if isinstance(a, Quotient) and self._modulus(a, c)]:
            coefficient = form.terms.get(atom, 1)
            if not (q := self._modulus(atom, coefficient)):
                continue
            remainder = None if atom in self.signs else self._nearest_remainder(atom, q)
            remainder = remainder or self._conditional_remainder(atom, form, q)
            if remainder and (q in (self.via or [q]) or self._shrinks(remainder)):
                zero = Affine({remainder: 1, atom: -remainder.multiple}).plus(remainder.congruent, -1)
                form = form.plus(zero, coefficient // remainder.multiple)
        return form

    def _modulus(self, quotient: Quotient, coefficient: int) -> int:
        """The modulus by which a quotient with this coefficient reduces, or 0."""
        for q in self.via or (self.q,):
            if coefficient % q == 0:
                return q
        of_input = len(quotient.rest.terms) == 1 and isinstance(next(iter(quotient.rest.terms)), Input)
        return self.q if abs(coefficient) == self.q and (of_input or self.q.bit_count() > 1) else 0

    def _shrinks(self, remainder: Remainder) -> bool:
        """Shifts that add up to an auxiliary modulus can pass through q on the way, and reduce nothing."""
        return remainder.interval.size <= 8 * self.q + (direct_bound(remainder.congruent).size >> 8)

    def _nearest_remainder(self, quotient: Quotient, q: int) -> Remainder | None:
        """w - q * t, where w is the expansion of q * t with its coefficients rounded."""
        if (quotient, q) not in self._remainders:
            half, terms = 1 << quotient.scale >> 1, quotient.expansion.terms.items()
            nearest = {a: q * c + half >> quotient.scale for a, c in terms if not isinstance(a, Quotient)}
            congruent = Affine({atom: c for atom, c in nearest.items() if c})
            remainder = None
            if quotient.interval.size == 2 and congruent.terms == quotient.rest.terms:
                remainder = self._by_cases(quotient, -q)
            elif congruent.terms:
                interval = self.domain.checked_bound(congruent.plus(Affine({quotient: -q})))
                remainder = Remainder(*self.domain.stamp(), interval, congruent, -q, quotient)
            self._remainders[quotient, q] = remainder
        return self._remainders[quotient, q]

    def _conditional_remainder(self, flag: Quotient, form: Affine, q: int) -> Remainder | None:
        """x + m * t, where t = floor(x / 2^k) has two values and the form holds a multiple of that."""
        atom, weight = next(iter(flag.rest.terms.items()))
        times = form.terms.get(atom, 0) // weight
        if flag.interval.size != 2 or not times:
            return None
        if any(form.terms.get(a) != c * times for a, c in flag.rest.terms.items()):
            return None
        if form.terms[flag] % (times * q):
            # A power of two was divided out of x.
            return self._by_cases(flag, form.terms[flag], times)
        for other, c in form.terms.items():
            if isinstance(other, Quotient) and c % (times * q) == 0 and _are_opposed(flag, other):
                return self._two_sided(flag, form.terms[flag] // times, other, c // times)
        return self._by_cases(flag, form.terms[flag] // times)

    def _two_sided(self, flag: Quotient, multiple: int, other: Quotient, further: int) -> Remainder:
        """As `_by_cases`, where a second flag corrects the same value at its other end."""
        rest, mirror = self.domain.bound(flag.rest), flag.rest.constant + other.rest.constant
        cases = [
            (rest & _window(flag, s) & _window(other, t).scaled(-1).shifted(mirror)).shifted(
                multiple * s + further * t
            )
            for s in (flag.interval.lo, flag.interval.hi)
            for t in (other.interval.lo, other.interval.hi)
        ]
        interval = Interval.hull(case for case in cases if case.size > 0)
        congruent = flag.rest.plus(Affine({other: further}))
        self.domain.facts.claim_interval(flag)
        self.domain.facts.claim_interval(other)
        self.domain.facts.claim(
            congruent.plus(Affine({flag: multiple})), interval, self.domain.site, cases=[flag, other]
        )
        return Remainder(*self.domain.stamp(), interval, congruent, multiple, flag)

    def _by_cases(self, flag: Quotient, multiple: int, times: int = 1) -> Remainder | None:
        """times * rest + multiple * flag."""
        if (flag, multiple, times) not in self._remainders:
            congruent = flag.rest.scaled(times)
            bound = self.domain.bound(congruent)
            interval = Interval.hull(
                (bound & _window(flag, t).scaled(times)).shifted(multiple * t)
                for t in (flag.interval.lo, flag.interval.hi)
            )
            self.domain.facts.claim_interval(flag)
            self.domain.facts.claim(
                congruent.plus(Affine({flag: multiple})), interval, self.domain.site, cases=[flag]
            )
            self._remainders[flag, multiple, times] = Remainder(
                *self.domain.stamp(), interval, congruent, multiple, flag
            )
        return self._remainders[flag, multiple, times]


def _are_opposed(flag: Quotient, other: Quotient) -> bool:
    """Whether `other` has two values too, and divides a constant less what `flag` divides."""
    return other.interval.size == 2 and not flag.rest.plus(other.rest).terms


def _window(quotient: Quotient, value: int) -> Interval:
    """Where its rest lies when it has this value."""
    return Interval.unsigned(quotient.shift).shifted(value << quotient.shift)
