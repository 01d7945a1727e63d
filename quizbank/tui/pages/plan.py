"""Making an exam plan, and seeing what to expect of it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from quizbank.bank.bank import Chapter
from quizbank.study.limits import MOST_PER_DAY
from quizbank.study.plan.dates import BadDate
from quizbank.study.plan.planning import PlanReport
from quizbank.system.errors import RefusedInput
from quizbank.text.blocks import Cell, literal, words
from quizbank.text.numbers import percent
from quizbank.text.terminal.charts import gauge, tiles
from quizbank.text.translations import say
from quizbank.tui.context import AppContext, BankPage
from quizbank.tui.toolkit.dialogs import Prompt
from quizbank.tui.toolkit.form import Form, FormField
from quizbank.tui.toolkit.rows import GAP, Row
from quizbank.views.plan import too_slow_warning


class PlanPage(BankPage, Form):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._show(self.student.plan(self.bank))

    def _show(self, report: PlanReport) -> None:
        self._whole_bank, self._today = report.progress.bank, report.progress.today
        self._plan, self._forecast = report.plan, report.forecast

    def title(self) -> str:
        return say(self.language, "Exam plan")

    def pinned(self) -> Sequence[Row]:
        language = self.language
        if not (expected := self._forecast):
            advice = say(language, "Give the date of your exam, and each day's work will aim at that day.")
            return [Row([literal(advice, "dim")]), GAP]
        blocks = tiles(
            [
                (str(expected.days_left), say(language, "Days left")),
                (percent(expected.total.today, language), say(language, "Expected today")),
                (percent(expected.total.on_the_day, language), say(language, "Expected on the day")),
            ]
        )
        if expected.uncovered:
            blocks.append(literal(too_slow_warning(expected, language), "warning"))
        return [Row(blocks), GAP]

    def fields(self) -> list[FormField]:
        language, plan = self.language, self._plan
        when = FormField(say(language, "Exam date"), plan.exam if plan else "…", self._ask_date)
        if not plan:
            return [when]
        final = say(language, "Answers on each of the last two days")
        fields = [
            when,
            self.number(
                say(language, "Answers a day"),
                plan.per_day,
                1,
                MOST_PER_DAY,
                lambda count: self._change(per_day=count, final_per_day=plan.final_per_day),
            ),
            self.number(
                final,
                plan.final_per_day or plan.per_day,
                1,
                MOST_PER_DAY,
                lambda count: self._change(final_per_day=count),
            ),
        ]
        planned = dict(self._forecast.chapters) if self._forecast else {}
        for chapter in self._whole_bank.chapters if len(self._whole_bank.chapters) > 1 else ():
            cells: tuple[Cell, ...] = (Cell(width=1),)
            if scores := planned.get(chapter):
                today = Cell(words(percent(scores.today, language), "dim"), 6, "end")
                cells = (
                    today,
                    Cell(words("←" if self.right_to_left else "→", "dim"), 3, "end"),
                    *gauge(scores.on_the_day, language),
                )
            label = f"[{'•' if scores else ' '}] {self.text(chapter.title)}"
            toggle = partial(self._cover, set(planned) ^ {chapter})
            fields.append(FormField(label, "", toggle, cells=cells))
        return [*fields, FormField(say(language, "End the plan"), "", self._end)]

    def _ask_date(self) -> None:
        def accept(typed: str) -> None:
            try:
                self._change(exam=typed, keep_chapters=True)
            except BadDate as error:
                raise RefusedInput(error.in_language(self.language)) from error

        advice = say(self.language, "Write year-month-day, or +30 for 30 days from now.")
        example = self._plan.exam if self._plan else str(self._today)
        self.host.open_page(Prompt(say(self.language, "Exam date"), advice, accept, placeholder=example))

    def _cover(self, chapters: set[Chapter]) -> None:
        if chapters:
            try:
                self._change(chapters=list(chapters))
            except RefusedInput as error:
                self.notice = str(error)

    def _change(self, **changes: Any) -> None:
        self._show(self.student.plan(self._whole_bank, **changes))

    def _end(self) -> None:
        self.student.end_plan(self._whole_bank)
        self._change()
