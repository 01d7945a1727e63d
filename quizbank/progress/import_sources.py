"""Reading the events of an export, or of another machine's progress file."""

import io
import json
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import BinaryIO

from quizbank.progress.database import TooNew, formats_of, reading, write_ahead_log
from quizbank.progress.event_validation import BadRecord, checked_row, row_from_json
from quizbank.progress.rows import EventRow, count_events
from quizbank.system.databases import BadContent, Damaged, explaining_failure
from quizbank.system.errors import RefusedInput
from quizbank.system.folders import LOG_FILE, Folders
from quizbank.system.reporting import Reporter
from quizbank.system.temp_files import draft_in

_LONGEST_LINE = 2**24
_UNCHANGED = "Nothing was imported."


class PendingRows:
    """Rows that wait until every file has been read, in a file that SQLite removes even after a kill."""

    def __init__(self, rows: Iterable[EventRow], reporter: Reporter) -> None:
        self._reporter = reporter
        self._db = sqlite3.connect("")
        with explaining_failure(Path("the temporary folder")), self._db:
            self._db.execute("CREATE TABLE events (id, at, day, event, bank, item, detail)")
            self._db.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
        self.count = count_events(self._db)

    def __iter__(self) -> Iterator[EventRow]:
        return self._reporter.track(self._db.execute("SELECT * FROM events"), self.count, "Merging")

    def close(self) -> None:
        self._db.close()


def exported_rows(content: BinaryIO, name: str, reporter: Reporter) -> Iterator[EventRow]:
    """`content` is JSON Lines, and can seek."""
    encoding = json.detect_encoding(content.read(4))
    content.seek(0)
    count = sum(block.count(b"\n") for block in iter(partial(content.read, 2**20), b""))
    content.seek(0)
    # Undecodable bytes are let through, so that their line can be named.
    text, number, line = io.TextIOWrapper(content, encoding, "surrogateescape"), 0, ""
    lines = iter(partial(text.readline, _LONGEST_LINE), "")
    try:
        for number, line in enumerate(reporter.track(lines, count, "Reading"), 1):  # noqa: B007
            if len(line) == _LONGEST_LINE:
                raise BadRecord(f"the line has more than {_LONGEST_LINE:,} characters")
            if not line.isascii():
                line = line.lstrip("\ufeff").encode().decode()  # Files that were joined keep their marks.
            if line.strip():
                yield row_from_json(line)
    except (BadRecord, UnicodeError) as error:
        cause = error if isinstance(error, BadRecord) else "the text is neither UTF-8 nor UTF-16"
        is_other_file = number <= 1 and not line.startswith("{")
        kinds = " Give an export, a progress.db or an Anki package." if is_other_file else ""
        raise RefusedInput(f"{name}:{max(number, 1)}: {cause}. {_UNCHANGED}{kinds}") from error


def database_rows(path: Path, folders: Folders, reporter: Reporter) -> Iterator[EventRow]:
    """Neither the file nor its folder is changed."""
    remedy = f"{_UNCHANGED} Run `quizbank progress restore` on its machine, or export from there."
    try:
        with ExitStack() as stack, explaining_failure(path, remedy):
            if (log := write_ahead_log(path)).exists():  # SQLite cannot read that without writing beside it.
                folder = stack.enter_context(draft_in(folders.data_file(LOG_FILE).parent))
                folder.mkdir()
                shutil.copyfile(log, write_ahead_log(folder / "copy"))
                db = stack.enter_context(reading(Path(shutil.copyfile(path, folder / "copy"))))
            else:
                db = stack.enter_context(reading(path, is_closed=True))
            yield from _checked_rows(db, path, reporter)
    except (Damaged, TooNew) as error:
        raise RefusedInput(str(error)) from error


def _checked_rows(db: sqlite3.Connection, path: Path, reporter: Reporter) -> Iterator[EventRow]:
    table = "SELECT 1 FROM sqlite_master WHERE name = 'events' AND type = 'table'"
    if not db.execute(table).fetchall() or not formats_of(db, path):
        raise RefusedInput(f"{path} is a database, but not quizbank's progress.db. {_UNCHANGED}")
    count, number = count_events(db), 0
    for number, row in enumerate(reporter.track(db.execute("SELECT * FROM events"), count, "Reading"), 1):
        try:
            yield checked_row(row)
        except BadRecord as error:
            raise RefusedInput(f"{path}: row {number} of its events: {error}. {_UNCHANGED}") from error
    if number != count:
        raise BadContent("its events and their index differ")
