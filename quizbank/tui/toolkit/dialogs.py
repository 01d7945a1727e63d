"""Boxes over a page: a menu to choose from, and a line to type."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from quizbank.system.errors import QuizbankError
from quizbank.text.blocks import Block, Cell, columns, literal, words
from quizbank.text.folding import fold_search
from quizbank.text.safety import one_line
from quizbank.text.terminal.wrapping import width_of
from quizbank.text.translations import say
from quizbank.tui.toolkit.line_input import LineInput
from quizbank.tui.toolkit.page import Command, ListPage, Page
from quizbank.tui.toolkit.rows import GAP, Row, spaced

_FEWEST_TO_FILTER = 8


class Choice(NamedTuple):
    label: str
    run: Callable[[], object]
    aside: str = ""


class Menu(ListPage):
    is_dialog = True

    def __init__(self, title: str, choices: Sequence[Choice], cursor: int = 0) -> None:
        super().__init__()
        self._title, self._choices, self.cursor = title, choices, cursor
        self._filter, self._filtered = LineInput(), ("", choices)

    @property
    def line_input(self) -> LineInput | None:
        return self._filter if len(self._choices) >= _FEWEST_TO_FILTER else None

    @property
    def shown(self) -> Sequence[Choice]:
        if (typed := self._filter.value) != self._filtered[0]:
            parts = fold_search(typed).split()
            kept = [each for each in self._choices if all(part in fold_search(each.label) for part in parts)]
            self._filtered, self.cursor = (typed, kept), 0
        return self._filtered[1]

    def title(self) -> str:
        return self._title

    def pinned(self) -> Sequence[Row]:
        return [self._filter.row(say(self.language, "Type to search")), GAP] if self.line_input else []

    def count(self) -> int:
        return len(self.shown)

    def blocks_at(self, index: int) -> Sequence[Block]:
        label, _, aside = self.shown[index]
        beside = words(aside, "key")
        return [columns(Cell(words(one_line(label))), Cell(beside, width_of(beside) + 2, "end"))]

    def commands(self) -> list[Command]:
        return [Command("enter space", say(self.language, "Choose"), self.activate), self.back()]

    def activate(self) -> None:
        if self.shown:
            self.host.close_page()
            self.host.attempt(self.shown[self.cursor].run)


class Prompt(Page):
    """Stays open, with the reason, if `accept` refuses the line with a QuizbankError."""

    is_dialog = True

    def __init__(
        self, title: str, advice: str, accept: Callable[[str], object], placeholder: str = ""
    ) -> None:
        super().__init__()
        self._title, self._advice, self._accept, self._line = title, advice, accept, LineInput()
        self._placeholder = placeholder

    @property
    def line_input(self) -> LineInput:
        return self._line

    def title(self) -> str:
        return self._title

    def rows(self) -> Sequence[Row]:
        return spaced([Row([literal(self._advice)])], [self._line.row(self._placeholder)])

    def commands(self) -> list[Command]:
        return [Command("enter", say(self.language, "OK"), self._submit), self.back()]

    def _submit(self) -> None:
        self.host.close_page()
        try:
            self.host.attempt(partial(self._accept, self._line.value.strip()))
        except QuizbankError as error:
            self.notice = one_line(str(error))
            self.host.open_page(self)


class Waiting(Page):
    """Stands until `action` can write to the progress file."""

    is_dialog = True

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__()
        self._action = action

    def title(self) -> str:
        return say(self.language, "Waiting…")

    def rows(self) -> Sequence[Row]:
        why = say(self.language, "Another program is writing to your progress. This goes on when it is done.")
        return [Row([literal(why)])]

    def commands(self) -> list[Command]:
        return [self.back(), Command("ctrl+q", say(self.language, "Quit"), self.host.end)]

    def tick(self) -> bool:
        self.host.close_page()
        self.host.attempt(self._action)
        return True


def command_menu(page: Page) -> Menu:
    """The command palette: all that `page` can do, within reach of the arrow keys."""
    choices = {
        command.label: Choice(command.label, command.run, "".join(command.key_names[:1]))
        for command in reversed(page.host.commands_of(page))
        if command.run and "f9" not in command.keys
    }
    return Menu(say(page.language, "Menu"), list(reversed(choices.values())))
