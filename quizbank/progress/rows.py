"""Events as rows of the `events` table."""

import json
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime
from functools import lru_cache
from json.encoder import encode_basestring_ascii
from sqlite3 import Connection
from typing import get_args

from quizbank.model.events import BringBack, Detail, Event, LeaveOut
from quizbank.schedule.order import in_order
from quizbank.system.databases import BadContent

_DETAILS: dict[str, type[Detail]] = {kind.name: kind for kind in get_args(Detail)}
COLUMNS = ("id", "at", "day", "event", "bank", "item")
# Left out unless set, so that an event has one form in every release.
OPTIONAL = ("key", "self_judged", "form", "clock")
GOING_BACK = (LeaveOut.name, BringBack.name)
IS_GOING_BACK = f"event != 'answer' AND event IN {GOING_BACK}"  # The first part lets an index be used.

EventRow = tuple[str, ...]
Place = tuple[int, str]  # An event's row number in one file, and its id.
START: Place = (0, "")

# What SQLite can check of an event by itself, which is quick.
IS_WELL_FORMED = "json_valid(detail) AND " + " AND ".join(
    f"typeof({column}) = 'text'" for column in (*COLUMNS, "detail")
)

stored_detail = json.JSONEncoder(check_circular=False).encode
parsed_detail = json.JSONDecoder().raw_decode


def row_of(event: Event) -> EventRow:
    fields = vars(event.detail) | {"clock": event.clock and stored_time(event.clock)}
    detail = stored_detail({name: value for name, value in fields.items() if value or name not in OPTIONAL})
    day, name = event.day.isoformat(), event.detail.name
    return (event.id, stored_time(event.at), day, name, event.bank, event.item, detail)


def stored_time(at: datetime) -> str:
    return at.astimezone(UTC).isoformat("T", "microseconds")[:-6] + "Z"


def line_of(row: EventRow) -> str:
    """One flat JSON object. It is all ASCII, which no shell's redirection can garble."""
    id_, at, day, name, bank, item = map(encode_basestring_ascii, row[:6])
    rest = "}" if row[6] == "{}" else f", {row[6][1:]}"
    return f'{{"id": {id_}, "at": {at}, "day": {day}, "event": {name}, "bank": {bank}, "item": {item}{rest}\n'


def count_events(db: Connection) -> int:
    count: int = db.execute("SELECT count(*) FROM events").fetchone()[0]
    return count


def insert(db: Connection, row: EventRow) -> None:
    db.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)", row)


def holds(db: Connection, event_id: str) -> bool:
    return bool(db.execute("SELECT 1 FROM events WHERE id = ?", (event_id,)).fetchall())


def last_place(db: Connection) -> Place:
    found: list[Place] = db.execute("SELECT rowid, id FROM events ORDER BY rowid DESC LIMIT 1").fetchall()
    return found[0] if found else START


def has_grown_from(db: Connection, end: Place) -> bool:
    """Whether this is the file that once ended at `end`. If so, it holds all that it held then."""
    return end == START or bool(db.execute("SELECT 1 FROM events WHERE rowid = ? AND id = ?", end).fetchall())


def select_events(db: Connection, where: str, values: Sequence[str]) -> Iterator[Event]:
    return map(_event_of, db.execute(f"SELECT * FROM events {where}", values))


@lru_cache(maxsize=2**13)  # An item's history is read before an answer, after it, and again for a retry.
def _event_of(row: EventRow) -> Event:
    id_, at, day, name, bank, item, stored = row
    try:
        fields = parsed_detail(stored)[0]
        clock = datetime.fromisoformat(fields.pop("clock")) if "clock" in fields else None
        detail = _DETAILS[name](**fields)
        return Event(id_, datetime.fromisoformat(at), date.fromisoformat(day), bank, item, detail, clock)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise BadContent(f"event {id_!r} is unreadable") from error


def history(db: Connection, bank: str, keys: Sequence[str], today: date | None = None) -> list[Event]:
    """In the order in which they happened."""
    return list(in_order(as_stamped(db, bank, keys), today))


def as_stamped(db: Connection, bank: str, keys: Sequence[str]) -> list[Event]:
    where = f"WHERE bank = ? AND item IN ({', '.join('?' * len(keys))}) AND event NOT IN {GOING_BACK}"
    return list(select_events(db, f"{where} ORDER BY at, id", (bank, *keys)))
