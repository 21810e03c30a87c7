"""From the steps of a plan to Thumb-2 instructions on virtual registers."""

from ntt_gen.codegen.loop import Body, Loop
from ntt_gen.codegen.lowering import Lowering
from ntt_gen.codegen.thumb2.arithmetic import Method
from ntt_gen.isa.instruction import Address
from ntt_gen.plan.placement import Sweep


def memory_ops(width: int, lanes: int) -> tuple[str, str]:
    """The load and the store of one register."""
    return ("ldrsh", "strh") if width * lanes == 16 else ("ldr", "str")


def lower_sweep(sweep: Sweep, width: int) -> Loop:
    """Each coefficient is loaded when it is first needed and stored as soon as it is done."""
    method, network, body = sweep.arithmetic, sweep.network, Body()
    assert isinstance(method, Method)
    load, store = memory_ops(width, method.lanes)
    size = width // 8
    position = {value: i for i, value in enumerate(sweep.outputs)}

    def address(i: int) -> Address:
        return Address("r0", i * network.stride * size)

    def finished(value: int, register: str) -> None:
        if value in position:
            body.add(store, register, address(position[value]))

    Lowering(body, method, sweep.ranges, lambda i: body.op(load, address(i)), finished).run(sweep.steps)
    return body.loop({"r0": [start * size for start in network.starts[:: method.lanes]]})
