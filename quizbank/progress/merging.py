"""Adding events from elsewhere to a log."""

from collections.abc import Callable, Iterable
from functools import cache
from sqlite3 import Connection

from quizbank.progress import derived
from quizbank.progress.database import in_bulk
from quizbank.progress.rows import EventRow
from quizbank.system.reporting import Reporter


def merge(
    db: Connection,
    batches: Iterable[Iterable[EventRow]],
    reporter: Reporter,
    before_change: Callable[[], object],
) -> list[int]:
    """Inside a transaction. Returns the number of new events in each batch."""
    counts: list[int] = []
    touched: set[tuple[str, str]] = set()
    execute, prepare_once = db.cursor().execute, cache(before_change)
    with in_bulk(db):
        for batch in batches:
            counts.append(0)
            for row in batch:
                stored = execute("SELECT * FROM events WHERE id = ?", row[:1]).fetchone()
                # Two machines may date one Anki review differently. Both must settle on the same version.
                if stored is None or row < stored:
                    prepare_once()
                    execute("REPLACE INTO events VALUES (?, ?, ?, ?, ?, ?, ?)", row)
                    touched.add((row[4], row[5]))
                    if stored:
                        touched.add((stored[4], stored[5]))
                    else:
                        counts[-1] += 1
        derived.refresh_all(db, touched, reporter)
    return counts
