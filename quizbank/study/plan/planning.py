"""Making an exam plan, and what to expect of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from statistics import fmean

from quizbank.bank.bank import Chapter, ItemRef
from quizbank.model.events import Plan
from quizbank.schedule.exam import FINAL_DAYS
from quizbank.schedule.forecast import SAMPLE_SIZE, evenly, expected_score, states_at_exam
from quizbank.study.bank_progress import BankProgress
from quizbank.study.daily_queue import DailyQueue, part_of, split_by_plan
from quizbank.system.errors import RefusedInput

FINAL_PACE = 3  # As a multiple of the usual one.
_ANSWERS_PER_NEW_ITEM = 7
_ANSWERS_PER_SEEN_ITEM = 3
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


def chapter_parts(progress: BankProgress, chapters: Sequence[Chapter]) -> list[str]:
    """The `parts` of a plan for `chapters`."""
    files = {ref.question.file.path for chapter in chapters for ref in chapter.item_refs()}
    return sorted({part_of(progress.bank, path.parent) for path in files} - {"."})


def make_plan(
    progress: BankProgress,
    exam: date,
    per_day: int | None = None,
    parts: Sequence[str] = (),
    final_per_day: int | None = None,
) -> Plan:
    """Pass it to `Scheduler.choose`. Without `per_day`, it suggests a pace that rises for the final days."""
    if per_day is None:
        refs = _planned(progress, progress.bank.item_refs(), parts)
        seen, days = len(progress.states_of(refs)), max(1, (exam - progress.today).days)
        answers = seen * _ANSWERS_PER_SEEN_ITEM + (len(refs) - seen) * _ANSWERS_PER_NEW_ITEM
        # An item is asked on a day only until it is right, so more than this could not be used.
        most = _rounded(2 * len(refs))
        per_day = min(most, _rounded(answers / (days + (FINAL_PACE - 1) * min(days, FINAL_DAYS))))
        final_per_day = final_per_day or min(most, FINAL_PACE * per_day)
    running = DailyQueue(progress).plan
    is_adjustment = running and (running.exam, running.parts) == (exam.isoformat(), list(parts))
    start = running.start if running and is_adjustment else progress.today.isoformat()
    return Plan(start, exam.isoformat(), per_day, list(parts), final_per_day)


def readiness_today(progress: BankProgress, plan: Plan) -> float:
    """The forecast's `total.today`, without the cost of the rest."""
    chapters, chance = _samples(progress, plan), _chance(progress)
    return _weighted([(size, _score_today(progress, sample, chance)) for _, size, sample in chapters])


def forecast(progress: BankProgress, plan: Plan) -> Forecast:
    daily, chapters, chance = DailyQueue(progress), _samples(progress, plan), _chance(progress)
    if not chapters:
        raise RefusedInput("The plan covers no questions here. Make a new one with `quizbank plan --exam`.")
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
    unseen = items - len(progress.states_of(_planned(progress, progress.bank.item_refs(), plan.parts)))
    left = max(goal.answers_from(progress.today), goal.answers_on(progress.today))
    left -= min(done, goal.answers_on(progress.today))
    uncovered = max(0, unseen - int(left / goal.cost_of_new))
    enough = _rounded(((unseen + 1) * goal.cost_of_new + done) / max(1, days_left))
    return Forecast(plan, goal.exam, days_left, total, rows, uncovered, enough)


def _rounded(answers: float) -> int:
    return max(10, 5 * ceil(answers / 5))


def _planned(progress: BankProgress, refs: Sequence[ItemRef], parts: Sequence[str]) -> Sequence[ItemRef]:
    return split_by_plan(progress.bank, progress.active(refs), parts)[0]


def _samples(progress: BankProgress, plan: Plan) -> list[tuple[Chapter, int, list[ItemRef]]]:
    """Each planned chapter, its number of items, and a fixed sample of them."""
    planned = [
        (chapter, _planned(progress, chapter.item_refs(), plan.parts)) for chapter in progress.bank.chapters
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
