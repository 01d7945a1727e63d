"""The SQLite collection inside a package that we write.

In raw SQL, since sqlite-utils makes a warm export 24% slower at 500 questions, and 13% at 5,000.
"""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from quizbank.exchange.anki.export.notes import ExportedNote
from quizbank.exchange.anki.note_type import NOTE_TYPE_ID, note_type

# Due dates count from here. Noon UTC is the same day in nearly every time zone.
CREATED = datetime(2025, 1, 1, 12, tzinfo=UTC)
# Anki reads ids as times of creation, and faults any in the future. These all fall in 2025.
_FIRST_ID, _ID_RANGE = 1_735_689_600_000, 31_000_000_000


class LogRow(NamedTuple):
    at: int  # Epoch milliseconds.
    ease: int
    interval: int
    last_interval: int
    factor: int
    duration_ms: int
    kind: int


class Schedule(NamedTuple):
    """By default, a new card's."""

    kind: int = 0
    queue: int = 0
    due: int | None = None  # A new card is due by its position.
    interval: int = 0
    factor: int = 0
    reviews: int = 0
    lapses: int = 0
    data: str = ""
    log: tuple[LogRow, ...] = ()


def collection(notes: Sequence[ExportedNote], times: Sequence[int], schedules: Sequence[Schedule]) -> bytes:
    names = dict.fromkeys(["Default", *(note.deck for note in notes)])
    deck_ids = {name: number for number, name in enumerate(names, 1)}
    settings = {"schedVer": 2, "rollover": 4, "creationOffset": 0}
    decks = {number: _deck(number, name) for name, number in deck_ids.items()}
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(Path(__file__).with_name("collection.sql").read_text(encoding="utf-8"))
        db.execute(
            "INSERT INTO col VALUES (1, ?, 0, 0, 11, 0, 0, 0, ?, ?, ?, '{}', '{}')",
            (int(CREATED.timestamp()), *map(json.dumps, (settings, {NOTE_TYPE_ID: note_type()}, decks))),
        )
        note_ids: set[int] = set()
        log_ids: set[int] = set()
        for position, (note, modified, card) in enumerate(zip(notes, times, schedules, strict=True), 1):
            key = _free(_FIRST_ID + int(note.guid, 16) % _ID_RANGE, note_ids)
            # Anki works out the sort field and the checksum on import.
            db.execute(
                "INSERT INTO notes VALUES (?, ?, ?, ?, 0, ?, ?, '', 0, 0, '')",
                (key, note.guid, NOTE_TYPE_ID, modified, note.tags, note.fields),
            )
            if not note.ref:
                continue  # Without a card, a withdrawn note gives nothing to study to those who never had it.
            place = (
                deck_ids[note.deck],
                modified,
                card.kind,
                card.queue,
                position if card.due is None else card.due,
            )
            db.execute(
                "INSERT INTO cards VALUES (?, ?, ?, 0, ?, 0, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, ?)",
                (key, key, *place, card.interval, card.factor, card.reviews, card.lapses, card.data),
            )
            for at, *row in card.log:
                db.execute(
                    "INSERT INTO revlog VALUES (?, ?, 0, ?, ?, ?, ?, ?, ?)", (_free(at, log_ids), key, *row)
                )
        db.commit()
        return db.serialize()


def _free(wanted: int, taken: set[int]) -> int:
    while wanted in taken:
        wanted += 1
    taken.add(wanted)
    return wanted


def _deck(deck_id: int, name: str) -> dict[str, Any]:
    counters = dict.fromkeys(("newToday", "revToday", "lrnToday", "timeToday"), (0, 0))
    plain_deck = {"mod": 0, "usn": 0, "desc": "", "dyn": 0, "conf": 1, "collapsed": False}
    return {"id": deck_id, "name": name, **plain_deck, **counters}
