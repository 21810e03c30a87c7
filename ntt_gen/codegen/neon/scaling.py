"""Kernels that treat each coefficient alone: copies, reductions, changes of domain and caches."""

from collections.abc import Iterator
from contextlib import suppress

from ntt_gen.codegen.neon.arithmetic import Lanewise, methods
from ntt_gen.codegen.neon.blocks import Blocks, Candidate
from ntt_gen.codegen.tracked import Calculator, OutOfRange, Tracked
from ntt_gen.plan.jobs import Scaling, accepted, promised
from ntt_gen.plan.steps import twiddle_of


def candidates(job: Scaling) -> Iterator[Candidate]:
    for method in methods(job.contract.ring.q, job.source.width):
        with suppress(OutOfRange):
            yield _candidate(job, method)


def _candidate(job: Scaling, method: Lanewise) -> Candidate:
    """A short cache takes the second coefficient of each block of two."""
    ring, size = job.contract.ring, 2 if job.short else 1
    blocks = Blocks(job.contract, method.width, size, job.source.length)
    roots = [
        ring.block_root(p % ring.n // ring.block) if job.cache and p % ring.block else 1
        for p in range(size - 1, job.source.length, size)
    ]
    x = Tracked(blocks.load(job.source, 0)[-1], accepted(job.source))
    w = twiddle_of((job.factor * root for root in roots), ring.q)
    y = Calculator(blocks.body, method).scaled(x, w, promised(job.result))
    blocks.body.add("str", y.register, blocks.address(job.result, 0))
    notes = (f"Arithmetic: {method.name}",) * (len(blocks.body.code) > 2)
    return Candidate(blocks.part(job.result if job.short else None), y.interval, notes)
