"""An `emit` request that has been checked, whether it came from the command line or from Python."""

from collections.abc import Callable
from dataclasses import dataclass

from ntt_gen import reading
from ntt_gen.emitting import Emitted, emit_spec
from ntt_gen.errors import InputError
from ntt_gen.library import Progress
from ntt_gen.machine.target import Target, find_target
from ntt_gen.native import LIBRARIES, emit_native, native_spec
from ntt_gen.pqm4.request import emit_pqm4, pqm4_spec
from ntt_gen.request import Options, command_from, spec_from
from ntt_gen.spec import Spec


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
    core, flags = find_target(target), ["--benchmark"] * benchmark
    if library is None:
        spec, emitter = spec_from(options, core.isa), emit_spec
    elif (library := reading.choice(library, "library", ["pqm4", *LIBRARIES])) == "pqm4":
        if benchmark:
            raise InputError("pqm4 has benchmarks of its own; leave out --benchmark")
        spec, emitter = pqm4_spec(options, core), emit_pqm4
        flags = ["--for", library]
    else:
        native = LIBRARIES[library]
        spec, emitter = native_spec(native, options, core.isa), emit_native
        flags = ["--for", native.name, *flags]
    return Order(spec, core, command_from(target.lower(), options, *flags), benchmark, emitter)
