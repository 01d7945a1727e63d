"""Events as rows of the `events` table."""

import json
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime
from functools import lru_cache
from json.encoder import encode_basestring_ascii
from sqlite3 import Connection
from typing import get_args

from quizbank.model.events import Detail, Event
from quizbank.system.databases import BadContent

_DETAILS: dict[str, type[Detail]] = {kind.name: kind for kind in get_args(Detail)}
COLUMNS = ("id", "at", "day", "event", "bank", "item")
OPTIONAL = ("key", "self_judged")  # Left out unless set, so that an event has one form in every release.

Row = tuple[str, ...]

# What SQLite can check of an event by itself, which is quick.
IS_WELL_FORMED = "json_valid(detail) AND " + " AND ".join(
    f"typeof({column}) = 'text'" for column in (*COLUMNS, "detail")
)

stored_detail = json.JSONEncoder(check_circular=False).encode
parsed_detail = json.JSONDecoder().raw_decode


def row_of(event: Event) -> Row:
    detail = stored_detail(
        {name: value for name, value in vars(event.detail).items() if value or name not in OPTIONAL}
    )
    day, name = event.day.isoformat(), event.detail.name
    return (event.id, stored_time(event.at), day, name, event.bank, event.item, detail)


def stored_time(at: datetime) -> str:
    return at.astimezone(UTC).isoformat("T", "microseconds")[:-6] + "Z"


def line_of(row: Row) -> str:
    """One flat JSON object. It is all ASCII, which no shell's redirection can garble."""
    id_, at, day, name, bank, item = map(encode_basestring_ascii, row[:6])
    rest = "}" if row[6] == "{}" else f", {row[6][1:]}"
    return f'{{"id": {id_}, "at": {at}, "day": {day}, "event": {name}, "bank": {bank}, "item": {item}{rest}\n'


def count_events(db: Connection) -> int:
    count: int = db.execute("SELECT count(*) FROM events").fetchone()[0]
    return count


def select_events(db: Connection, where: str, values: Sequence[str]) -> Iterator[Event]:
    return map(_event_of, db.execute(f"SELECT * FROM events {where}", values))


@lru_cache(maxsize=2**13)  # An item's history is read before an answer, after it, and again for a retry.
def _event_of(row: Row) -> Event:
    id_, at, day, name, bank, item, stored = row
    try:
        detail = _DETAILS[name](**parsed_detail(stored)[0])
        return Event(id_, datetime.fromisoformat(at), date.fromisoformat(day), bank, item, detail)
    except (KeyError, TypeError, ValueError) as error:
        raise BadContent(f"event {id_!r} is unreadable") from error


def history(db: Connection, bank: str, keys: Sequence[str]) -> list[Event]:
    where = f"WHERE bank = ? AND item IN ({', '.join('?' * len(keys))}) ORDER BY at, id"
    return list(select_events(db, where, (bank, *keys)))
