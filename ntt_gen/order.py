"""An `emit` request that has been checked, whether it came from the command line or from Python."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ntt_gen import reading
from ntt_gen.errors import InputError
from ntt_gen.machine.target import Target, find_target
from ntt_gen.request import Options, command_from, spec_from
from ntt_gen.spec import Spec

if TYPE_CHECKING:
    from ntt_gen.emitting import Emitted
    from ntt_gen.library import Progress


@dataclass(frozen=True)
class Order:
    spec: Spec
    target: Target
    command: str
    benchmark: bool
    emitter: Callable[[Spec, Target, str, Progress, int, bool], Emitted]

    def emit(self, progress: Progress, jobs: int = 1) -> Emitted:
        return self.emitter(self.spec, self.target, self.command, progress, jobs, self.benchmark)


def order_from(target: str, options: Options, library: str | None, benchmark: bool) -> Order:
    """The generator is imported late, so that a mistake in a spec is reported at once."""
    core, flags = find_target(target), ["--benchmark"] * benchmark
    if library is None:
        spec = spec_from(options, core.isa)
        from ntt_gen.emitting import emit_spec

        return Order(spec, core, command_from(target.lower(), options, *flags), benchmark, emit_spec)

    from ntt_gen.native import LIBRARIES, emit_native, native_spec
    from ntt_gen.pqm4.request import emit_pqm4, pqm4_spec

    library = reading.choice(library, "library", ["pqm4", *LIBRARIES])
    command = command_from(target.lower(), options, "--for", library, *flags)
    if library in LIBRARIES:
        return Order(
            native_spec(LIBRARIES[library], options, core.isa), core, command, benchmark, emit_native
        )
    if benchmark:
        raise InputError("pqm4 has benchmarks of its own; leave out --benchmark")
    return Order(pqm4_spec(options, core), core, command, benchmark, emit_pqm4)
