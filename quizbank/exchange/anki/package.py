"""Writing an .apkg: a zip of one SQLite collection and its media."""

import json
import sqlite3
import zipfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from quizbank.bank.contents import Bank
from quizbank.exchange.anki.ledger import modification_times
from quizbank.exchange.anki.note_type import NOTE_TYPE_ID, note_type
from quizbank.exchange.anki.notes import Note, NoteWriter
from quizbank.system.files import replacing

# Anki reads ids as times of creation, and faults any in the future. These all fall in 2025.
_FIRST_ID, _ID_RANGE = 1_735_689_600_000, 31_000_000_000
_CREATED = 1_735_732_800  # Noon UTC, which is the same day in nearly every time zone.


def export_package(bank: Bank, language: str, target: Path, now: int) -> int:
    """Returns the number of notes."""
    writer = NoteWriter(bank, language)
    notes = list(writer.notes())
    members = {
        "collection.anki21": _collection(notes, modification_times(notes, now)),
        "media": json.dumps(dict(enumerate(writer.media))).encode(),
        **{str(number): content for number, content in enumerate(writer.media.values())},
    }
    with replacing(target) as file, zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            # ZipInfo's fixed date makes the same notes give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=1)
    return len(notes)


def _collection(notes: Sequence[Note], times: Sequence[int]) -> bytes:
    names = dict.fromkeys(["Default", *(note.deck for note in notes)])
    deck_ids = {name: number for number, name in enumerate(names, 1)}
    settings = {"schedVer": 2, "rollover": 4, "creationOffset": 0}
    decks = {number: _deck(number, name) for name, number in deck_ids.items()}
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(Path(__file__).with_name("collection.sql").read_text(encoding="utf-8"))
        db.execute(
            "INSERT INTO col VALUES (1, ?, 0, 0, 11, 0, 0, 0, ?, ?, ?, '{}', '{}')",
            (_CREATED, *map(json.dumps, (settings, {NOTE_TYPE_ID: note_type()}, decks))),
        )
        taken: set[int] = set()
        for position, (note, modified) in enumerate(zip(notes, times, strict=True), 1):
            row_id = _FIRST_ID + int(note.guid, 16) % _ID_RANGE
            while row_id in taken:
                row_id += 1
            taken.add(row_id)
            # Anki works out the sort field and the checksum on import.
            db.execute(
                "INSERT INTO notes VALUES (?, ?, ?, ?, 0, ?, ?, '', 0, 0, '')",
                (row_id, note.guid, NOTE_TYPE_ID, modified, note.tags, note.fields),
            )
            db.execute(
                "INSERT INTO cards VALUES (?, ?, ?, 0, ?, 0, 0, 0, ?, 0, 0, 0, 0, 0, 0, 0, 0, '')",
                (row_id, row_id, deck_ids[note.deck], modified, position),
            )
        db.commit()
        return db.serialize()


def _deck(deck_id: int, name: str) -> dict[str, Any]:
    counters = dict.fromkeys(("newToday", "revToday", "lrnToday", "timeToday"), (0, 0))
    plain_deck = {"mod": 0, "usn": 0, "desc": "", "dyn": 0, "conf": 1, "collapsed": False}
    return {"id": deck_id, "name": name, **plain_deck, **counters}
