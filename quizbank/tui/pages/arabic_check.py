"""Asking which of three lines reads correctly, since most terminals cannot say how they treat Arabic."""

from collections.abc import Sequence

from quizbank.text.blocks import Block, Cell, Span, columns, literal, words
from quizbank.text.terminal.reordering import REORDERINGS, before_reordering
from quizbank.text.terminal.wrapping import wrap
from quizbank.text.translations import say
from quizbank.tui.context import BankPage
from quizbank.tui.toolkit import terminal_bidi
from quizbank.tui.toolkit.page import Command, ListPage
from quizbank.tui.toolkit.rows import GAP, Row

# "One, two, three, four", so that a reader can tell the order of the words as well as of the letters.
_SAMPLE = "واحد اثنان ثلاثة أربعة"


class ArabicCheck(BankPage, ListPage):
    def enter(self) -> None:
        self.cursor = REORDERINGS.index(self.host.reordering)

    def title(self) -> str:
        return say(self.language, "Arabic in this terminal")

    def pinned(self) -> Sequence[Row]:
        advice = say(self.language, "Which line counts from one to four in correct Arabic?")
        return [Row([literal(advice)]), GAP]

    def count(self) -> int:
        return len(REORDERINGS)

    def blocks_at(self, index: int) -> Sequence[Block]:
        line = before_reordering(wrap(words(_SAMPLE), 80, True)[0], REORDERINGS[index])
        # Undoes what is done to every line on its way out.
        sent = tuple(Span(text, ("drawn",)) for text, _ in before_reordering(line, self.host.reordering))
        return [columns(Cell(words(str(index + 1), "key"), 3), Cell(sent))]

    def commands(self) -> list[Command]:
        return [Command("enter", say(self.language, "Choose"), self.activate), self.back()]

    def take_digit(self, digit: int) -> None:
        if 1 <= digit <= self.count():
            self.click(digit - 1)

    def activate(self) -> None:
        self.host.reordering = REORDERINGS[self.cursor]
        self.student.settings.remember_reordering(terminal_bidi.name(), self.host.reordering)
        self.host.close_page()
