"""Note types, decks and settings: JSON in one row up to schema 11, and tables of their own after it."""

import json
from collections import defaultdict
from sqlite3 import Connection
from typing import Any

from quizbank.exchange.anki.package_reader.protobuf import Message
from quizbank.exchange.anki.package_reader.records import NoteType, Template

_CLOZE, _IMAGE_OCCLUSION = 1, 6


class OldSchema:
    tables = ()

    def __init__(self, db: Connection) -> None:
        self._db = db

    def note_types(self) -> list[NoteType]:
        return [
            NoteType(
                int(key),
                str(model["name"]),
                tuple(str(field["name"]) for field in model["flds"]),
                tuple(Template(str(t["name"]), str(t["qfmt"]), str(t["afmt"])) for t in model["tmpls"]),
                model.get("type") == _CLOZE,
                model.get("originalStockKind") == _IMAGE_OCCLUSION,
            )
            for key, model in self._json("models").items()
        ]

    def decks(self) -> dict[int, tuple[str, ...]]:
        return {int(key): tuple(deck["name"].split("::")) for key, deck in self._json("decks").items()}

    def setting(self, name: str) -> Any:
        return self._json("conf").get(name)

    def _json(self, column: str) -> Any:
        return json.loads(self._db.execute(f"SELECT {column} FROM col").fetchone()[0])


class NewSchema:
    tables = ("notetypes", "fields", "templates", "decks", "config")

    def __init__(self, db: Connection) -> None:
        self._db = db

    def note_types(self) -> list[NoteType]:
        fields, templates = defaultdict(list), defaultdict(list)
        for owner, name in self._db.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
            fields[owner].append(str(name))
        for owner, name, blob in self._db.execute(
            "SELECT ntid, name, config FROM templates ORDER BY ntid, ord"
        ):
            config = Message(blob)
            templates[owner].append(Template(str(name), config.text(1), config.text(2)))
        types = []
        for key, name, blob in self._db.execute("SELECT id, name, config FROM notetypes"):
            config = Message(blob)
            kinds = config.number(1) == _CLOZE, config.number(9) == _IMAGE_OCCLUSION
            types.append(NoteType(key, str(name), tuple(fields[key]), tuple(templates[key]), *kinds))
        return types

    def decks(self) -> dict[int, tuple[str, ...]]:
        return {
            key: tuple(name.split("\x1f")) for key, name in self._db.execute("SELECT id, name FROM decks")
        }

    def setting(self, name: str) -> Any:
        row = self._db.execute("SELECT val FROM config WHERE key = ?", (name,)).fetchone()
        return json.loads(row[0]) if row else None
