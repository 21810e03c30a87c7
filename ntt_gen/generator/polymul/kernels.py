"""The kernels of a product's spec, each with the contract that it is proved against as a whole."""

from dataclasses import replace

from ntt_gen.codegen.backend import backend_for
from ntt_gen.codegen.listing import Caller, Routine
from ntt_gen.generator.library import Kernel, Library, Progress
from ntt_gen.generator.polymul.callers import matrix_by_vector, one_at_a_time
from ntt_gen.generator.polymul.spec import ProductSpec
from ntt_gen.generator.polymul.stages import Stages
from ntt_gen.machine.target import Target
from ntt_gen.plan.routes import Forced, Route, routes
from ntt_gen.ring.contract import Buffer, Contract, Term

_SLOWDOWN = 2
"""How much longer than the quickest route one with less stack may take."""


def routes_of(spec: ProductSpec, target: Target, terms: int) -> list[Route]:
    return routes(spec.ring, spec.a, spec.b, terms, spec.forced, backend_for(target, spec.choices).abilities)


def product_library(spec: ProductSpec, target: Target, progress: Progress, whole: bool = True) -> Library:
    """Unless it is `whole`, it has only `polymul` and its stages."""
    main = Stages(spec, routes_of(spec, target, spec.rank)[0], spec.b, "", target, progress)
    used, rank = [main], spec.rank
    products = [
        _product(main, "polymul", "polymul", "The product in the ring.", one_at_a_time(main, 1, False))
    ]
    if whole and rank > 1:
        summary = f"The inner product of vectors of {rank}."
        products.append(
            _product(main, "inner", f"inner{rank}", summary, matrix_by_vector(main, 1, rank), 1, rank)
        )
        name, summary = f"matvec{rank}x{rank}", f"A {rank} by {rank} matrix, row by row, times a vector."
        products.append(
            _product(main, "matvec", name, summary, matrix_by_vector(main, rank, rank), rank, rank)
        )
        route = _leanest(routes_of(spec, target, 1))
        lean = (
            Stages(spec, route, spec.b, "stack_", target, progress)
            if route.stack_bytes < main.route.stack_bytes
            else main
        )
        for role, symbol, part, rows in (
            ("inner", f"inner{rank}", "term", 1),
            ("matvec", name, "column", rank),
        ):
            summary = f"Adds one {part} to r, which starts as zero."
            caller = one_at_a_time(lean, rows, True)
            products.append(_product(lean, f"{role}_stack", f"{symbol}_stack", summary, caller, rows))
        used += [lean] * (lean is not main)
    if whole and spec.full:
        route = routes_of(replace(spec, b=spec.a, forced=Forced()), target, 1)[0]
        full = Stages(spec, route, spec.a, "full_", target, progress)
        summary = "The product of two operands of full size."
        products.append(
            _product(full, "polymul_full", "polymul_full", summary, one_at_a_time(full, 1, False))
        )
        used.append(full)
    kernels = (*products, *(kernel for stages in used for kernel in stages.kernels))
    return Library(main.backend, kernels, tuple(dict.fromkeys(c for stages in used for c in stages.chains)))


def _leanest(found: list[Route]) -> Route:
    quick = (route for route in found if route.estimate <= _SLOWDOWN * found[0].estimate)
    return min(quick, key=lambda route: route.stack_bytes)


def _product(
    stages: Stages, role: str, name: str, summary: str, caller: Caller, rows: int = 1, columns: int = 1
) -> Kernel:
    spec, n, align, adds = stages.spec, stages.ring.n, stages.backend.align, role.endswith("_stack")
    result = Buffer(
        "r",
        16,
        rows * n,
        accepts=spec.output if adds else None,
        returns=spec.output,
        result=(Term("polymul", ("a", "b")), *[Term("copy", ("r",))] * adds),
        aliases=("a", "b") if role.startswith("polymul") else (),
        align=align,
    )
    a = Buffer("a", 16, rows * columns * n, stages.operands["a"], align=align)
    b = Buffer("b", 16, columns * n, stages.operands["b"], align=align)
    contract = Contract(spec.prefix + name, stages.ring, (result, a, b))
    routine = Routine(contract.symbol, stages.backend.calls(caller), (), {"r": spec.output})
    moduli = " and ".join(str(via.q) for via in stages.ring.via)
    return Kernel(role, stages.file, f"{summary} It works modulo {moduli}.", contract, routine)
