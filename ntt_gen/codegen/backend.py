"""What a back end provides, and the cheapest code that it has for a contract."""

from collections.abc import Sequence
from typing import Protocol

from ntt_gen.codegen.listing import Caller, Line, Routine
from ntt_gen.codegen.neon.backend import Neon
from ntt_gen.codegen.thumb2.backend import CortexM
from ntt_gen.errors import InputError
from ntt_gen.isa.instruction import Instruction
from ntt_gen.machine.target import Target
from ntt_gen.plan.jobs import Conversion, Multiplication, Scaling, job_of
from ntt_gen.plan.plan import Choices, Plan, Transform
from ntt_gen.plan.routes import Abilities
from ntt_gen.plan.search import Costs, search
from ntt_gen.ring.contract import Contract


class Backend(Protocol):
    """A method that returns None has no code that meets the job's contract."""

    @property
    def target(self) -> Target: ...

    @property
    def choices(self) -> Choices: ...

    @property
    def costs(self) -> Costs: ...

    @property
    def align(self) -> int:
        """Of every pointer, in bytes."""

    @property
    def abilities(self) -> Abilities: ...

    def product_factor(self, q: int, width: int) -> int:
        """The factor that its cheapest product leaves."""

    def transform(self, symbol: str, buffer: str, plans: Sequence[Plan]) -> Routine: ...

    def scaling(self, job: Scaling) -> Routine | None: ...

    def multiplication(self, job: Multiplication) -> Routine | None: ...

    def conversion(self, job: Conversion) -> Routine: ...

    def calls(self, caller: Caller) -> tuple[Line, ...]: ...

    def spell(self, instruction: Instruction) -> tuple[str, str]: ...


def backend_for(target: Target, choices: Choices) -> Backend:
    return Neon(target, choices) if target.isa == "neon" else CortexM(target, choices)


def generate(contract: Contract, backend: Backend) -> Routine:
    job, result = job_of(contract), contract.outputs[0]
    if isinstance(job, Transform):
        plans = search(job, backend.choices, backend.costs)
        routine = backend.transform(contract.symbol, result.name, plans) if plans else None
    elif isinstance(job, Conversion):
        routine = backend.conversion(job)
    else:
        routine = backend.scaling(job) if isinstance(job, Scaling) else backend.multiplication(job)
    if routine is None:
        inputs = ", ".join(f"{buffer.name} in {buffer.accepts}" for buffer in contract.inputs)
        forced = isinstance(job, Transform) and (backend.choices.reduction or backend.choices.merge)
        way_out = "Drop --reduction or --merge" if forced else "Widen the output range or narrow the input"
        raise InputError(f"no code for {contract.symbol} takes {inputs} to {result.returns}. {way_out}")
    return routine
