"""The cores that ntt-gen knows, read from `targets/`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

from ntt_gen.errors import unknown


@dataclass(frozen=True)
class Target:
    name: str
    title: str
    isa: str
    cpu: str
    aliases: tuple[str, ...]
    features: frozenset[str]
    variable_time: frozenset[str]
    cycles_are: str
    timing: Mapping[str, Any] = field(compare=False)


@cache
def targets() -> tuple[Target, ...]:
    paths = sorted(files("ntt_gen.targets").iterdir(), key=lambda path: path.name)
    return tuple(_target(tomllib.loads(p.read_text("utf-8"))) for p in paths if p.name.endswith(".toml"))


def find_target(name: str) -> Target:
    by_name = {alias: target for target in targets() for alias in (target.name, *target.aliases)}
    if name.lower() not in by_name:
        raise unknown("target", name, by_name)
    return by_name[name.lower()]


def _target(data: dict[str, Any]) -> Target:
    return Target(
        name=data["name"],
        title=data["title"],
        isa=data["isa"],
        cpu=data["cpu"],
        aliases=tuple(data["aliases"]),
        features=frozenset(data["features"]),
        variable_time=frozenset(data["variable_time"]),
        cycles_are=data["cycles_are"],
        timing=data["timing"],
    )
