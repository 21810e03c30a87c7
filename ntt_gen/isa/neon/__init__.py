"""AArch64: the integer instructions of Neon, and the scalar ones that kernels need around them."""
