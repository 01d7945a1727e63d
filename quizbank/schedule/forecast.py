"""The score to expect at an exam, found by playing the plan through on a fixed sample of the items."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise
from math import ceil
from random import Random

from quizbank.bank.bank import ItemRef
from quizbank.model.events import ItemState, Rating
from quizbank.schedule.calibration import Calibration
from quizbank.schedule.memory import reviewed
from quizbank.schedule.planned_work import RETRIES_PER_MISS, Goal, exam_work
from quizbank.schedule.queue import Day

SAMPLE_SIZE = 200
_MOST_WORK = 8000  # Items times steps. A plan with more is played in strides of several days.


def expected_score(
    state: ItemState | None, day: date, calibration: Calibration, usual_chance: float
) -> float:
    """The chance of a right answer, lucky guesses included. An unseen item can only be guessed."""
    if state is None:
        return usual_chance
    if state.due <= state.last_day:  # Missed, and not yet put right.
        return state.chance
    return state.chance + (1 - state.chance) * calibration.recall(state, day)


def evenly(refs: Sequence[ItemRef], count: int) -> list[ItemRef]:
    count = min(count, len(refs))
    return [refs[(2 * index + 1) * len(refs) // (2 * count)] for index in range(count)]


def states_at_exam(
    sample: Sequence[ItemRef], day: Day, goal: Goal, share: float, answers_today: int, usual_chance: float
) -> dict[str, ItemState]:
    """The sample is `share` of the planned items, and gets that share of each day's answers."""
    states = {ref.key: day.states[ref.key] for ref in sample if ref.key in day.states}
    random, spare = Random(0), -min(answers_today, goal.answers_on(day.today)) * share
    for first, last in _strides(day.today, goal.exam, max(5, _MOST_WORK // len(sample))):
        spare = min(spare, 0) + (goal.answers_from(first) - goal.answers_from(last + timedelta(1))) * share
        days = (last - first).days + 1
        work = exam_work(sample, Day(last, states, day.calibration), goal, spare, share=share, days=days)
        for ref in work.reviews + work.new:
            state = states.get(ref.key)
            chance, duration_ms = (state.chance, state.duration_ms) if state else (usual_chance, 0)
            recall = day.calibration.recall(state, last) if state else None
            right = goal.known_at_first if recall is None else recall + (1 - recall) * chance
            if random.random() >= right:
                state = reviewed(state, Rating.AGAIN, last, duration_ms=duration_ms)
                spare -= RETRIES_PER_MISS
            states[ref.key] = reviewed(
                state, Rating.GOOD, last, chance=chance, predicted=recall, duration_ms=duration_ms
            )
            spare -= 1
    return states


def _strides(today: date, exam: date, most: int) -> Iterator[tuple[date, date]]:
    """The first and last day of each step. Steps shorten toward the exam, where single days matter."""
    days = (exam - today).days
    left = {0, *(ceil(days ** (step / most)) for step in range(most))} if days > most else set(range(days))
    for more, fewer in pairwise(sorted({days, *left}, reverse=True)):
        yield exam - timedelta(more), exam - timedelta(fewer + 1)
