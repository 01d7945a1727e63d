"""A row's cells by their roles, as typed or as Markdown in each language."""

import ast
import re
import warnings
from contextlib import suppress

from quizbank.bank.bank import Text
from quizbank.exchange.importers.markup.prose import MATHJAX
from quizbank.exchange.importers.markup.stand_ins import clean
from quizbank.exchange.importers.sheets.columns import Column, SheetColumns
from quizbank.exchange.importers.sheets.labels import are_labelled, without_labels
from quizbank.exchange.importers.sheets.rows import SheetRow
from quizbank.exchange.importers.text_converter import TextConverter

_SAMPLE = 200


class Cells:
    def __init__(self, columns: SheetColumns, languages: list[str], markup: str) -> None:
        self._by_role, self._markup = columns.by_role, markup
        self._source = languages[0] if languages else None
        self._places = {role: [self._place(c) for c in found] for role, found in columns.by_role.items()}
        self._languages = {
            role: list(dict.fromkeys(tag for c in found for tag in c if tag and tag != self._source))
            for role, found in columns.by_role.items()
        }
        lists = [own for row in columns.rows[:_SAMPLE] if any(own := self._parted(row, "option"))]
        self._has_labels = 2 * sum(map(are_labelled, lists)) > len(lists)

    def has(self, role: str) -> bool:
        return role in self._places

    def is_translated(self, role: str) -> bool:
        return bool(self._languages[role])

    def all(self, row: SheetRow, role: str) -> list[str]:
        return list(map(row.cell, self._places.get(role, ())))

    def first(self, row: SheetRow, role: str) -> str:
        return row.cell(self._places[role][0]) if role in self._places else ""

    def listed(self, row: SheetRow, role: str, language: str | None = None) -> list[str]:
        """An entry for each column, or the parts of the only one."""
        return without_labels(self._parted(row, role, language), self._has_labels)

    def texts(self, row: SheetRow, role: str, conversion: TextConverter) -> list[Text]:
        own = self.listed(row, role)
        if not self._languages.get(role):
            return [self.markdown(conversion, cell) for cell in own]
        lists = {self._source: own} | {tag: self.listed(row, role, tag) for tag in self._languages[role]}
        whole = {tag: cells for tag, cells in lists.items() if len(cells) == len(own)}
        return [
            self._translated(conversion, {tag: cells[n] for tag, cells in whole.items()})
            for n in range(len(own))
        ]

    def text(self, row: SheetRow, role: str, conversion: TextConverter) -> Text:
        """Several columns are paragraphs."""
        if not (columns := self._by_role.get(role)):
            return ""
        if len(columns) == 1 and len(columns[0]) == 1:
            return self.markdown(conversion, self.first(row, role))
        between = "<p>" if self._markup == "html" else "\n\n"
        cells = {
            tag: between.join(filter(None, (row.cell(self._place(column, tag)) for column in columns)))
            for tag in (self._source, *self._languages[role])
        }
        return self._translated(conversion, cells)

    def markdown(self, conversion: TextConverter, cell: str) -> str:
        if self._markup == "plain":
            return conversion.plain(cell)
        return conversion.html(cell, MATHJAX) if self._markup == "html" else conversion.markdown(cell)

    def _place(self, column: Column, language: str | None = None) -> int:
        return column.get(language or self._source, column.get(None, next(iter(column.values()))))

    def _parted(self, row: SheetRow, role: str, language: str | None = None) -> list[str]:
        if language:
            cells = [row.cell(self._place(column, language)) for column in self._by_role[role]]
        else:
            cells = self.all(row, role)
        return _in_one_cell(cells[0], "|\n;," if role == "option" else "|") if len(cells) == 1 else cells

    def _translated(self, conversion: TextConverter, cells: dict[str | None, str]) -> Text:
        if len(set(cells.values())) == 1:
            return self.markdown(conversion, cells[self._source])
        return {str(tag): text for tag, cell in cells.items() if (text := self.markdown(conversion, cell))}


def _in_one_cell(cell: str, separators: str) -> list[str]:
    if re.match(r"""\[\s*["']""", cell):  # As Python or JSON writes a list.
        with (
            suppress(SyntaxError, ValueError, TypeError, MemoryError, RecursionError),
            warnings.catch_warnings(action="ignore"),
        ):
            return [clean(str(option)).strip() for option in ast.literal_eval(cell)]
    separator = next((separator for separator in separators if separator in cell), "|")
    return [option.strip() for option in cell.split(separator)]
