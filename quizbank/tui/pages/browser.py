"""Finding items by their words, or by where they stand."""

from collections.abc import Sequence
from functools import lru_cache, partial

from quizbank.bank.bank import ItemRef
from quizbank.study.bank_progress import Standing
from quizbank.study.search import Search
from quizbank.text.blocks import Block, Cell, Line, Paragraph, Span, columns, literal, words
from quizbank.text.translations import say, say_count
from quizbank.tui.context import AppContext, BankPage
from quizbank.tui.pages.history import HistoryPage
from quizbank.tui.pages.study import start_session
from quizbank.tui.question.commands import change_commands
from quizbank.tui.toolkit.line_input import LineInput
from quizbank.tui.toolkit.page import Command, ListPage
from quizbank.tui.toolkit.rows import GAP, Row
from quizbank.views.question import headline
from quizbank.views.session import standing

_SECONDS_BETWEEN_KEYS = 0.08  # Spent at a time on reading the bank's words.


class BrowserPage(BankPage, ListPage):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._query, self._filter = LineInput(), 0
        # With no words this finds everything, and has the bank's words ready for the first real search.
        self._search, self._searched = Search(context.bank, ""), ""
        self._headline = lru_cache(1000)(lambda ref: headline(context.bank.draw(ref, self.language, 0)))

    def enter(self) -> None:
        self._progress = self.student.progress(self.bank)
        self._find()

    @property
    def line_input(self) -> LineInput:
        return self._query

    def _filters(self) -> dict[str, Standing]:
        language = self.language
        return {
            say(language, "All"): "all",
            say(language, "Due"): "due",
            say(language, "New"): "new",
            say(language, "Suspended"): "suspended",
            say(language, "Flagged"): "flagged",
            say(language, "Failing"): "failing",
        }

    def _find(self) -> None:
        self._found: Sequence[ItemRef] = self.context.refs
        if self._searched.strip():
            matches = set(self._search.found)
            self._found = [ref for ref in self._found if ref.question in matches]
        self._found = self._progress.only(list(self._filters().values())[self._filter], self._found)

    def prepare(self) -> bool:
        """The search runs after the typed letter is on the screen."""
        if is_changed := self._searched != self._query.value:
            self._searched, self.cursor = self._query.value, 0
            self._search = Search(self.bank, self._searched, self._search)
        if is_reading := self._search.share_read < 1:
            self._search.read_for(_SECONDS_BETWEEN_KEYS)
        # Once the view is full, later matches can wait for the last slice.
        has_room = len(self._found) < self.cursor + self.viewport.height or self._search.share_read == 1
        if is_changed or (is_reading and self._searched and has_room):
            self._find()
        return is_reading or is_changed

    def title(self) -> str:
        return say(self.language, "Browse")

    def status(self) -> Line:
        return words(
            say_count(self.language, "{count} question", "{count} questions", len(self._found)), "dim"
        )

    def progress(self) -> float | None:
        return share if (share := self._search.share_read) < 1 and self._searched else None

    def pinned(self) -> Sequence[Row]:
        tabs = [
            Span(f"[{name}]", ("key",)) if index == self._filter else Span(f" {name} ", ("dim",))
            for index, name in enumerate(self._filters())
        ]
        rows = [
            self._query.row(say(self.language, "Type to search")),
            Row([Paragraph(tuple(tabs))], click=self._next),
            GAP,
        ]
        return rows if self._found else [*rows, Row([literal(say(self.language, "Nothing matches."), "dim")])]

    def count(self) -> int:
        return len(self._found)

    def blocks_at(self, index: int) -> Sequence[Block]:
        ref: ItemRef = self._found[index]
        note = self._progress.flags.get(ref.key)
        state = words(standing(self._progress, ref, self.language), "dim")
        flag = Cell(words(("⚑" if note is not None else ""), "warning"), 2, "end")
        has_siblings = len(ref.question.suffixes) > 1 or ref.question.parts
        gap = words(f"{ref.key.partition('#')[2]} ", "dim") if has_siblings else ()
        head = columns(Cell(gap + self._headline(ref), clip=True), flag, Cell(state, 16, "end", clip=True))
        return [head, literal(note, "warning")] if note else [head]

    def commands(self) -> list[Command]:
        language = self.language
        commands = [
            Command("tab", say(language, "Next filter"), self._next),
            Command("shift+tab", say(language, "Previous filter"), partial(self._next, -1), in_bar=False),
        ]
        if self._found:
            ref = self._found[min(self.cursor, len(self._found) - 1)]
            cram = partial(start_session, self, self._found, cram=True)
            commands = [
                Command("enter", say(language, "Open"), self.activate),
                *commands,
                *change_commands(self, ref, self._progress),
                Command("f6", say(language, "Cram these"), cram, in_bar=False),
            ]
        return [*commands, self.back()]

    def activate(self) -> None:
        if self._searched != self._query.value:  # Enter came in a burst with the letters.
            self.prepare()
        if self._found:
            self.host.open_page(HistoryPage(self.context, self._found[self.cursor]))

    def _next(self, step: int = 1) -> None:
        self._filter, self.cursor = (self._filter + step) % len(self._filters()), 0
        self._find()
