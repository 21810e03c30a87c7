"""One Thumb-2 instruction's effect on a state: operands, flags, conditions, memory and branches."""

from ntt_gen.isa.flags import passes, read_flag, sign_flags, sum_flags
from ntt_gen.isa.instruction import Address, Instruction, Label, Operand, Registers, Shifted, registers_in
from ntt_gen.isa.state import Flag, SecretDependent, State, Unsupported, VariableTime
from ntt_gen.isa.thumb2.dataflow import kind_of
from ntt_gen.isa.thumb2.operations import (
    BRANCHES,
    COMPARISONS,
    LOADS,
    MULTIPLES,
    OPERATIONS,
    PAIRS,
    PARALLEL,
    SHIFTS,
    STORES,
    halves,
    lane,
    parallel,
    s32,
    shift,
    u32,
)
from ntt_gen.isa.values import Value, is_negative, is_zero, select, signed, unsigned

CORE_REGISTERS = (*(f"r{i}" for i in range(13)), "sp", "lr")
FPU_REGISTERS = tuple(f"s{i}" for i in range(32))
_ARITHMETIC = ("add", "adc", "sub", "sbc", "rsb")


def execute(instruction: Instruction, state: State, address: int, size: int) -> Value | None:
    """Run the instruction at `address`. Returns where it jumps to, with the Thumb bit, if it does."""
    if instruction.op in ("it", "nop"):
        return None
    if any(isinstance(operand, Label) for operand in instruction.operands):
        raise Unsupported
    passed = passes(instruction.condition, state) if instruction.condition else 1
    if isinstance(passed, int):
        return _run(instruction, state, address, size) if passed else None
    kind = kind_of(instruction.op)
    if kind not in ("alu", "move", "multiply") or "pc" in instruction.operands:
        raise SecretDependent("a branch" if kind in ("branch", "move") else "an access to memory", passed)
    if instruction.op in ("sdiv", "udiv"):
        raise VariableTime("whether a division runs", passed)
    if instruction.sets_flags:
        raise Unsupported("it sets flags under a condition that depends on data")
    before = dict(state.registers)
    _run(instruction, state, address, size)
    for name, value in state.registers.items():
        if value is not before[name]:
            state.registers[name] = select(passed, value, before[name], 32)
    if instruction.op[1:] in PARALLEL:
        state.flags.pop("ge0", None)
        state.flags.pop("ge1", None)
    return None


def _run(instruction: Instruction, state: State, address: int, size: int) -> Value | None:
    op, operands = instruction.op, instruction.operands
    if op in LOADS or op in STORES or op in PAIRS or op in MULTIPLES:
        return _transfer(instruction, state, address + 4 & ~3)
    if op in BRANCHES:
        return _branch(instruction, state, address + size | 1)
    if op == "mov" and operands[0] == "pc" and operands[1] == "lr":
        return state.registers["lr"]
    if op == "adr" or (op in ("addw", "subw") and operands[1] == "pc"):
        distance = _read(operands[-1], state)
        _write(operands[0], (address + 4 & ~3) + (-distance if op == "subw" else distance), state)
    elif op == "vmov":
        words = [name for operand in operands for name in _words(operand)]
        half = len(words) // 2
        for name, value in zip(words[:half], [_read(name, state) for name in words[half:]], strict=True):
            _write(name, value, state)
    else:
        _compute(instruction, state)
    return None


def _read(operand: Operand, state: State) -> Value:
    if isinstance(operand, int):
        return operand
    if isinstance(operand, Shifted):
        return shift(operand.shift, _read(operand.register, state), operand.amount)
    if not isinstance(operand, str) or operand not in state.registers:
        raise Unsupported
    return state.registers[operand]


def _write(operand: Operand, value: Value, state: State) -> None:
    if not isinstance(operand, str) or operand not in state.registers:
        raise Unsupported
    # Known values are kept signed, so that a negative constant has small coefficients.
    state.registers[operand] = s32(value) if isinstance(value, int) else value


def _words(operand: Operand) -> list[str]:
    """The 32-bit registers that an operand names."""
    if not isinstance(operand, str | Registers):
        raise Unsupported
    return [
        word
        for name in registers_in(operand)
        for word in ((f"s{2 * int(name[1:])}", f"s{2 * int(name[1:]) + 1}") if name[0] == "d" else (name,))
    ]


def _compute(instruction: Instruction, state: State) -> None:
    op = COMPARISONS.get(instruction.op, instruction.op)
    count = 0 if instruction.op in COMPARISONS else OPERATIONS[op].results if op in OPERATIONS else 1
    targets = instruction.operands[:count]
    sources = [_read(operand, state) for operand in instruction.operands[count:]]
    if len(set(targets)) < count:
        raise Unsupported
    results = _results(op, targets, sources, state)
    if instruction.sets_flags:
        _set_flags(op, instruction.operands[-1], sources, results[0], state)
    if op[0] in "su" and op[1:] in PARALLEL:
        _set_greater_or_equal(op, sources[0], sources[1], state)
    for target, value in zip(targets, results, strict=False):
        _write(target, value, state)


