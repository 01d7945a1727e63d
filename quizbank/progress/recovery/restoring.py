"""Putting a backup in the place of the progress file, with every newer event that can still be read."""

import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from quizbank.progress.database import formats_of, in_bulk, open_database, reading, write_ahead_log, writing
from quizbank.progress.file_lock import alone_with
from quizbank.progress.recovery import going_back
from quizbank.progress.recovery.backups import Backup, Backups
from quizbank.progress.recovery.integrity import check_fully, check_pages
from quizbank.progress.recovery.missing_events import add_unknown, only_unknown, settle, unknown_rows
from quizbank.progress.recovery.salvage import salvaged_rows
from quizbank.progress.rows import EventRow, count_events
from quizbank.system.databases import Damaged, explaining_failure, make_durable
from quizbank.system.errors import QuizbankError
from quizbank.system.files import explaining_write, move_durably
from quizbank.system.reporting import SILENT, Reporter
from quizbank.system.temp_files import draft_in


class Restored(NamedTuple):
    backup: Backup | None  # None if there was no valid one.
    newer_events: int
    events: int
    kept: Path | None  # The file that was replaced.
    was_damaged: bool


def restore(
    path: Path, chosen: Backup | None, reporter: Reporter = SILENT, *, exact: bool = False
) -> Restored:
    """By default the newest valid backup. If it is stopped, nothing is lost and it can be run again."""
    backups = Backups(path)
    with alone_with(path), explaining_write(path), draft_in(path.resolve().parent) as folder:
        base = _valid(chosen, backups.listed(), reporter)
        if exact and not base:
            raise QuizbankError("There is no valid backup to go back to. Nothing was changed.")
        folder.mkdir()
        draft = folder / "restored.db"
        if base:  # Now, since the next backup may take its place.
            shutil.copyfile(base.path, draft)
        kept, is_valid = _keep_present(path, backups, reporter)
        newer = [each for each in backups.files() if not base or each.number > base.number]
        damaged = [each.path for each in newer if each.reason == "damaged" and not is_valid]
        with closing(open_database(draft, reporter)) as db, explaining_failure(path):
            with writing(db, reporter), in_bulk(db):
                added = _fill(db, backups, damaged, reporter, exact=exact, is_named=exact or bool(chosen))
            events = count_events(db)
            db.execute("PRAGMA journal_mode = DELETE")  # Fails aloud if the disk has no room for the log.
        if not is_valid:
            # In this order, a kill leaves no file that seems whole, nor the old log beside the new file.
            real = path.resolve()
            for old in (real, write_ahead_log(real), *(Path(f"{real}-{end}") for end in ("shm", "journal"))):
                old.unlink(missing_ok=True)
        move_durably(draft, path.resolve())
        backups.make("automatic")  # So that what was salvaged or recorded outlives this file.
    return Restored(base, added, events, kept, bool(kept) and not is_valid)


def _valid(chosen: Backup | None, listed: Sequence[Backup], reporter: Reporter) -> Backup | None:
    for backup in [chosen] if chosen else listed:
        try:
            with explaining_failure(backup.path, "Choose another backup." if chosen else "Passing over it."):
                _verify(backup.path, reporter, is_closed=True)
            return backup
        except Damaged as damage:
            if chosen:
                raise
            reporter.notify(str(damage))
    return None


def _verify(path: Path, reporter: Reporter, *, is_closed: bool) -> None:
    with reading(path, is_closed=is_closed) as db:
        formats_of(db, path)
        with in_bulk(db):
            check_fully(db, reporter)


def _keep_present(path: Path, backups: Backups, reporter: Reporter) -> tuple[Path | None, bool]:
    """Where the present file is kept, if there is anything to keep, and whether it is valid."""
    log = write_ahead_log(path)
    if path.exists() and path.stat().st_size > 1:
        with suppress(Damaged), explaining_failure(path):
            _verify(path, reporter, is_closed=not log.exists())
            with closing(sqlite3.connect(path, timeout=0.5)) as db:
                make_durable(db)
                # This empties the log into the file, and fails if any other program has that open.
                db.execute("PRAGMA journal_mode = DELETE")
            return backups.make("restore"), True
    if not any(file.exists() and file.stat().st_size for file in (path, log)):
        return None, False
    backups.folder.mkdir(exist_ok=True, mode=0o700)
    kept = backups.next_path("damaged")
    for file, target in ((log, write_ahead_log(kept)), (path, kept)):
        with draft_in(backups.folder) as draft:
            draft.touch()
            if file.exists():
                shutil.copyfile(file, draft)
            if file.exists() or target == kept:
                move_durably(draft, target)
    return kept, False


def _fill(
    db: sqlite3.Connection,
    backups: Backups,
    damaged: Sequence[Path],
    reporter: Reporter,
    *,
    exact: bool,
    is_named: bool,
) -> int:
    """Adds and counts the events that are known elsewhere. With `exact`, it records them as left out."""
    added = add_unknown(db, _unknown_rows(db, backups, damaged, reporter))
    if is_named:  # Whoever names a backup wants all of it.
        going_back.keep_present(db, but=added)
    if exact:
        going_back.leave_out(db, ((name, bank) for name, (bank, _) in added.items()))
    return settle(db, backups, added, reporter).added


def _unknown_rows(
    db: sqlite3.Connection, backups: Backups, damaged: Sequence[Path], reporter: Reporter
) -> Iterator[EventRow]:
    """The most trusted copies first."""
    for copy in backups.copies():
        yield from unknown_rows(db, copy)
    for path in [*damaged, *(each.path for each in backups.listed() if not _can_be_read(each.path))]:
        yield from only_unknown(db, salvaged_rows(path, reporter))


def _can_be_read(backup: Path) -> bool:
    with suppress(sqlite3.Error, UnicodeError), reading(backup, is_closed=True) as db:
        check_pages(db, "quick_check")
        return True
    return False
