"""Whole functions: loops in a row, inside the entry and exit that their registers call for."""

from collections.abc import Mapping, Sequence

from ntt_gen.codegen.listing import Caller, Comment, ConstantTable, Line
from ntt_gen.codegen.thumb2.allocate import FPU_SLOTS
from ntt_gen.codegen.thumb2.immediates import add_immediate
from ntt_gen.codegen.thumb2.nest import Nest
from ntt_gen.isa.instruction import Address, Instruction, Label, Registers, registers_in

_CALLEE_SAVED = tuple(f"r{i}" for i in range(4, 12))
_STACK = Address("sp", 0, "post")


def function_of_loops(
    symbol: str, parts: Sequence[tuple[Comment, Nest]], stacked: Mapping[str, int] | None = None
) -> tuple[tuple[Line, ...], tuple[ConstantTable, ...]]:
    """`stacked` has the registers that are to be loaded with arguments, by their number."""
    lines: list[Line] = []
    tables, at, slots = [], dict[str, int](), 0
    for number, (comment, nest) in enumerate(parts, 1):
        block = nest.best(f".L{symbol}_{number}")
        assert block
        lines.append(comment)
        for pointer, offsets in nest.loop.offsets.items():
            lines += add_immediate(pointer, pointer, offsets[0] - at.get(pointer, 0))
        lines += block.lines
        at.update(block.ends)
        tables += [block.table] * bool(block.table.rows)
        slots = max(slots, block.slots - FPU_SLOTS * nest.fpu)
    return _framed(lines, 4 * slots, stacked or {}), tuple(tables)


def function_of_calls(caller: Caller) -> tuple[Line, ...]:
    homes = dict(zip(caller.parameters, _CALLEE_SAVED, strict=False))
    lines: list[Line] = [
        Instruction("mov", (homes[name], f"r{i}"), comment=name) for i, name in enumerate(homes)
    ]
    for call in caller.calls:
        lines.append(call.comment)
        for i, pointer in enumerate(call.arguments):
            base, offset = caller.place(pointer, homes)
            lines += add_immediate(f"r{i}", base, offset) if offset else [Instruction("mov", (f"r{i}", base))]
        lines.append(Instruction("bl", (Label(call.symbol),)))
    # The saved registers and lr must leave the stack aligned to 8 bytes for the calls.
    return _framed(lines, caller.stack_bytes + 4 * (len(homes) % 2 == 0), {})


def _framed(lines: Sequence[Line], stack_bytes: int, stacked: Mapping[str, int]) -> tuple[Line, ...]:
    code = [line for line in lines if isinstance(line, Instruction)]
    used = {
        name for instruction in code for operand in instruction.operands for name in registers_in(operand)
    }
    # At least two registers, since a push of one has a different encoding.
    core = [name for name in _CALLEE_SAVED if name in used] or ["r4"]
    top = max((i for i in range(16, FPU_SLOTS) if f"s{i}" in used), default=0)
    floats = Registers(tuple(f"s{i}" for i in range(16, top + 1)))
    depth = 4 * (len(core) + 1 + len(floats.names)) + stack_bytes
    return (
        Instruction("stmdb", (_STACK, Registers((*core, "lr")))),
        *[Instruction("vstmdb", (_STACK, floats))] * bool(top),
        *add_immediate("sp", "sp", -stack_bytes),
        *(Instruction("ldr", (name, Address("sp", depth + 4 * (i - 4)))) for name, i in stacked.items()),
        *lines,
        Comment(()),
        *add_immediate("sp", "sp", stack_bytes),
        *[Instruction("vldm", (_STACK, floats))] * bool(top),
        Instruction("ldm", (_STACK, Registers((*core, "pc")))),
    )
