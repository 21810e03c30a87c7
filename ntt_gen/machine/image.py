"""A linked program: its bytes, its symbols, and the instruction at each address."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, field

from elftools.common.exceptions import ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from ntt_gen.errors import InputError, unknown
from ntt_gen.machine.architecture import Architecture, Decoded, architecture_of
from ntt_gen.machine.target import Target

MAX_SECTION_BYTES = 64 << 20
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
    _decoded: dict[int, tuple[Decoded, ...]] = field(default_factory=dict, repr=False)

    @property
    def architecture(self) -> Architecture:
        return architecture_of(self.target)

    def address_of(self, symbol: str) -> int:
        if symbol not in self.symbols:
            raise unknown("symbol", symbol, (name for name in self.symbols if name[0] not in "$."))
        return self.symbols[symbol]

    def entry(self, symbol: str) -> int:
        """The address of a function's first instruction."""
        return self.address_of(symbol) & ~self.architecture.code_bit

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


def load(elf: bytes, target: Target) -> Image:
    """Read a linked ELF file."""
    try:
        file = ELFFile(io.BytesIO(elf))
        if file["e_machine"] != architecture_of(target).elf_machine or not file.little_endian:
            raise InputError(f"the ELF file is for {file.get_machine_arch()}, not for {target.title}")
        return Image(target, _sections(file), _symbols(file), elf)
    except (ELFError, OverflowError, UnicodeError) as error:
        raise InputError(f"the ELF file is damaged: {error}") from None


def _sections(file: ELFFile) -> tuple[Section, ...]:
    loaded = [s for s in file.iter_sections() if s["sh_flags"] & SH_FLAGS.SHF_ALLOC and s["sh_size"]]
    if sum(section["sh_size"] for section in loaded) > MAX_SECTION_BYTES:
        raise InputError(f"the program is larger than the limit of {MAX_SECTION_BYTES >> 20} MiB")
    return tuple(
        Section(
            name=section.name,
            address=section["sh_addr"],
            data=section.data(),
            align=max(1, section["sh_addralign"]),
            executable=bool(section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR),
            writable=bool(section["sh_flags"] & SH_FLAGS.SHF_WRITE),
        )
        for section in loaded
    )


def _symbols(file: ELFFile) -> dict[str, int]:
    """Global symbols follow local ones in ELF, so they win a clash of names."""
    return {
        symbol.name: symbol["st_value"]
        for table in file.iter_sections()
        if isinstance(table, SymbolTableSection)
        for symbol in table.iter_symbols()
        if symbol.name and symbol["st_shndx"] != "SHN_UNDEF" and symbol["st_info"]["type"] != "STT_FILE"
    }
