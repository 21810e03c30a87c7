"""The options that `emit` and `explain` share, as a spec and as the command that repeats them."""

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ntt_gen.errors import InputError, unknown
from ntt_gen.reading import Fields
from ntt_gen.spec import FORMAT, Spec, for_isa, overridden, scheme, spec_file, spec_of

_SOURCES = ("scheme", "spec")
_RING = ("q", "n", "layers", "root", "cyclic")
_KEYS = {
    **{name: (name,) for name in (*_RING, "width", "prefix")},
    "input": ("ntt.input",),
    "output": ("ntt.output", "intt.output"),
    "intt_input": ("intt.input",),
    "intt_output": ("intt.output",),
    "factor": ("intt.factor",),
    **{name: (f"options.{name}",) for name in ("optimize", "merge", "reduction", "inverse", "fpu", "finds")},
}
"""The keys of a spec that each option sets."""

Options = Mapping[str, Any]


def given(options: Options) -> dict[str, Any]:
    """Those that were set, in a fixed order, with sequences as a file would have them."""
    for name in options.keys() - {*_SOURCES, *_KEYS}:
        raise unknown("option", name, [*_SOURCES, *_KEYS])
    chosen = {name: options.get(name) for name in (*_SOURCES, *_KEYS)}
    return {name: list(v) if isinstance(v, tuple) else v for name, v in chosen.items() if v is not None}


def spec_from(options: Options, isa: str) -> Spec:
    options = given(options)
    if sum(name in options for name in (*_SOURCES, "q")) != 1 or ("q" in options) != ("n" in options):
        raise InputError(
            "give one of --scheme S, --q Q with --n N, or --spec FILE. `ntt-gen list` names the schemes"
        )
    if "scheme" in options:
        fields = scheme(str(options["scheme"]))
    else:
        fields = (
            spec_file(Path(options["spec"])) if "spec" in options else Fields({"format": FORMAT}, "options")
        )
    if "layers" in options and str(options["layers"]) != str(fields.data.get("layers")):
        # A spec's root belongs to its own number of layers.
        fields = Fields({key: value for key, value in fields.data.items() if key != "root"}, fields.where)
    changes = {key: value for name, value in options.items() for key in _KEYS.get(name, ())}
    return spec_of(overridden(for_isa(fields, isa), changes))


def command_from(target: str, options: Options, *more: str) -> str:
    words = ["ntt-gen", "emit", "--target", target]
    for name, value in given(options).items():
        flag = "--" + name.replace("_", "-")
        if isinstance(value, bool):
            words += {("cyclic", True): [flag], ("fpu", False): ["--no-fpu"]}.get((name, value), [])
        elif isinstance(value, list):
            words += [flag, ("+" if name == "merge" else ":").join(map(str, value))]
        else:
            words += [flag, str(value)]
    return shlex.join([*words, *more])
