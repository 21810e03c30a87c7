"""The source line of an address, with the macro calls that led to it.

Assemblers' debug information names only the outermost call. So each assembly file is assembled once
more, with a record before and after every statement. That copy is used only here, and only if it
links to the same bytes. Objects, C and ELF files fall back on DWARF, then on the nearest symbol.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np

from ntt_gen.errors import InputError
from ntt_gen.machine import source
from ntt_gen.machine.image import opened
from ntt_gen.machine.link import link
from ntt_gen.machine.source import Line
from ntt_gen.machine.toolchain import ASSEMBLY, Program, assemble

_SECTION = ".ntt_gen.lines"
_LEAVE = 0xFFFF_FFFF
_STATEMENT = re.compile(r"((?:\s*[\w.$\\@()]+:)*+)\s*((?!\S+\s+\.req\b|\S+\s*=)[A-Za-z_\\].*)")


@dataclass(frozen=True)
class Place:
    """`lines` has the instruction's own line first, then each macro call around it."""

    lines: tuple[Line, ...]
    label: str
    """The nearest symbol and the offset from it."""
    instruction: str


class Places:
    def __init__(self, program: Program) -> None:
        self._program = program

    def of(self, address: int) -> Place:
        image = self._program.image
        lines = self._marked(address) or self._from_dwarf(address)
        section = image.section_at(address)
        starts = [
            (name in image.functions, start, name)
            for name, value in image.symbols.items()
            if section and section.address <= (start := value & ~image.architecture.code_bit) <= address
            if name[0] not in "$."
        ]
        _, start, symbol = max(starts, default=(False, 0, ""))
        decoded = image.decode(address)
        return Place(lines, f"{symbol}+{address - start:#x}".lstrip("+"), decoded[0].text if decoded else "")

    def _marked(self, address: int) -> tuple[Line, ...]:
        lines, records = self._records
        entered: list[tuple[int, int]] = []
        for position, number in records:
            if number != _LEAVE:
                entered.append((position, number))
            elif entered and entered[-1][0] <= address < position:
                return tuple(lines[number] for _, number in reversed(entered))
            elif entered:
                entered.pop()
        return ()

    @cached_property
    def _records(self) -> tuple[list[Line], list[list[int]]]:
        image, units, compiler = self._program.image, self._program.units, self._program.compiler
        lines: list[Line] = []
        objects = []
        with suppress(InputError):
            for unit in units:
                if compiler and unit.path.suffix in ASSEMBLY:
                    own = unit.respelled or source.read(unit.path, compiler)
                    objects.append(assemble(list(_with_records(own, len(lines))), unit.path, compiler))
                    lines += own
                else:
                    objects.append(unit.object)
            if lines and (copy := link(objects, image.target)).sections == image.sections:
                with opened([copy.elf], image.target) as (file,):
                    section = file.get_section_by_name(_SECTION)
                    data = section.data() if section else b""
                return lines, np.frombuffer(data, "<u4").reshape(-1, 2).tolist()
        return [], []

    def _from_dwarf(self, address: int) -> tuple[Line, ...]:
        image = self._program.image
        with suppress(InputError), opened([image.elf], image.target) as (file,):
            dwarf = file.get_dwarf_info()
            for unit in dwarf.iter_CUs() if dwarf.has_debug_info else ():
                if (table := dwarf.line_program_for_CU(unit)) is None:
                    continue
                for row, following in pairwise(e.state for e in table.get_entries() if e.state):
                    if row.address <= address < following.address and not row.end_sequence:
                        first = int(table.header.version < 5)
                        entry = table.header.file_entry[row.file - first]
                        folder = [*[b""] * first, *table.header.include_directory][entry.dir_index]
                        path = Path(*(part.decode(errors="replace") for part in (folder, entry.name)))
                        return (Line(str(path), row.line, ""),)
        return ()


def _with_records(lines: Iterable[Line], first: int) -> Iterator[str]:
    def record(number: int) -> str:
        return f'987654:\n.pushsection {_SECTION}, "", %progbits\n.long 987654b, {number}\n.popsection'

    for number, line in enumerate(lines, first):
        if statement := _STATEMENT.fullmatch(line.text):
            yield from (statement[1], record(number), statement[2], record(_LEAVE))
        else:
            yield line.text
