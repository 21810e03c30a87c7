"""Thumb-2 as on Armv7E-M, with the moves of the single-precision FPU."""
