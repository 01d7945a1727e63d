"""Opening a progress file, and writing to it durably."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from quizbank.progress.derived import is_of_this_model, rebuild
from quizbank.progress.migrations import MIGRATIONS, applied_migrations, migrate
from quizbank.system.databases import explaining_failure, make_durable, patiently, read_only_uri
from quizbank.system.errors import QuizbankError
from quizbank.system.reporting import SILENT, Reporter

IN_MEMORY = Path(":memory:")
REMEDY = "Nothing was changed. Run `quizbank progress restore`."
_MOMENT = 0.2  # Seconds. Enough for another quizbank to store an answer.
_BULK_CACHE_KIB = 128_000


class TooNew(QuizbankError):
    pass


def open_database(
    path: Path, reporter: Reporter = SILENT, before_migration: Callable[[bool], object] = lambda _: None
) -> sqlite3.Connection:
    """`before_migration` is told whether the file is new, and is called while nobody else can write."""
    with explaining_failure(path, REMEDY), ExitStack() as on_failure:
        if write_ahead_log(path).exists() and path.exists():
            # Closing a connection that may write would move the log into a file that is refused.
            with reading(path) as db:
                formats_of(db, path, reporter)
        # A server may hand a student from one thread to the next.
        db = sqlite3.connect(path, timeout=_MOMENT, isolation_level=None, check_same_thread=False)
        on_failure.callback(db.close)
        applied = formats_of(db, path, reporter)
        patiently(lambda: db.execute("PRAGMA journal_mode = WAL").fetchall(), reporter)
        make_durable(db)
        db.execute(f"PRAGMA journal_size_limit = {2**24}")  # An import would leave it as large as the file.
        if applied != MIGRATIONS.keys() or not is_of_this_model(db):
            with writing(db, reporter), in_bulk(db):
                # Another process may have got here first.
                if (applied := formats_of(db, path, reporter)) != MIGRATIONS.keys():
                    before_migration(not applied)
                    migrate(db)
                    rebuild(db, reporter)
                elif not is_of_this_model(db):
                    rebuild(db, reporter)
            db.execute("PRAGMA wal_checkpoint")  # So that the file can be read without its write-ahead log.
        on_failure.pop_all()
        return db


def formats_of(db: sqlite3.Connection, path: Path, reporter: Reporter = SILENT) -> set[str]:
    """The migrations that the file has had. Refuses one that has had others."""
    applied = patiently(lambda: applied_migrations(db), reporter)
    if applied - MIGRATIONS.keys():
        raise TooNew(f"{path} was written by a newer quizbank. Upgrade quizbank; the file is untouched.")
    return applied


def write_ahead_log(path: Path) -> Path:
    real = path.resolve()
    return real.with_name(f"{real.name}-wal")


def address(path: Path, *, is_closed: bool = False) -> str:
    return read_only_uri(path.resolve(), is_closed=is_closed)


def reading(path: Path, *, is_closed: bool = False) -> "closing[sqlite3.Connection]":
    return closing(sqlite3.connect(address(path, is_closed=is_closed), isolation_level=None, uri=True))


@contextmanager
def writing(db: sqlite3.Connection, reporter: Reporter, *, wait: bool = True) -> Iterator[None]:
    """A transaction that locks first. If it locked late, two processes could fail each other."""
    begin = partial(db.execute, "BEGIN IMMEDIATE")
    patiently(begin, reporter) if wait else begin()
    try:
        yield
        db.commit()
    finally:
        db.rollback()


@contextmanager
def in_bulk(db: sqlite3.Connection) -> Iterator[None]:
    """With a cache that holds the indexes. Work on the whole log would else slow down as the log grows."""
    [(usual,)] = db.execute("PRAGMA cache_size")
    db.execute(f"PRAGMA cache_size = -{_BULK_CACHE_KIB}")
    yield
    db.execute(f"PRAGMA cache_size = {usual}")
