"""The progress file's formats. Add a migration for a change; never edit a released one."""

from sqlite_utils import Database, Migrations

migrations = Migrations("quizbank")


@migrations(name="001_event_log")
def _event_log(db: Database) -> None:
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
