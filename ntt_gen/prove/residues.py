"""Values modulo q, as polynomials in the inputs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import gcd

import numpy as np

from ntt_gen.prove.atoms import Affine, Atom, Input, Named, Product, Quotient, Remainder, ancestors
from ntt_gen.ring.modular import Vector

ONE = 0
"""The monomial of the constant term."""
_EXPANDED_TERMS = 64
_LIMB_QUOTIENTS = 2


@dataclass(frozen=True, slots=True)
class Residue:
    """A linear combination of numbered monomials, sorted, with coefficients in [1, q)."""

    monomials: Vector
    coefficients: Vector

    def __len__(self) -> int:
        return len(self.monomials)

    def equals(self, other: Residue) -> bool:
        same = np.array_equal
        return same(self.monomials, other.monomials) and same(self.coefficients, other.coefficients)

    def terms(self) -> dict[int, int]:
        return dict(zip(self.monomials.tolist(), self.coefficients.tolist(), strict=True))


class Algebra:
    """Polynomials modulo q. Equal ones are certainly congruent; congruent ones are usually equal.

    A product of two long combinations is not multiplied out: it is one new monomial, found again
    whenever the same two factors meet, up to constants.
    """

    def __init__(self, q: int) -> None:
        self.q = q
        self.meanings: list[object] = ["1"]
        self._numbers: dict[object, int] = {}

    def monomial(self, meaning: object) -> int:
        if meaning not in self._numbers:
            self._numbers[meaning] = len(self.meanings)
            self.meanings.append(meaning)
        return self._numbers[meaning]

    def variable(self, meaning: object) -> Residue:
        return _single(self.monomial(meaning), 1)

    def collect(self, monomials: Vector, coefficients: Vector) -> Residue:
        """Coefficients must be in [0, q)."""
        if len(monomials) > 1:
            order = np.argsort(monomials, kind="stable")
            monomials = monomials[order]
            first = np.flatnonzero(np.concatenate(([True], monomials[1:] != monomials[:-1])))
            monomials, coefficients = monomials[first], np.add.reduceat(coefficients[order], first) % self.q
        kept = coefficients != 0
        return Residue(monomials[kept], coefficients[kept])

    def combine(self, terms: Iterable[tuple[int, Residue]], constant: int = 0) -> Residue:
        q = self.q
        parts = list(terms)
        if constant % q or not parts:
            parts.append((1, _single(ONE, constant % q)))
        elif len(parts) == 1 and parts[0][0] == 1:
            return parts[0][1]
        return self.collect(
            np.concatenate([residue.monomials for _, residue in parts]),
            np.concatenate([residue.coefficients * (c % q) for c, residue in parts]) % q,
        )

    def apply(self, matrix: Vector, vector: Sequence[Residue]) -> list[Residue]:
        monomials = np.concatenate([residue.monomials for residue in vector])
        coefficients = np.concatenate([residue.coefficients for residue in vector])
        owners = np.repeat(np.arange(len(vector)), [len(residue) for residue in vector])
        return [self.collect(monomials, coefficients * row[owners] % self.q) for row in matrix]

    def multiply(self, left: Residue, right: Residue) -> Residue:
        if len(left) == len(right) == 1 and (
            c := left.coefficients.item() * right.coefficients.item() % self.q
        ):
            return _single(self._pair(left.monomials.item(), right.monomials.item()), c)
        if len(left) * len(right) <= _EXPANDED_TERMS:
            pairs = [self._pair(i, j) for i in left.monomials.tolist() for j in right.monomials.tolist()]
            products = np.outer(left.coefficients, right.coefficients).ravel() % self.q
            return self.collect(np.array(pairs, dtype=np.int64), products)
        (a, x), (b, y) = self._monic(left), self._monic(right)
        return self.combine([(a * b, _single(self._pair(x, y), 1))])

    def _pair(self, i: int, j: int) -> int:
        return i + j if ONE in (i, j) else self.monomial((min(i, j), max(i, j)))

    def _monic(self, residue: Residue) -> tuple[int, int]:
        """A constant and the number of a factor whose product is the residue."""
        leading = int(residue.coefficients[0])
        leading = leading if gcd(leading, self.q) == 1 else 1
        coefficients = residue.coefficients * pow(leading, -1, self.q) % self.q
        return leading, self.monomial(np.array([residue.monomials, coefficients], dtype=np.int32).tobytes())


def _single(monomial: int, coefficient: int) -> Residue:
    return Residue(np.array([monomial], dtype=np.int64), np.array([coefficient], dtype=np.int64))


class Residues:
    """The residue of each form of a run. An atom with no known residue is a variable of its own.

    `assumed` gives values to some of those. It serves to explain a fault, and never in a proof.
    `given` has residues that are so by definition.
    """

    def __init__(
        self,
        algebra: Algebra,
        inputs: Mapping[str, Sequence[Residue]],
        forms: Iterable[Affine],
        assumed: Mapping[Atom, Affine] | None = None,
        given: Mapping[Atom, Residue] | None = None,
    ) -> None:
        self.algebra = algebra
        self.inputs = inputs
        self._known = dict(given or {})
        for atom in ancestors(atom for form in forms for atom in form.terms):
            if assumed and atom in assumed:
                self._known[atom] = self.of(assumed[atom])
            elif isinstance(atom, Remainder) and atom.multiple % algebra.q == 0:
                self._known[atom] = self.of(atom.congruent)
            elif isinstance(atom, Named):
                self._known[atom] = self.of(atom.form)
            elif isinstance(atom, Product):
                self._known[atom] = self._product(atom)

    def of_atom(self, atom: Atom) -> Residue:
        if atom in self._known:
            return self._known[atom]
        if isinstance(atom, Input) and atom.buffer in self.inputs:
            return self.inputs[atom.buffer][atom.index]
        return self.algebra.variable(atom)

    def of(self, form: Affine) -> Residue:
        terms = ((c, self.of_atom(atom)) for atom, c in form.terms.items() if c % self.algebra.q)
        return self.algebra.combine(terms, form.constant)

    def _product(self, atom: Product) -> Residue:
        pairs = product(self._parts(atom.left), self._parts(atom.right))
        return self.algebra.combine((1, self.algebra.multiply(x, y)) for x, y in pairs)

    def _parts(self, form: Affine) -> list[Residue]:
        """Summands. A limb is a value less a quotient, and only apart do the quotients of limbs cancel."""
        loose: dict[Atom, int] = {
            a: c for a, c in form.terms.items() if isinstance(a, Quotient) and a not in self._known
        }
        if not 0 < len(loose) <= _LIMB_QUOTIENTS:
            return [self.of(form)]
        known = self.of(form.plus(Affine(loose), -1))
        constant = known.terms().get(ONE, 0)
        others = [Affine({}, constant), *(Affine({atom: c}) for atom, c in loose.items())]
        parts = [self.algebra.combine([(1, known)], -constant), *map(self.of, others)]
        return [part for part in parts if len(part)]
