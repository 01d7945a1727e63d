"""What to expect of an exam plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from statistics import fmean

from quizbank.bank.bank import Chapter, ItemRef
from quizbank.model.events import Plan
from quizbank.schedule.forecast import SAMPLE_SIZE, evenly, expected_score, states_at_exam
from quizbank.study.bank_progress import BankProgress
from quizbank.study.daily_queue import DailyQueue, split_by_plan

_FEWEST_SAMPLED_PER_CHAPTER = 5


@dataclass(frozen=True)
class Readiness:
    items: int
    today: float  # The expected score, from 0 to 1, with lucky guesses.
    on_the_day: float  # If the plan is followed.


@dataclass(frozen=True)
class Forecast:
    plan: Plan
    exam: date
    days_left: int
    total: Readiness
    chapters: list[tuple[Chapter, Readiness]]
    uncovered: int  # Items that there is no time to see even once.
    per_day_to_cover: int


def readiness_today(progress: BankProgress, plan: Plan) -> float:
    """The forecast's `total.today`, without the cost of the rest."""
    chapters, chance = _samples(progress, plan), _chance(progress)
    return _weighted([(size, _score_today(progress, sample, chance)) for _, size, sample in chapters])


def forecast(progress: BankProgress, plan: Plan) -> Forecast | None:
    """None if the plan covers no item."""
    daily, chapters, chance = DailyQueue(progress), _samples(progress, plan), _chance(progress)
    if not chapters:
        return None
    goal, items = daily.goal(plan), sum(size for _, size, _ in chapters)
    sampled = [ref for _, _, sample in chapters for ref in sample]
    done = daily.planned_answers_today
    states = states_at_exam(sampled, daily.day, goal, len(sampled) / items, done, chance)

    rows = []
    for chapter, size, sample in chapters:
        scores = (
            expected_score(states.get(ref.key), goal.exam, progress.calibration, chance) for ref in sample
        )
        rows.append((chapter, Readiness(size, _score_today(progress, sample, chance), fmean(scores))))
    total = Readiness(
        items,
        _weighted([(row.items, row.today) for _, row in rows]),
        _weighted([(row.items, row.on_the_day) for _, row in rows]),
    )
    days_left = (goal.exam - progress.today).days
    unseen = items - len(progress.states_of(planned_items(progress, progress.bank.item_refs(), plan.parts)))
    left = max(goal.answers_from(progress.today), goal.answers_on(progress.today))
    left -= min(done, goal.answers_on(progress.today))
    uncovered = max(0, unseen - int(left / goal.cost_of_new))
    enough = round_pace(((unseen + 1) * goal.cost_of_new + done) / max(1, days_left))
    return Forecast(plan, goal.exam, days_left, total, rows, uncovered, enough)


def round_pace(answers: float) -> int:
    return max(10, 5 * ceil(answers / 5))


def planned_items(progress: BankProgress, refs: Sequence[ItemRef], parts: Sequence[str]) -> Sequence[ItemRef]:
    return split_by_plan(progress.bank, progress.active(refs), parts)[0]


def _samples(progress: BankProgress, plan: Plan) -> list[tuple[Chapter, int, list[ItemRef]]]:
    """Each planned chapter, its number of items, and a fixed sample of them."""
    planned = [
        (chapter, planned_items(progress, chapter.item_refs(), plan.parts))
        for chapter in progress.bank.chapters
    ]
    share = SAMPLE_SIZE / max(1, sum(len(refs) for _, refs in planned))
    return [
        (
            chapter,
            len(refs),
            evenly(refs, max(_FEWEST_SAMPLED_PER_CHAPTER, round(len(refs) * share))),
        )
        for chapter, refs in planned
        if refs
    ]


def _chance(progress: BankProgress) -> float:
    """Of guessing an unseen item, going by those seen."""
    return fmean([state.chance for state in progress.states.values()] or [0])


def _score_today(progress: BankProgress, sample: Sequence[ItemRef], chance: float) -> float:
    states = (progress.states.get(ref.key) for ref in sample)
    return fmean(expected_score(state, progress.today, progress.calibration, chance) for state in states)


def _weighted(scores: Sequence[tuple[int, float]]) -> float:
    return sum(size * score for size, score in scores) / max(1, sum(size for size, _ in scores))
