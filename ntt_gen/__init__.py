"""Generates number-theoretic transforms in Arm assembly and proves the machine code."""
