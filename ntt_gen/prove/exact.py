"""Exact ranges for forms of few atoms, from Z3 over the integers.

The linear view of `bounds` takes the low bits of a quotient as free. That is too weak to show, say,
that a Barrett reduction returns q only for negative inputs.
"""

from collections.abc import Callable
from functools import lru_cache

from ntt_gen.prove.atoms import Affine, Atom, Input, Quotient, Remainder
from ntt_gen.prove.facts import Query, literal, solver_module
from ntt_gen.ring.interval import Interval

MAX_ATOMS = 12
_EFFORT = 300_000
"""In Z3's resource units, which unlike seconds are the same on every machine."""


class Cone:
    """A form with the definitions of all its atoms. Any other kind of atom is free in its range."""

    def __init__(self, form: Affine, atoms: list[Atom]) -> None:
        self._atoms = atoms
        self._names = {atom: f"x{i}" for i, atom in enumerate(atoms)}
        self._definitions = "".join(f"(assert {self._definition(atom)})\n" for atom in atoms)
        self._value = self._text(form)

    @staticmethod
    def of(form: Affine) -> "Cone | None":
        """None if it has too many atoms."""
        atoms = list(form.terms)
        for atom in atoms:
            if isinstance(atom, Quotient | Remainder):
                atoms += dict.fromkeys(parent for parent in atom.parents if parent not in atoms)
            if len(atoms) > MAX_ATOMS:
                return None
        return Cone(form, sorted(atoms, key=lambda atom: atom.serial)) if atoms else None

    @property
    def shape(self) -> str:
        return self._definitions + self._value

    @property
    def is_of_one_input(self) -> bool:
        free = [atom for atom in self._atoms if not isinstance(atom, Quotient | Remainder)]
        return len(free) == 1 and isinstance(free[0], Input)

    def query(self, allowed: Interval) -> Query:
        """Unsatisfiable if the form always lies in `allowed`."""
        outside = f"(or (< v {literal(allowed.lo)}) (> v {literal(allowed.hi)}))"
        return Query(
            len(self._atoms), f"{self._definitions}(assert (let ((v {self._value})) {outside}))", "Int"
        )

    def stays_in(self, allowed: Interval) -> bool:
        return _solve(self.query(allowed)) == "unsat"

    def escape(self, allowed: Interval) -> dict[Input, int]:
        """Values of the inputs that take the form outside `allowed`, if Z3 finds some."""
        model = _solve(self.query(allowed))
        pairs = [] if isinstance(model, str) else zip(self._atoms, model, strict=True)
        return {atom: value for atom, value in pairs if isinstance(atom, Input)}

    def tightened(self, bound: Interval) -> Interval:
        """The narrowest range within `bound` that Z3 shows."""
        lo = bound.lo + _largest(lambda k: self.stays_in(Interval(bound.lo + k, bound.hi)), bound.size - 1)
        hi = bound.hi - _largest(lambda k: self.stays_in(Interval(lo, bound.hi - k)), bound.hi - lo)
        return Interval(lo, hi)

    def _definition(self, atom: Atom) -> str:
        x = self._names[atom]
        if isinstance(atom, Quotient):
            return f"(<= 0 (- {self._text(atom.rest)} (* {1 << atom.shift} {x})) {(1 << atom.shift) - 1})"
        if isinstance(atom, Remainder):
            return f"(= {x} {self._text(atom.congruent.plus(Affine({atom.quotient: atom.multiple})))})"
        return f"(<= {literal(atom.interval.lo)} {x} {literal(atom.interval.hi)})"

    def _text(self, form: Affine) -> str:
        products = " ".join(f"(* {literal(c)} {self._names[atom]})" for atom, c in form.terms.items())
        return f"(+ {literal(form.constant)} {products})"


def _largest(holds: Callable[[int], bool], limit: int) -> int:
    """The largest k up to the limit for which `holds`, taking that of 0 as given. It is usually small."""
    good, step = 0, 1
    while step:
        if good + step <= limit and holds(good + step):
            good, step = good + step, 2 * step
        else:
            step //= 2
    return good


@lru_cache(maxsize=1024)
def _solve(query: Query) -> tuple[int, ...] | str:
    """The values of the variables, or "unsat" or "unknown"."""
    z3 = solver_module()
    solver = z3.SimpleSolver(ctx=z3.Context())
    solver.set("rlimit", _EFFORT)
    solver.from_string(query.declarations() + query.assertions)
    if (answer := solver.check()) != z3.sat:
        return str(answer)
    model = solver.model()
    return tuple(model.eval(z3.Int(f"x{i}", solver.ctx), True).as_long() for i in range(query.variables))
