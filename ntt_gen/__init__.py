"""Generates number-theoretic transforms in Arm assembly and proves the machine code.

The names here are the whole public interface; docs/api.md is their manual.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ntt_gen.errors import InputError, ProofError

if TYPE_CHECKING:
    from ntt_gen.api import Output, bench, check, emit

__all__ = ["InputError", "Output", "ProofError", "bench", "check", "emit"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `ntt-gen --help` and the prover need not import the generator.
    if name not in __all__:
        raise AttributeError(f"module 'ntt_gen' has no attribute {name!r}")
    return getattr(import_module("ntt_gen.api"), name)
