"""The mathematics: rings, their transforms by definition, and what a kernel promises."""
