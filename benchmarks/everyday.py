"""Simulated: the recall that learners reach under everyday scheduling, after a month of it.

    python benchmarks/everyday.py [--first-seed N]

Each meets 20 new items a day. The figure is their true recall of the items that are due on days 31 to 40:
of all of them, and then of those due after more than a day. No interval is shorter than a day, so an item
that fades faster than that is asked below the target. Then each plans an exam 14 days ahead, at 40 answers a
day; the third figure is the forecast of that morning less the score that they reach, in points.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from learners import ActRLearner, FsrsLearner, HalfLifeLearner
from simulated_student import SimulatedStudent, bank_of

from quizbank.model.events import TargetRecall

DAYS, ITEMS = 40, 800
LEARNERS = {
    "FSRS, forgets 3 times as fast": partial(FsrsLearner, perturbation=0, pace=3),
    "FSRS, twice as fast": partial(FsrsLearner, perturbation=0, pace=2),
    "FSRS, default": partial(FsrsLearner, perturbation=0),
    "FSRS, half as fast": partial(FsrsLearner, perturbation=0, pace=1 / 2),
    "FSRS, a third as fast": partial(FsrsLearner, perturbation=0, pace=1 / 3),
    "Half-life": HalfLifeLearner,
    "ACT-R": ActRLearner,
}


def reached(name, target, guessing, seed):
    learner = LEARNERS[name](seed, ITEMS, guessing)
    student, recalls = SimulatedStudent(learner, bank_of(ITEMS)), []
    student.recorder.choose(TargetRecall(target))
    for day in range(DAYS):
        student.wake(day)
        if day >= 30:
            due = (ref.question.index for ref in student.todays_work())
            seen = (item for item in due if item in learner.last_day)
            recalls += [(learner.recall(item, day), day - learner.last_day[item]) for item in seen]
        student.study(day)
    spaced = [recall for recall, interval in recalls if interval > 1]
    return (
        f"{fmean(recall for recall, _ in recalls):.1%}, {fmean(spaced):.1%}, {forecast_error(student):+.1f}"
    )


def forecast_error(student):
    student.wake(DAYS)
    student.plan("+14", 40)
    expected = student.expected_score()
    for day in range(DAYS, DAYS + 14):
        student.study(day)
    return 100 * (expected - student.learner.score(DAYS + 14))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--first-seed", type=int, default=1000)
    seed = parser.parse_args().first_seed
    columns = [(0.9, False), (0.9, True), (0.8, True)]
    print(
        f"{'Simulated':30}",
        *(f"{f'{target:.0%}' + ', guessing' * guessing:>20}" for target, guessing in columns),
    )
    with ProcessPoolExecutor() as pool:
        rows = {
            name: [pool.submit(reached, name, *column, seed + place) for place, column in enumerate(columns)]
            for name in LEARNERS
        }
        for name, row in rows.items():
            print(f"{name:30}", *(f"{future.result():>20}" for future in row), flush=True)


if __name__ == "__main__":
    main()
