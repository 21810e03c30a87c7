"""One AArch64 instruction's effect on a state: operands, lanes, flags, memory and branches."""

from collections.abc import Sequence
from math import gcd

from ntt_gen.isa.flags import passes, sign_flags, sum_flags
from ntt_gen.isa.instruction import Address, Instruction, Label, Operand, Shifted, Vector
from ntt_gen.isa.neon.dataflow import whole
from ntt_gen.isa.neon.operations import (
    BITWISE,
    BRANCHES,
    COMPARISONS,
    HINTS,
    LANE_MOVES,
    LOADS,
    PERMUTATIONS,
    REVERSALS,
    SCALAR,
    SHIFTS,
    SIZED_TRANSFERS,
    STORES,
    STRUCTURES,
    VECTOR,
)
from ntt_gen.isa.state import SecretDependent, State, Unsupported
from ntt_gen.isa.values import Lanes, Value, field, is_zero, pack, signed, unsigned

GENERAL_REGISTERS = (*(f"x{i}" for i in range(31)), "sp")
VECTOR_REGISTERS = tuple(f"v{i}" for i in range(32))
VECTOR_BITS = 128


def execute(instruction: Instruction, state: State, address: int, size: int) -> Value | None:
    """Run the instruction at `address`. Returns where it jumps to, if it does."""
    op, operands = instruction.op, instruction.operands
    if op in HINTS:
        return None
    if any(isinstance(operand, Label) for operand in operands):
        raise Unsupported
    if op in BRANCHES:
        return _branch(instruction, state, address + size)
    if instruction.condition or not operands:
        raise Unsupported
    if op in LOADS or op in STORES:
        _transfer(op, operands, state)
    elif op in ("adr", "adrp"):
        _write(operands[0], _read(operands[1], state), state)
    elif not any(isinstance(operand, Vector) for operand in operands):
        _scalar(instruction, state)
    elif op in LANE_MOVES and len(operands) == 2:
        _move(op, operands[0], operands[1], state)
    elif op in PERMUTATIONS or op in REVERSALS or op == "ext":
        _permute(op, operands, state)
    else:
        _lanewise(op, operands, state)
    return None


def _bits(operand: Operand) -> int:
    if isinstance(operand, Vector):
        return operand.width * operand.count
    return 32 if isinstance(operand, str) and operand[0] == "w" else 64


def _read(operand: Operand, state: State, width: int = 64) -> Value:
    """The value, modulo the size of the operand. `width` is that in which a shift is done."""
    match operand:
        case int():
            return operand
        case "xzr" | "wzr":
            return 0
        case str():
            return field(state.registers[whole(operand)], 0, _bits(operand))
        case Shifted(register, shift, amount):
            return SHIFTS[shift](width, _read(register, state), amount)
        case Vector(register, lane_width, _, index):
            return field(state.registers[register], lane_width * (index or 0), _bits(operand))
    raise Unsupported


