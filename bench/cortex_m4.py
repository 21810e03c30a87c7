"""Prints our side of the Cortex-M4 transform tables in docs/benchmarks.md."""

from typing import Any

from ntt_gen.machine.target import find_target
from ntt_gen.request import spec_from
from ntt_gen.survey import survey

PAPER = {"inverse": "ct", "reduction": "montgomery"}
REQUESTS: list[dict[str, Any]] = [
    *({"scheme": s, "optimize": goal} for s in ("kyber", "dilithium") for goal in ("speed", "max", "size")),
    *({"scheme": s} for s in ("dilithium2-small", "dilithium3-small", "haetae", "falcon-512", "falcon-1024")),
    {"scheme": "kyber", "merge": "4+3", **PAPER},
    {"scheme": "dilithium", "merge": "3+3+2", **PAPER},
    {"scheme": "dilithium2-small", "merge": "3+4", **PAPER, "reduction": "shift"},
    {"q": 769, "n": 256, "input": "-4:4", "merge": "4+3", **PAPER},
]


def main() -> None:
    target = find_target("m4")
    for options in REQUESTS:
        print(" ".join(f"--{name} {value}" for name, value in options.items()), flush=True)
        for result in survey(spec_from(options, target.isa), target, lambda stage: None)[:2]:
            plan, measured = result.kernel.routine.plans[0], result.measurement
            print(
                f"  {result.kernel.role:4} {measured.cycles:6} cycles, floor {plan.cost.floor:6}, "
                f"{measured.code_bytes:5} bytes of code, merge {plan.merge}"
            )


if __name__ == "__main__":
    main()
