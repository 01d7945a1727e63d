"""Which row of a sheet is its header, if any."""

import re
from collections import Counter
from typing import NamedTuple

from quizbank.exchange.importers.sheets.headings import language_tag, read_headings
from quizbank.exchange.importers.sheets.rows import SheetRow
from quizbank.exchange.importers.source import Source

_HEADER_WITHIN = 12  # Rows.


class Parted(NamedTuple):
    below: list[SheetRow]
    width: int
    header: SheetRow | None
    above: list[SheetRow]


def split_at_header(source: Source, rows: list[SheetRow]) -> Parted:
    width = Counter(len(row.cells) for row in rows if sum(map(bool, row.cells)) > 1).most_common(1)
    if not width:
        raise source.refusal(
            "No row has two cells. Name the --delimiter, or the --format if this is no table."
        )
    # A title has one cell.
    first = next(n for n, row in enumerate(rows) if sum(map(bool, row.cells)) > 1 or row.fault)
    named = {
        name.strip().lower() for typed in source.sheet.columns.values() for name in [typed, *typed.split(",")]
    }
    named = {name for name in named if not re.fullmatch(r"[\d\s,-]*", name)}
    if source.sheet.has_header is not False:
        candidates = range(first, min(first + _HEADER_WITHIN, len(rows)))
        found = (n for n in candidates if _is_header(rows[n], named, is_first=n == first, width=width[0][0]))
        if (at := next(found, first if source.sheet.has_header else None)) is not None:
            return Parted(rows[at + 1 :], max(len(rows[at].cells), width[0][0]), rows[at], rows[:at])
    return Parted(rows[first:], width[0][0], None, rows[:first])


def _is_header(row: SheetRow, named: set[str], is_first: bool, width: int) -> bool:
    if any(cell.lower() in named for cell in row.cells):
        return True
    headings = [heading for heading in read_headings(row.cells) if heading.name]
    roles = {heading.role for heading in headings}
    is_quiz = "question" in roles and not roles.isdisjoint(("answer", "key"))
    if not is_first:  # In a list of words, `question,réponse` may be a card.
        return is_quiz and len(headings) > 2 and len(row.cells) >= width
    # Short words such as `a` and `no` may head a wide sheet, but are cards in a list of words.
    vague = ("option", "number", "id") if len(headings) == 2 and headings[0].name != "q" else ()
    known = {language_tag(h.name) if h.role in (None, "type", *vague) else h.role for h in headings} - {None}
    translated = [h for h in headings if h.language and sum(other.name == h.name for other in headings) > 1]
    return is_quiz or bool(translated) or len(known) >= max(2, len(headings) / 2)
