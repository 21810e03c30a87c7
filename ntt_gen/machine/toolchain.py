"""From source files to a linked image, with the Clang and LLD that the ziglang package bundles."""

import os
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path

from ntt_gen.errors import InputError
from ntt_gen.machine.architecture import architecture_of
from ntt_gen.machine.image import Image, load
from ntt_gen.machine.target import Target

TIME_LIMIT_SECONDS = 120
_ELF_MAGIC = b"\x7fELF"
_ELF_RELOCATABLE = b"\x01\x00"
_LAYOUT = """
SECTIONS {
  .text 0x08000000 : { *(.text .text.*) }
  .rodata 0x09000000 : { *(.rodata .rodata.*) }
  .data 0x0a000000 : { *(.data .data.*) }
  .bss 0x0b000000 : { *(.bss .bss.* COMMON) }
  /DISCARD/ : { *(.ARM.exidx* .eh_frame .note.*) }
}
"""


def zig(*arguments: str | Path) -> None:
    """Run a bundled tool. Not `zig cc`, whose cache can miss a change in an included file."""
    binary = files("ziglang") / ("zig.exe" if os.name == "nt" else "zig")
    try:
        done = subprocess.run(
            [str(binary), *map(str, arguments)], capture_output=True, timeout=TIME_LIMIT_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise InputError(f"{arguments[0]} ran for longer than {TIME_LIMIT_SECONDS} s") from None
    if done.returncode:
        report = done.stderr.decode(errors="replace").strip().splitlines()
        raise InputError("\n".join([f"{arguments[0]} failed:", *report[:20]]))


def build(paths: Sequence[Path], target: Target) -> Image:
    """Assemble, compile and link the files, or load one that is linked already."""
    with tempfile.TemporaryDirectory(prefix="ntt-gen-") as name:
        folder = Path(name)
        objects = []
        for index, path in enumerate(paths):
            head = path.read_bytes()
            if head.startswith(_ELF_MAGIC) and head[16:18] != _ELF_RELOCATABLE:
                if len(paths) > 1:
                    raise InputError(f"{path} is linked already, so it must be the only file")
                return load(head, target)
            objects.append(path.absolute() if head.startswith(_ELF_MAGIC) else folder / f"{index}.o")
            if not head.startswith(_ELF_MAGIC):
                flags = architecture_of(target).clang_flags(target)
                zig("clang", *flags, "-O2", "-g", "-c", path.absolute(), "-o", objects[-1])
        (folder / "layout.ld").write_text(_LAYOUT)
        zig("ld.lld", "-T", folder / "layout.ld", "-e", "0", *objects, "-o", folder / "linked.elf")
        return load((folder / "linked.elf").read_bytes(), target)


def build_text(sources: Mapping[str, str], target: Target) -> Image:
    """Build the `.S` files among these named texts."""
    with tempfile.TemporaryDirectory(prefix="ntt-gen-") as name:
        for file, text in sources.items():
            Path(name, file).write_text(text, encoding="utf-8")
        return build([Path(name, file) for file in sources if file.endswith((".S", ".s"))], target)
