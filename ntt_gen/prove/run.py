"""Runs machine code once, with symbols for the coefficients. There is one path, or it is a fault."""

from dataclasses import dataclass

from ntt_gen.isa import values
from ntt_gen.isa.instruction import registers_in
from ntt_gen.isa.state import SecretDependent, State, Unsupported
from ntt_gen.isa.values import Value
from ntt_gen.machine.architecture import Decoded
from ntt_gen.machine.image import Image
from ntt_gen.prove.atoms import Affine, Input, ancestors
from ntt_gen.prove.domain import Domain, affine
from ntt_gen.prove.memory import STACK, Region, SymbolicMemory
from ntt_gen.prove.verdict import Finding, Stopped
from ntt_gen.ring.contract import Argument, Buffer, Contract, Table
from ntt_gen.ring.interval import Interval

STEP_LIMIT = 2_000_000


@dataclass(frozen=True)
class Output:
    """A coefficient as it is at the return, and the address of the instruction that stored it."""

    form: Affine
    site: int


@dataclass(frozen=True)
class Run:
    """A run that returned, kept to its own memory and restored what it had to."""

    domain: Domain
    outputs: dict[str, list[Output]]
    stack_bytes: int
    alignment: dict[str, int]


def run(image: Image, contract: Contract) -> Run | Finding:
    call = _Call(image, contract)
    try:
        call.until_return()
        call.check_registers()
        call.check_aliasing()
        return call.result()
    except Stopped as stop:
        return Finding(stop.kind, str(stop), call.domain.site)
    except SecretDependent as dependence:
        if any(isinstance(atom, Input) for atom in ancestors(affine(dependence.value).terms)):
            return Finding("timing", f"{dependence} depends on the coefficients", call.domain.site)
        message = (
            f"{dependence} depends on a pointer's value, or on something that the contract does not give"
        )
        return Finding("unsupported", message, call.domain.site)