def _write(operand: Operand, value: Value, state: State) -> None:
    """Writing part of a register clears the rest, unless the part is one indexed lane."""
    if operand in ("xzr", "wzr"):
        return
    if not isinstance(operand, str | Vector):
        raise Unsupported
    name, size = (operand.register, VECTOR_BITS) if isinstance(operand, Vector) else (whole(operand), 64)
    bits = _bits(operand)
    if bits < size:
        index = operand.index if isinstance(operand, Vector) else None
        parts = _split(0 if index is None else state.registers[name], bits, size // bits)
        parts[index or 0] = value
        value = pack(parts, bits)
    state.registers[name] = signed(value, size) if isinstance(value, int) else value


def _split(value: Value, width: int, count: int) -> list[Value]:
    return [field(value, width * i, width) for i in range(count)]


def _lanes(operand: Operand, state: State) -> list[Value]:
    if not isinstance(operand, Vector) or operand.index is not None:
        raise Unsupported
    return _split(state.registers[operand.register], operand.width, operand.count)


def _scalar(instruction: Instruction, state: State) -> None:
    op, operands = instruction.op, instruction.operands
    width = _bits(operands[0])
    if op in COMPARISONS:
        op, operands = COMPARISONS[op], ("xzr", *operands)
    sources = [_read(operand, state, width) for operand in operands[1:]]
    if op in SCALAR and len(sources) == SCALAR[op].sources:
        previous = [_read(operands[0], state)] if SCALAR[op].accumulates else []
        result = SCALAR[op].meaning(width, *previous, *sources)
    elif op in ("lsl", "lsr", "asr") and isinstance(sources[1], int):
        result = SHIFTS[op](width, sources[0], sources[1] % width)
    else:
        raise Unsupported
    if instruction.sets_flags and op == "and":
        state.flags = sign_flags(result, width) | {"c": lambda: 0, "v": lambda: 0}
    elif instruction.sets_flags:
        state.flags = sum_flags(sources[0], sources[1], op == "add", int(op == "sub"), result, width)
    _write(operands[0], result, state)


def _move(op: str, target: Operand, source: Operand, state: State) -> None:
    bits = min(_bits(target), _bits(source))
    if isinstance(source, int) or (op == "fmov" and bits < 32):
        raise Unsupported
    value = field(_read(source, state), 0, bits)
    _write(target, _extended(value, bits, _bits(target), op == "smov"), state)


def _extended(value: Value, bits: int, width: int, with_sign: bool) -> Value:
    if with_sign:
        return signed(value, bits)
    return pack([value, *[0] * (width // bits - 1)], bits)


def _lanewise(op: str, operands: Sequence[Operand], state: State) -> None:
    target, *sources = operands
    if op not in VECTOR or len(sources) != VECTOR[op].sources or not isinstance(target, Vector):
        raise Unsupported
    if op in BITWISE:
        target, *sources = _at_stored_width(operands, state)
    sources = [target, *sources] if VECTOR[op].accumulates else sources
    assert isinstance(target, Vector)
    vectors = [operand for operand in sources if isinstance(operand, Vector)]
    count = min(vector.count for vector in (target, *vectors) if vector.index is None)
    width = min((vector.width for vector in vectors), default=target.width)
    # An operand with twice as many lanes as another belongs to a form that ends in 2.
    columns = [
        _lanes(source, state)[-count:]
        if isinstance(source, Vector) and source.index is None
        else [_read(source, state)] * count
        for source in sources
    ]
    kept = _lanes(target, state)[:count] if target.count > count else []
    results = [VECTOR[op].meaning(width, *row) for row in zip(*columns, strict=True)]
    _write(target, pack([*kept, *results], target.width), state)


def _at_stored_width(operands: Sequence[Operand], state: State) -> list[Operand]:
    """A bitwise instruction is spelled on bytes, but is best read on the lanes that its sources hold."""
    vectors = [operand for operand in operands if isinstance(operand, Vector)]
    if len(vectors) < len(operands):
        raise Unsupported
    values = [state.registers[vector.register] for vector in vectors[1:]]
    width = min((_lane_width(value) for value in values if isinstance(value, Lanes)), default=64)
    return [Vector(vector.register, width, _bits(vector) // width) for vector in vectors]


def _lane_width(value: Lanes) -> int:
    return min([value.width, *(_lane_width(lane) for lane in value.lanes if isinstance(lane, Lanes))])


def _permute(op: str, operands: Sequence[Operand], state: State) -> None:
    target = operands[0]
    if not isinstance(target, Vector):
        raise Unsupported
    width, count = target.width, target.count
    if op == "ext" and isinstance(skipped := operands[-1], int):
        width = gcd(8 * skipped, 64)
        count = _bits(target) // width
        lanes = [lane for source in operands[1:3] for lane in _split(_read(source, state), width, count)]
        order = [8 * skipped // width + i for i in range(count)]
    elif op in REVERSALS:
        lanes, order = _lanes(operands[1], state), [i ^ REVERSALS[op] // width - 1 for i in range(count)]
    else:
        lanes = _lanes(operands[1], state) + _lanes(operands[2], state)
        order = [PERMUTATIONS[op](i, count) for i in range(count)]
    _write(target, pack([lanes[i] for i in order], width), state)


def _branch(instruction: Instruction, state: State, following: int) -> Value | None:
    op, operands = instruction.op, instruction.operands or ("x30",)
    target, taken = (
        _read(operands[-1], state),
        passes(instruction.condition, state) if instruction.condition else 1,
    )
    if op in ("cbz", "cbnz"):
        taken = is_zero(_read(operands[0], state), _bits(operands[0]))
    elif op in ("tbz", "tbnz") and isinstance(bit := operands[1], int):
        taken = 1 - unsigned(_read(operands[0], state), 1, bit)
    if not isinstance(taken, int):
        raise SecretDependent("a branch", taken)
    if op in ("bl", "blr"):
        state.registers["x30"] = following
    return target if taken != op.endswith("nz") else None


def _transfer(op: str, operands: Sequence[Operand], state: State) -> None:
    *data, address = operands
    if isinstance(address, int) and op == "ldr":
        address = Address("xzr", address)
    if not isinstance(address, Address) or not all(isinstance(operand, str | Vector) for operand in data):
        raise Unsupported
    general = [whole(operand) for operand in data if isinstance(operand, str)]
    if (address.mode != "offset" and address.base in general) or (op == "ldp" and data[0] == data[1]):
        raise Unsupported("its result is unpredictable")
    base = _read(address.base, state)
    if address.base == "sp" and unsigned(base, 4) != 0:
        raise Unsupported("it faults unless the stack pointer is a multiple of 16")
    moved = base + _read(address.offset, state)
    start = base if address.mode == "post" else moved
    # A push owns its memory only once the stack pointer has moved, and a pop only until then.
    if op in LOADS:
        _load(op, data, start, state)
    if address.mode != "offset":
        _write(address.base, moved, state)
    if op in STORES:
        _store(op, data, start, state)


def _layout(op: str, data: Sequence[Operand]) -> tuple[int, int]:
    """How many bytes are moved at a time, and how many times for each register."""
    first = data[0]
    if op in STRUCTURES and op not in ("ld1", "st1") and isinstance(first, Vector):
        return first.width // 8, 1 if op == "ld1r" else first.count
    return SIZED_TRANSFERS.get(op[3:], _bits(first) // 8), 1


def _load(op: str, data: Sequence[Operand], start: Value, state: State) -> None:
    size, rounds = _layout(op, data)
    pieces = [state.memory.load(start + size * i, size, 1) for i in range(rounds * len(data))]
    for i, target in enumerate(data):
        if op == "ld1r":
            value = pack(pieces * (_bits(target) // (8 * size)), 8 * size)
        else:
            value = pack(pieces[i :: len(data)], 8 * size)
            value = _extended(value, 8 * size * rounds, _bits(target), op.startswith("ldrs"))
        _write(target, value, state)


def _store(op: str, data: Sequence[Operand], start: Value, state: State) -> None:
    size, rounds = _layout(op, data)
    columns = [_split(_read(source, state), 8 * size, rounds) for source in data]
    for i, piece in enumerate(piece for row in zip(*columns, strict=True) for piece in row):
        state.memory.store(start + size * i, size, 1, piece)
