"""The data-processing instructions of AArch64: one entry each, with its meaning.

A meaning takes a width w and then the sources as they are written, and returns one lane of the
result, modulo its size. For a vector instruction, w is the width of the narrowest source lane.
Loads, stores, branches and flags are in `execute`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ntt_gen.isa.values import (
    Value,
    bit_and,
    bit_or,
    bit_xor,
    clamp,
    field,
    is_negative,
    is_zero,
    saturate,
    signed,
    times,
    unsigned,
)

Unit = Literal["multiply", "multiply_long", "add", "shift", "permute"]
Reader = Callable[[Value, int], Value]


@dataclass(frozen=True)
class Operation:
    """If it `accumulates`, it also reads its destination, as its first source."""

    meaning: Callable[..., Value]
    sources: int
    unit: Unit = "add"
    accumulates: bool = False
    feature: str = ""


def _doubled_high(w: int, n: Value, m: Value, rounding: int, sign: int = 1) -> Value:
    """The high half of 2nm, before saturation."""
    return sign * signed(n, w) * signed(m, w) + (rounding << w - 2) >> w - 1


def _rounding_accumulate(sign: int) -> Operation:
    def meaning(w: int, d: Value, n: Value, m: Value) -> Value:
        return saturate(signed(d, w) + _doubled_high(w, n, m, 1, sign), w)

    return Operation(meaning, 2, "multiply", accumulates=True, feature="rdm")


def _below(w: int, n: Value, m: Value) -> Value:
    """1 if n < m and 0 if not, for exact values of w bits."""
    return is_negative(n - m, w)


def _rounded(x: Value, bits: int) -> Value:
    return x + (1 << bits - 1) >> bits


BITWISE: dict[str, Operation] = {
    "mov": Operation(lambda w, m: m, 1),
    "mvn": Operation(lambda w, m: -1 - m, 1),
    "and": Operation(lambda w, n, m: bit_and(n, m, w), 2),
    "bic": Operation(lambda w, n, m: bit_and(n, -1 - m, w), 2),
    "orr": Operation(lambda w, n, m: bit_or(n, m, w), 2),
    "orn": Operation(lambda w, n, m: bit_or(n, -1 - m, w), 2),
    "eor": Operation(lambda w, n, m: bit_xor(n, m, w), 2),
}
"""These mean the same at every lane width."""

_COMMON: dict[str, Operation] = BITWISE | {
    "add": Operation(lambda w, n, m: n + m, 2),
    "sub": Operation(lambda w, n, m: n - m, 2),
    "neg": Operation(lambda w, m: -m, 1),
    "mul": Operation(lambda w, n, m: times(n, m, w), 2, "multiply"),
}

SCALAR: dict[str, Operation] = _COMMON | {
    "movk": Operation(lambda w, d, m, low: d + (m - unsigned(d, 16, low) << low), 2, accumulates=True),
    "madd": Operation(lambda w, n, m, a: a + times(n, m, w), 3),
    "msub": Operation(lambda w, n, m, a: a - times(n, m, w), 3),
    "smull": Operation(lambda w, n, m: signed(n, 32) * signed(m, 32), 2),
    "smaddl": Operation(lambda w, n, m, a: a + signed(n, 32) * signed(m, 32), 3),
    "sbfx": Operation(lambda w, n, low, width: signed(n, width, low), 3),
    "ubfx": Operation(lambda w, n, low, width: unsigned(n, width, low), 3),
    "sxtb": Operation(lambda w, m: signed(m, 8), 1),
    "sxth": Operation(lambda w, m: signed(m, 16), 1),
    "sxtw": Operation(lambda w, m: signed(m, 32), 1),
}

SHIFTS: dict[str, Callable[[int, Value, int], Value]] = {
    "lsl": lambda w, x, amount: x << amount,
    "lsr": lambda w, x, amount: unsigned(x, w - amount, amount),
    "asr": lambda w, x, amount: signed(x, w - amount, amount),
    "sxth": lambda w, x, amount: signed(x, 16) << amount,
    "uxth": lambda w, x, amount: unsigned(x, 16) << amount,
    "sxtw": lambda w, x, amount: signed(x, 32) << amount,
    "uxtw": lambda w, x, amount: unsigned(x, 32) << amount,
}
"""What may be done to the last operand of a scalar instruction, by an amount below w."""

VECTOR: dict[str, Operation] = _COMMON | {
    "dup": Operation(lambda w, m: m, 1, "permute"),
    "movi": Operation(lambda w, m: m, 1),
    "mvni": Operation(lambda w, m: -1 - m, 1),
    "mla": Operation(lambda w, d, n, m: d + times(n, m, w), 2, "multiply", accumulates=True),
    "mls": Operation(lambda w, d, n, m: d - times(n, m, w), 2, "multiply", accumulates=True),
    "sqdmulh": Operation(lambda w, n, m: saturate(_doubled_high(w, n, m, 0), w), 2, "multiply"),
    "sqrdmulh": Operation(lambda w, n, m: saturate(_doubled_high(w, n, m, 1), w), 2, "multiply"),
    "sqrdmlah": _rounding_accumulate(1),
    "sqrdmlsh": _rounding_accumulate(-1),
    "sqadd": Operation(lambda w, n, m: saturate(signed(n, w) + signed(m, w), w), 2),
    "sqsub": Operation(lambda w, n, m: saturate(signed(n, w) - signed(m, w), w), 2),
    "uqsub": Operation(lambda w, n, m: clamp(unsigned(n, w) - unsigned(m, w), 0, (1 << w) - 1), 2),
    "shl": Operation(lambda w, n, bits: n << bits, 2, "shift"),
    "cmeq": Operation(lambda w, n, m: -is_zero(n - m, w), 2),
    "cmgt": Operation(lambda w, n, m: -_below(w, signed(m, w), signed(n, w)), 2),
    "cmlt": Operation(lambda w, n, m: -_below(w, signed(n, w), signed(m, w)), 2),
    "cmge": Operation(lambda w, n, m: _below(w, signed(n, w), signed(m, w)) - 1, 2),
    "cmle": Operation(lambda w, n, m: _below(w, signed(m, w), signed(n, w)) - 1, 2),
    "cmhi": Operation(lambda w, n, m: -_below(w, unsigned(m, w), unsigned(n, w)), 2),
    "cmhs": Operation(lambda w, n, m: _below(w, unsigned(n, w), unsigned(m, w)) - 1, 2),
}


def _define_both_halves(name: str, operation: Operation) -> None:
    """Where lanes change width, the form that ends in 2 takes the upper half of the narrow ones."""
    VECTOR[name] = VECTOR[name + "2"] = operation


def _define_by_sign(s: str, read: Reader) -> None:
    def product(w: int, n: Value, m: Value) -> Value:
        return read(n, w) * read(m, w)

    def least(w: int, n: Value, m: Value) -> Value:
        excess = read(n, w) - read(m, w)
        return read(m, w) + is_negative(excess, w) * excess

    VECTOR[s + "hadd"] = Operation(lambda w, n, m: read(n, w) + read(m, w) >> 1, 2)
    VECTOR[s + "hsub"] = Operation(lambda w, n, m: read(n, w) - read(m, w) >> 1, 2)
    VECTOR[s + "min"] = Operation(least, 2)
    VECTOR[s + "max"] = Operation(lambda w, n, m: read(n, w) + read(m, w) - least(w, n, m), 2)
    VECTOR[s + "shr"] = Operation(lambda w, n, bits: read(n, w) >> bits, 2, "shift")
    VECTOR[s + "rshr"] = Operation(lambda w, n, bits: _rounded(read(n, w), bits), 2, "shift")
    VECTOR[s + "sra"] = Operation(lambda w, d, n, bits: d + (read(n, w) >> bits), 2, "shift", True)
    VECTOR[s + "rsra"] = Operation(lambda w, d, n, bits: d + _rounded(read(n, w), bits), 2, "shift", True)
    widening = {
        "mull": Operation(product, 2, "multiply_long"),
        "mlal": Operation(lambda w, d, n, m: d + product(w, n, m), 2, "multiply_long", True),
        "mlsl": Operation(lambda w, d, n, m: d - product(w, n, m), 2, "multiply_long", True),
        "addl": Operation(lambda w, n, m: read(n, w) + read(m, w), 2),
        "subl": Operation(lambda w, n, m: read(n, w) - read(m, w), 2),
        "addw": Operation(lambda w, n, m: n + read(m, w), 2),
        "subw": Operation(lambda w, n, m: n - read(m, w), 2),
        "shll": Operation(lambda w, n, bits: read(n, w) << bits, 2, "shift"),
    }
    for name, operation in widening.items():
        _define_both_halves(s + name, operation)


_define_by_sign("s", signed)
_define_by_sign("u", unsigned)
_define_both_halves("xtn", Operation(lambda w, n: n, 1, "permute"))
_define_both_halves("shrn", Operation(lambda w, n, bits: field(n, bits, w // 2), 2, "shift"))
_define_both_halves("rshrn", Operation(lambda w, n, bits: _rounded(n, bits), 2, "shift"))
_define_both_halves("addhn", Operation(lambda w, n, m: n + m >> w // 2, 2))
_define_both_halves("subhn", Operation(lambda w, n, m: n - m >> w // 2, 2))

PERMUTATIONS: dict[str, Callable[[int, int], int]] = {
    "trn1": lambda i, count: i - i % 2 + i % 2 * count,
    "trn2": lambda i, count: i - i % 2 + i % 2 * count + 1,
    "zip1": lambda i, count: i // 2 + i % 2 * count,
    "zip2": lambda i, count: i // 2 + i % 2 * count + count // 2,
    "uzp1": lambda i, count: 2 * i,
    "uzp2": lambda i, count: 2 * i + 1,
}
"""Where lane i of the result comes from, in the lanes of both sources laid end to end."""

REVERSALS = {"rev32": 32, "rev64": 64}
"""The size of the containers within which lanes are reversed."""
LANE_MOVES = ("mov", "fmov", "umov", "smov")
COMPARISONS = {"cmp": "sub", "cmn": "add", "tst": "and"}
"""Each is the named operation with its result discarded."""

SIZED_TRANSFERS = {"b": 1, "h": 2, "sb": 1, "sh": 2, "sw": 4}
"""Bytes, by the ending of a scalar `ldr` or `str`."""
STRUCTURES = ("ld1", "ld2", "ld3", "ld4", "ld1r", "st1", "st2", "st3", "st4")
LOADS = ("ldr", "ldp", *("ldr" + ending for ending in SIZED_TRANSFERS), *STRUCTURES[:5])
STORES = ("str", "stp", "strb", "strh", *STRUCTURES[5:])
BRANCHES = ("b", "bl", "br", "blr", "ret", "cbz", "cbnz", "tbz", "tbnz")
HINTS = ("nop", "bti")


def feature_of(op: str) -> str:
    """The extension that a core needs for this instruction, if any."""
    return VECTOR[op].feature if op in VECTOR else ""
