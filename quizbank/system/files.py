"""Writing a file or a folder whole or not at all."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from quizbank.system.errors import QuizbankError, cause_of
from quizbank.system.temp_files import draft_in

# Not even --overwrite lets a slip of tab completion replace questions or progress with an export.
_PRECIOUS_SUFFIXES = {".yaml", ".yml", ".lock", ".db", ".db-wal"}


def check_replaceable(path: Path, loss: Callable[[Path], str | None], *, overwrite: bool) -> None:
    """For a file that the user names as output. `loss` says what would be lost with it, if anything."""
    if not path.exists():
        return
    if not path.is_file() or path.resolve().suffix.lower() in _PRECIOUS_SUFFIXES:
        raise QuizbankError(f"Will not overwrite {path}, which is not an export. Name another file.")
    if not overwrite and path.stat().st_size and (reason := loss(path)):
        raise QuizbankError(f"{path} is untouched: {reason} Name another file, or add --overwrite.")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a draft that takes the place of `path` only if the block succeeds."""
    target = path.resolve()
    with explaining_write(path), draft_in(target.parent) as draft:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            yield file
            file.flush()
            _sync(file.fileno())
        draft.replace(target)
        _sync_folder(target.parent)


@contextmanager
def explaining_write(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise QuizbankError(f"Cannot write {path}: {cause_of(error)}.") from error


def move_durably(finished: Path, target: Path) -> None:
    """For a file that has to survive a power cut under its new name."""
    sync_file(finished)
    finished.replace(target)
    _sync_folder(target.parent)


def sync_file(path: Path) -> None:
    with path.open("r+b") as file:
        _sync(file.fileno())


def _sync_folder(path: Path) -> None:
    with suppress(OSError):  # Not every system can sync a folder.
        folder = os.open(path, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's cache.
        import fcntl

        with suppress(OSError):  # Network drives refuse it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


@contextmanager
def creating_folder(path: Path, replace: bool = False) -> Iterator[Path]:
    """Yield a draft folder, whose files go to `path` only if the block succeeds.

    A new folder appears in one step. An existing one keeps its other files, and gets ours deepest first,
    so that a bank's head comes last. A file is overwritten only with `replace`.
    """
    target = path.resolve()
    if target.exists() and not target.is_dir():
        raise QuizbankError(f"{path} is a file. Name a folder.")
    with explaining_write(path):
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft_in(target if target.exists() else target.parent) as draft:
            draft.mkdir()
            yield draft
            if target.exists():
                _move_files(draft, target, replace)
            else:
                draft.rename(target)


def _move_files(draft: Path, target: Path, replace: bool) -> None:
    names = [file.relative_to(draft) for file in draft.rglob("*") if file.is_file()]
    names.sort(key=lambda name: (-len(name.parts), name))
    for name in reversed(names):
        if not (target / name).parent.resolve().is_relative_to(target):
            raise QuizbankError(f"{target / name.parent} links to a place outside {target}. Remove the link.")
        if not replace and os.path.lexists(target / name):
            raise QuizbankError(f"{target / name} already exists, and is untouched. Name another folder.")
    for name in names:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).replace(target / name)
