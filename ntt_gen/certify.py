"""Assembles the text that will be written, then proves, emulates and measures that machine code."""

import gc
import multiprocessing
import signal
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from ntt_gen.errors import ProofError
from ntt_gen.library import Kernel, Library, Progress
from ntt_gen.machine.harness import Harness
from ntt_gen.machine.image import Image
from ntt_gen.machine.measure import Measurement
from ntt_gen.machine.toolchain import build_text
from ntt_gen.prove.chains import chain_holds
from ntt_gen.prove.prover import prove
from ntt_gen.prove.verdict import Proved
from ntt_gen.ring.contract import Contract
from ntt_gen.ring.interval import Interval

_BUG = "Nothing was written. This is a bug in ntt-gen; please report it with the command"


@dataclass(frozen=True)
class Certified:
    """`proved` is the tightest range shown for the result, and `facts` the number that Z3 checked."""

    kernel: Kernel
    proved: Interval
    facts: int
    measurement: Measurement


def certify(
    library: Library, sources: Mapping[str, str], progress: Progress, jobs: int = 1
) -> tuple[Certified, ...]:
    """With `jobs` above 1, kernels are proved in that many new processes."""
    progress("assembling")
    image = build_text(sources, library.backend.target)
    found: dict[str, Certified] = {}
    # The longest proofs go first, so that the processes finish together.
    kernels = sorted(
        library.public, key=lambda k: (k.role != "polymul", -sum(b.size for b in k.contract.buffers))
    )
    with _mapper(jobs) as mapped:
        outcomes = mapped(partial(_outcome, image), [kernel.contract for kernel in kernels])
        for number, kernel in enumerate(kernels, 1):
            progress(f"proving {kernel.symbol} ({number} of {len(kernels)})")
            found[kernel.symbol] = Certified(kernel, *next(outcomes))
    results = [found[kernel.symbol] for kernel in library.public]
    outputs = {result.kernel.contract.name: {result.kernel.result.name: result.proved} for result in results}
    for chain in library.chains:
        if not chain_holds(chain, library.suite, outputs):
            raise ProofError(f"the chain {chain} does not hold. {_BUG}")
    return tuple(results)


def _outcome(image: Image, contract: Contract) -> tuple[Interval, int, Measurement]:
    verdict = prove(image, contract)
    if not isinstance(verdict, Proved):
        raise ProofError(f"{contract.symbol} was not proved: {verdict.finding.message}. {_BUG}")
    return verdict.outputs[contract.outputs[0].name], len(verdict.queries), Harness(image, contract).measure()


@contextmanager
def _mapper(jobs: int) -> Iterator[Callable[..., Iterator[Any]]]:
    if jobs <= 1:
        yield map
        return
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), _start_worker, (gc.get_threshold(),)
    )
    try:
        yield pool.map
    except BrokenProcessPool:
        raise ProofError("a proof was killed, perhaps for lack of memory. Nothing was written") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(thresholds: tuple[int, int, int]) -> None:
    # Ctrl-C reaches the whole process group; only the parent has anything to say.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.set_threshold(*thresholds)
