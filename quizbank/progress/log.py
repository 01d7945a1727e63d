"""The append-only event log, and what can be read from it without a replay."""

import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import date, datetime
from functools import partial
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple, Self

from quizbank.model.events import WHOLE_BANK, DayTotals, Detail, Event, ItemState, Marks
from quizbank.progress import checkpoints, derived, rows
from quizbank.progress.database import in_bulk
from quizbank.progress.file_lock import sharing
from quizbank.progress.merging import merge
from quizbank.progress.recovery import going_back
from quizbank.progress.recovery.auto_backup import AutoBackup
from quizbank.progress.recovery.backups import Backups, Reason
from quizbank.progress.recovery.integrity import check_fully
from quizbank.progress.states import day_of, read_states
from quizbank.progress.store import Store
from quizbank.schedule.calibration import Calibration
from quizbank.schedule.order import stamped_last
from quizbank.schedule.preferences import Preferences, preferences_from
from quizbank.system.databases import BadContent, Busy
from quizbank.system.reporting import SILENT, Reporter


class Revision(NamedTuple):
    """Each part changes whenever there is a write."""

    by_others: object
    own: int


class ProgressLog:
    def __init__(self, path: Path, reporter: Reporter = SILENT) -> None:
        self.path, self.reporter = path, reporter
        self.waits = True  # For another process that is writing. If not, a write raises Busy.
        self._backups, self._auto_backup = Backups(self.path), AutoBackup(self.path)
        with ExitStack() as stack:
            stack.enter_context(sharing(path, reporter))
            self._store = Store(path, reporter)
            stack.callback(self._store.close)
            with self._store.reading(wait=True):
                self._close = stack.pop_all().close
        # Ids rise within a process, so events of the same instant keep their order.
        prefix = uuid.uuid4().hex[:24]
        self._ids = (f"{prefix}{number:08x}" for number in count())

    @property
    def _db(self) -> Connection:
        return self._store.db

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if failure is None:
                with self._store.reading():
                    self._auto_backup.finish(self.reporter.notify)
        finally:
            self._close()

    def back_up(self, reason: Reason) -> None:
        self._backups.make(reason)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is appended inside is on disk when the block ends, or none of it is."""
        with self._store.writing(wait=self.waits):
            yield

    def check_writable(self) -> None:
        """Fail now, and not after the student has worked out an answer."""
        # If another process is writing, the file can be written.
        with suppress(Busy), self._store.writing(wait=False):
            self._db.execute("DELETE FROM item_state WHERE false")

    def append(
        self, at: datetime, day: date, bank: str, item: str, detail: Detail, was: Sequence[str] = ()
    ) -> str:
        """Add an event inside a transaction, and return its id. `was` are the item's earlier keys."""
        event_id = self._insert(at, day, bank, item, detail, was)
        derived.refresh_one(self._db, bank, item, day.toordinal())
        return event_id

    def append_to_each(
        self, at: datetime, day: date, bank: str, items: Sequence[Sequence[str]], detail: Detail
    ) -> None:
        """As `append`, but quicker for many. Each item is given by all its keys, the present one last."""
        for *was, item in items:
            self._insert(at, day, bank, item, detail, was)
        derived.refresh_all(self._db, [(bank, keys[-1]) for keys in items], self.reporter)

    def _insert(
        self, at: datetime, day: date, bank: str, item: str, detail: Detail, was: Sequence[str]
    ) -> str:
        event = Event(next(self._ids), at, day, bank, item, detail)
        event = stamped_last(event, rows.as_stamped(self._db, bank, [item, *was]))
        rows.insert(self._db, rows.row_of(event))
        self._auto_backup.begin()
        return event.id

    def merge_rows(self, batches: Iterable[Iterable[rows.EventRow]]) -> list[int]:
        """Add the events that are not here yet, all or none and in any order, and count them by batch.

        A backup comes before the first change. It is for what the student asks to import, so it removes
        nothing and overrules going back.
        """
        with self.transaction():
            counts = merge(self._db, batches, self.reporter, before_change=partial(self.back_up, "import"))
            kept = going_back.keep_present(self._db)
        if kept:
            self.reporter.notify(
                f"Events that a `restore --exact` had left out, and that count again: {kept:,}."
            )
        return counts

    def recover(self) -> None:
        """Gets back any event that only a backup or a journal holds. Opening does a quicker check."""
        self._store.compare_all(wait=self.waits)

    def verify(self) -> None:
        """Raises Damaged unless the file and every event in it are valid."""
        with self._store.reading(), in_bulk(self._db):
            check_fully(self._db, self.reporter)

    def rebuild(self) -> None:
        """Make all derived state anew from the events."""
        with self.transaction(), in_bulk(self._db):
            derived.rebuild(self._db, self.reporter)

    def revision(self) -> Revision:
        return Revision((*self._rows("PRAGMA data_version"), self._store.openings), self._db.total_changes)

    def history(self, bank: str, keys: Sequence[str], today: date | None = None) -> list[Event]:
        """In the order in which they happened. With `today`, any that are dated later count as misdated."""
        with self._store.reading():
            return rows.history(self._db, bank, keys, today)

    def holds(self, event_id: str) -> bool:
        with self._store.reading():
            return rows.holds(self._db, event_id)

    def reset_items(self, bank: str) -> set[str]:
        sql = "SELECT item FROM events WHERE event != 'answer' AND event = 'reset' AND bank = ?"
        return {item for (item,) in self._rows(sql, bank)}

    def item_keys(self, bank: str) -> set[str]:
        """Every key that an event of the bank names."""
        return {item for (item,) in self._rows("SELECT DISTINCT item FROM events WHERE bank = ?", bank)}

    def event_count(self) -> int:
        with self._store.reading():
            return rows.count_events(self._db)

    def lines(self) -> Iterator[str]:
        """Every event as a line of JSON, in log order."""
        with self._store.reading():
            for row in self._db.execute(f"SELECT *, {rows.IS_WELL_FORMED} FROM events ORDER BY at, id"):
                if not row[-1]:
                    raise BadContent(f"event {row[0]!r} is unreadable")
                yield rows.line_of(row)

    def states(self, bank: str) -> dict[str, ItemState]:
        """By the key that the events were stored under, as are `marks` and `answers_on`."""
        with self._store.reading():
            return read_states(self._db, bank)

    def learnt_keys(self, bank: str) -> dict[str, str]:
        return dict(self._rows("SELECT item, key FROM item_state WHERE bank = ? AND key != ''", bank))

    def marks(self, bank: str) -> dict[str, Marks]:
        found = self._rows("SELECT item, suspended, flag FROM item_marks WHERE bank = ?", bank)
        return {item: Marks(bool(suspended), flag) for item, suspended, flag in found}

    def answers_on(self, bank: str, day: date) -> dict[str, int]:
        sql = "SELECT item, answers FROM item_days WHERE bank = ? AND day = ?"
        return dict(self._rows(sql, bank, day.toordinal()))

    def day_totals(self, bank: str) -> dict[date, DayTotals]:
        found = self._rows("SELECT * FROM day_totals WHERE bank = ? ORDER BY day", bank)
        return {day_of(row[1]): DayTotals._make(row[2:]) for row in found}

    def due_counts(self, bank: str, first: date, last: date) -> dict[date, int]:
        sql = "SELECT due, count(*) FROM item_state WHERE bank = ? AND due BETWEEN ? AND ? GROUP BY due"
        return {
            day_of(due): items for due, items in self._rows(sql, bank, first.toordinal(), last.toordinal())
        }

    def preferences(self, bank: str) -> Preferences:
        return preferences_from(self.history(bank, [WHOLE_BANK]))

    def calibration(self, bank: str, today: date) -> Calibration:
        with self._store.reading():
            return checkpoints.calibration(self._db, bank, today)

    def _rows(self, sql: str, *values: str | int) -> Iterator[Any]:
        with self._store.reading():
            yield from self._db.execute(sql, values)
