"""When each note last changed. Anki updates a note only if it is newer, and then wipes the learner's tags."""

from collections.abc import Sequence
from contextlib import closing
from sqlite3 import connect

from quizbank.exchange.anki.notes import Note
from quizbank.system.databases import explaining_failure
from quizbank.system.folders import data_file


def modification_times(notes: Sequence[Note], now: int) -> list[int]:
    """Epoch seconds: the same as last time for an unchanged note, and always later for a changed one."""
    path = data_file("anki-exports.db")
    times = []
    with explaining_failure(path), closing(connect(path, timeout=30)) as db, db:
        db.execute("BEGIN IMMEDIATE")
        db.execute("CREATE TABLE IF NOT EXISTS exported (guid TEXT PRIMARY KEY, digest TEXT, mod INTEGER)")
        for note in notes:
            last = db.execute("SELECT digest, mod FROM exported WHERE guid = ?", (note.guid,)).fetchone()
            digest, modified = last or ("", 0)
            if digest != note.digest:
                modified = max(now, modified + 1)
                db.execute("REPLACE INTO exported VALUES (?, ?, ?)", (note.guid, note.digest, modified))
            times.append(modified)
    return times
