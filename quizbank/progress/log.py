"""The append-only event log, and what can be read from it without a replay."""

import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import date, datetime, timedelta
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, Self

from quizbank.model.events import WHOLE_BANK, DayTotals, Detail, Event, ItemState, Marks
from quizbank.progress import checkpoints, derived, rows
from quizbank.progress.backups import Backups, Reason
from quizbank.progress.database import REMEDY, in_bulk, open_database, writing
from quizbank.progress.merging import merge
from quizbank.progress.sharing import sharing
from quizbank.progress.soundness import check_fully
from quizbank.progress.states import day_of, read_states
from quizbank.progress.upkeep import Upkeep
from quizbank.schedule.calibration import Calibration
from quizbank.schedule.preferences import Preferences, preferences_from
from quizbank.system.databases import BadContent, Busy, explaining_failure
from quizbank.system.folders import data_file
from quizbank.system.waiting import announce


class ProgressLog:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_file("progress.db")
        self.waits = True  # For another process that is writing. If not, a write raises Busy.
        self.notify: Callable[[str], object] = announce  # Takes what the student should be told.
        self._backups, self._upkeep = Backups(self.path), Upkeep(self.path)
        with ExitStack() as stack:
            stack.enter_context(sharing(self.path))
            self._backups.refuse_to_start_anew()
            self._db = open_database(self.path, self._backups.prepare_migration)
            stack.callback(self._db.close)
            self._close = stack.pop_all().close
        # Ids rise within a process, so events of the same instant keep their order.
        prefix = uuid.uuid4().hex[:24]
        self._ids = (f"{prefix}{number:08x}" for number in count())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if failure is None:
                self._upkeep.finish()
        finally:
            self._close()

    def back_up(self, reason: Reason) -> None:
        self._backups.make(reason)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is appended inside is on disk when the block ends, or none of it is."""
        with explaining_failure(self.path, REMEDY), writing(self._db, wait=self.waits):
            yield

    def check_writable(self) -> None:
        """Fail now, and not after the student has worked out an answer."""
        # If another process is writing, the file can be written.
        with suppress(Busy), explaining_failure(self.path, REMEDY), writing(self._db, wait=False):
            self._db.execute("DELETE FROM item_state WHERE false")

    def append(
        self, at: datetime, day: date, bank: str, item: str, detail: Detail, was: Sequence[str] = ()
    ) -> str:
        """Add an event inside a transaction, and return its id. `was` are the item's earlier keys."""
        # If a clock is or was wrong, the event must still come after those that it follows.
        for key in (item, *was):
            [(latest,)] = self._rows("SELECT max(at) FROM events WHERE bank = ? AND item = ?", bank, key)
            if latest:
                at = max(at, datetime.fromisoformat(latest) + timedelta(microseconds=1))
        event = Event(next(self._ids), at, day, bank, item, detail)
        self._db.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)", rows.row_of(event))
        derived.refresh_one(self._db, bank, item, day.toordinal())
        self._upkeep.begin()
        return event.id

    def merge(self, events: Iterable[Event]) -> int:
        """Add those of `events` that are not here yet, all or none, and count them. Any order will do."""
        return self.merge_rows([map(rows.row_of, events)])[0]

    def merge_rows(self, batches: Iterable[Iterable[rows.Row]]) -> list[int]:
        """As `merge`, with a count for each batch. A backup comes before the first change."""
        with self.transaction():
            return merge(self._db, batches, before_change=partial(self.back_up, "import"))

    def verify(self) -> None:
        """Raises Damaged unless the file and every event in it are sound."""
        with explaining_failure(self.path, REMEDY), in_bulk(self._db):
            check_fully(self._db)

    def rebuild(self) -> None:
        """Make all derived state anew from the events."""
        with self.transaction(), in_bulk(self._db):
            derived.rebuild(self._db)

    def revision(self) -> object:
        """Changes whenever this or another process writes."""
        return self._db.total_changes, *self._rows("PRAGMA data_version")

    def history(self, bank: str, keys: Sequence[str]) -> list[Event]:
        with explaining_failure(self.path, REMEDY):
            return rows.history(self._db, bank, keys)

    def events(self, bank: str | None = None) -> Iterator[Event]:
        """Every event, or every one of a bank, in log order."""
        where, values = ("", ()) if bank is None else ("WHERE bank = ?", (bank,))
        with explaining_failure(self.path, REMEDY):
            yield from rows.select_events(self._db, f"{where} ORDER BY at, id", values)

    def event_count(self) -> int:
        with explaining_failure(self.path, REMEDY):
            return rows.count_events(self._db)

    def lines(self) -> Iterator[str]:
        """Every event as a line of JSON, in log order."""
        with explaining_failure(self.path, REMEDY):
            for row in self._db.execute(f"SELECT *, {rows.IS_WELL_FORMED} FROM events ORDER BY at, id"):
                if not row[-1]:
                    raise BadContent(f"event {row[0]!r} is unreadable")
                yield rows.line_of(row)

    def states(self, bank: str) -> dict[str, ItemState]:
        """By the key that the events were stored under, as are `marks` and `answers_on`."""
        with explaining_failure(self.path, REMEDY):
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
        with explaining_failure(self.path, REMEDY):
            return checkpoints.calibration(self._db, bank, today)

    def _rows(self, sql: str, *values: str | int) -> Iterator[Any]:
        with explaining_failure(self.path, REMEDY):
            yield from self._db.execute(sql, values)
