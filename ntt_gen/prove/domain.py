"""Symbolic integers as affine forms over atoms, and the two rules that keep them small.

**Truncation.** floor(x / 2^k) splits the coefficients of x into multiples of 2^k and a centred
rest. If the rest stays in one window of 2^k the floor is exact; if not, it is a quotient atom.

**Reduction.** When q divides the coefficient of a quotient t, a form w is found that is close to
q * t, and q * t is rewritten as w - r. The new atom r is small and congruent to w. Montgomery,
Barrett and Plantard reduction are all instances of this, so nothing is matched by pattern.

Both rewrites are identities whatever is chosen for the split or for w. Only ranges need proof.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import gcd

from ntt_gen.isa.values import Lanes, Symbolic, Value, signed, unsigned
from ntt_gen.prove.atoms import (
    Affine,
    Atom,
    Clamped,
    Input,
    Named,
    Opaque,
    Pointer,
    Product,
    Quotient,
    Remainder,
)
from ntt_gen.prove.bounds import direct_bound, expand, expanded_bound
from ntt_gen.prove.facts import Facts
from ntt_gen.prove.ties import holds_a_multiple, multiples_of
from ntt_gen.prove.verdict import Lane, Stopped
from ntt_gen.ring.interval import Interval
from ntt_gen.ring.modular import centred

MAX_DEPTH = 8
"""Quotients of quotients are followed this far. No reduction needs more; an overflow soon does."""
_MAX_BITS = 2048


@dataclass(frozen=True, slots=True)
class Wrap:
    """A form that was read as a value in `lane`, and might not be one."""

    value: Form
    lane: Interval


class Domain:
    """The atoms and facts of one symbolic run. `site` is the address of the current instruction.

    With auxiliary moduli `via`, reductions modulo those are recognised, and also those modulo q that
    take a quotient exactly q times. If q is a power of two, that is only where an input is truncated.
    """

    def __init__(self, q: int, via: Sequence[int] = ()) -> None:
        self.q, self.via = q, via
        self.site = 0
        self.facts = Facts()
        self.inspected: set[str] = set()
        """The regions whose pointers' low bits were read, so that their alignment may matter."""
        self.wraps: dict[Atom, Wrap] = {}
        self.widest: dict[int, Lane] = {}
        """By width. This and `wraps` serve only the report."""
        self.signs: set[Atom] = set()
        """The quotients that were used as masks. They select, and are no estimate of anything."""
        self._serials = count()
        self._quotients: dict[object, Atom] = {}
        self._products: dict[object, Product] = {}
        self._remainders: dict[tuple[object, ...], Remainder | None] = {}

    def stamp(self) -> tuple[int, int]:
        """The serial and site of a new atom."""
        return next(self._serials), self.site

    def value(self, form: Affine) -> Value:
        return Form(self, form) if form.terms else form.constant

    def of(self, atom: Atom, coefficient: int = 1) -> Value:
        return Form(self, Affine({atom: coefficient}))

    def opaque(self, interval: Interval, meaning: str, *sources: Affine) -> Value:
        return self.of(Opaque(*self.stamp(), interval, meaning, tuple(a for s in sources for a in s.terms)))

    def note_lane(self, value: Form, bound: Interval, width: int) -> None:
        widest, atoms = self.widest.get(width), value.affine.terms
        if widest is None or bound.magnitude > widest.interval.magnitude:
            computed = len(atoms) > 1 or not any(isinstance(atom, Input) for atom in atoms)
            if computed and all(isinstance(atom, Input | Remainder | Product) for atom in atoms):
                self.widest[width] = Lane(width, bound, value.site)

    def bound(self, form: Affine) -> Interval:
        direct = direct_bound(form)
        quotients = [atom for atom in form.terms if isinstance(atom, Quotient)]
        if not quotients:
            return direct
        expanded = expanded_bound(*expand(form))
        if not expanded.within(direct):
            for quotient in quotients:
                self.facts.claim_interval(quotient)
        return expanded & direct

    def checked_bound(self, form: Affine) -> Interval:
        interval = self.bound(form)
        if form.terms:
            self.facts.claim(form, interval, self.site)
        return interval

    def floor(self, form: Affine, shift: int, producer: int) -> Affine:
        half, low = 1 << shift >> 1, (1 << shift) - 1
        whole_terms, rest_terms = {}, {}
        for atom, c in form.terms.items():
            if rest := (c + half & low) - half:
                rest_terms[atom] = rest
            if c != rest:
                if isinstance(atom, Pointer):
                    self.inspected.add(atom.region)
                whole_terms[atom] = c - rest >> shift
        whole = Affine(whole_terms, form.constant >> shift)
        if not rest_terms:
            return whole
        # Dividing out a common power of two makes equal quotients equal atoms.
        common = gcd(1 << shift, *rest_terms.values())
        twos = common.bit_length() - 1
        rest_form = Affine({atom: c >> twos for atom, c in rest_terms.items()}, (form.constant & low) >> twos)
        return whole.plus(self._floor_of_rest(rest_form, shift - twos, producer))

    def _floor_of_rest(self, rest: Affine, shift: int, producer: int) -> Affine:
        key = rest.key(), shift
        if key not in self._quotients:
            if mirrored := self._mirrored(rest, shift):
                return mirrored
            bound = self.bound(rest)
            interval = Interval(bound.lo >> shift, bound.hi >> shift)
            if interval.size == 1:
                self.facts.claim(rest, bound, self.site)
                return Affine({}, interval.lo)
            self._quotients[key] = self._quotient(rest, shift, interval, producer)
        return Affine({self._quotients[key]: 1})

    def _mirrored(self, rest: Affine, shift: int) -> Affine | None:
        """floor((n * 2^k - x) / 2^k) is n - 1 - floor(x / 2^k), where x is never a multiple of 2^k."""
        other = Affine(rest.scaled(-1).terms, -rest.constant % (1 << shift))
        if quotient := self._quotients.get((other.key(), shift)):
            for multiple in multiples_of(other, shift):
                if not holds_a_multiple(bound := self.bound(multiple), shift):
                    self.facts.claim(multiple, bound, self.site)
                    return Affine({quotient: -1}, (rest.constant + other.constant >> shift) - 1)
        return None

    def _quotient(self, rest: Affine, shift: int, interval: Interval, producer: int) -> Atom:
        depth = 1 + max((atom.depth for atom in rest.terms if isinstance(atom, Quotient)), default=0)
        if interval.magnitude.bit_length() > _MAX_BITS:
            raise Stopped("limit", "truncates a value more often than the prover can follow")
        if depth > MAX_DEPTH:
            self.checked_bound(rest)
            return Opaque(*self.stamp(), interval, "a value truncated many times over", tuple(rest.terms))
        expansion, scale = expand(rest)
        atom = Quotient(*self.stamp(), interval, rest, shift, producer, depth, expansion, scale + shift)
        atom.expansion = expansion.plus(Affine({atom: 1}), -1 << scale)
        return atom

    def product(self, left: Affine, right: Affine) -> Affine:
        (a, x), (b, y) = _primitive(left), _primitive(right)
        key = frozenset((x.key(), y.key()))
        if key not in self._products:
            self._products[key] = Product(*self.stamp(), self.checked_bound(x) * self.checked_bound(y), x, y)
        return Affine({self._products[key]: a * b})

    def reduced(self, form: Affine) -> Affine:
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

    def named(self, value: Value, width: int) -> Value:
        """The same value, as one atom if it is a whole coefficient whose reduction left quotients in it.

        Those have large weights that cancel, which a later reduction would not see through.
        """
        terms = value.affine.terms if isinstance(value, Form) else {}
        if not any(isinstance(atom, Quotient) for atom in terms) or not all(
            c % 0x10000 for c in terms.values()
        ):
            return value
        if not self.bound(form := affine(value)).within(Interval.signed(width)):
            return value
        return self.of(Named(*self.stamp(), self.checked_bound(form), form))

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
                interval = self.checked_bound(congruent.plus(Affine({quotient: -q})))
                remainder = Remainder(*self.stamp(), interval, congruent, -q, quotient)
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
        rest, mirror = self.bound(flag.rest), flag.rest.constant + other.rest.constant
        cases = [
            (rest & _window(flag, s) & _window(other, t).scaled(-1).shifted(mirror)).shifted(
                multiple * s + further * t
            )
            for s in (flag.interval.lo, flag.interval.hi)
            for t in (other.interval.lo, other.interval.hi)
        ]
        interval = Interval.hull(case for case in cases if case.size > 0)
        congruent = flag.rest.plus(Affine({other: further}))
        self.facts.claim_interval(flag)
        self.facts.claim_interval(other)
        self.facts.claim(congruent.plus(Affine({flag: multiple})), interval, self.site, cases=[flag, other])
        return Remainder(*self.stamp(), interval, congruent, multiple, flag)

    def _by_cases(self, flag: Quotient, multiple: int, times: int = 1) -> Remainder | None:
        """times * rest + multiple * flag."""
        if (flag, multiple, times) not in self._remainders:
            congruent = flag.rest.scaled(times)
            bound = self.bound(congruent)
            interval = Interval.hull(
                (bound & _window(flag, t).scaled(times)).shifted(multiple * t)
                for t in (flag.interval.lo, flag.interval.hi)
            )
            self.facts.claim_interval(flag)
            self.facts.claim(congruent.plus(Affine({flag: multiple})), interval, self.site, cases=[flag])
            self._remainders[flag, multiple, times] = Remainder(
                *self.stamp(), interval, congruent, multiple, flag
            )
        return self._remainders[flag, multiple, times]


