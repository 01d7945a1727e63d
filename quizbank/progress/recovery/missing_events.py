"""Getting back the events that backups and journals hold and the progress file lacks."""

import sqlite3
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from quizbank.progress import derived, rows
from quizbank.progress.database import in_bulk, reading
from quizbank.progress.migrations import applied_migrations, records_going_back
from quizbank.progress.recovery import going_back
from quizbank.progress.recovery.backups import Backup, Backups, contains
from quizbank.progress.recovery.journals import journal_rows, latest_ids
from quizbank.progress.rows import EventRow
from quizbank.system.reporting import Reporter


class Recovered(NamedTuple):
    added: int
    removed: int  # Left out on purpose earlier.


def copies_to_compare(db: sqlite3.Connection, backups: Backups) -> list[Path]:
    """Those that may hold more than the file. It reads one event of each, so it is quick at any size."""
    found = []
    for backup in backups.listed():
        with suppress(sqlite3.Error, UnicodeError), reading(backup.path, is_closed=True) as copy:
            if not rows.has_grown_from(db, rows.last_place(copy)):
                found.append(backup.path)
    for journal in backups.journals():
        if (latest := next(latest_ids(journal), None)) and not rows.holds(db, latest):
            found.append(journal)
    compared = {name for (name,) in db.execute("SELECT name FROM compared_copies")}
    return [path for path in found if _version(path) not in compared]


def recover(
    db: sqlite3.Connection, backups: Backups, copies: Sequence[Path], reporter: Reporter
) -> Recovered:
    """Inside a transaction."""
    versions = [(_version(path),) for path in copies]
    with in_bulk(db):
        added = add_unknown(db, (row for path in copies for row in unknown_rows(db, path)))
        recovered = settle(db, backups, added, reporter)
    db.executemany("REPLACE INTO compared_copies VALUES (?)", versions)
    return recovered


def add_unknown(db: sqlite3.Connection, found: Iterable[EventRow]) -> dict[str, tuple[str, str]]:
    """Returns the bank and item of each by its id, for `settle`. The records of going back are not listed."""
    added = {}
    for row in found:
        rows.insert(db, row)
        if row[3] not in rows.GOING_BACK:
            added[row[0]] = (row[4], row[5])
    return added


def settle(
    db: sqlite3.Connection, backups: Backups, added: dict[str, tuple[str, str]], reporter: Reporter
) -> Recovered:
    """Removes what was left out on purpose, and schedules the rest of what was `added`."""
    going_back.leave_out(db, _left_out_without_record(backups, added))
    unwanted = going_back.left_out(db)
    going_back.remove_present(db, unwanted & added.keys())
    removed = going_back.remove_present(db, unwanted - added.keys())
    wanted = [item for name, item in added.items() if name not in unwanted]
    derived.refresh_all(db, {*wanted, *removed}, reporter)
    return Recovered(len(wanted), len(removed))


def unknown_rows(db: sqlite3.Connection, copy: Path) -> Iterator[EventRow]:
    """As far as the backup or journal can be read."""
    return only_unknown(db, journal_rows(copy) if copy.suffix == ".jsonl" else _backup_rows(copy))


def only_unknown(db: sqlite3.Connection, found: Iterable[EventRow]) -> Iterator[EventRow]:
    """An event that is known stays as it is, since its other copy may be garbled."""
    from quizbank.progress.event_validation import BadRecord, checked_row

    for row in found:
        if not rows.holds(db, row[0]):
            with suppress(BadRecord):
                yield checked_row(row)


def _backup_rows(path: Path) -> Iterator[EventRow]:
    with suppress(sqlite3.Error, UnicodeError), reading(path, is_closed=True) as db:
        yield from db.execute("SELECT * FROM events")


def _version(copy: Path) -> str:
    with suppress(FileNotFoundError):
        return f"{copy.name} {copy.stat().st_size}"
    return copy.name


def _left_out_without_record(backups: Backups, added: Collection[str]) -> Iterator[tuple[str, str]]:
    """Release 0.2.0 kept no record of going back, but its backups show it."""
    files = backups.files()
    if not added or not (turn := next((each for each in files if _went_back_at(each, files)), None)):
        return
    suspects = set(added)
    later = [each.path for each in backups.listed() if each.number > turn.number]
    for row in (row for path in later for row in _backup_rows(path)):
        suspects.discard(row[0])
    for each in backups.listed():
        if each.number <= turn.number:
            yield from ((row[0], row[4]) for row in _backup_rows(each.path) if row[0] in suspects)


def _went_back_at(replaced: Backup, files: Sequence[Backup]) -> bool:
    """It set the file aside, and at once made an automatic backup that held less than the one before."""
    if replaced.reason not in ("restore", "damaged"):
        return False
    valid = [each for each in files if each.reason != "damaged"]
    before = next((each for each in valid if each.number <= replaced.number), None)
    after = next((each for each in reversed(valid) if each.number > replaced.number), None)
    if not before or not after or (after.number == replaced.number + 1 and after.reason != "automatic"):
        return False
    with suppress(sqlite3.Error, UnicodeError), reading(before.path, is_closed=True) as db:
        return not records_going_back(applied_migrations(db)) and not contains(after.path, before.path)
    return False
