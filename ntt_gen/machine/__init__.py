"""Machine code: assemble, load, decode, emulate and count cycles."""
