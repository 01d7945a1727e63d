"""The record of going back on purpose, which keeps a backup or a sync from undoing it.

A log holds no event that a `leave_out` names, unless a `bring_back` answers that. Both kinds are events that
are never removed, and neither depends on a clock, so logs that hold the same ones agree.
"""

import uuid
from collections.abc import Container, Iterable
from datetime import UTC, datetime
from sqlite3 import Connection

from quizbank.model.events import WHOLE_BANK, BringBack, Event, LeaveOut
from quizbank.progress import rows
from quizbank.schedule.days import study_day

_IDS_IN_A_RECORD = 1000  # So that a line of an export stays short enough to be read.


def left_out(db: Connection) -> set[str]:
    return {name for _, names in _standing(db) for name in names}


def leave_out(db: Connection, events: Iterable[tuple[str, str]]) -> None:
    """Records that `events`, each an id and a bank, are to stay out."""
    known = left_out(db)
    banks: dict[str, set[str]] = {}
    for name, bank in events:
        if name not in known:
            banks.setdefault(bank, set()).add(name)
    for bank, found in banks.items():
        names = sorted(found)
        for start in range(0, len(names), _IDS_IN_A_RECORD):
            _record(db, bank, LeaveOut(names[start : start + _IDS_IN_A_RECORD]))


def keep_present(db: Connection, but: Container[str] = ()) -> int:
    """Records that the left-out events which are in the log are wanted after all, and counts them."""
    kept: set[str] = set()
    for record, names in _standing(db):
        if present := sorted(name for name in names if name not in but and rows.holds(db, name)):
            _record(db, record.bank, BringBack(record.id, present))
            kept.update(present)
    return len(kept)


def remove_present(db: Connection, names: Iterable[str]) -> list[tuple[str, str]]:
    """Returns the bank and the item of each event that was removed."""
    sql = f"DELETE FROM events WHERE id = ? AND NOT ({rows.IS_GOING_BACK}) RETURNING bank, item"
    return [item for name in names for item in db.execute(sql, (name,)).fetchall()]


def _standing(db: Connection) -> list[tuple[Event, set[str]]]:
    records = list(rows.select_events(db, f"WHERE {rows.IS_GOING_BACK}", ()))
    found = {each.id: (each, set(each.detail.targets)) for each in records if type(each.detail) is LeaveOut}
    for each in records:
        if isinstance(each.detail, BringBack) and each.detail.target in found:
            found[each.detail.target][1].difference_update(each.detail.targets)
    return list(found.values())


def _record(db: Connection, bank: str, detail: LeaveOut | BringBack) -> None:
    now = datetime.now(UTC)
    rows.insert(
        db, rows.row_of(Event(uuid.uuid4().hex, now, study_day(now.astimezone()), bank, WHOLE_BANK, detail))
    )
