"""Anki's text export, whose first lines say which columns hold the deck, the tags and the note type."""

import re
from dataclasses import replace
from functools import cache, partial
from html import escape

from quizbank.exchange.anki.package_reader.records import NoteType, Template
from quizbank.exchange.importers.anki.cloze import has_gaps
from quizbank.exchange.importers.anki.notes import note_parts
from quizbank.exchange.importers.markup.stand_ins import clean
from quizbank.exchange.importers.naming import without_tags
from quizbank.exchange.importers.sheets.rows import SheetRow, SheetTable
from quizbank.exchange.importers.source import Contents, Source, SourceQuestion, broken


def contents_of(source: Source, table: SheetTable, has_html: bool, empty: Contents) -> Contents:
    # A spreadsheet pads these lines with delimiters.
    given = {name: clean(value).strip(f" \t{table.delimiter}") for name, value in table.directives.items()}
    is_html = given.get("html", str(has_html)).lower() == "true"
    is_html = source.sheet.markup == "html" if source.sheet.markup else is_html
    special = {}
    for role in ("guid", "notetype", "deck", "tags"):
        if (number := given.get(f"{role} column")) is not None:
            if not re.fullmatch("[1-9][0-9]{0,3}", number):
                raise source.refusal(f"`#{role} column:{number}` must give a column's number.")
            special[role] = int(number) - 1

    def entry(row: SheetRow) -> SourceQuestion:
        own = {role: row.cell(index) for role, index in special.items()}
        cells = [cell for index, cell in enumerate(row.cells) if index not in special.values()] or [""]
        fields = cells if is_html else [escape(cell).replace("\n", "<br>") for cell in cells]
        kind = (own.get("notetype") or given.get("notetype", "")).lower()
        note_type = _note_type(kind, has_gaps(fields[0]), "image-occlusion:" in fields[0], len(fields))
        is_reversed = "reverse" in kind and ("optional" not in kind or any(fields[2:3]))
        cards = {0: "", 1: "-reverse"} if is_reversed else {0: ""}
        tags = f"{given.get('tags', '')} {own.get('tags', '')}".split()
        convert = partial(
            note_parts, note_type, dict(zip(note_type.fields, fields, strict=True)), cards, tags
        )
        deck = tuple((own.get("deck") or given.get("deck", "")).split("::"))
        name = without_tags(cells[0]) if is_html else cells[0]
        return SourceQuestion(
            f"line {row.line}",
            broken(row.fault) if row.fault else convert,
            name,
            deck,
            guid=own.get("guid", ""),
        )

    return replace(empty, count=len(table.rows), entries=map(entry, table.rows))


@cache
def _note_type(name: str, is_cloze: bool, is_image_occlusion: bool, width: int) -> NoteType:
    """The export has no templates, so the first field asks and the others answer, as in Anki's own types."""
    rest = "".join(f"<p>{{{{{n}}}}}</p>" for n in range(3 if "optional" in name else 2, width))
    front = "{{0}}{{type:1}}" if "type in" in name and not is_cloze else "{{0}}"
    templates = (Template("", front, "{{1}}" + rest), Template("", "{{1}}", "{{0}}" + rest))
    return NoteType(0, name, tuple(map(str, range(width))), templates, is_cloze, is_image_occlusion)
