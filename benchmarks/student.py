"""A simulated student, who fills a progress log through real sessions."""

from datetime import datetime, timedelta
from random import Random

from quizbank import Student
from quizbank.model.events import Rating
from quizbank.model.items import Pair, Pick, Reveal
from quizbank.text.blocks import as_displayed


class Clock:
    def __init__(self, now: datetime):
        self.now = now

    def __call__(self):
        return self.now


def right_response(item):
    match item.shape:
        case Pick(options):
            return tuple(index for index, option in enumerate(options) if option.correct)
        case Pair(solution=solution):
            return solution
        case Reveal():
            return Rating.GOOD
    return as_displayed(item.shape.solution)


def study_until(today: datetime, days, bank, seed=1):
    """Studies on most of the `days` before `today`. Some items are harder for them than others."""
    random = Random(seed)
    for back in range(days, 0, -1):
        if back > 9 and random.random() < 0.2:
            continue
        clock = Clock(today - timedelta(days=back))
        with Student(clock=clock) as student:
            session = student.study(bank, language="en", seed=back)
            while item := session.current():
                clock.now += timedelta(seconds=random.uniform(6, 25))
                is_missed = random.random() < 0.06 + 0.5 * Random(item.key).random() ** 8
                session.answer(None if is_missed else right_response(item))
