"""A linked program: its bytes, its symbols, and the instruction at each address."""

import io
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from ntt_gen.errors import InputError, unknown
from ntt_gen.machine.architecture import Architecture, Decoded, architecture_of
from ntt_gen.machine.target import Target

MAX_PROGRAM_BYTES = 64 << 20
EXTERNAL_BYTES = 0x4000
_DECODE_WINDOW = 20


@dataclass(frozen=True)
class Section:
    name: str
    address: int
    data: bytes
    align: int
    executable: bool
    writable: bool

    @property
    def end(self) -> int:
        return self.address + len(self.data)


@dataclass(frozen=True, eq=False)
class Image:
    target: Target
    sections: tuple[Section, ...]
    symbols: Mapping[str, int]
    elf: bytes
    sizes: Mapping[str, int] = field(default_factory=dict)
    """Of the symbols that state one."""
    unusable: Mapping[str, str] = field(default_factory=dict)
    """Why each of these symbols cannot be used."""
    functions: frozenset[str] = frozenset()
    externals: Mapping[str, int] = field(default_factory=dict)
    """The unmapped address of each symbol that the files use and do not define."""
    _decoded: dict[int, tuple[Decoded, ...]] = field(default_factory=dict, repr=False, init=False)

    @cached_property
    def architecture(self) -> Architecture:
        return architecture_of(self.target)

    def address_of(self, symbol: str) -> int:
        if symbol in self.unusable:
            raise InputError(f"the symbol {symbol} {self.unusable[symbol]}")
        if symbol not in self.symbols:
            names = [name for name in self.symbols if name[0] not in "$."]
            if not names:
                raise InputError(f"the files define no symbol, so not {symbol[:80]!r}; is a -D missing?")
            near = unknown("symbol", symbol, names)
            raise InputError(f"{near} (if another file defines it, give that file too)")
        return self.symbols[symbol]

    def entry(self, symbol: str) -> int:
        """The address of a function's first instruction."""
        return self.address_of(symbol) & ~self.architecture.code_bit

    def extent(self, symbol: str) -> tuple[Section, int, int]:
        """A table's section, start and end. One with no stated size ends where its section does."""
        start = self.address_of(symbol)
        section = self.section_at(start)
        if section is None:
            raise InputError(f"the symbol {symbol} is a number, not a table")
        return section, start, min(start + self.sizes.get(symbol, len(section.data)), section.end)

    def external_at(self, address: int) -> str | None:
        return next((name for name, at in self.externals.items() if 0 <= address - at < EXTERNAL_BYTES), None)

    def section_at(self, address: int, size: int = 1) -> Section | None:
        return next((s for s in self.sections if s.address <= address and address + size <= s.end), None)

    def decode(self, address: int) -> tuple[Decoded, ...]:
        """The instruction here and any that it governs; nothing if there is no valid code."""
        if address not in self._decoded:
            section = self.section_at(address)
            if section is None or not section.executable:
                return ()
            start = address - section.address
            code = section.data[start : start + _DECODE_WINDOW]
            self._decoded[address] = self.architecture.decode(code, address)
        return self._decoded[address]


@contextmanager
def opened(contents: Sequence[bytes], target: Target) -> Iterator[list[ELFFile]]:
    """ELF files for the target. Whatever reading them raises is blamed on them."""
    try:
        files = [ELFFile(io.BytesIO(data)) for data in contents]
        for file in files:
            if file["e_machine"] != architecture_of(target).elf_machine or not file.little_endian:
                order = "" if file.little_endian else "big-endian "
                raise InputError(f"an ELF file is for {order}{file.get_machine_arch()}, not {target.title}")
        if sum(s["sh_size"] for file in files for s in loaded_sections(file)) > MAX_PROGRAM_BYTES:
            raise InputError(f"the program is larger than the limit of {MAX_PROGRAM_BYTES >> 20} MiB")
        yield files
    except InputError:
        raise
    except Exception as error:  # pyelftools lets almost any kind escape on a damaged file.
        raise InputError(f"an ELF file is damaged: {error}") from None


def loaded_sections(file: ELFFile) -> list[Any]:
    return [s for s in file.iter_sections() if s["sh_flags"] & SH_FLAGS.SHF_ALLOC and s["sh_size"]]


def symbols_in(file: ELFFile) -> list[Any]:
    tables = (table for table in file.iter_sections() if isinstance(table, SymbolTableSection))
    return [s for t in tables for s in t.iter_symbols() if s.name and s["st_info"]["type"] != "STT_FILE"]


def load(elf: bytes, target: Target) -> Image:
    """Read a linked ELF file."""
    with opened([elf], target) as (file,):
        sections = tuple(map(_section, loaded_sections(file)))
        defined = [symbol for symbol in symbols_in(file) if symbol["st_shndx"] != "SHN_UNDEF"]
        shared = {symbol.name for symbol in defined if symbol["st_info"]["bind"] != "STB_LOCAL"}
        visible = [s for s in defined if s.name not in shared or s["st_info"]["bind"] != "STB_LOCAL"]
        code_bit = architecture_of(target).code_bit
        unusable = {
            **{
                symbol.name: "is not Thumb code"
                for symbol in visible
                if symbol["st_info"]["type"] == "STT_FUNC" and code_bit & ~symbol["st_value"]
            },
            **{
                name: "is local to several files; give only one of them"
                for name, count in Counter(symbol.name for symbol in visible).items()
                if count > 1 and name not in shared
            },
        }
        addresses = {symbol.name: symbol["st_value"] for symbol in visible}
        sizes = {symbol.name: symbol["st_size"] for symbol in visible if symbol["st_size"]}
        functions = frozenset(symbol.name for symbol in visible if symbol["st_info"]["type"] == "STT_FUNC")
    return Image(target, sections, addresses, elf, sizes, unusable, functions)


def _section(section: Any) -> Section:
    return Section(
        name=section.name,
        address=section["sh_addr"],
        data=section.data(),
        align=max(1, section["sh_addralign"]),
        executable=bool(section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR),
        writable=bool(section["sh_flags"] & SH_FLAGS.SHF_WRITE),
    )
