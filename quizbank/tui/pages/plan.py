"""Making an exam plan, and seeing what to expect of it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from quizbank.bank.bank import Chapter
from quizbank.bank.load import load_bank
from quizbank.model.events import Plan, Unplan
from quizbank.study.daily_queue import DailyQueue, split_by_plan
from quizbank.study.limits import MOST_PER_DAY
from quizbank.study.plan.dates import BadDate, read_exam_date
from quizbank.study.plan.planning import chapter_parts, forecast, make_plan
from quizbank.study.recorder import Recorder
from quizbank.system.errors import RefusedInput
from quizbank.text.blocks import Cell, literal, words
from quizbank.text.numbers import percent
from quizbank.text.terminal.charts import gauge, tiles
from quizbank.text.translations import say, say_count
from quizbank.tui.context import AppContext
from quizbank.tui.toolkit.dialogs import Prompt
from quizbank.tui.toolkit.form import Form, FormField
from quizbank.tui.toolkit.rows import GAP, Row


class PlanPage(Form):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._bank = context.bank if context.bank.is_entire else load_bank(context.bank.head)
        self._recorder = (
            context.recorder
            if context.bank.is_entire
            else Recorder(self._bank, context.log, context.options.clock)
        )
        self._recount()

    def _recount(self) -> None:
        self._progress = progress = self._recorder.progress()
        self._plan = plan = DailyQueue(progress).plan
        is_empty = (
            not plan or not split_by_plan(self._bank, progress.active(self._bank.item_refs()), plan.parts)[0]
        )
        self._forecast = forecast(progress, plan) if plan and not is_empty else None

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
            warning = say_count(
                language,
                "At this pace, {count} question stays unseen. To see all, answer {pace} a day.",
                "At this pace, {count} questions stay unseen. To see all, answer {pace} a day.",
                expected.uncovered,
                pace=expected.per_day_to_cover,
            )
            blocks.append(literal(warning, "warning"))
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
                lambda count: self._adjust(replace(plan, per_day=count)),
            ),
            self.number(
                final,
                plan.final_per_day or plan.per_day,
                1,
                MOST_PER_DAY,
                lambda count: self._adjust(replace(plan, final_per_day=count)),
            ),
        ]
        planned = dict(self._forecast.chapters) if self._forecast else {}
        for chapter in self._bank.chapters if len(self._bank.chapters) > 1 else ():
            cells: tuple[Cell, ...] = (Cell(width=1),)
            if scores := planned.get(chapter):
                today = Cell(words(percent(scores.today, language), "dim"), 6, "end")
                cells = (
                    today,
                    Cell(words("←" if self.right_to_left else "→", "dim"), 3, "end"),
                    *gauge(scores.on_the_day, language),
                )
            label = f"[{'•' if scores else ' '}] {self.context.text(chapter.title)}"
            toggle = partial(self._cover, plan, set(planned) ^ {chapter})
            fields.append(FormField(label, "", toggle, cells=cells))
        return [*fields, FormField(say(language, "End the plan"), "", partial(self._choose, Unplan()))]

    def _ask_date(self) -> None:
        def accept(typed: str) -> None:
            try:
                exam = read_exam_date(typed, self._progress.today)
            except BadDate as error:
                raise RefusedInput(_explained(error, self.language)) from error
            parts = self._plan.parts if self._plan and self._forecast else []
            self._choose(make_plan(self._progress, exam, parts=parts))

        advice = say(self.language, "Write year-month-day, or +30 for 30 days from now.")
        example = self._plan.exam if self._plan else str(self._progress.today)
        self.host.open_page(Prompt(say(self.language, "Exam date"), advice, accept, placeholder=example))

    def _cover(self, plan: Plan, chapters: set[Chapter]) -> None:
        if chapters:
            is_all = len(chapters) == len(self._bank.chapters)
            self._adjust(replace(plan, parts=[] if is_all else chapter_parts(self._progress, list(chapters))))

    def _adjust(self, plan: Plan) -> None:
        exam = date.fromisoformat(plan.exam)
        self._choose(make_plan(self._progress, exam, plan.per_day, plan.parts, plan.final_per_day))

    def _choose(self, setting: Plan | Unplan) -> None:
        self._recorder.choose(setting)
        self._recount()


def _explained(error: BadDate, language: str) -> str:
    match error.problem:
        case "ambiguous":
            first, second = error.dates
            return say(
                language,
                "That could be {first} or {second}. Write the year first.",
                first=first,
                second=second,
            )
        case "past":
            return say(language, "That day has passed.")
        case "distant":
            return say(language, "That is years away. Check the year.")
    return say(language, "That is not a date.")
