"""The one note type. Its ids, its fields, the guid rule and the mark on our log rows are frozen.

Anki forks a note type that gains a field or a template, and a note with a new guid has no history.
Only the template's text and the CSS may change, and then REVISED must move forward.
"""

import hashlib
from pathlib import Path
from typing import Any

NOTE_TYPE_ID = 1767225600001
REVISED = 1799084616  # Epoch seconds. Anki takes a new template only from a newer note type.
FIELDS = ("Key", "Front", "Back", "Bank", "Item", "Language", "Direction", "Shape", "Data")
FIELDS_WITH_SPARES = (*FIELDS, "Spare1", "Spare2", "Spare3")
# Marks the review-log rows that we wrote. Anki's own eases move in tens, and its difficulties end at 1100.
EXPORTED_FACTOR = 2501

# The back repeats the field and not {{FrontSide}}, whose script would start the card afresh.
_SIDE = (
    '<div class="quizbank" lang="{{Language}}" dir="{{Direction}}" data-key="{{Key}}" data-shape="{{Shape}}">'
    '{{Front}}%s<div class="data" hidden>{{Data}}</div></div>\n'
    '<script>\n(function () {\n"use strict";\n%s})();\n</script>'
)
_BACK = '<hr id="answer"><div class="back">{{Back}}</div>'
_SCRIPTS = ("page.js", "pick.js", "pair.js", "type.js", "main.js")


def guid(bank: str, first_key: str, language: str) -> str:
    """Tags that differ only in case are one language."""
    return hashlib.sha256("\x1f".join((bank, first_key, language.lower())).encode()).hexdigest()[:24]


def note_type() -> dict[str, Any]:
    script = "\n".join(map(_source, _SCRIPTS))
    template = {
        "id": NOTE_TYPE_ID + 100,
        "name": "Question",
        "ord": 0,
        "qfmt": _SIDE % ("", script),
        "afmt": _SIDE % (_BACK, script),
        "bqfmt": "{{Front}}",
        "bafmt": "{{Back}}",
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
        "css": _source("style.css"),
        "req": [[0, "any", [FIELDS.index("Front")]]],
    }


def _source(name: str) -> str:
    return (Path(__file__).with_name("card") / name).read_text(encoding="utf-8")