class _Call:
    def __init__(self, image: Image, contract: Contract) -> None:
        self.image, self.contract = image, contract
        self.architecture = architecture = image.architecture
        self.domain = Domain(contract.ring.q)
        self.domain.site = image.entry(contract.symbol)
        self.memory = SymbolicMemory(self.domain, image, lambda: self.state.registers["sp"])
        self.stack_bytes = 0
        registers = {
            name: self.domain.opaque(Interval.signed(bits), f"the caller's {name}")
            for name, bits in architecture.registers.items()
        }
        arguments = [self._argument(argument) for argument in contract.arguments]
        registers.update(zip(architecture.arguments, arguments, strict=False))
        word, stacked = architecture.pointer_bits // 8, arguments[len(architecture.arguments) :]
        stack = Region(STACK, 0, word * len(stacked), architecture.stack_align, writable=True)
        for index, value in enumerate(stacked):
            stack.put(word * index, word, value, self.domain.site)
        registers["sp"] = self.memory.allocate(stack)
        self.initial = dict(registers)
        self.state = State(registers, self.memory)

    def _argument(self, argument: Argument) -> Value:
        if isinstance(argument, Table):
            return self.image.address_of(argument.symbol)
        if isinstance(argument, int):
            return argument
        region = Region(argument.name, 0, argument.size, argument.align, writable=bool(argument.returns))
        size = argument.width // 8
        for index in range(argument.length if argument.accepts else 0):
            atom = Input(*self.domain.stamp(), argument.accepts or argument.capacity, argument.name, index)
            region.put(size * index, size, self.domain.of(atom), self.domain.site)
        return self.memory.allocate(region)

    def until_return(self) -> None:
        address = self.domain.site
        for _ in range(STEP_LIMIT):
            steps = self.image.decode(address)
            if not steps:
                raise Stopped("unsupported", f"goes on at {address:#x}, where there is no valid instruction")
            for step in steps:
                target = self._step(step)
                if target is not None and step is not steps[-1]:
                    raise Stopped("unsupported", "branches from the middle of an IT block")
            if target is None:
                address = step.address + step.size
            elif self._same(target, self.initial[self.architecture.link], self.architecture.pointer_bits):
                return
            else:
                address = self._destination(target)
        raise Stopped("limit", f"has not returned after {STEP_LIMIT} instructions")

    def _step(self, step: Decoded) -> Value | None:
        self.domain.site = step.address
        instruction, target, registers = step.instruction, self.image.target, self.state.registers
        feature = self.architecture.feature_of(instruction.op)
        if feature and feature not in target.features:
            raise Stopped("unsupported", f"`{step.text}` does not exist on {target.title}")
        stack_pointer = registers["sp"]
        try:
            if instruction.op in target.variable_time:
                self._require_public(step)
            jump = self.architecture.execute(instruction, self.state, step.address, step.size)
        except Unsupported as why:
            raise Stopped(
                "unsupported", f"`{step.text}`: {str(why) or 'its meaning is not modelled'}"
            ) from None
        if registers["sp"] is not stack_pointer:
            self.memory.move_stack(registers["sp"])
            self.stack_bytes = max(self.stack_bytes, -self.memory.regions[STACK].start)
        return jump

    def _require_public(self, step: Decoded) -> None:
        for operand in step.instruction.operands:
            for name in registers_in(operand):
                if not isinstance(value := self.state.registers[name], int):
                    raise SecretDependent(f"the time of `{step.text}`", value)

    def _destination(self, target: Value) -> int:
        if not isinstance(target, int):
            if any(isinstance(atom, Input) for atom in ancestors(affine(target).terms)):
                raise SecretDependent("a branch", target)
            raise Stopped("register", "returns to an address other than the one that it was called from")
        bit = self.architecture.code_bit
        if target & bit != bit:
            raise Stopped("register", f"branches to {target:#x}, which is not a Thumb address")
        return target % (1 << self.architecture.pointer_bits) - bit

    @staticmethod
    def _same(a: Value, b: Value, bits: int) -> bool:
        difference = affine(values.field(a, 0, bits) - values.field(b, 0, bits))
        return not any(c % (1 << bits) for c in (difference.constant, *difference.terms.values()))

    def check_registers(self) -> None:
        preserved = {**self.architecture.preserved, "sp": self.architecture.pointer_bits}
        now = self.state.registers
        lost = [
            name for name, bits in preserved.items() if not self._same(now[name], self.initial[name], bits)
        ]
        if lost:
            raise Stopped("register", f"returns without restoring {', '.join(lost)}")

    def check_aliasing(self) -> None:
        """Two buffers may be one if no byte of the input is loaded after its twin was stored."""
        for buffer in self.contract.outputs:
            stores = self.memory.regions[buffer.name].first_store
            for name in buffer.aliases:
                other = self.memory.regions[name]
                if other.writable:
                    raise Stopped("unsupported", f"{buffer.name} and {name} may be one, and both are written")
                for byte, (when, site) in other.last_load.items():
                    if stores.get(byte, when) < when:
                        self.domain.site = site
                        message = f"reads byte {byte} of {name} after writing that of {buffer.name}"
                        raise Stopped("aliasing", f"{message}, and the two may be the same buffer")

    def result(self) -> Run:
        outputs = {buffer.name: self._contents(buffer) for buffer in self.contract.outputs}
        alignment = {b.name: self.memory.regions[b.name].needed_align for b in self.contract.buffers}
        return Run(self.domain, outputs, self.stack_bytes, alignment)

    def _contents(self, buffer: Buffer) -> list[Output]:
        region, size = self.memory.regions[buffer.name], buffer.width // 8
        contents = []
        for offset in range(0, buffer.size, size):
            stored = self.memory.read(region, offset, size)
            self.domain.site = region.cells[offset].site
            value = values.wrap(stored, buffer.capacity.lo, buffer.width)
            contents.append(Output(affine(value), self.domain.site))
        return contents
