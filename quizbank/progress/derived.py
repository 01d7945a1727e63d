"""Keeping the derived tables equal to a replay of the log, so that nothing else has to read all of it.

Days are stored as ordinals. `item_days` has a row for each item and day on which it was answered, and the
day's totals and calibration are made from those rows.
"""

from collections.abc import Collection, Iterable
from sqlite3 import Connection
from typing import Any

from quizbank.model.events import WHOLE_BANK, DayTotals, Marks
from quizbank.progress import checkpoints
from quizbank.progress.rows import history
from quizbank.progress.states import store_state
from quizbank.schedule.memory import MODEL_VERSION
from quizbank.schedule.replay import replayed
from quizbank.system.reporting import Reporter

_TABLES = ("item_state", "item_marks", "item_days", "day_totals", "calibrations", "derived_with")
_SUMS = ", ".join(f"sum({name})" for name in DayTotals._fields)

DayRow = tuple[Any, ...]


def is_of_this_model(db: Connection) -> bool:
    return db.execute("SELECT model_version FROM derived_with").fetchall() == [(MODEL_VERSION,)]


def rebuild(db: Connection, reporter: Reporter) -> None:
    for table in _TABLES:
        db.execute(f"DELETE FROM {table}")
    _insert(db, "derived_with", [(MODEL_VERSION,)])
    refresh_all(db, db.execute("SELECT DISTINCT bank, item FROM events").fetchall(), reporter)


def refresh_all(db: Connection, items: Collection[tuple[str, str]], reporter: Reporter) -> None:
    """After any change to the events of `items`, each a bank and a key."""
    days: dict[str, set[int]] = {}
    for bank, item in reporter.track(sorted(items), len(items), "Scheduling"):
        days.setdefault(bank, set()).update(row[2] for rows in _refresh_item(db, bank, item) for row in rows)
    for bank, changed in days.items():
        if changed:
            _refresh_totals(db, bank, changed)
            checkpoints.discard(db, bank, min(changed))
            for day in reporter.track(sorted(changed), len(changed), "Calibrating"):
                checkpoints.advance(db, bank, day)
            checkpoints.advance(db, bank, checkpoints.LAST_DAY)


def refresh_one(db: Connection, bank: str, item: str, today: int) -> None:
    """After one more event. In the usual case its cost does not grow with the log."""
    gone, added = _refresh_item(db, bank, item)
    _refresh_totals(db, bank, {row[2] for row in gone | added})
    old, new = ({(row[2], *row[-2:]) for row in rows if row[-1]} for rows in (gone, added))
    if changed := old ^ new:
        day, at, trial = min(changed)
        if old or len(new) > 1 or not checkpoints.extend(db, bank, day, at, trial):
            checkpoints.discard(db, bank, day)
    checkpoints.advance(db, bank, today)


def _refresh_item(db: Connection, bank: str, item: str) -> tuple[set[DayRow], set[DayRow]]:
    """Returns the rows of `item_days` that went, and those that came."""
    if item == WHOLE_BANK:
        return set(), set()
    replay, key = replayed(history(db, bank, [item])), (bank, item)
    for table in ("item_state", "item_marks"):
        db.execute(f"DELETE FROM {table} WHERE bank = ? AND item = ?", key)
    if replay.state:
        store_state(db, bank, item, replay.state, replay.key)
    if replay.marks != Marks():
        _insert(db, "item_marks", [(*key, *replay.marks)])

    # Without the hint, SQLite would walk the bank's whole table by its primary key.
    old = set(
        db.execute("SELECT * FROM item_days INDEXED BY item_days_by_item WHERE bank = ? AND item = ?", key)
    )
    new = {
        (*key, day.toordinal(), *totals, at, trial and checkpoints.packed(trial))
        for day, (totals, at, trial) in replay.days.items()
    }
    gone, added = old - new, new - old
    db.executemany("DELETE FROM item_days WHERE bank = ? AND item = ? AND day = ?", [row[:3] for row in gone])
    _insert(db, "item_days", list(added))
    return gone, added


def _refresh_totals(db: Connection, bank: str, days: Iterable[int]) -> None:
    keys = [(bank, day) for day in days]
    db.executemany("DELETE FROM day_totals WHERE bank = ? AND day = ?", keys)
    totals = f"SELECT bank, day, {_SUMS} FROM item_days WHERE bank = ? AND day = ? GROUP BY bank, day"
    db.executemany(f"INSERT INTO day_totals {totals}", keys)


def _insert(db: Connection, table: str, rows: list[DayRow]) -> None:
    if rows:
        db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
