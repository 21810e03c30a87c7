"""Spellings that GNU as accepts and Clang does not, rewritten to ones that both accept."""

import re

from ntt_gen.isa.flags import CONDITIONS
from ntt_gen.isa.thumb2.operations import MNEMONICS, OPERATIONS, PAIRS

_CONDITION = f"(?:{'|'.join(CONDITIONS)}|cs|cc)?"
_WIDE_ONLY = {
    *(op for op, operation in OPERATIONS.items() if not operation.narrow and op != "rsb"),
    *(op for op in MNEMONICS if op.startswith("v")),
    *(*PAIRS, "vpush", "vpop", "vldmia", "vstmia", "sel", "sdiv", "udiv"),
}
_END = r"\s*(?:@.*)?$"
_OPERAND = r"[^,@;\s][^,@;]*?"
_BINARY = rf"(?:add|adc|sub|sbc|rsb|and|bic|orr|eor|lsl|lsr|asr|ror)s?{_CONDITION}\.w"
_TRANSFER = rf"(?:ldr|str)(?:s?[bh])?{_CONDITION}"

# Each keeps the encoding. A rule that drops `.w` applies only where no 16-bit form exists.
_RULES = (
    (rf"\b({_BINARY})\s+({_OPERAND})\s*,\s*({_OPERAND}){_END}", r"\1 \2, \2, \3"),
    (rf"\b(mul{_CONDITION})\.w\s+({_OPERAND})\s*,\s*({_OPERAND}){_END}", r"\1 \2, \3, \2"),
    (rf"\bneg(s?{_CONDITION})\.w\s+({_OPERAND}\s*,\s*{_OPERAND}){_END}", r"rsb\1.w \2, #0"),
    (rf"\b((?:{'|'.join(sorted(_WIDE_ONLY))}){_CONDITION})\.w\b", r"\1"),
    (r"\bmov\.w(\s+[^,;]+,\s*#)", r"mov\1"),
    (rf"\b({_TRANSFER})\.w(\s+[^;\[]*\[[^;\]]*,\s*#\s*-)", r"\1\2"),
    (r"(\bldr\b[^;=]*=)\s*#", r"\1"),
)
# An offset that a macro supplies may be negative. This one may shorten an instruction.
_LAX_RULE = (rf"\b({_TRANSFER})\.w\b", r"\1")


def respell(line: str, lax: bool) -> str:
    if ".w" in line.lower() or "=" in line:
        for pattern, replacement in (*_RULES, *[_LAX_RULE] * lax):
            line = re.sub(pattern, replacement, line, flags=re.IGNORECASE)
    return line
