"""The backups folder: making a valid copy of a progress file, and thinning out the older ones."""

import os
import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from quizbank.progress.database import IN_MEMORY, REMEDY, address, reading, write_ahead_log
from quizbank.progress.recovery.integrity import check_quickly
from quizbank.progress.recovery.journals import journals_in, latest_ids, new_journal
from quizbank.progress.rows import count_events, holds
from quizbank.system.databases import explaining_failure, patiently
from quizbank.system.errors import QuizbankError
from quizbank.system.files import explaining_write, move_durably
from quizbank.system.temp_files import draft_in

Reason = Literal["automatic", "migration", "import", "reset", "restore", "damaged"]

_STAMP = "%Y%m%dT%H%M%SZ"
_PERIODS = {"%F": 5, "%G %V": 3, "%Y %m": 3}  # Days, weeks and months that keep their last automatic backup.
_KEPT_OF_A_KIND = 3
_ROOM = 2**30  # Beyond this many bytes, only the latest are kept.
_PAGES_AT_A_TIME = 1000


class Backup(NamedTuple):
    number: int  # It gives their order, which a wrong clock cannot upset.
    at: datetime
    reason: str
    path: Path

    def event_count(self) -> int | None:
        with suppress(sqlite3.Error, UnicodeError), reading(self.path, is_closed=True) as db:
            return count_events(db)
        return None


class Backups:
    def __init__(self, database: Path) -> None:
        self._database, self.folder = database, database.parent / "backups"

    def files(self) -> list[Backup]:
        """Newest first, with the damaged files that a restore has set aside."""
        stem, found = re.escape(self._database.stem), []
        for path in self.folder.glob("*.db"):
            if parts := re.fullmatch(rf"{stem}-(\d+)-(\d{{8}}T\d{{6}}Z)-([a-z]+)\.db", path.name):
                with suppress(ValueError):
                    found.append(Backup(int(parts[1]), datetime.fromisoformat(parts[2]), parts[3], path))
        return sorted(found, reverse=True)

    def listed(self) -> list[Backup]:
        return [backup for backup in self.files() if backup.reason != "damaged"]

    def journals(self) -> list[Path]:
        return journals_in(self.folder, self._database)

    def new_journal(self) -> Path:
        return new_journal(self.folder, self._database)

    def copies(self) -> list[Path]:
        return [*(backup.path for backup in self.listed()), *self.journals()]

    def refuse_to_start_anew(self) -> None:
        """SQLite would take a missing or empty file for a new one, and delete its write-ahead log."""
        path = self._database
        # In this order, since a first run in another process writes the file before the others.
        traces = [trace for trace in (self.folder, write_ahead_log(path)) if self._holds_progress(trace)]
        if traces and (not path.exists() or path.stat().st_size <= 1):
            raise self._lost(traces)

    def prepare_migration(self, is_new: bool) -> None:
        if not is_new:
            self.make("migration")
        elif self._holds_progress(self.folder):
            raise self._lost([self.folder])

    def _lost(self, traces: Sequence[Path]) -> QuizbankError:
        state, others = "empty" if self._database.exists() else "missing", " and ".join(map(str, traces))
        return QuizbankError(
            f"{self._database} is {state}, but there was progress in it. "
            f"Run `quizbank progress restore`, or move {others} away to start anew."
        )

    def _holds_progress(self, trace: Path) -> bool:
        with suppress(FileNotFoundError):
            return bool(self.files() if trace == self.folder else trace.stat().st_size)
        return False

    def next_path(self, reason: Reason) -> Path:
        number = max((backup.number for backup in self.files()), default=0) + 1
        return self.folder / f"{self._database.stem}-{number:04}-{datetime.now(UTC):{_STAMP}}-{reason}.db"

    def make(self, reason: Reason) -> Path | None:
        """Of all that is committed; None if that is nothing. Raises Damaged, and then removes no backup."""
        if self._database == IN_MEMORY:
            return None
        with explaining_failure(self._database, REMEDY), reading(self._database) as source:
            source.execute("BEGIN")  # One snapshot, or every answer would restart the copy.
            if not patiently(lambda: count_events(source)):
                return None
            with explaining_write(self.folder):
                self.folder.mkdir(exist_ok=True, mode=0o700)
                with draft_in(self.folder) as draft:
                    draft.mkdir()
                    _copy(source, draft / "copy")
                    with reading(draft / "copy", is_closed=True) as copy:
                        check_quickly(copy)
                    move_durably(draft / "copy", made := self.next_path(reason))
        with suppress(OSError):  # Another process may be thinning them too.
            for backup in _spare(self.listed()):
                if backup.path != made and contains(made, backup.path):
                    backup.path.unlink()
        with suppress(OSError, sqlite3.Error), reading(made, is_closed=True) as copy:
            for journal in self.journals():
                if all(holds(copy, name) for name in latest_ids(journal)):
                    journal.unlink()
        return made


def _copy(source: sqlite3.Connection, path: Path) -> None:
    with path.open("xb") as file, closing(sqlite3.connect(path)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        # Synced as it grows, since one large sync would hold up that of an answer.
        source.backup(copy, pages=_PAGES_AT_A_TIME, progress=lambda *_: os.fsync(file.fileno()))


def _spare(backups: Sequence[Backup]) -> list[Backup]:
    is_crowded = sum(backup.path.stat().st_size for backup in backups) > _ROOM
    kept = set(backups[:2])
    for reason in {backup.reason for backup in backups}:
        alike = [backup for backup in backups if backup.reason == reason]
        if is_crowded:
            kept.add(alike[0])
        elif reason != "automatic":
            kept.update(alike[:_KEPT_OF_A_KIND])
        else:
            for period, count in _PERIODS.items():
                latest: dict[str, Backup] = {}
                for backup in alike:
                    latest.setdefault(backup.at.strftime(period), backup)
                kept.update(list(latest.values())[:count])
    return [backup for backup in backups if backup not in kept]


def contains(newer: Path, older: Path) -> bool:
    """The log only grows. So a backup with an event that the newer one lacks may be its last copy."""
    with suppress(sqlite3.Error), reading(newer, is_closed=True) as db:
        db.execute("ATTACH ? AS older", (address(older, is_closed=True),))
        lacking = "SELECT 1 FROM older.events WHERE id NOT IN (SELECT id FROM main.events) LIMIT 1"
        return not db.execute(lacking).fetchall()
    return False
