"""Making, changing and ending an exam plan."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

from quizbank.bank.bank import Bank, Chapter
from quizbank.model.events import Plan, Unplan
from quizbank.schedule.planned_work import FINAL_DAYS
from quizbank.study.bank_progress import BankProgress
from quizbank.study.daily_queue import DailyQueue, Workload, part_of
from quizbank.study.limits import MOST_PER_DAY, check_count
from quizbank.study.plan.dates import read_exam_date
from quizbank.study.plan.forecast import Forecast, forecast, planned_items, round_pace
from quizbank.study.recorder import Recorder
from quizbank.system.errors import RefusedInput

FINAL_PACE = 3  # As a multiple of the usual one.
_ANSWERS_PER_NEW_ITEM = 7
_ANSWERS_PER_SEEN_ITEM = 3
NOTHING_COVERED = "The plan covers no questions here. Make a new one with `quizbank plan --exam`."


@dataclass(frozen=True)
class PlanReport:
    progress: BankProgress
    plan: Plan | None

    @cached_property
    def forecast(self) -> Forecast | None:
        """None without a plan, or if its questions have all been removed or suspended."""
        return forecast(self.progress, self.plan) if self.plan else None

    @cached_property
    def today(self) -> Workload:
        return DailyQueue(self.progress).workload(self.progress.bank.item_refs())

    def as_record(self, language: str) -> dict[str, Any]:
        """What `plan --json` prints."""
        bank, preferences, expected = self.progress.bank, self.progress.preferences, self.forecast
        plan = expected and asdict(expected.plan) | {
            "days_left": expected.days_left,
            "uncovered": expected.uncovered,
            "score": asdict(expected.total),
            "chapters": [
                {"title": bank.text(chapter.title, language), **asdict(scores)}
                for chapter, scores in expected.chapters
            ],
        }
        return {
            "bank": bank.id,
            "target_recall": preferences.target_recall,
            "new_per_day": preferences.new_per_day,
            "today": asdict(self.today),
            "plan": plan,
        }


def plan_report(recorder: Recorder) -> PlanReport:
    progress = recorder.progress()
    return PlanReport(progress, DailyQueue(progress).plan)


def change_plan(
    recorder: Recorder,
    exam: str | date | None,
    per_day: int | None,
    final_per_day: int | None,
    parts: Sequence[str] | None,
) -> None:
    """A date brings a new pace, unless one is given. Without `parts`, a running plan keeps its own."""
    check_count("per_day", per_day, 1, MOST_PER_DAY)
    check_count("final_per_day", final_per_day, 1, MOST_PER_DAY)
    progress = recorder.progress()
    running, refs = DailyQueue(progress).plan, progress.bank.item_refs()
    if exam is None:
        if not running:
            raise RefusedInput("No exam is planned for this bank. Give its date with --exam.")
        exam = running.exam
        if not per_day:
            per_day, final_per_day = running.per_day, final_per_day or running.final_per_day
    if parts is None:
        parts = running.parts if running and planned_items(progress, refs, running.parts) else []
    day = read_exam_date(exam, progress.today)
    if not planned_items(progress, refs, parts):
        raise RefusedInput(NOTHING_COVERED)
    recorder.choose(_made_plan(progress, day, per_day, parts, final_per_day))


def end_plan(recorder: Recorder) -> None:
    if recorder.progress().preferences.plan:
        recorder.choose(Unplan())


def chapter_parts(bank: Bank, chapters: Sequence[Chapter | int | str]) -> list[str]:
    """The `parts` of a plan for chapters, each of which may be given by its number or its folder."""
    folders = {
        chapter.number: part
        for chapter in bank.chapters
        for topic in chapter.topics.values()
        if topic.questions and (part := part_of(bank, topic.file.path.parent)) != "."
    }
    names = {Path(part): part for part in folders.values()}
    names |= {Path(str(number)): part for number, part in folders.items()}
    parts = set()
    for chapter in chapters:
        name = str(chapter.number if isinstance(chapter, Chapter) else chapter)
        if Path(name) not in names:
            known = ", ".join(f"{number} ({folder})" for number, folder in folders.items())
            raise RefusedInput(f"The bank has no chapter `{name}`. Its chapters: {known or 'none'}.")
        parts.add(names[Path(name)])
    # With none left out, a chapter that is added later is covered too.
    return [] if len(parts) == len(folders) else sorted(parts)


def _made_plan(
    progress: BankProgress, exam: date, per_day: int | None, parts: Sequence[str], final_per_day: int | None
) -> Plan:
    """Without `per_day`, it suggests a pace that rises for the final days."""
    if per_day is None:
        refs = planned_items(progress, progress.bank.item_refs(), parts)
        seen, days = len(progress.states_of(refs)), max(1, (exam - progress.today).days)
        answers = seen * _ANSWERS_PER_SEEN_ITEM + (len(refs) - seen) * _ANSWERS_PER_NEW_ITEM
        # An item is asked on a day only until it is right, so more than this could not be used.
        most = round_pace(2 * len(refs))
        per_day = min(most, round_pace(answers / (days + (FINAL_PACE - 1) * min(days, FINAL_DAYS))))
        final_per_day = final_per_day or min(most, FINAL_PACE * per_day)
    running = DailyQueue(progress).plan
    is_adjustment = running and (running.exam, running.parts) == (exam.isoformat(), list(parts))
    start = running.start if running and is_adjustment else progress.today.isoformat()
    return Plan(start, exam.isoformat(), per_day, list(parts), final_per_day)
