"""Choosing and running the assembler and C compiler: the user's own, or the bundled Clang."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from ntt_gen.errors import InputError
from ntt_gen.machine.architecture import architecture_of
from ntt_gen.machine.target import Target

BUNDLED = "bundled"
TIME_LIMIT_SECONDS = 60
_DEFINITION = re.compile(r"[A-Za-z_]\w*(\([\w, .]*\))?(=[^\0\n]*)?")
_MUSL = {"EM_ARM": "arm-linux-musl", "EM_AARCH64": "aarch64-linux-musl"}


@dataclass(frozen=True)
class Options:
    """`cc` is a program or "bundled". None is the user's GNU compiler, if there is one."""

    includes: tuple[Path, ...] = ()
    defines: tuple[str, ...] = ()
    cc: str | None = BUNDLED


@dataclass(frozen=True)
class Compiler:
    title: str
    command: tuple[str, ...]
    is_clang: bool
    includes: tuple[Path, ...]
    c_flags: tuple[str, ...]

    def search_path(self, source: Path) -> tuple[Path, ...]:
        """Where `.include` looks, in order."""
        return (Path.cwd(), source.parent, *self.includes)

    def compile(self, source: Path, output: Path, origin: Path | None = None) -> None:
        """`origin` is the file from which the source was derived."""
        language = ["-x", "c", *self.c_flags] if source.suffix in (".c", ".h") else []
        self._run(origin or source, *language, "-c", source, "-o", output)

    def preprocess(self, source: Path) -> str:
        return self._run(source, "-E", source)

    def _run(self, origin: Path, *arguments: str | Path) -> str:
        folders = [f"-I{folder}" for folder in (origin.parent, *self.includes)]
        return _run(f"{self.title} on {origin.name}", *self.command, *folders, *arguments)


def choose(target: Target, options: Options) -> Compiler:
    architecture = architecture_of(target)
    for text in options.defines:
        if not _DEFINITION.fullmatch(text):
            raise InputError(f"-D takes NAME or NAME=VALUE, not {text[:80]!r}")
    names = architecture.gnu_compilers if options.cc is None else [options.cc] * (options.cc != BUNDLED)
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None and options.cc not in (None, BUNDLED):
        raise InputError(f"cannot find the compiler {options.cc!r}; give a program, or `{BUNDLED}`")
    command = [program] if program else [_zig(), "clang"]
    title = _run(command[0], *command, "--version").strip().partition("\n")[0] if program else "bundled Clang"
    is_clang = "clang" in title.lower()
    flags = architecture.clang_flags(target) if is_clang else architecture.gnu_flags(target)
    # Each table gets a section of its own, and is kept even if it is static and unused.
    c_flags = ["-O2", "-g", "-ffreestanding", "-fno-pic", "-fdata-sections", "-ffunction-sections"]
    c_flags.append("-fkeep-static-consts" if is_clang else "-fno-toplevel-reorder")
    if not program:
        headers = ("include", f"libc/include/{_MUSL[architecture.elf_machine]}", "libc/include/generic-musl")
        c_flags += [f"-idirafter{Path(_zig()).parent / 'lib' / folder}" for folder in headers]
    return Compiler(
        title=title,
        command=(*command, *flags, *(f"-D{text}" for text in options.defines)),
        is_clang=is_clang,
        includes=tuple(folder.absolute() for folder in options.includes),
        c_flags=tuple(c_flags),
    )


def zig(*arguments: str | Path, folder: Path | None = None) -> None:
    """Run a bundled tool. Not `zig cc`, whose cache can miss a change in an included file."""
    _run(str(arguments[0]), _zig(), *arguments, folder=folder)


def _zig() -> str:
    return str(files("ziglang") / ("zig.exe" if os.name == "nt" else "zig"))


def _run(what: str, *command: str | Path, folder: Path | None = None) -> str:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            cwd=folder,
            timeout=TIME_LIMIT_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise InputError(f"{what} ran for longer than the limit of {TIME_LIMIT_SECONDS} s") from None
    except OSError as error:
        raise InputError(f"cannot run {command[0]}: {error.strerror}") from None
    if done.returncode:
        report = done.stderr.decode(errors="replace").strip().splitlines()
        raise InputError("\n".join([f"{what} failed:", *(line[:300] for line in report[:20])]))
    return done.stdout.decode(errors="surrogateescape")
