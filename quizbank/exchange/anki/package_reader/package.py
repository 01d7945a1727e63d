"""An open package. Whatever is wrong with the file is raised as RefusedInput."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import gettempdir
from zipfile import ZipFile

from quizbank.exchange.anki import codes
from quizbank.exchange.anki.package_reader.archive import Archive, explaining_damage
from quizbank.exchange.anki.package_reader.records import Card, Clock, Note, NoteType, Review
from quizbank.exchange.anki.package_reader.schemas import NewSchema, OldSchema
from quizbank.system.databases import read_only_uri
from quizbank.system.temp_files import draft_in


@contextmanager
def open_package(path: Path) -> Iterator["Package"]:
    with ExitStack() as stack:
        # On disk, since a large collection would otherwise be in memory twice.
        copy = stack.enter_context(draft_in(Path(gettempdir()).absolute())) / "collection"
        copy.parent.mkdir(mode=0o700)
        with explaining_damage(path):
            archive = Archive(path, stack.enter_context(ZipFile(path)))
            with copy.open("wb") as file:
                archive.unpack_collection(file)
            db = stack.enter_context(closing(sqlite3.connect(read_only_uri(copy, is_closed=True), uri=True)))
            package = Package(path, archive, db)
        yield package


class Package:
    def __init__(self, path: Path, archive: Archive, db: sqlite3.Connection) -> None:
        self.path, self._archive, self._db = path, archive, db
        db.text_factory = lambda text: text.decode(errors="replace")
        db.create_collation(
            "unicase", lambda a, b: (a.casefold() > b.casefold()) - (a.casefold() < b.casefold())
        )
        stored = {
            name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage")
        }
        self._schema = NewSchema(db) if "notetypes" in stored else OldSchema(db)
        for table in ("notes", "cards", "revlog", "col", *self._schema.tables):
            # A view or a computed column could run without end.
            computed = db.execute("SELECT 1 FROM pragma_table_xinfo(?) WHERE hidden", (table,))
            if table not in stored or computed.fetchone():
                raise ValueError(f"its collection has no table of {table}")

    @cached_property
    def note_types(self) -> dict[int, NoteType]:
        with explaining_damage(self.path):
            return {note_type.id: note_type for note_type in self._schema.note_types()}

    @cached_property
    def note_count(self) -> int:
        with explaining_damage(self.path):
            return int(self._db.execute("SELECT count(*) FROM notes").fetchone()[0])

    def notes(self) -> Iterator[Note]:
        """Oldest first."""
        with explaining_damage(self.path):
            rows = self._db.execute("SELECT id, guid, mid, flds, tags, mod FROM notes ORDER BY id")
            for key, guid, note_type, fields, tags, modified in rows:
                texts = (*fields.split("\x1f"),), (*tags.split(),)
                yield Note(int(key), str(guid), int(note_type), *texts, int(modified))

    def cards(self) -> Iterator[Card]:
        """By note, and then by ordinal."""
        with explaining_damage(self.path):
            decks = self._schema.decks()
            rows = self._db.execute("SELECT id, nid, ord, did, odid, queue FROM cards ORDER BY nid, ord")
            for key, note, ordinal, deck, home_deck, queue in rows:
                names = decks.get(home_deck or deck, ("Default",))
                yield Card(int(key), int(note), int(ordinal), names, queue == codes.SUSPENDED)

    def reviews(self) -> Iterator[Review]:
        """Oldest first."""
        with explaining_damage(self.path):
            # Anki's first scheduler had no Hard while learning, so its 2 and 3 were Good and Easy.
            lacks_hard = self._schema.setting("schedVer") in (None, 1)
            for row in self._db.execute(
                "SELECT id, cid, ease, ivl, factor, time, type FROM revlog ORDER BY id"
            ):
                review = Review._make(map(int, row))
                if lacks_hard and review.kind in (codes.LEARNING, codes.RELEARNING) and review.ease in (2, 3):
                    review = review._replace(ease=review.ease + 1)
                yield review

    def was_written_by_anki(self) -> bool:
        """Anki stamps a collection with the time of its schema, which we leave at 0."""
        with explaining_damage(self.path):
            return bool(self._db.execute("SELECT scm FROM col").fetchone()[0])

    def clock(self) -> Clock:
        with explaining_damage(self.path):
            settings = map(self._schema.setting, ("creationOffset", "localOffset", "rollover"))
            created = int(self._db.execute("SELECT crt FROM col").fetchone()[0])
            return Clock(created, *(value if type(value) is int else None for value in settings))

    def scheduled_days(self) -> dict[int, tuple[int, int]]:
        """For each card in review, the day from which its interval counts, and that interval."""
        with explaining_damage(self.path):
            rows = self._db.execute(
                "SELECT id, CASE WHEN odid THEN odue ELSE due END, ivl FROM cards WHERE type = ?",
                (codes.REVIEW,),
            )
            return {int(key): (int(due) - int(days), int(days)) for key, due, days in rows}

    def media_names(self) -> list[str]:
        """As the package gives them, so never safe to use as paths."""
        with explaining_damage(self.path):
            return list(self._archive.media_members)

    def media(self, name: str) -> bytes | None:
        """None if the package has no such file. `name` is plain: free of HTML and percent escapes."""
        with explaining_damage(self.path):
            return self._archive.media(name)
