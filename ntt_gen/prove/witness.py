"""Turns a finding into a refutation, by finding an input on which Unicorn shows the fault."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ntt_gen.machine.emulator import STACK_TOP, Crash, Trace
from ntt_gen.machine.harness import Harness, Inputs, sample_inputs
from ntt_gen.machine.image import Image
from ntt_gen.prove.atoms import Affine
from ntt_gen.prove.extremes import push
from ntt_gen.prove.residues import Residues
from ntt_gen.prove.verdict import Finding, Refuted, Undecided
from ntt_gen.ring.contract import Contract

_RANDOM_INPUTS = 24
_ROUNDS = 3


@dataclass(frozen=True)
class Suspect:
    """A form that may leave the range in which the code relies on it to stay."""

    finding: Finding
    form: Affine


def refute_values(
    image: Image, contract: Contract, residues: Residues, suspects: Sequence[Suspect], fallback: Finding
) -> Refuted | Undecided:
    """For a wrong or oversized output. `fallback` is blamed if no suspect is."""
    harness, rng = Harness(image, contract), np.random.default_rng(0)

    def candidates() -> Iterator[tuple[Finding, Inputs]]:
        for _ in range(_ROUNDS):
            for suspect in suspects:
                for sign in (1, -1):
                    yield suspect.finding, push(contract, residues, suspect.form, sign, rng)
        yield from ((fallback, inputs) for inputs in sample_inputs(contract, _RANDOM_INPUTS))

    for finding, inputs in candidates():
        if observed := harness.failure(inputs):
            return Refuted(finding, inputs, observed)
    return Undecided(suspects[0].finding if suspects else fallback)


def refute_conduct(image: Image, contract: Contract, finding: Finding) -> Refuted | Undecided:
    """For a finding that stopped the run: a register, an access, aliasing or timing."""
    if finding.kind in ("unsupported", "limit"):
        return Undecided(finding)
    samples = list(sample_inputs(contract, 4))
    try:
        found = next(_observations(image, contract, finding, samples), None)
    except Crash as crash:
        found = samples[0], str(crash)
    return Refuted(finding, *found) if found else Undecided(finding)


def emulation_failures(
    image: Image, contract: Contract, samples: Iterable[Inputs]
) -> Iterator[tuple[Inputs, str]]:
    """Each sample on which the kernel breaks its contract, with buffers apart or aliased as allowed."""
    overlaps = [(buffer.name, other) for buffer in contract.outputs for other in buffer.aliases]
    harnesses = [Harness(image, contract, overlap) for overlap in (None, *overlaps)]
    for inputs in samples:
        yield from ((inputs, observed) for harness in harnesses if (observed := harness.failure(inputs)))


def _observations(
    image: Image, contract: Contract, finding: Finding, samples: list[Inputs]
) -> Iterator[tuple[Inputs, str]]:
    harness = Harness(image, contract)
    if finding.kind == "timing":
        first = _footprint(harness.trace(samples[0]))
        different = (inputs for inputs in samples[1:] if _footprint(harness.trace(inputs)) != first)
        yield from (
            (inputs, "the instructions or addresses differ between two inputs") for inputs in different
        )
    if finding.kind in ("memory", "alignment"):
        yield from ((samples[0], stray) for stray in _stray_accesses(harness, samples[0], finding))
    yield from emulation_failures(image, contract, samples)


def _footprint(trace: Trace) -> tuple[list[int], list[int]]:
    return [step.address for step in trace.steps], [access.address for access in trace.accesses]


def _stray_accesses(harness: Harness, inputs: Inputs, finding: Finding) -> Iterator[str]:
    trace, image = harness.trace(inputs), harness.emulator.image
    stack_end = STACK_TOP + image.architecture.pointer_bits // 8 * max(
        0, len(harness.arguments) - len(image.architecture.arguments)
    )
    for access in trace.accesses:
        if trace.steps[access.step].address != finding.address:
            continue
        start, end = access.address, access.address + access.size
        owned = [
            (harness.addresses[buffer.name], harness.addresses[buffer.name] + buffer.size)
            for buffer in (harness.contract.outputs if access.writes else harness.contract.buffers)
        ]
        owned.append((min(trace.stack_pointers[access.step : access.step + 2]), stack_end))
        constant = not access.writes and image.section_at(start, access.size)
        verb = "writes" if access.writes else "reads"
        if not constant and not any(lo <= start and end <= hi for lo, hi in owned):
            yield f"it {verb} {access.size} bytes at {start:#x}, which it does not own"
        elif finding.kind == "alignment" and start % access.size:
            yield f"it {verb} {access.size} bytes at {start:#x}"
