"""Item states as rows of `item_state`. Each is one packed value, which reads twice as fast as eleven."""

import struct
from datetime import date
from functools import cache, partial
from sqlite3 import Connection

from quizbank.model.events import ItemState
from quizbank.system.databases import BadContent

_STATE = struct.Struct("<dd7idq")  # ItemState's fields in order, with days as ordinals.
day_of = cache(date.fromordinal)


def store_state(db: Connection, bank: str, item: str, state: ItemState, key: str) -> None:
    first, last, due = (day.toordinal() for day in (state.first_day, state.last_day, state.due))
    packed = _STATE.pack(*state[:2], first, last, due, *state[5:])
    db.execute("INSERT INTO item_state VALUES (?, ?, ?, ?, ?)", (bank, item, due, packed, key))


def read_states(db: Connection, bank: str) -> dict[str, ItemState]:
    found = db.execute("SELECT item, state FROM item_state WHERE bank = ?", (bank,))
    new = partial(tuple.__new__, ItemState)
    try:
        return {
            item: new(
                (
                    stability,
                    difficulty,
                    day_of(first),
                    day_of(last),
                    day_of(due),
                    a,
                    b,
                    c,
                    d,
                    chance,
                    duration,
                )
            )
            for item, packed in found
            for stability, difficulty, first, last, due, a, b, c, d, chance, duration in [
                _STATE.unpack(packed)
            ]
        }
    except (struct.error, TypeError, ValueError) as error:
        raise BadContent("an item's state is unreadable") from error
