"""A page of values to change."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from quizbank.system.errors import RefusedInput
from quizbank.text.blocks import Block, Cell, columns, literal, words
from quizbank.text.terminal.wrapping import width_of
from quizbank.text.translations import say
from quizbank.tui.toolkit.dialogs import Prompt
from quizbank.tui.toolkit.page import Command, ListPage
from quizbank.tui.toolkit.rows import Row, spaced

_MOST_SPACED = 6


class FormField(NamedTuple):
    label: str
    value: str
    change: Callable[[], object]
    advice: str = ""
    cells: tuple[Cell, ...] = ()  # In place of the value.


class Form(ListPage):
    _fields: Sequence[FormField] = ()

    def fields(self) -> list[FormField]:
        raise NotImplementedError

    def rows(self) -> Sequence[Row]:
        self._fields = self.fields()
        rows = super().rows()
        if len(rows) > _MOST_SPACED:
            return rows
        return spaced(*([replace(row, is_focus=row.look == "cursor")] for row in rows))

    def count(self) -> int:
        return len(self._fields)

    def blocks_at(self, index: int) -> Sequence[Block]:
        field = self._fields[index]
        value = words(field.value, "label")
        cells = field.cells or (Cell(value, width_of(value) + 2, "end"),)
        head = columns(Cell(words(field.label) if field.cells else words(field.label, "strong")), *cells)
        return [head, literal(field.advice, "dim")] if field.advice else [head]

    def commands(self) -> list[Command]:
        return [Command("enter space", say(self.language, "Choose"), self.activate), self.back()]

    def activate(self) -> None:
        if self._fields:
            self._fields[self.cursor].change()

    def number(
        self, label: str, value: int, least: int, most: int, keep: Callable[[int], object], shown: str = ""
    ) -> FormField:
        advice = say(self.language, "Give one number, from {first} to {last}.", first=least, last=most)

        def accept(typed: str) -> None:
            digits = typed.rstrip("%٪ ") or str(value)
            if not digits.isdecimal() or not least <= int(digits) <= most:
                raise RefusedInput(advice)
            keep(int(digits))

        prompt = Prompt(label, advice, accept, placeholder=str(value))
        return FormField(label, shown or str(value), lambda: self.host.open_page(prompt))
