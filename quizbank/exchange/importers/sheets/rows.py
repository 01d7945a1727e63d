"""From delimited text to rows, each with the line that it starts on."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from quizbank.exchange.importers.markup.stand_ins import clean
from quizbank.exchange.importers.source import Source
from quizbank.system.errors import QuizbankError

MAX_COLUMNS, MAX_LINE_LENGTH, MAX_BROKEN_ROWS = 1000, 1_000_000, 5000
_DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "colon": ":", "space": " "}
_DIRECTIVE = re.compile(
    r"(?i)#(separator|html|columns|tags|deck|notetype|if matches|(?:notetype|deck|tags|guid) column):(.*)"
)
_SAMPLE = 200


class SheetRow(NamedTuple):
    line: int
    cells: list[str]  # Trimmed, and without the empty ones at the end.
    fault: str = ""

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


class SheetTable(NamedTuple):
    rows: list[SheetRow]  # Those that hold anything.
    delimiter: str
    directives: dict[str, str]  # The lines such as `#html:true` that start Anki's text export.


def read_table(source: Source) -> SheetTable:
    # Checked roughly first, since splitting a file of short lines takes much memory.
    source.check_count(source.text.count("\n") // 20)
    lines = [f"{line}\n" for line in clean(source.text).split("\n")]
    if len(longest := max(lines, key=len)) > MAX_LINE_LENGTH:
        raise source.refusal(
            f"This line is past the limit of {MAX_LINE_LENGTH:,} characters.", lines.index(longest) + 1
        )
    csv.field_size_limit(MAX_LINE_LENGTH)
    directives: dict[str, str] = {}
    start, delimiter = 0, source.sheet.delimiter
    while start < len(lines) and (lines[start].startswith("#") or not lines[start].strip()):
        if directive := _DIRECTIVE.match(lines[start]):
            directives[directive[1].lower()] = directive[2]
        elif not directives and lines[start].strip():
            break
        start += 1
    if for_excel := re.fullmatch(r'(?i)"?sep=(.)"?\n', lines[0]):
        start, delimiter = 1, delimiter or for_excel[1]
    named = delimiter or directives.get("separator")
    delimiter = (
        _named_delimiter(named) if named else _likely_delimiter(lines, start, source.path.suffix.lower())
    )
    return SheetTable(list(_within_limits(source, _rows(lines, start, delimiter))), delimiter, directives)


def _within_limits(source: Source, rows: Iterator[SheetRow]) -> Iterator[SheetRow]:
    broken = []
    for count, row in enumerate(rows):
        source.check_count(count)
        if len(row.cells) > MAX_COLUMNS:
            raise source.refusal(f"This row is past the limit of {MAX_COLUMNS:,} columns.", row.line)
        if row.fault:
            broken.append(row)
            if len(broken) > MAX_BROKEN_ROWS:
                message = (
                    f"{broken[0].fault} More than {MAX_BROKEN_ROWS:,} rows cannot be read. Fix the file."
                )
                raise source.refusal(message, broken[0].line)
        yield row


def _named_delimiter(name: str) -> str:
    word = name.strip("\t ;,").lower().replace("\\t", "tab")
    if len(delimiter := _DELIMITERS.get(word, word or name[:1])) != 1 or delimiter in '"\r\n':
        raise QuizbankError(
            f"`{name}` is no delimiter. Give one character, or one of {', '.join(_DELIMITERS)}."
        )
    return delimiter


def _likely_delimiter(lines: list[str], start: int, suffix: str) -> str:
    """The one that gives most rows the same number of cells. `csv.Sniffer` fails on a title or on prose."""
    sample = lines[start : start + _SAMPLE * 5]

    def merit(delimiter: str) -> tuple[float, ...]:
        rows = list(islice(_rows(sample, 0, delimiter, trims=False), _SAMPLE))
        widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1 and not row.fault)
        share = (max(widths.values(), default=0) + widths.total()) / max(len(rows), 1)
        # In prose a space follows a comma or a semicolon.
        is_tight = any(re.search(f"{re.escape(delimiter)}(?! )", line) for line in sample)
        return share > 1 and delimiter == "\t" and suffix != ".csv", share, is_tight

    return max("\t;,|", key=merit)


def _rows(lines: list[str], start: int, delimiter: str, trims: bool = True) -> Iterator[SheetRow]:
    # Open quotes can send `csv` to the end of the file from every line. Then each line is read by itself.
    spare_lines = 3 * len(lines) + _SAMPLE**2
    while start < len(lines) and spare_lines > 0:
        first, remaining = start, map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(remaining, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True)
        try:
            for cells in reader:
                if cells and (row := _row(start, cells, trims)).cells:
                    yield row
                start = first + reader.line_num
        except csv.Error:
            yield _misquoted(start, lines[start], delimiter, trims)
            spare_lines -= first + reader.line_num - start
            start += 1
    for index in range(start, len(lines)):
        if (row := _misquoted(index, lines[index], delimiter, trims)).cells:
            yield row


def _row(index: int, cells: list[str], trims: bool) -> SheetRow:
    cells = list(map(str.strip, cells))
    while cells and not cells[-1] and (trims or not any(cells)):
        cells.pop()
    return SheetRow(index + 1, cells)


def _misquoted(index: int, line: str, delimiter: str, trims: bool) -> SheetRow:
    """A stray quote spoils its own line at most, where `csv` would take in the lines below."""
    mark = re.escape(delimiter)
    cells = [
        quoted.replace('""', '"') or bare
        for quoted, bare in re.findall(
            rf'(?:^|{mark})(?: *"((?:[^"]|"")*+)" *(?={mark}|$)|([^{mark}]*))', line.rstrip("\n")
        )
    ]
    row = _row(index, cells, trims)
    is_open = any(cell.startswith('"') and cell.count('"') % 2 for cell in row.cells)
    return row._replace(fault="A quotation mark in it is never closed.") if is_open else row
