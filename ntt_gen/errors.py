"""The errors that users are meant to see."""

import difflib
from collections.abc import Iterable


class InputError(ValueError):
    """The request cannot be carried out as given. The message names the cause and a way out."""


class ProofError(RuntimeError):
    """Generated code was not proved, so nothing was written. This is a bug in ntt-gen."""


def unknown(kind: str, name: str, known: Iterable[str]) -> InputError:
    """The error for a name that is not among `known`, with the nearest valid ones."""
    names = sorted(known)
    near = difflib.get_close_matches(name[:80].lower(), names, n=3, cutoff=0.5)
    hint = f"did you mean {' or '.join(near)}?" if near else f"choose from {', '.join(names[:24])}"
    return InputError(f"unknown {kind} {name[:80]!r}; {hint}")
