"""The open progress file, which another program may replace with an older one at any time."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from quizbank.progress import derived, rows
from quizbank.progress.database import IN_MEMORY, REMEDY, in_bulk, open_database, reading, writing
from quizbank.progress.recovery import stale_logs
from quizbank.progress.recovery.backups import Backups
from quizbank.progress.recovery.journals import add_to_journal
from quizbank.progress.recovery.missing_events import copies_to_compare, recover
from quizbank.system.databases import Busy, explaining_failure
from quizbank.system.errors import QuizbankError
from quizbank.system.reporting import Reporter

_MOST_IN_A_JOURNAL = 10_000  # Events of one transaction. More get a backup instead.


class Store:
    def __init__(self, path: Path, reporter: Reporter) -> None:
        self._path, self._reporter, self._backups = path, reporter, Backups(path)
        self._journal = self._backups.new_journal()
        self.openings = 0
        self._seen: tuple[int, ...] | None = None
        self._base = rows.START  # Where the file ended when it was last seen, without its write-ahead log.
        self._must_compare = self._must_rebuild = False
        self._backups.refuse_to_start_anew()
        self._open(in_doubt=path != IN_MEMORY and stale_logs.is_in_doubt(path))

    @contextmanager
    def reading(self, *, wait: bool = False) -> Iterator[sqlite3.Connection]:
        with explaining_failure(self._path, REMEDY):
            if not self.db.in_transaction:
                with suppress(Busy), explaining_failure(self._path, REMEDY):
                    self._catch_up(wait)
            yield self.db

    @contextmanager
    def writing(self, *, wait: bool) -> Iterator[sqlite3.Connection]:
        with explaining_failure(self._path, REMEDY):
            self._catch_up(wait)
            with self._transaction(wait):
                yield self.db

    def compare_all(self, *, wait: bool) -> None:
        """Event by event, with every backup and journal."""
        with explaining_failure(self._path, REMEDY):
            self._catch_up(wait)
            self._recover(self._backups.copies(), wait)

    def close(self) -> None:
        """Closing moves the write-ahead log into the file, which must then be the one it was written for."""
        try:
            if self._was_replaced():
                with suppress(QuizbankError), self.reading():
                    pass
        finally:
            self.db.close()

    def _open(self, *, in_doubt: bool) -> None:
        if in_doubt:
            stale_logs.set_aside_if_stale(self._path, self._backups)
        self.db = open_database(self._path, self._reporter, self._backups.prepare_migration)
        self.openings += 1
        self._seen, self._base = None, rows.START
        self._must_compare, self._must_rebuild = self._path != IN_MEMORY, in_doubt
        self._was_replaced()

    def _catch_up(self, wait: bool) -> None:
        if self._was_replaced():
            self._let_go()
            self._open(in_doubt=True)
        if self._must_rebuild:
            with self._transaction(wait), in_bulk(self.db):
                derived.rebuild(self.db, self._reporter)
            self._must_rebuild = False
        if self._must_compare:
            self._recover(copies_to_compare(self.db, self._backups), wait)
            self._must_compare = False

    def _was_replaced(self) -> bool:
        """One system call, unless the file has changed. A checkpoint changes it too, but only adds to it."""
        # A file that is missing or unreadable may be half copied. It is looked at again the next time.
        with suppress(OSError, sqlite3.Error, UnicodeError):
            if self._path == IN_MEMORY or (now := _signature(self._path.stat())) == self._seen:
                return False
            with reading(self._path, is_closed=True) as alone:
                end, has_grown = rows.last_place(alone), rows.has_grown_from(alone, self._base)
            if self._seen and (now[0] != self._seen[0] or not has_grown or not self._has_grown_from(end)):
                return True
            self._seen, self._base = now, end
        return False

    def _has_grown_from(self, end: rows.Place) -> bool:
        with suppress(sqlite3.Error):
            return rows.has_grown_from(self.db, end)
        return False

    def _let_go(self) -> None:
        """Close without a checkpoint: SQLite makes none while a reader is there, nor does a reader."""
        with ExitStack() as stack:
            if self._seen and self._path.stat().st_ino == self._seen[0]:
                with suppress(sqlite3.Error):
                    stack.enter_context(reading(self._path)).execute("PRAGMA schema_version").fetchall()
            self.db.close()
        # If the new file is refused, every later call tries again and is refused too.
        self.db = sqlite3.connect(IN_MEMORY)
        self._seen = (-1,)

    def _recover(self, copies: Sequence[Path], wait: bool) -> None:
        if not copies:
            return
        with self._transaction(wait):
            added, removed = recover(self.db, self._backups, copies, self._reporter)
        if added or removed:
            with suppress(QuizbankError):  # The file may have come with events that no copy holds.
                self._backups.make("automatic")
            found = [f"Answers and other events that it lacked are back: {added:,}."] if added else []
            if removed:
                found.append(f"Events that `restore --exact` had left out are out again: {removed:,}.")
            self._reporter.notify(f"{self._path} had been replaced by an older copy. {' '.join(found)}")

    @contextmanager
    def _transaction(self, wait: bool) -> Iterator[None]:
        with writing(self.db, self._reporter, wait=wait):
            start, _ = rows.last_place(self.db)
            changes = self.db.total_changes
            yield
            if self.db.total_changes != changes:
                stale_logs.note_base(self.db, self._base)
            sql = "SELECT * FROM events WHERE rowid > ? ORDER BY rowid LIMIT ?"
            added = self.db.execute(sql, (start, _MOST_IN_A_JOURNAL + 1)).fetchall()
        if added and self._path != IN_MEMORY:
            with suppress(OSError, QuizbankError):  # They are stored, with or without a second copy.
                if len(added) > _MOST_IN_A_JOURNAL:
                    self._backups.make("automatic")
                else:
                    add_to_journal(self._journal, added)


def _signature(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
