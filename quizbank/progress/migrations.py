"""The progress file's formats. Add a migration for a change; never edit a released one."""

from sqlite3 import Connection
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database


def _event_log(db: "Database") -> None:
    columns = ("id", "at", "day", "event", "bank", "item", "detail")
    events = db.create_table("events", dict.fromkeys(columns, str), pk="id", not_null=set(columns))
    events.create_index(["bank", "item", "at"])
    events.create_index(["bank", "day"])
    state = {
        "stability": float,
        "difficulty": float,
        "last_day": str,
        "due": str,
        "reviews": int,
        "misses": int,
    }
    db.create_table("item_state", {"bank": str, "item": str, **state}, pk=("bank", "item"))


def _derived_tables(db: "Database") -> None:
    """Events stay as they are. The tables here are filled from them after any migration."""
    totals = """answers INTEGER, correct INTEGER, crammed INTEGER, duration_ms INTEGER,
        new INTEGER, known INTEGER, reviews INTEGER, remembered INTEGER"""
    tables = {
        "item_state": "item TEXT, due INTEGER, state BLOB, PRIMARY KEY (bank, item)",
        "item_marks": "item TEXT, suspended INTEGER, flag TEXT, PRIMARY KEY (bank, item)",
        "item_days": f"item TEXT, day INTEGER, {totals}, at REAL, trial BLOB, PRIMARY KEY (bank, day, item)",
        "day_totals": f"day INTEGER, {totals}, PRIMARY KEY (bank, day)",
        "calibrations": "day INTEGER, calibration TEXT, PRIMARY KEY (bank, day)",
    }
    db.execute("DROP TABLE item_state")
    db.execute("DROP INDEX idx_events_bank_day")
    for name, columns in tables.items():
        db.execute(f"CREATE TABLE {name} (bank TEXT, {columns}) WITHOUT ROWID")
    db.execute("CREATE INDEX item_state_by_due ON item_state (bank, due)")
    db.execute("CREATE INDEX item_days_by_item ON item_days (bank, item)")


def _keys_and_recovery(db: "Database") -> None:
    db.table("item_state").add_column("key", str)
    db.execute("CREATE INDEX events_but_answers ON events (event, bank, item) WHERE event != 'answer'")
    db.create_table("compared_copies", {"name": str}, pk="name")
    db.create_table("log_base", {"place": int, "id": str})
    db.create_table("derived_with", {"model_version": int})


MIGRATIONS = {
    "001_event_log": _event_log,
    "002_derived_tables": _derived_tables,
    "003_keys_and_recovery": _keys_and_recovery,
}


def records_going_back(applied: set[str]) -> bool:
    return "003_keys_and_recovery" in applied


def applied_migrations(db: Connection) -> set[str]:
    """Read without sqlite-utils, whose import would slow every start."""
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = '_sqlite_migrations'").fetchall():
        return set()
    return {name for (name,) in db.execute("SELECT name FROM _sqlite_migrations")}


def migrate(db: Connection) -> None:
    from sqlite_utils import Database, Migrations

    migrations = Migrations("quizbank")
    for name, change in MIGRATIONS.items():
        migrations(name=name)(change)
    migrations.apply(Database(db, execute_plugins=False))
