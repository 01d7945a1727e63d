"""The append-only event log, and the item state derived from it."""

import json
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from datetime import UTC, date, datetime
from itertools import count
from pathlib import Path
from typing import Any, Self

from quizbank.model.events import Answer, Detail, Event, ItemState, Regrade, Undo
from quizbank.progress.database import open_database, writing
from quizbank.schedule.replay import replayed
from quizbank.system.databases import explaining_failure
from quizbank.system.folders import data_file

_DETAILS: dict[str, type[Detail]] = {Answer.name: Answer, Regrade.name: Regrade, Undo.name: Undo}
_COLUMNS = ("id", "at", "day", "event", "bank", "item")


class ProgressLog:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_file("progress.db")
        self._db = open_database(self.path)
        # Ids rise within a process, so events of the same instant keep their order.
        prefix = uuid.uuid4().hex[:24]
        self._ids = (f"{prefix}{number:08x}" for number in count())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is appended inside is on disk when the block ends, or none of it is."""
        with explaining_failure(self.path), writing(self._db):
            yield

    def check_writable(self) -> None:
        """Fail now, and not after the student has worked out an answer."""
        with self.transaction():
            self._db.execute("DELETE FROM item_state WHERE false")

    def append(self, at: datetime, day: date, bank: str, item: str, detail: Detail) -> str:
        """Add an event inside a transaction, and return its id."""
        event_id, moment = next(self._ids), at.astimezone(UTC).isoformat(timespec="microseconds")
        row = (event_id, moment.replace("+00:00", "Z"), day.isoformat(), detail.name, bank, item)
        self._db.execute(
            "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)", (*row, json.dumps(asdict(detail)))
        )
        self._db.execute("DELETE FROM item_state WHERE bank = ? AND item = ?", (bank, item))
        if state := replayed(self.history(bank, [item])):
            days = (state.last_day.isoformat(), state.due.isoformat())
            self._db.execute(
                "INSERT INTO item_state VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (bank, item, state.stability, state.difficulty, *days, state.reviews, state.misses),
            )
        return event_id

    def history(self, bank: str, keys: Sequence[str]) -> list[Event]:
        return self._events(f"bank = ? AND item IN ({', '.join('?' * len(keys))})", bank, *keys)

    def events_since(self, bank: str, day: date) -> list[Event]:
        return self._events("bank = ? AND day >= ?", bank, day.isoformat())

    def states(self, bank: str) -> dict[str, ItemState]:
        """By the key that the events were stored under."""
        rows = self._rows("SELECT * FROM item_state WHERE bank = ?", bank)
        return {
            item: ItemState(stability, difficulty, date.fromisoformat(last), date.fromisoformat(due), *counts)
            for _, item, stability, difficulty, last, due, *counts in rows
        }

    def records(self) -> Iterator[dict[str, Any]]:
        """Every event as one flat record, in log order."""
        for *row, detail in self._rows("SELECT * FROM events ORDER BY at, id"):
            yield dict(zip(_COLUMNS, row, strict=True)) | json.loads(detail)

    def _events(self, where: str, *values: str) -> list[Event]:
        rows = self._rows(f"SELECT * FROM events WHERE {where} ORDER BY at, id", *values)
        return [
            Event(id_, datetime.fromisoformat(at), date.fromisoformat(day), bank, item, _detail(name, detail))
            for id_, at, day, name, bank, item, detail in rows
        ]

    def _rows(self, sql: str, *values: str) -> Iterator[Any]:
        with explaining_failure(self.path):
            yield from self._db.execute(sql, values)


def _detail(name: str, stored: str) -> Detail:
    return _DETAILS[name](**json.loads(stored))