def _are_opposed(flag: Quotient, other: Quotient) -> bool:
    """Whether `other` has two values too, and divides a constant less what `flag` divides."""
    return other.interval.size == 2 and not flag.rest.plus(other.rest).terms


def _window(quotient: Quotient, value: int) -> Interval:
    """Where its rest lies when it has this value."""
    return Interval.unsigned(quotient.shift).shifted(value << quotient.shift)


def _primitive(form: Affine) -> tuple[int, Affine]:
    content = gcd(form.constant, *form.terms.values())
    return content, Affine({a: c // content for a, c in form.terms.items()}, form.constant // content)


def affine(value: Value) -> Affine:
    if isinstance(value, Lanes):
        value = value.joined()
    if isinstance(value, int):
        return Affine({}, value)
    assert isinstance(value, Form)
    return value.affine


class Form(Symbolic):
    """An affine form that instruction meanings can compute with.

    `site` and `summands` say where and from what it was computed, and serve only to place blame.
    """

    __slots__ = ("_bound", "_claimed", "affine", "domain", "site", "summands")

    def __init__(self, domain: Domain, form: Affine) -> None:
        self.domain = domain
        self.affine = form
        self.site = domain.site
        self._bound: Interval | None = None
        self._claimed = False
        self.summands: tuple[Form, ...] = ()

    def _bounded(self) -> Interval:
        self._bound = self._bound or self.domain.bound(self.affine)
        return self._bound

    def within(self, interval: Interval) -> bool:
        """Whether the value is known to lie there. A yes becomes a fact for Z3."""
        if not self._bounded().within(interval):
            return False
        if not self._claimed:
            self.domain.facts.claim(self.affine, self._bounded(), self.domain.site)
            self._claimed = True
        return True

    def _result(self, form: Affine) -> Value:
        return self.domain.value(self.domain.reduced(form))

    def __add__(self, other: Value) -> Value:
        return self if other == 0 else self._sum(other, 1)

    def __sub__(self, other: Value) -> Value:
        return self._sum(other, -1)

    def _sum(self, other: Value, sign: int) -> Value:
        result = self._result(self.affine.plus(affine(other), sign))
        if isinstance(result, Form):
            result.summands = (self, other) if isinstance(other, Form) else (self,)
        return result

    def __mul__(self, other: Value) -> Value:
        factor = affine(other)
        if factor.terms:
            return self.domain.value(self.domain.product(self.affine, factor))
        return self if factor.constant == 1 else self._result(self.affine.scaled(factor.constant))

    def __rshift__(self, bits: int) -> Value:
        return self._result(self.domain.floor(self.affine, bits, self.site)) if bits else self

    def wrap(self, lowest: int, width: int) -> Value:
        domain, lane = self.domain, Interval.unsigned(width).shifted(lowest)
        if self.within(lane):
            domain.note_lane(self, self._bounded(), width)
            return self
        carry = domain.floor(Affine(self.affine.terms, self.affine.constant - lowest), width, self.site)
        inexact = next(iter(carry.terms.keys() - self.affine.terms.keys()), None)
        if isinstance(inexact, Opaque):
            return domain.opaque(lane, inexact.meaning, self.affine)
        result = self._part(self._result(self.affine.plus(carry, -1 << width)))
        if inexact:
            domain.wraps.setdefault(inexact, Wrap(self, lane))
        elif isinstance(result, Form):
            domain.note_lane(result, direct_bound(result.affine), width)
        return result

    def field(self, low: int, width: int) -> Value:
        value = self._part(self >> low)
        return value._alone(width) if isinstance(value, Form) else value

    def _alone(self, width: int) -> Value:
        """The same modulo 2^width, without the terms that belong to the higher lanes of a word."""
        size, terms = 1 << width, self.affine.terms
        if all(-size < c < size for c in terms.values()) or self._bounded().size <= size:
            return self
        own = {atom: rest for atom, c in terms.items() if (rest := centred(c, size))}
        value = self._part(self.domain.value(Affine(own, self.affine.constant % size)))
        if isinstance(value, Form):
            value.summands = self.summands
        return value

    def _part(self, value: Value) -> Value:
        """Some bits of this value were computed where it was, not where they are read."""
        if isinstance(value, Form) and value is not self:
            value.site = self.site
        return value

    def clamp(self, lo: int, hi: int) -> Value:
        if self.within(Interval(lo, hi)):
            return self
        return self.domain.of(Clamped(*self.domain.stamp(), Interval(lo, hi), self.affine))

    def mask(self, other: Value, width: int) -> Value:
        if isinstance(other, Lanes):
            return other.mask(self, width)
        for selector, selected in ((self, other), (other, self)):
            if isinstance(selector, Form) and (bit := _as_mask(selector, width)) is not None:
                self.domain.signs.update(affine(bit).terms)
                return bit * signed(selected, width)
        if isinstance(other, int):
            runs = re.finditer("1+", f"{other % (1 << width):b}"[::-1])
            return sum(self._bits(run.start(), run.end(), width) for run in runs)
        assert isinstance(other, Form)
        if _disjoint(self, other, width) or _disjoint(other, self, width):
            return 0
        meaning = "a bitwise combination of two unknown values"
        return self.domain.opaque(Interval.signed(width), meaning, self.affine, other.affine)

    def _bits(self, low: int, high: int, width: int) -> Value:
        return (self >> low if high == width else unsigned(self, high - low, low)) << low


def _as_mask(form: Form, width: int) -> Value | None:
    """1 where the value is all ones and 0 where it is zero, if it is always one of those."""
    value = signed(form, width) if len(form.affine.terms) == 1 else form
    return -value if isinstance(value, Form) and value.within(Interval(-1, 0)) else None


def _disjoint(high: Form, low: Form, width: int) -> bool:
    """Whether `low` fits in the trailing zeros of `high`."""
    step = gcd(1 << width, high.affine.constant, *high.affine.terms.values())
    return low.within(Interval(0, step - 1))
