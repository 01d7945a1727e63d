"""Naming a file to SQLite, and its failures in words that say what to do."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import TypeVar
from urllib.parse import quote

from quizbank.system.errors import QuizbankError
from quizbank.system.folders import unusable_data
from quizbank.system.reporting import SILENT, Reporter

Result = TypeVar("Result")

_PATIENCE_SECONDS = 900  # Enough for another quizbank to import millions of events.
_SILENT_SECONDS = 3
# The statements are fixed, so a plain error means that a table or a column is not what it was.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


class Damaged(QuizbankError):
    def __init__(self, path: Path, cause: object, remedy: str) -> None:
        super().__init__(f"{path} is damaged: {cause}. {remedy}")


class Busy(QuizbankError):
    """Another process holds the file. Nothing was written, so the same call may be made again."""


class BadContent(sqlite3.DatabaseError):
    """Damage that SQLite itself did not notice."""


def read_only_uri(path: PurePath, *, is_closed: bool = False) -> str:
    """`path` is absolute. For a file that `is_closed`, SQLite makes no files beside it either."""
    # Not `as_uri`, which makes the server of a Windows network path a host, and SQLite refuses hosts.
    name = quote(os.fsencode(path.as_posix()), safe="/:").removeprefix("/")
    return f"file:///{name}?{'immutable=1' if is_closed else 'mode=ro'}"


def make_durable(db: sqlite3.Connection) -> None:
    """So that a commit survives a power cut. On macOS, a plain sync leaves it in the drive's cache."""
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")


@contextmanager
def explaining_failure(path: Path, remedy: str = "Move it away to start anew.") -> Iterator[None]:
    """`remedy` is for damage."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's message quotes the damaged schema.
        raise Damaged(path, "its text is unreadable", remedy) from error
    except sqlite3.DatabaseError as error:
        if is_busy(error):
            raise Busy(f"Another program has locked {path}. Close it, and try again.") from error
        if _code(error) in _DAMAGE:
            raise Damaged(path, error, remedy) from error
        raise unusable_data(path, error) from error


def _code(error: sqlite3.Error) -> int:
    """An error without a code is about a value that was read."""
    return (getattr(error, "sqlite_errorcode", None) or sqlite3.SQLITE_CORRUPT) & 0xFF


def is_busy(error: sqlite3.Error) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def patiently(attempt: Callable[[], Result], reporter: Reporter = SILENT) -> Result:
    """Wait for another process. SQLite's own wait is silent, deaf to Ctrl+C, and not for every lock."""
    start, has_spoken = time.monotonic(), False
    while True:
        try:
            return attempt()
        except sqlite3.OperationalError as error:
            waited = time.monotonic() - start
            if not is_busy(error) or waited > _PATIENCE_SECONDS:
                raise
        if waited > _SILENT_SECONDS and not has_spoken:
            reporter.notify("Waiting for another program to finish with your progress. Ctrl+C gives up.")
            has_spoken = True
        time.sleep(0.01)
