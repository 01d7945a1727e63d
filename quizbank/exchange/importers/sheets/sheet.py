"""A sheet of cards or quiz questions: one for each row."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from quizbank.bank.media import image_path
from quizbank.exchange.importers.sheets.cells import Cells
from quizbank.exchange.importers.sheets.columns import SheetColumns, find_columns
from quizbank.exchange.importers.sheets.questions import RowReader
from quizbank.exchange.importers.sheets.rows import SheetRow, read_table
from quizbank.exchange.importers.source import Contents, Source, SourceQuestion, broken
from quizbank.system.errors import RefusedInput
from quizbank.text.languages import closest_language

MAX_IMAGE_SIZE = 100_000_000
_HTML = re.compile(r"<br ?/?>|</(?:div|p|b|i|span)>|&nbsp;|<img src=")


def read(source: Source) -> Contents:
    table, folder = read_table(source), source.path.resolve().parent
    empty = Contents(
        0, [], [], cache(partial(_image_beside, folder)), lambda name: (folder / name).read_bytes()
    )
    if not table.rows:
        return empty
    has_html = bool(_HTML.search(source.text))
    # Older versions of Anki export no `#html:true`.
    is_old_export = has_html and table.delimiter == "\t" and source.path.suffix.lower() == ".txt"
    if table.directives and not source.sheet.columns:
        from quizbank.exchange.importers.anki.text_export import contents_of

        return contents_of(source, table, has_html, empty)
    says_html = table.directives.get("html", "").lower().startswith("true")
    markup = source.sheet.markup or ("html" if is_old_export or says_html else "plain")
    columns = find_columns(source, table.rows)
    languages = _languages(source, columns)
    cells = Cells(columns, languages, markup)
    # A template numbers its rows before they are filled in.
    if 0 not in columns.by_role["question"][0].values() and columns.width > 2:
        columns.rows = [row for row in columns.rows if len(row.cells) > 1 or not row.cells[0].isdigit()]
    reader = RowReader(columns, cells, source.sheet.answer_as)
    notices = [*_notices(columns), *reader.notices()]
    if has_html and markup == "plain" and not source.sheet.markup:
        notices.append("Some cells look like HTML, and are kept as typed. Add --markup html to convert them.")
    ids = [own_id for row in columns.rows if (own_id := cells.first(row, "id"))]
    if counts_rows := bool(ids) and all(own_id == str(n) for n, own_id in enumerate(ids, 1)):
        notices.append(
            "The ids only count the rows, and are ignored. For lasting ids, write q1, q2 and so on."
        )
    entries = (_entry(row, columns, cells, reader, counts_rows) for row in columns.rows)
    return replace(empty, count=len(columns.rows), entries=entries, languages=languages, notices=notices)


def _entry(
    row: SheetRow, columns: SheetColumns, cells: Cells, reader: RowReader, ignores_id: bool
) -> SourceQuestion:
    fault = row.fault
    if not fault and len(row.cells) > columns.width:
        fault = f"It has {len(row.cells)} cells, not {columns.width}. Quote any that holds a delimiter."
    own_id = "" if ignores_id else cells.first(row, "id")
    return SourceQuestion(
        f"line {row.line}",
        broken(fault) if fault else partial(reader.convert, row),
        cells.first(row, "question") or row.cells[0],
        tuple("::".join(cells.all(row, "chapter")).split("::")),
        own_id,
        has_own_id=bool(own_id),
    )


def _languages(source: Source, columns: SheetColumns) -> list[str]:
    """Empty unless the header names any. A column without one is in the language of --lang."""
    texts = [column for role, found in columns.by_role.items() if role != "id" for column in found]
    named = list(dict.fromkeys(tag for column in texts for tag in column if tag))
    if not named:
        return []
    if any(None in column and len(column) > 1 for column in texts):
        first = source.language or ("und" if "en" in named else "en")
    else:
        first = closest_language(source.language or named[0], named) or ""
        if not first:
            raise source.refusal(
                f"No column is in `{source.language}`. The languages are {', '.join(named)}."
            )
    return list(dict.fromkeys([first, *named]))


def _notices(columns: SheetColumns) -> Iterator[str]:
    for row in columns.above:
        yield f"Line {row.line} ({' '.join(filter(None, row.cells))[:50]}) is read as a title, and left out."
    question, answer = (next(iter(columns.by_role[role][0].values())) for role in ("question", "answer"))
    header = f"Line {columns.header.line} is the header" if columns.header else "No line is read as a header"
    yield f"{header}. Questions come from {columns.name(question)}, and answers from {columns.name(answer)}."
    if columns.unused:
        yield f"Left out: {', '.join(map(columns.name, sorted(columns.unused)))}."


def _image_beside(folder: Path, name: str) -> str | None:
    """Only from the sheet's own folder, or below it."""
    with suppress(RefusedInput, OSError):
        if image_path(name, folder, folder).stat().st_size <= MAX_IMAGE_SIZE:
            return name
    return None
