"""Whether a progress file is valid. Both checks raise an error of SQLite's if it is not."""

from contextlib import closing
from sqlite3 import Connection
from typing import Any

from quizbank.progress.database import IN_MEMORY, open_database
from quizbank.progress.migrations import MIGRATIONS, applied_migrations
from quizbank.progress.rows import IS_WELL_FORMED, count_events
from quizbank.system.databases import BadContent
from quizbank.system.reporting import Reporter


def check_quickly(db: Connection) -> None:
    """All in SQLite, so it holds up no other thread."""
    check_pages(db, "quick_check")
    [(valid,)] = db.execute(f"SELECT count(*) FROM events NOT INDEXED WHERE {IS_WELL_FORMED}")
    if valid != count_events(db):
        raise BadContent("some events are unreadable")


def check_fully(db: Connection, reporter: Reporter) -> None:
    from quizbank.progress.event_validation import BadRecord, checked_row

    check_pages(db, "integrity_check")
    if applied_migrations(db) == MIGRATIONS.keys():
        with closing(open_database(IN_MEMORY)) as new:
            if missing := _layout(new) - _layout(db):
                raise BadContent(f"its {min(missing)[0]} is missing or changed")
    for row in reporter.track(db.execute("SELECT * FROM events"), count_events(db), "Checking"):
        try:
            checked_row(row)
        except BadRecord as error:
            raise BadContent(f"in event {row[0]!r}, {error}") from error


def check_pages(db: Connection, pragma: str) -> None:
    [(finding,)] = db.execute(f"PRAGMA {pragma}(1)")
    if finding != "ok":
        raise BadContent(finding.splitlines()[-1])


def _layout(db: Connection) -> set[tuple[Any, ...]]:
    columns = "sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS field"
    ours = "part.tbl_name != '_sqlite_migrations'"
    return set(db.execute(f"SELECT part.type || ' ' || part.name, field.name FROM {columns} WHERE {ours}"))
