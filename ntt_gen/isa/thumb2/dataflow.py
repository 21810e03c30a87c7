"""Which registers a Thumb-2 instruction writes, and what kind of work it is."""

from typing import Literal

from ntt_gen.isa.instruction import Address, Instruction, registers_in
from ntt_gen.isa.thumb2.operations import BRANCHES, COMPARISONS, MULTIPLES, OPERATIONS, PAIRS

Kind = Literal["load", "store", "pair", "multiple", "branch", "move", "multiply", "alu"]

_MULTIPLIES = ("mul", "ml", "smu", "sml", "smm", "umu", "uml", "uma")


def kind_of(op: str) -> Kind:
    if op in PAIRS:
        return "pair"
    if op in MULTIPLES:
        return "multiple"
    if op.startswith(("ldr", "vldr")):
        return "load"
    if op.startswith(("str", "vstr")):
        return "store"
    if op in BRANCHES:
        return "branch"
    if "mov" in op:
        return "move"
    return "multiply" if op.startswith(_MULTIPLIES) else "alu"


def result_count(instruction: Instruction) -> int:
    """How many of the leading operands are destinations, leaving lists and write-back aside."""
    op = instruction.op
    if op in OPERATIONS:
        return OPERATIONS[op].results
    if op in COMPARISONS or op in ("it", "nop") or kind_of(op) in ("store", "multiple", "branch"):
        return 0
    return {"ldrd": 2, "strd": 0}.get(op, 1)


def results_of(instruction: Instruction) -> list[str]:
    destinations = instruction.operands[: result_count(instruction)]
    return [name for operand in destinations for name in registers_in(operand)]


def sources_of(instruction: Instruction) -> list[str]:
    """The registers that it names, less those that it only writes."""
    operation = OPERATIONS.get(instruction.op)
    skipped = 0 if operation and operation.accumulates else result_count(instruction)
    return [name for operand in instruction.operands[skipped:] for name in registers_in(operand)]


def address_of(instruction: Instruction) -> Address | None:
    return next((operand for operand in instruction.operands if isinstance(operand, Address)), None)
