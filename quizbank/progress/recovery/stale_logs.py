"""A write-ahead log that lies beside another file than the one it was written for.

SQLite does not notice. It lays the log's pages over the file, which garbles it or hides its events.
"""

import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from quizbank.progress import rows
from quizbank.progress.database import address, formats_of, reading, write_ahead_log
from quizbank.progress.recovery.backups import Backups
from quizbank.progress.recovery.integrity import check_pages
from quizbank.progress.recovery.journals import add_to_journal
from quizbank.progress.recovery.missing_events import only_unknown
from quizbank.progress.recovery.salvage import salvaged_rows
from quizbank.system.files import explaining_write, move_durably, sync_file
from quizbank.system.temp_files import draft_in


def note_base(db: sqlite3.Connection, base: rows.Place) -> None:
    """Inside a transaction. `base` is where the file itself ends, which the write-ahead log builds on."""
    if _noted_base(db) != base:
        db.execute("REPLACE INTO log_base (rowid, place, id) VALUES (1, ?, ?)", base)


def is_in_doubt(path: Path) -> bool:
    """Quick at any size. A file that cannot be read alone is amid a checkpoint or damaged, not replaced."""
    if not _has_log(path):
        return False
    with suppress(sqlite3.Error, UnicodeError), reading(path, is_closed=True) as alone:
        end = rows.last_place(alone)
        try:
            with reading(path) as both:
                base, has_grown = _noted_base(both), rows.has_grown_from(both, end)
        except (sqlite3.Error, UnicodeError):
            return True
        with reading(path, is_closed=True) as now:  # Another process may have moved it on.
            return not has_grown or not rows.has_grown_from(now, base)
    return False


def set_aside_if_stale(path: Path, backups: Backups) -> None:
    """The log's events go to a journal first, so that they are recovered like any others."""
    if not _has_log(path) or _fit_together(path) or not _is_valid_alone(path):
        return
    real, journal = path.resolve(), backups.new_journal()
    with explaining_write(path), draft_in(real.parent) as draft:
        with reading(path, is_closed=True) as alone:
            add_to_journal(journal, only_unknown(alone, salvaged_rows(path, only_log=True)))
        sync_file(journal)
        # A process that has the file open writes nothing more into it once another has taken its name.
        shutil.copy(real, draft)
        for stale in (write_ahead_log(real), Path(f"{real}-shm")):
            stale.unlink(missing_ok=True)
        move_durably(draft, real)


def _has_log(path: Path) -> bool:
    with suppress(FileNotFoundError):
        return write_ahead_log(path).stat().st_size > 0
    return False


def _noted_base(db: sqlite3.Connection) -> rows.Place:
    base: rows.Place = db.execute("SELECT place, id FROM log_base").fetchone() or rows.START
    return base


def _fit_together(path: Path) -> bool:
    with suppress(sqlite3.Error, UnicodeError), reading(path) as both:
        check_pages(both, "integrity_check")
        formats_of(both, path)
        both.execute("ATTACH ? AS alone", (address(path, is_closed=True),))
        return not both.execute("SELECT id FROM alone.events EXCEPT SELECT id FROM main.events").fetchone()
    return False


def _is_valid_alone(path: Path) -> bool:
    with suppress(sqlite3.Error, UnicodeError), reading(path, is_closed=True) as alone:
        check_pages(alone, "integrity_check")
        return bool(formats_of(alone, path))
    return False
