"""Assembles the text that will be written, then proves, emulates and measures that machine code."""

from collections.abc import Mapping
from dataclasses import dataclass

from ntt_gen.errors import ProofError
from ntt_gen.library import Kernel, Library, Progress
from ntt_gen.machine.harness import Harness
from ntt_gen.machine.image import Image
from ntt_gen.machine.measure import Measurement
from ntt_gen.machine.toolchain import build_text
from ntt_gen.prove.chains import chain_holds
from ntt_gen.prove.prover import prove
from ntt_gen.prove.verdict import Proved
from ntt_gen.ring.interval import Interval

_BUG = "Nothing was written. This is a bug in ntt-gen; please report it with the command"


@dataclass(frozen=True)
class Certified:
    """`proved` is the tightest range shown for the result, and `facts` the number that Z3 checked."""

    kernel: Kernel
    proved: Interval
    facts: int
    measurement: Measurement


def certify(library: Library, sources: Mapping[str, str], progress: Progress) -> tuple[Certified, ...]:
    progress("assembling")
    image = build_text(sources, library.backend.target)
    results = []
    for kernel in library.public:
        progress(f"proving {kernel.symbol}")
        results.append(_certified(image, kernel))
    outputs = {result.kernel.contract.name: {result.kernel.result.name: result.proved} for result in results}
    for chain in library.chains:
        if not chain_holds(chain, library.suite, outputs):
            raise ProofError(f"the chain {chain} does not hold. {_BUG}")
    return tuple(results)


def _certified(image: Image, kernel: Kernel) -> Certified:
    verdict = prove(image, kernel.contract)
    if not isinstance(verdict, Proved):
        raise ProofError(f"{kernel.symbol} was not proved: {verdict.finding.message}. {_BUG}")
    measurement = Harness(image, kernel.contract).measure()
    return Certified(kernel, verdict.outputs[kernel.result.name], len(verdict.queries), measurement)
