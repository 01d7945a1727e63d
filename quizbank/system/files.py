"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from quizbank.system.errors import QuizbankError, cause_of

# A slip of tab completion must not replace questions or progress with an export.
_PRECIOUS_SUFFIXES = {".yaml", ".yml", ".db", ".db-wal"}


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a draft that takes the place of `path` only if the block succeeds."""
    if path.exists() and (not path.is_file() or path.resolve().suffix.lower() in _PRECIOUS_SUFFIXES):
        raise QuizbankError(f"Will not overwrite {path}, which is not an export. Name another file.")
    target = path.resolve()
    draft = target.with_name(f".quizbank-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise QuizbankError(f"Cannot write {path}: {cause_of(error)}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
