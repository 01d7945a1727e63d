"""The first page: today's work, and what there is to study."""

from collections.abc import Sequence

from quizbank.study.home import Home, Scope
from quizbank.text.blocks import Block, Cell, Line, columns, literal, words
from quizbank.text.languages import own_name
from quizbank.text.terminal.charts import gauge, tiles
from quizbank.text.translations import say, say_count
from quizbank.tui import home_commands
from quizbank.tui.context import BankPage
from quizbank.tui.toolkit.page import Command, ListPage
from quizbank.tui.toolkit.rows import GAP, Row

_NARROW = 64  # Below this there is no room for the mastery bars.
_LOW = 18  # Nor below this for the tiles.


class HomePage(BankPage, ListPage):
    _today: Home | None = None
    _is_stale = True

    def enter(self) -> None:
        self.notice, self._is_stale = self.notice or self.context.notice, True

    @property
    def today(self) -> Home:
        """Counted when it is next drawn, so that `quizbank study` does not wait for it."""
        if self._is_stale or not self._today:
            before = self._today.scopes[self.cursor] if self._today else None
            self._today = Home(self.context.recorder.progress(), self.context.refs, self.context.options.tag)
            self._is_stale, self.cursor = False, self._today.place_of(before)
        return self._today

    @property
    def scope(self) -> Scope:
        return self.today.scopes[self.cursor]

    def tick(self) -> bool:
        """The day may turn, and another window may answer."""
        if is_stale := self.host.page is self and self.today.progress is not self.context.recorder.progress():
            self.enter()
        return is_stale

    def title(self) -> str:
        return self.context.text(self.context.bank.title)

    def status(self) -> Line:
        return words(own_name(self.language), "dim") if len(self.context.bank.languages) > 1 else ()

    def pinned(self) -> Sequence[Row]:
        language, today = self.language, self.today
        figures = [
            (str(today.work.reviews), say(language, "Reviews today")),
            (str(today.work.new), say(language, "New today")),
            (str(today.answers), say(language, "Answers today")),
            (str(today.streak), say(language, "Days in a row")),
        ]
        rows = [Row(tiles(figures)), GAP] if self.host.size.height >= _LOW else []
        if today.days_to_exam is not None:
            rows += [
                Row([self._countdown(today.days_to_exam)], click=lambda: home_commands.open_plan(self)),
                GAP,
            ]
        heads = self._counted(words(say(language, "Due"), "dim"), words(say(language, "New"), "dim"))
        mastery = [Cell(width=2), Cell(words(say(language, "Mastery"), "dim"), 16)] if self._has_bars else []
        return [*rows, Row([columns(Cell(), *heads, *mastery)])]

    def _countdown(self, days: int) -> Block:
        language = self.language
        when = say_count(language, "Exam in {count} day", "Exam in {count} days", days)
        ready = Cell(words(say(language, "Readiness"), "dim"), 16, "end")
        meter = gauge(self.today.readiness, language, 10, "plain")
        return columns(
            Cell(words(when if days else say(language, "The exam is today"), "key")), ready, *meter
        )

    @property
    def _has_bars(self) -> bool:
        return self.host.text_width >= _NARROW

    def _counted(self, due: Line, new: Line) -> list[Cell]:
        labels = (say(self.language, "Due"), say(self.language, "New"))
        return [
            Cell(line, max(len(label), 4) + 2, "end") for line, label in zip((due, new), labels, strict=True)
        ]

    def count(self) -> int:
        return len(self.today.scopes)

    def name_of(self, scope: Scope) -> str:
        if scope.part:
            return self.context.text(scope.part.title)
        language = self.language
        return {
            "all": say(language, "Study everything"),
            "exam": say(language, "Resume the exam"),
            "mistakes": say(language, "Only my mistakes"),
            "tags": say(language, "By tag…"),
        }[scope.kind]

    def blocks_at(self, index: int) -> Sequence[Block]:
        scope = self.today.scopes[index]
        name = self.name_of(scope)
        if scope.kind in ("exam", "tags"):
            return [literal(name, "key" if scope.kind == "exam" else "strong")]
        if scope.kind == "mistakes":
            return [literal(f"{name} ({len(scope.refs)})", "strong")]
        counts, mastery = self.today.standing(scope)
        title = [Cell(width=2), Cell(words(name))] if scope.kind == "topic" else [Cell(words(name, "strong"))]
        due, new = (
            words(str(counts.due), "key" if counts.due else "dim"),
            words(str(counts.new), "label" if counts.new else "dim"),
        )
        return [
            columns(
                *title,
                *self._counted(due, new),
                *(gauge(mastery, self.language, 10) if self._has_bars else ()),
            )
        ]

    def commands(self) -> list[Command]:
        return home_commands.commands(self)

    def activate(self) -> None:
        home_commands.start(self)
