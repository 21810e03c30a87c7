"""Changes several files, all or none."""

import shutil
import signal
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

STOP_SIGNALS = tuple(number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP"))


@dataclass(frozen=True)
class Link:
    target: str


Content = bytes | Link | None
"""What a path is to hold. None removes it."""


def content_of(path: Path) -> Content:
    if path.is_symlink():
        return Link(str(path.readlink()))
    return path.read_bytes() if path.exists() else None


def apply(root: Path, changes: Mapping[Path, Content]) -> None:
    """Everything is staged under `root` and then renamed into place, so no link is written through."""
    folders = {folder for path, new in changes.items() if new is not None for folder in path.parents}
    created = []
    with signals_held():
        try:
            for folder in (folder for folder in sorted(folders | {root}) if not folder.exists()):
                folder.mkdir()
                created.append(folder)
            _swap(root, changes)
        except BaseException:
            for folder in reversed(created):
                with suppress(OSError):
                    folder.rmdir()
            raise


def _swap(root: Path, changes: Mapping[Path, Content]) -> None:
    stage = Path(tempfile.mkdtemp(prefix=".ntt-gen-", dir=root))
    done: list[tuple[Path, Path]] = []
    try:
        for index, (path, new) in enumerate(changes.items()):
            _put(stage / f"old{index}", content_of(path))
            _put(stage / f"new{index}", new)
        for index, path in enumerate(changes):
            _move(stage / f"new{index}", path)
            done.append((stage / f"old{index}", path))
    except BaseException:
        for old, path in reversed(done):
            _move(old, path)
        raise
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _put(path: Path, content: Content) -> None:
    if isinstance(content, Link):
        path.symlink_to(content.target)
    elif content is not None:
        path.write_bytes(content)


def _move(staged: Path, path: Path) -> None:
    if staged.is_symlink() or staged.exists():
        staged.replace(path)
    else:
        path.unlink(missing_ok=True)


@contextmanager
def signals_held() -> Iterator[None]:
    """Ctrl-C and a plain `kill` take effect on leaving."""
    received: list[int] = []
    held = STOP_SIGNALS if threading.current_thread() is threading.main_thread() else ()
    previous = {number: signal.signal(number, lambda got, _: received.append(got)) for number in held}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
        for got in received[:1]:
            signal.raise_signal(got)