def _results(op: str, targets: tuple[Operand, ...], sources: list[Value], state: State) -> tuple[Value, ...]:
    if op in OPERATIONS and len(sources) == OPERATIONS[op].sources:
        previous = [_read(target, state) for target in targets] if OPERATIONS[op].accumulates else []
        result = OPERATIONS[op].meaning(*previous, *sources)
        return result if isinstance(result, tuple) else (result,)
    if len(sources) != 2:
        raise Unsupported
    n, m = sources
    if op in SHIFTS and isinstance(m, int):
        return (shift(op, n, m & 0xFF),)
    if op in ("adc", "sbc"):
        return (n + (m if op == "adc" else -1 - m) + read_flag("c", state),)
    if op == "sel":
        return (halves(*(select(read_flag(f"ge{i}", state), lane(n, i), lane(m, i), 16) for i in (0, 1))),)
    if op in ("sdiv", "udiv"):
        return (_divide(*map(s32 if op == "sdiv" else u32, sources)),)
    raise Unsupported


def _divide(n: Value, m: Value) -> int:
    if not isinstance(n, int) or not isinstance(m, int):
        raise VariableTime("the time of a division", m if isinstance(n, int) else n)
    return 0 if m == 0 else abs(n) // abs(m) * (1 if (n < 0) == (m < 0) else -1)


def _set_flags(op: str, last: Operand, sources: list[Value], result: Value, state: State) -> None:
    if op in _ARITHMETIC:
        n, m = reversed(sources) if op == "rsb" else sources
        adding = op in ("add", "adc")
        carry = read_flag("c", state) if op in ("adc", "sbc") else int(not adding)
        state.flags.update(sum_flags(n, m, adding, carry, result, 32))
        return
    flags = state.flags
    flags.update(sign_flags(result, 32))
    flags.pop("lt", None)
    if op in ("lsl", "lsr", "asr") and isinstance(amount := sources[1], int) and 0 < amount <= 32:
        flags["c"] = lambda: unsigned(sources[0], 1, 32 - amount if op == "lsl" else amount - 1)
    elif op in SHIFTS or isinstance(last, Shifted) or (isinstance(last, int) and not 0 <= last < 0x100):
        # The carry out of the shifter depends on the encoding.
        flags.pop("c", None)


def _set_greater_or_equal(op: str, n: Value, m: Value, state: State) -> None:
    def flag(half: int) -> Flag:
        def value() -> Value:
            exact = parallel(op[1:], signed if op[0] == "s" else unsigned, n, m)[half]
            carries = op[0] == "u" and PARALLEL[op[1:]][1 + half] > 0
            return exact >> 16 if carries else 1 - is_negative(exact, 17)

        return value

    state.flags["ge0"], state.flags["ge1"] = flag(0), flag(1)


def _branch(instruction: Instruction, state: State, following: int) -> Value | None:
    op, operands = instruction.op, instruction.operands
    target = _read(operands[-1], state)
    if op in ("cbz", "cbnz"):
        zero = is_zero(_read(operands[0], state), 32)
        if not isinstance(zero, int):
            raise SecretDependent("a branch", zero)
        if zero != (op == "cbz"):
            return None
    if op == "blx" and isinstance(operands[0], int):
        raise Unsupported
    if op in ("bl", "blx"):
        _write("lr", following, state)
    return operands[-1] | 1 if isinstance(operands[-1], int) else target


def _transfer(instruction: Instruction, state: State, literal_base: int) -> Value | None:
    op = instruction.op
    address = instruction.operands[0 if op in MULTIPLES else -1]
    if not isinstance(address, Address):
        raise Unsupported
    names = [name for operand in instruction.operands if operand is not address for name in _words(operand)]
    loading = op.lstrip("v").startswith("ld")
    if (address.mode != "offset" and address.base in names) or (loading and len(set(names)) < len(names)):
        raise Unsupported
    if "pc" in names and op not in ("ldr", "ldm", "ldmdb"):
        raise Unsupported
    size = LOADS.get(op) or STORES.get(op) or 4
    # Single core loads and stores may be unaligned; all others fault.
    align = 1 if (op in LOADS or op in STORES) and op[0] != "v" else 4
    base = literal_base if address.base == "pc" else _read(address.base, state)
    if op in MULTIPLES:
        moved = base + (-4 if op.endswith("db") else 4) * len(names)
        start = moved if op.endswith("db") else base
    else:
        moved = base + _read(address.offset, state)
        start = base if address.mode == "post" else moved
    places = [start + size * i if i else start for i in range(len(names))]
    if loading:
        values = [state.memory.load(place, size, align) for place in places]
    if address.mode != "offset":
        _write(address.base, moved, state)
    if not loading:
        for name, place in zip(names, places, strict=True):
            state.memory.store(place, size, align, _read(name, state))
        return None
    for name, value in zip(names, values, strict=True):
        if name == "pc":
            return value
        extend = signed if op in ("ldrsh", "ldrsb") else unsigned
        _write(name, extend(value, 8 * size) if size < 4 else value, state)
    return None
