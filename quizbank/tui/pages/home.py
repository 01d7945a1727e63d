"""The first page: today's work, what there is to study, and the way to every other page."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from quizbank.bank.bank import Bank, ItemRef
from quizbank.study.home import Home, Scope
from quizbank.study.lessons import Lesson
from quizbank.text.blocks import Block, Cell, Line, columns, literal, words
from quizbank.text.languages import own_name
from quizbank.text.terminal.charts import gauge, tiles
from quizbank.text.translations import say, say_count
from quizbank.tui.context import AppContext, BankPage
from quizbank.tui.question.commands import language_commands
from quizbank.tui.toolkit.dialogs import Choice, Menu
from quizbank.tui.toolkit.page import Command, ListPage
from quizbank.tui.toolkit.rows import GAP, Row
from quizbank.views.left_out import left_out_notice

_NARROW = 64  # Below this there is no room for the mastery bars.
_LOW = 18  # Nor below this for the tiles.


class HomePage(BankPage, ListPage):
    _today: Home | None = None
    _is_stale = True

    def enter(self) -> None:
        self.notice, self._is_stale = self.notice or left_out_notice(self.bank, self.language), True

    @property
    def today(self) -> Home:
        """Counted when it is next drawn, so that `quizbank study` does not wait for it."""
        if self._is_stale or not self._today:
            before = self._today.scopes[self.cursor] if self._today else None
            self._today = self.student.home(self.bank, self.context.tag)
            self._is_stale, self.cursor = False, self._today.place_of(before)
        return self._today

    @property
    def scope(self) -> Scope:
        return self.today.scopes[self.cursor]

    def tick(self) -> bool:
        """The day may turn, and another window may answer."""
        if is_stale := self.host.page is self and self.today.progress is not self.student.progress(self.bank):
            self.enter()
        return is_stale

    def title(self) -> str:
        return self.text(self.bank.title)

    def status(self) -> Line:
        return words(own_name(self.language), "dim") if len(self.bank.languages) > 1 else ()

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
                Row([self._countdown(today.days_to_exam)], click=self._plan),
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
            return self.text(scope.part.title)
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
        language = self.language
        return [
            Command("enter space", say(language, "Study"), self.activate),
            *language_commands(self.bank.languages, language, self.choose_language),
            Command("f3 b /", say(language, "Browse"), self._browse),
            Command("f4 t", say(language, "Statistics"), self._statistics),
            Command("f5 x", say(language, "Mock exam"), self._exam),
            Command("f6 p", say(language, "Exam plan"), self._plan),
            Command("f7 l", say(language, "Lesson"), self._lesson),
            Command("f8 s", say(language, "Settings"), self._settings),
            Command("c", say(language, "Cram"), lambda: self._study(self.scope.refs, cram=True), False),
            Command("d", say(language, "Switch banks"), self._banks, in_bar=False),
            Command("escape q", say(language, "Quit"), self.host.end, in_bar=False),
        ]

    # Each page is imported when it is opened, to keep the start quick.

    def activate(self) -> None:
        scope = self.scope
        if scope.kind == "exam":
            from quizbank.tui.pages.exam.setup import resume_exam

            resume_exam(self)
        elif scope.kind == "tags":
            tags = Counter(tag for ref in scope.refs for tag in ref.question.tags)
            choices = [Choice(tag, partial(self._study_tag, tag), str(tags[tag])) for tag in sorted(tags)]
            self.host.open_page(Menu(self.name_of(scope), choices))
        else:
            self._study(scope.refs, cram=scope.is_crammed)

    def _study(self, refs: Sequence[ItemRef], *, cram: bool = False) -> None:
        from quizbank.tui.pages.study import start_session

        start_session(self, refs, cram=cram)

    def _study_tag(self, tag: str) -> None:
        self._study(self.bank.item_refs(tag))

    def _plan(self) -> None:
        from quizbank.tui.pages.plan import PlanPage

        self.host.open_page(PlanPage(self.context))

    def _browse(self) -> None:
        from quizbank.tui.pages.browser import BrowserPage

        self.host.open_page(BrowserPage(self.context))

    def _statistics(self) -> None:
        from quizbank.tui.pages.statistics import StatisticsPage

        self.host.open_page(StatisticsPage(self.context))

    def _exam(self) -> None:
        from quizbank.tui.pages.exam.setup import ExamSetup

        scope = self.scope
        name = self.title() if scope.kind in ("all", "exam", "tags") else self.name_of(scope)
        self.host.open_page(ExamSetup(self.context, scope.refs, name))

    def _lesson(self) -> None:
        from quizbank.tui.pages.lesson import LessonPage

        topics = dict.fromkeys(map(self.bank.topic_of, self.scope.refs))
        self.host.open_page(LessonPage(self.context, list(map(Lesson, topics))))

    def _settings(self) -> None:
        from quizbank.tui.pages.settings import SettingsPage

        self.host.open_page(SettingsPage(self.context))

    def _banks(self) -> None:
        from quizbank.tui.pages.switch_bank import bank_menu

        self.host.open_page(bank_menu(self, self._switch_to))

    def _switch_to(self, bank: Bank) -> None:
        self.student.settings.remember_bank(bank)
        self.host.language = self.student.settings.language_for(bank)
        context = AppContext(self.student, bank, seed=self.context.seed)
        self.host.open_page(HomePage(context), replacing=len(self.host.pages))
