"""Makes a round fit in the registers, by giving up the value whose next use is furthest away."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import count

from ntt_gen.codegen.loop import renamed
from ntt_gen.codegen.neon.liveness import pressure, read_by, written_by
from ntt_gen.isa.instruction import Address, Instruction, Vector

_REGISTERS = 29
"""Of the 32, a few are left over, as a value must keep one register around a loop."""


def spilled(code: Sequence[Instruction], held: int, tables: Collection[str]) -> tuple[list[Instruction], int]:
    """The code and its number of stack slots, where `held` registers are taken throughout.

    A constant is not put on the stack, but read again from `tables`.
    """
    if pressure(code) + held <= _REGISTERS:
        return list(code), 0
    uses: dict[str, list[int]] = defaultdict(list)
    for position in reversed(range(len(code))):
        for name in {name for name in read_by(code[position]) if name[0] == "%"}:
            uses[name].append(position)
    result: list[Instruction] = []
    resident: dict[str, str] = {}
    homes: dict[str, Address] = {}
    slots: list[str] = []
    serials = count()

    def make_room() -> None:
        if len(resident) + held >= _REGISTERS:
            name = max(resident, key=lambda name: uses[name][-1])
            register = Vector(resident.pop(name), 128)
            if name not in homes:
                slot = next(
                    (i for i, owner in enumerate(slots) if owner == name or not uses[owner]), len(slots)
                )
                slots[slot : slot + 1] = [name]
                homes[name] = Address("sp", 16 * slot)
                result.append(Instruction("str", (register, homes[name])))

    for instruction in code:
        reads = list(dict.fromkeys(name for name in read_by(instruction) if name[0] == "%"))
        for name in (name for name in reads if name not in resident):
            make_room()
            resident[name] = f"{name}r{next(serials)}"
            result.append(Instruction("ldr", (Vector(resident[name], 128), homes[name])))
        for name in written_by(instruction):
            homes.pop(name, None)
            if name not in resident:
                make_room()
                resident[name] = name
            if isinstance(address := instruction.operands[-1], Address) and address.base in tables:
                homes[name] = address
        result.append(renamed(instruction, resident))
        for name in reads:
            uses[name].pop()
            if not uses[name]:
                del resident[name]
    return result, len(slots)
