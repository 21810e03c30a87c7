"""From a plan to instructions: arithmetic, loops, scheduling and register allocation."""
