"""Conversions on Neon, eight coefficients to a round. The auxiliary ring is as long as the real one."""

from ntt_gen.codegen.conversion import Converter
from ntt_gen.codegen.loop import Body
from ntt_gen.codegen.neon.arithmetic import Lanewise, methods
from ntt_gen.codegen.neon.blocks import Candidate, pointer_of
from ntt_gen.codegen.neon.body import VectorBody
from ntt_gen.isa.instruction import Address, Vector
from ntt_gen.plan.jobs import Conversion
from ntt_gen.ring.contract import Buffer
from ntt_gen.ring.interval import Interval

_WIDTH, _LANES = 32, 4


class _Round(Converter):
    body: VectorBody

    def __init__(self, job: Conversion) -> None:
        self.starts = range(0, job.result.length, 2 * _LANES)
        super().__init__(job, self.trial())

    def methods(self, modulus: int) -> list[Lanewise]:
        return methods(modulus, _WIDTH)

    def trial(self) -> VectorBody:
        return VectorBody(_WIDTH, [range(start, start + _LANES) for start in self.starts])

    def address(self, buffer: Buffer, index: int) -> Address:
        return Address(pointer_of(self.job.contract, buffer), index * buffer.width // 8)

    def load(self, buffer: Buffer, index: int) -> str:
        body = self.body
        if buffer.width == _WIDTH:
            return body.op("ldr", self.address(buffer, index))
        narrow = body.once("ldr", self.address(buffer, 0))
        return body.op("sshll2" if index else "sshll", Vector(narrow, 16, 2 * _LANES if index else _LANES), 0)

    def multiply_add(self, start: str, x: str, constant: str) -> str:
        self.body.add("mla", start, x, constant)
        return start

    def low_bits(self, x: str, bits: int, signed: bool) -> str:
        body: Body = self.body
        if signed:
            return body.op("sshr", body.op("shl", x, _WIDTH - bits), _WIDTH - bits)
        return body.op("and", x, body.fixed((1 << bits) - 1, "q - 1"))


def candidate(job: Conversion) -> Candidate:
    one, result = _Round(job), job.result
    body, values = one.body, [one.coefficient(k) for k in (0, _LANES)]
    registers = [value.register for value in values]
    if result.width < _WIDTH:
        narrowed = body.fresh()
        body.add("uzp1", *(body.vector(name, result.width) for name in (narrowed, *registers)))
        registers = [narrowed]
    for i, register in enumerate(registers):
        body.add("str", register, one.address(result, i * _LANES))
    contract = job.contract
    offsets = {pointer_of(contract, b): [at * b.width // 8 for at in one.starts] for b in contract.buffers}
    return Candidate(body.part(offsets), Interval.hull(value.interval for value in values), one.notes)
