"""The first screen: what there is to study."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from quizbank.bank.contents import Bank, Entry, Text
from quizbank.progress.log import ProgressLog
from quizbank.schedule.days import study_day
from quizbank.study import settings
from quizbank.study.overview import Overview
from quizbank.study.sitting import Sitting, StudyOptions
from quizbank.text.blocks import Line, Span, literal, marked
from quizbank.text.languages import own_name
from quizbank.text.layout import padded
from quizbank.text.safety import one_line
from quizbank.text.translations import say
from quizbank.text.wrapping import wrap
from quizbank.tui.page import Page
from quizbank.tui.prose import Row, Rows
from quizbank.tui.study_screen import StudyScreen

_COLUMN_WIDTH = 11


@dataclass(frozen=True)
class _Scope:
    title: Text | None  # None for the whole bank.
    depth: int
    entries: list[Entry]


class HomeScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "start", show=False),
        Binding("up,k", "move(-1)", show=False),
        Binding("down,j", "move(1)", show=False),
        Binding("f2", "next_language", show=False),
        Binding("escape,q", "app.quit", show=False),
    ]

    def __init__(self, bank: Bank, log: ProgressLog, options: StudyOptions, notice: str) -> None:
        super().__init__(options.language)
        self._bank, self._progress, self._options, self._bank_notice = bank, log, options, notice
        self._scopes = [scope for scope in self._all_scopes() if scope.entries]
        self._cursor = 0
        self._columns, self._list = Rows("columns"), Rows("scopes")

    def _all_scopes(self) -> Iterator[_Scope]:
        tag = self._options.tag
        yield _Scope(None, 0, self._bank.entries(tag))
        for chapter in self._bank.chapters:
            if chapter.number:
                yield _Scope(chapter.title, 0, chapter.entries(tag))
                yield from (_Scope(topic.title, 1, topic.entries(tag)) for topic in chapter.topics.values())

    def compose(self) -> ComposeResult:
        return self.frame([self._columns, self._list])

    def on_mount(self) -> None:
        self._recount()

    def _recount(self, _: None = None) -> None:
        overview = Overview(self._bank, self._progress, study_day(self._options.clock()))
        self._counts = [overview.counts(scope.entries) for scope in self._scopes]
        self._today = overview.answers_today()
        self._draw()

    def _draw(self) -> None:
        language = self.language
        self.show_heading(self._bank.text(self._bank.title, language), language)
        today = literal(say(language, "Answers today: {count}", count=self._today), "dim")
        headings = self._cells(Span(say(language, "Due"), ("dim",)), Span(say(language, "New"), ("dim",)))
        self._columns.show_rows([Row(marked((Span("  "),), [today]), headings)], self.right_to_left)

        rows = []
        for index, (scope, counts) in enumerate(zip(self._scopes, self._counts, strict=True)):
            title = (
                self._bank.text(scope.title, language) if scope.title else say(language, "Study everything")
            )
            marker = Span(("› " if index == self._cursor else "  ") + "  " * scope.depth, ("key",))
            name = literal(one_line(title)) if scope.depth else literal(one_line(title), "strong")
            due = Span(str(counts.due), ("key" if counts.due else "dim",))
            new = Span(str(counts.new), ("label" if counts.new else "dim",))
            rows.append(Row(marked((marker,), [name]), self._cells(due, new)))
        self._list.show_rows(rows, self.right_to_left, self._cursor)

        self.show_notice(self._bank_notice)
        keys = {"Enter": say(language, "Study"), "↑↓": say(language, "Move")}
        if len(self._bank.languages) > 1:
            keys["F2"] = say(language, "Language: {name}", name=own_name(language))
        self.show_keys(keys | {"Esc": say(language, "Quit")})

    def _cells(self, *cells: Span) -> Line:
        rtl = self.right_to_left
        laid = [padded(wrap((cell,), _COLUMN_WIDTH, rtl)[0], _COLUMN_WIDTH, not rtl) for cell in cells]
        ordered = [*laid, (Span(" "),)][:: -1 if rtl else 1]
        return tuple(span for cell in ordered for span in cell)

    def action_move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._scopes)
        self._draw()
        self._list.scroll_to_cursor(self.body)

    async def action_start(self, notice: str = "") -> None:
        options = replace(self._options, language=self.language)
        sitting = Sitting(self._bank, self._scopes[self._cursor].entries, self._progress, options)
        await self.app.push_screen(StudyScreen(sitting, notice), self._recount)

    async def on_rows_clicked(self, event: Rows.Clicked) -> None:
        if self.is_active:
            self._cursor = event.index
            await self.action_start()

    def action_next_language(self) -> None:
        languages = self._bank.languages
        self.language = languages[(languages.index(self.language) + 1) % len(languages)]
        settings.remember("language", self.language)
        self._draw()
