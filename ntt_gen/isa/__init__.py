"""Instruction sets: the syntax and the meaning of each instruction, written once."""
