"""Places for unfinished work, and clearing away those that a killed process left."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PATTERN = ".quizbank-*.tmp"
_DAY = 86_400


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """An unused name for a file or a folder. Whatever still has it when the block ends is removed."""
    draft = folder / _PATTERN.replace("*", os.urandom(6).hex())
    with _working_in(folder) as abandoned:
        for each in abandoned:
            _remove(each)
        try:
            yield draft
        finally:
            _remove(draft)


@contextmanager
def _working_in(folder: Path) -> Iterator[list[Path]]:
    """Yields the abandoned drafts. Writers share a lock on the folder, which a kill releases."""
    drafts, abandoned, handle = list(folder.glob(_PATTERN)), [], None
    with suppress(OSError):  # Where folders cannot be locked, age alone tells.
        abandoned = [draft for draft in drafts if draft.lstat().st_mtime < time.time() - _DAY]
    if sys.platform != "win32":
        import fcntl

        with suppress(OSError):
            handle = os.open(folder, os.O_RDONLY)
            if drafts:
                with suppress(BlockingIOError):
                    fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    abandoned = drafts
            fcntl.flock(handle, fcntl.LOCK_SH | fcntl.LOCK_NB)
    try:
        yield abandoned
    finally:
        if handle is not None:
            os.close(handle)


def _remove(draft: Path) -> None:
    shutil.rmtree(draft, ignore_errors=True)
    with suppress(OSError):
        draft.unlink()
