"""The one note type. Its ids, its fields and the guid rule are frozen.

Anki forks a note type that gains a field or a template, and a note with a new guid has no history.
Only the template's text and the CSS may change, and then REVISED must move forward.
"""

import hashlib
from pathlib import Path
from typing import Any

NOTE_TYPE_ID = 1767225600001
REVISED = 1798761600  # Epoch seconds. Anki takes a new template only from a newer note type.
FIELDS = ("Key", "Front", "Back", "Bank", "Item", "Language", "Direction", "Shape", "Data")
FIELDS_WITH_SPARES = (*FIELDS, "Spare1", "Spare2", "Spare3")

_SIDE = '<div class="quizbank" lang="{{Language}}" dir="{{Direction}}">{{%s}}</div>'


def guid(bank: str, first_key: str, language: str) -> str:
    """Tags that differ only in case are one language."""
    return hashlib.sha256("\x1f".join((bank, first_key, language.lower())).encode()).hexdigest()[:24]


def note_type() -> dict[str, Any]:
    template = {
        "id": NOTE_TYPE_ID + 100,
        "name": "Question",
        "ord": 0,
        "qfmt": _SIDE % "Front",
        "afmt": '{{FrontSide}}<hr id="answer">' + _SIDE % "Back",
        "bqfmt": "",
        "bafmt": "",
        "did": None,
    }
    editor_defaults = {"sticky": False, "rtl": False, "font": "Arial", "size": 20}
    return {
        "id": NOTE_TYPE_ID,
        "name": "quizbank",
        "type": 0,
        "mod": REVISED,
        "usn": 0,
        "sortf": FIELDS.index("Front"),
        "did": None,
        "flds": [
            {"id": NOTE_TYPE_ID + 1 + index, "name": name, "ord": index, **editor_defaults}
            for index, name in enumerate(FIELDS_WITH_SPARES)
        ],
        "tmpls": [template],
        "css": Path(__file__).with_name("card.css").read_text(encoding="utf-8"),
        "req": [[0, "any", [FIELDS.index("Front")]]],
    }
