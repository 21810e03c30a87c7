"""What a kernel does, free of any target: passes, butterflies, twiddles and reductions."""
