"""Links objects so that code can rely on nothing that another link would change.

Each input section stands alone between unmapped gaps, and data is no better aligned than it
declares. Each symbol that no object defines gets an unmapped address of its own.
"""

import re
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from ntt_gen.errors import InputError
from ntt_gen.machine.compiler import zig
from ntt_gen.machine.image import EXTERNAL_BYTES, Image, load, loaded_sections, opened, symbols_in
from ntt_gen.machine.target import Target

_START, _GAP = 0x0800_0000, 0x2000
_PLAIN_NAME = re.compile(r"[\w.$@-]+", re.ASCII)
_DISCARDED = (".ARM.exidx", ".ARM.extab", ".eh_frame", ".note")


def link(objects: Sequence[bytes], target: Target) -> Image:
    with opened(objects, target) as files:
        placements, end = _placements(files)
        externals = {name: end + i * EXTERNAL_BYTES for i, name in enumerate(_undefined(files))}
    script = [
        *(f'"{name}" = {address:#x};' for name, address in externals.items()),
        "SECTIONS {",
        *placements,
        f"/DISCARD/ : {{ *({' '.join(name + '*' for name in _DISCARDED)}) }} }}",
    ]
    with tempfile.TemporaryDirectory(prefix="ntt-gen-") as name:
        folder, names = Path(name), [f"file{index + 1}.o" for index in range(len(objects))]
        for file, data in zip(names, objects, strict=True):
            (folder / file).write_bytes(data)
        (folder / "layout.ld").write_text("\n".join(script))
        zig("ld.lld", "-T", "layout.ld", "-e", "0", "--nmagic", "-O0", *names, "-o", "elf", folder=folder)
        image = load((folder / "elf").read_bytes(), target)
    defined = {name: address for name, address in image.symbols.items() if name not in externals}
    return replace(image, symbols=defined, externals=externals)


def _placements(files: Sequence[ELFFile]) -> tuple[list[str], int]:
    """The linker script's line for each section, code first, and the first free address."""
    sections = [(i + 1, s) for i, file in enumerate(files) for s in loaded_sections(file)]
    sections.sort(key=lambda pair: not pair[1]["sh_flags"] & SH_FLAGS.SHF_EXECINSTR)
    lines, free = list[str](), _START
    for number, section in sections:
        if section.name.startswith(_DISCARDED):
            continue
        align = max(1, section["sh_addralign"])
        step = max(_GAP, 2 * align)
        start = -(-free // step) * step + (0 if section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR else align)
        name = _plain(section.name)
        lines.append(f'"{name}.{len(lines)}" {start:#x} : {{ file{number}.o("{name}") }}')
        free = start + section["sh_size"] + _GAP
    return lines, -(-free // _GAP) * _GAP


def _undefined(files: Sequence[ELFFile]) -> Iterator[str]:
    shared = [s for file in files for s in symbols_in(file) if s["st_info"]["bind"] != "STB_LOCAL"]
    defined = {symbol.name for symbol in shared if symbol["st_shndx"] != "SHN_UNDEF"}
    return map(_plain, sorted({symbol.name for symbol in shared} - defined))


def _plain(name: str) -> str:
    if not _PLAIN_NAME.fullmatch(name):
        raise InputError(
            f"cannot link a section or symbol named {name[:80]!r}; link it yourself, and give the ELF"
        )
    return name
