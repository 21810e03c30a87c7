"""The AArch64 back end: each instruction works on a Neon register of 16-bit or 32-bit lanes."""
