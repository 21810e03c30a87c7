"""Shows that a form is never a multiple of 2^k, which is what lets two roundings cancel.

If x is such a multiple then so is u * x, for any integer u, and so is any form whose coefficients are
congruent to those of u * x. So one such form that stays between two multiples rules it out.
"""

from collections.abc import Iterator

from ntt_gen.prove.atoms import Affine
from ntt_gen.ring.interval import Interval
from ntt_gen.ring.modular import centred


def multiples_of(form: Affine, shift: int) -> Iterator[Affine]:
    """Modulo 2^shift: the form divided by each of its odd coefficients, which may undo a multiplication."""
    size = 1 << shift
    for factor in dict.fromkeys(pow(abs(c), -1, size) for c in form.terms.values() if c % 2):
        terms = {atom: rest for atom, c in form.terms.items() if (rest := centred(c * factor, size))}
        yield Affine(terms, form.constant * factor % size)


def holds_a_multiple(interval: Interval, shift: int) -> bool:
    return interval.lo - 1 >> shift != interval.hi >> shift
