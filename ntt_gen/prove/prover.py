"""From a contract and machine code to a verdict. docs/proofs.md says what that verdict means."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ntt_gen.machine.harness import sample_inputs
from ntt_gen.machine.image import Image
from ntt_gen.prove import expected, witness
from ntt_gen.prove.atoms import Atom, Opaque, Quotient, ancestors
from ntt_gen.prove.facts import unconfirmed
from ntt_gen.prove.residues import Algebra, Residue, Residues
from ntt_gen.prove.run import Output, Run, run
from ntt_gen.prove.verdict import Finding, Proved, Refuted, Undecided, Verdict
from ntt_gen.prove.witness import Suspect
from ntt_gen.ring.contract import Buffer, Contract
from ntt_gen.ring.interval import Interval

EMULATED_INPUTS = 6
"""Random inputs, besides the edge cases, on which Unicorn must agree with every proof."""
_MAX_SUSPECTS = 24
_SLIGHT_OVERFLOW = 64
"""A quotient with more values than this comes from a deliberate wrap, not from an outgrown lane."""


@dataclass(frozen=True)
class _Wrong:
    buffer: Buffer
    index: int
    output: Output

    def __str__(self) -> str:
        return f"{self.buffer.name}[{self.index}]"


def prove(image: Image, contract: Contract) -> Verdict:
    result = run(image, contract)
    if isinstance(result, Finding):
        return witness.refute_conduct(image, contract, result)
    algebra = Algebra(contract.ring.q)
    inputs = expected.input_residues(algebra, contract)
    residues = Residues(algebra, inputs, (o.form for outputs in result.outputs.values() for o in outputs))

    for buffer in contract.outputs:
        wanted = expected.evaluate(algebra, contract.ring, buffer.result, inputs)
        outputs = result.outputs[buffer.name]
        wrong = [
            _Wrong(buffer, i, o) for i, o in enumerate(outputs) if not _equal(residues.of(o.form), wanted[i])
        ]
        if wrong:
            return _wrong_map(image, contract, residues, wrong)

    ranges = {}
    for buffer in contract.outputs:
        bounds = [_checked_bound(result, output) for output in result.outputs[buffer.name]]
        ranges[buffer.name] = Interval.hull(bounds)
        if suspects := list(_out_of_range(buffer, result.outputs[buffer.name], bounds))[:_MAX_SUSPECTS]:
            return witness.refute_values(image, contract, residues, suspects, suspects[0].finding)
    return _confirmed(image, contract, result, ranges)


def _equal(a: Residue, b: Residue) -> bool:
    return np.array_equal(a.monomials, b.monomials) and np.array_equal(a.coefficients, b.coefficients)


def _checked_bound(result: Run, output: Output) -> Interval:
    result.domain.site = output.site
    return result.domain.checked_bound(output.form)


def _out_of_range(buffer: Buffer, outputs: list[Output], bounds: list[Interval]) -> Iterator[Suspect]:
    allowed = buffer.returns or buffer.capacity
    worst_first = sorted(
        range(len(bounds)), key=lambda i: min(bounds[i].lo - allowed.lo, allowed.hi - bounds[i].hi)
    )
    for i in worst_first:
        if not bounds[i].within(allowed):
            message = f"{buffer.name}[{i}] is bounded by {bounds[i]}, and the contract promises {allowed}"
            yield Suspect(Finding("range", message, outputs[i].site), outputs[i].form)


def _wrong_map(
    image: Image, contract: Contract, residues: Residues, wrong: list[_Wrong]
) -> Refuted | Undecided:
    """A harmful overflow shows as an atom with no residue that reaches an output."""
    monomials = {m for w in wrong for m in residues.of(w.output.form).monomials.tolist()}
    strays = [atom for m in monomials if isinstance(atom := residues.algebra.meanings[m], Atom)]
    causes = ancestors(strays)
    message = f"{wrong[0]} is not what the contract says modulo {contract.ring.q}"
    opaque = next((atom for atom in causes if isinstance(atom, Opaque)), None)
    if opaque:
        message += f": it depends on {opaque.meaning}"
    fallback = Finding("map", message, opaque.site if opaque else wrong[0].output.site)
    overflows = [a for a in causes if isinstance(a, Quotient) and _is_overflow(a)]
    suspects = [Suspect(_overflow(atom), atom.rest) for atom in overflows[:_MAX_SUSPECTS]]
    return witness.refute_values(image, contract, residues, suspects, fallback)


def _is_overflow(atom: Quotient) -> bool:
    return atom.interval.size <= _SLIGHT_OVERFLOW and atom.depth == 1


def _overflow(atom: Quotient) -> Finding:
    return Finding("overflow", f"a value outgrows its {atom.shift} bits", atom.producer)


def _confirmed(image: Image, contract: Contract, result: Run, ranges: dict[str, Interval]) -> Verdict:
    """Z3 checks the range facts, and Unicorn runs the kernel as a check on the prover itself."""
    queries = result.domain.facts.queries
    for query in unconfirmed(list(queries)):
        return Undecided(Finding("limit", "Z3 did not confirm a range that the proof needs", queries[query]))
    entry = image.entry(contract.symbol)
    for inputs, observed in witness.emulation_failures(
        image, contract, sample_inputs(contract, EMULATED_INPUTS)
    ):
        finding = Finding("map", "emulation contradicts the proof, which is a bug in ntt-gen", entry)
        return Refuted(finding, inputs, observed)
    return Proved(ranges, result.stack_bytes, result.alignment, tuple(queries))
