"""SQLite's failures, in words that say what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from quizbank.system.errors import QuizbankError
from quizbank.system.folders import unusable_data


@contextmanager
def explaining_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            message = (
                f"{path} is damaged: {error}. It is untouched: restore a copy, or move it away to start anew."
            )
            raise QuizbankError(message) from error
        if code == sqlite3.SQLITE_BUSY:
            raise QuizbankError(f"Another program has locked {path}. Close it, and try again.") from error
        raise unusable_data(path, error) from error
