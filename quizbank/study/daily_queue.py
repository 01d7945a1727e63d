"""Today's work: the everyday queue, or that of an exam plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, cached_property
from pathlib import Path

from quizbank.bank.bank import Bank, ItemRef
from quizbank.model.events import Plan
from quizbank.schedule.planned_work import Goal, exam_work
from quizbank.schedule.queue import (
    Day,
    Work,
    best_remembered_first,
    concepts_apart,
    everyday_work,
    mixed,
    new_parts_together,
    with_whole_parts,
)
from quizbank.study.bank_progress import BankProgress


@dataclass(frozen=True)
class Workload:
    reviews: int
    new: int
    waiting: int  # Held back by the allowance, the plan, or a sibling.


class DailyQueue:
    def __init__(self, progress: BankProgress) -> None:
        self.progress = progress
        self.plan = progress.preferences.plan_on(progress.today)

    def workload(self, refs: Sequence[ItemRef]) -> Workload:
        """The size of a session on `refs`, if it began now."""
        works = self._works(refs)
        return Workload(
            reviews=sum(len(work.reviews) for work in works),
            new=sum(len(work.new) for work in works),
            waiting=sum(len(work.waiting) for work in works),
        )

    def queue(self, refs: Sequence[ItemRef], more: int = 0) -> tuple[list[ItemRef], list[ItemRef]]:
        """Today's items in order, and up to `more` of those that are waiting."""
        planned, everyday = self._works(refs)
        queue = mixed(planned.reviews, planned.new)
        queue += mixed(best_remembered_first(everyday.reviews, self.day), everyday.new)
        later = (planned.waiting + everyday.waiting)[:more]
        return new_parts_together(concepts_apart(queue), self.day), new_parts_together(
            concepts_apart(later), self.day
        )

    def next_day(self, refs: Sequence[ItemRef]) -> date | None:
        """The first day after today with a review or planned work, if there is one."""
        progress, tomorrow = self.progress, self.progress.today + timedelta(1)
        plan = progress.preferences.plan_on(tomorrow)
        if plan and split_by_plan(progress.bank, progress.active(refs), plan.parts)[0]:
            return tomorrow
        return progress.counts(refs).next_due

    @cached_property
    def new_left(self) -> int:
        """What remains of today's allowance of new items, which the whole bank shares."""
        today = self.progress.today
        introduced = sum(state.first_day == today for state in self.progress.states.values())
        return max(0, self.progress.preferences.new_per_day - introduced)

    @cached_property
    def day(self) -> Day:
        progress = self.progress
        answered = {key for key, state in progress.states.items() if state.last_day == progress.today}
        names = answered | {key.rpartition("#")[0] for key in answered if "#" in key}
        asked = {
            question
            for question in (progress.bank.questions() if answered else ())
            if (question.reverse or question.suffixes[0]) and question.ids[-1] in names
        }
        return Day(progress.today, progress.states, progress.calibration, asked)

    def goal(self, plan: Plan) -> Goal:
        days = self.progress.days.values()
        # As if ten items had been met already, half of them known.
        known = (5 + sum(day.known for day in days)) / (10 + sum(day.new for day in days))
        start = min(date.fromisoformat(plan.start), self.progress.today)
        return Goal(
            start, date.fromisoformat(plan.exam), plan.per_day, plan.final_per_day or plan.per_day, known
        )

    @cached_property
    def planned_answers_today(self) -> int:
        progress = self.progress
        if not self.plan or not (totals := progress.days.get(progress.today)):
            return 0
        _, others = split_by_plan(progress.bank, progress.bank.item_refs(), self.plan.parts)
        return totals.answers - progress.answers_today(others)

    def _works(self, refs: Sequence[ItemRef]) -> list[Work]:
        return [with_whole_parts(work, self.day) for work in self._planned_and_everyday(refs)]

    def _planned_and_everyday(self, refs: Sequence[ItemRef]) -> tuple[Work, Work]:
        refs = self.progress.active(refs)
        if self.plan:
            planned, others = split_by_plan(self.progress.bank, refs, self.plan.parts)
            if planned:
                goal = self.goal(self.plan)
                left = goal.answers_on(self.progress.today) - self.planned_answers_today
                # Chapters outside the exam keep their reviews, and bring nothing new unless chosen alone.
                return exam_work(planned, self.day, goal, left), everyday_work(others, self.day, 0)
        return Work([], [], []), everyday_work(refs, self.day, self.new_left)


def part_of(bank: Bank, path: Path) -> str:
    """How a plan names a chapter's folder or a topic's file."""
    return path.absolute().relative_to(bank.head.absolute().parent).as_posix()


def split_by_plan(
    bank: Bank, refs: Sequence[ItemRef], parts: Sequence[str]
) -> tuple[Sequence[ItemRef], Sequence[ItemRef]]:
    """Those that lie in `parts`, and the others."""
    if not parts:
        return refs, []

    @cache
    def is_planned(path: Path) -> bool:
        return f"{part_of(bank, path)}/".startswith(tuple(f"{part}/" for part in parts))

    planned: list[ItemRef] = []
    others: list[ItemRef] = []
    for ref in refs:
        (planned if is_planned(ref.question.file.path) else others).append(ref)
    return planned, others
