"""Knowing whether any quizbank has the progress file open, even when that file is damaged or gone.

The lock is that of an empty SQLite file, which works on every system and ends with its process.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from quizbank.progress.database import IN_MEMORY
from quizbank.system.databases import explaining_failure, patiently
from quizbank.system.reporting import Reporter


@contextmanager
def sharing(path: Path, reporter: Reporter) -> Iterator[None]:
    with _lock_of(path) as lock:
        with explaining_failure(path.with_suffix(".lock")):
            lock.execute("BEGIN")
            patiently(lambda: lock.execute("SELECT count(*) FROM sqlite_master").fetchall(), reporter)
        yield


@contextmanager
def alone_with(path: Path) -> Iterator[None]:
    """Refuses if another quizbank has it open. One that starts meanwhile waits."""
    with _lock_of(path) as lock:
        with explaining_failure(path):
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN EXCLUSIVE")
        yield


def _lock_of(path: Path) -> "closing[sqlite3.Connection]":
    lock = path if path == IN_MEMORY else path.with_suffix(".lock")
    with explaining_failure(lock):
        return closing(sqlite3.connect(lock, timeout=0.5, isolation_level=None, check_same_thread=False))
