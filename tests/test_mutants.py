"""Mutated machine code is proved only if it still keeps its contract on every input that is tried."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from handwritten import SOURCES, contract

from ntt_gen.checker.request import find_manifest
from ntt_gen.cli.main import run as command
from ntt_gen.machine.harness import Harness, calm_input, sample_inputs
from ntt_gen.machine.toolchain import build, build_text
from ntt_gen.prove.prover import extreme_inputs, prove
from ntt_gen.prove.verdict import Proved, Refuted
from ntt_gen.ring.contract import Buffer
from ntt_gen.ring.interval import Interval

NOP = b"\x00\xbf"


def patched(image, address, data):
    def patch(section):
        start = address - section.address
        return replace(section, data=section.data[:start] + data + section.data[start + len(data) :])

    return replace(
        image, sections=tuple(patch(s) if s is image.section_at(address) else s for s in image.sections)
    )


def mutants(image, wanted, rng):
    """One bit of an operand, constant or shift flipped; an instruction dropped, doubled or swapped."""
    trace = Harness(image, wanted).trace(calm_input(wanted))
    steps = sorted({step.address: step.size for step in trace.steps}.items())
    constants = sorted({(a.address, a.size) for a in trace.accesses if image.section_at(a.address)})

    def code(address, size):
        section = image.section_at(address)
        return section.data[address - section.address :][:size]

    while True:
        index, kind = rng.randrange(len(steps) - 1), rng.choice("fffffdssrc")
        (address, size), following = steps[index], steps[index + 1]
        if kind == "c" and constants:
            address, size = rng.choice(constants)
        old = code(address, size)
        if kind in "fc":
            new = (int.from_bytes(old, "little") ^ 1 << rng.randrange(8 * size)).to_bytes(size, "little")
        elif kind == "d":
            new = NOP * (size // 2)
        elif following[0] != address + size or (kind == "r" and following[1] != size):
            continue
        else:
            new = code(*following) + (old if kind == "s" else b"")
        yield patched(image, address, new), f"{wanted.name} at {address:#x}: {old.hex()} to {new.hex()}"


def with_proved_ranges(wanted, verdict):
    def tight(argument):
        is_output = isinstance(argument, Buffer) and argument.returns
        return replace(argument, returns=verdict.outputs[argument.name]) if is_output else argument

    return replace(wanted, arguments=tuple(map(tight, wanted.arguments)))


def verdicts(image, contracts, count, seed):
    rng, tally = random.Random(seed), Counter()
    for wanted in contracts:
        for _, (mutant, what) in zip(range(count), mutants(image, wanted, rng), strict=False):
            verdict = prove(mutant, wanted)
            tally[type(verdict).__name__] += 1
            if isinstance(verdict, Proved):
                name, bound = next(iter(verdict.outputs.items()))
                aimed = extreme_inputs(mutant, wanted, name, Interval(bound.lo + 1, bound.hi - 1))
                harness = Harness(mutant, with_proved_ranges(wanted, verdict))
                for inputs in (*aimed, *sample_inputs(wanted, 60, seed + 1)):
                    assert harness.failure(inputs) is None, what
            else:
                assert verdict.finding.kind != "bug", what
                assert "Z3" not in verdict.finding.message, what
            if isinstance(verdict, Refuted):
                assert all(x in b.accepts for b in wanted.inputs for x in verdict.inputs[b.name]), what
    print(dict(tally))
    assert tally["Proved"]
    assert tally["Refuted"] > tally.total() / 2


@pytest.fixture(autouse=True)
def _short_endless_loops(monkeypatch):
    monkeypatch.setattr("ntt_gen.machine.harness.BASE_STEPS", 0)
    monkeypatch.setattr("ntt_gen.machine.harness.STEPS_PER_COEFFICIENT", 100)


def handwritten(target):
    return build_text({f"{name}.s": text for name, text in SOURCES.items()}, target), map(contract, SOURCES)


def emitted(target, folder, *options):
    assert command(["emit", "--target", "m4", "--jobs", "1", "-o", str(folder), *options]) == 0
    manifest = find_manifest([folder])
    wanted = ("_ntt", "_intt", "_basemul", "_reduce_canonical")
    return build(manifest.files, target), [c for c in manifest.suite.kernels if c.symbol.endswith(wanted)]


def test_a_sample_of_handwritten_mutants(m4):
    verdicts(*handwritten(m4), 20, seed=1)


def test_a_sample_of_emitted_mutants(m4, tmp_path):
    verdicts(*emitted(m4, tmp_path, "--q", "3329", "--n", "16"), 12, seed=2)


@pytest.mark.sweep
def test_handwritten_mutants(m4):
    verdicts(*handwritten(m4), 400, seed=3)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("options", "count"),
    [
        ("--q 3329 --n 32", 200),
        ("--q 8380417 --n 16", 200),
        ("--q 257 --n 16", 100),
        ("--q 3329 --n 256", 25),
    ],
)
def test_emitted_mutants(m4, tmp_path, options, count):
    verdicts(*emitted(m4, tmp_path, *options.split()), count, seed=4)
