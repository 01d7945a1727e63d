"""Simulated: what learners have forgotten on exam day with quizbank's plan, and with other methods.

    python benchmarks/exam.py [--json] [--quick] [--first-seed N]

Every method gets the number of answers that Anki's defaults took. A figure is quizbank's forgotten items as a
share of the other method's, so lower is better. quizbank's plan has its default shape, in which the last two
days are three times as long; `even_pace` is the same plan with equal days. Tuned Anki has the best of its
settings, picked in hindsight for each case. Report with seeds from 1000, and tune on those below.
"""

import argparse
import json
from collections import namedtuple
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from itertools import product
from math import ceil
from random import Random
from statistics import fmean

from exam_baselines import anki_defaults, anki_tuned, cramming
from learners import FAMILIES, START
from simulated_student import SimulatedStudent, bank_of

from quizbank.schedule.planned_work import FINAL_DAYS
from quizbank.study.plan.planning import FINAL_PACE

TUNINGS = list(product((0.4, 0.6, 0.75), (0.8, 0.9), (False, True)))
Case = namedtuple("Case", "family days guessing missed_days")


def with_quizbank(learner, study_days, budget, days, final_pace, forecast_days=()):
    """Returns the score that was forecast on the morning of each of `forecast_days`."""
    student, forecasts = SimulatedStudent(learner, bank_of(len(learner.ease))), []
    exam = START.date() + timedelta(days)
    per_day = ceil(budget / sum(final_pace if days - day <= FINAL_DAYS else 1 for day in study_days))
    student.plan(exam, per_day, final_pace * per_day)
    for day in range(days):
        if day in forecast_days:
            student.wake(day)
            forecasts.append(student.expected_score())
        if day in study_days:
            student.study(day, budget)
    return forecasts


def run(case, seed, is_quick):
    missed = Random(f"missed {seed}").sample(range(case.days), case.days // 5 * case.missed_days)
    study_days = [day for day in range(case.days) if day not in missed]

    def after(method, *settings):
        learner = FAMILIES[case.family](seed, 150 if is_quick else 300, case.guessing)
        return learner, method(learner, study_days, *settings)

    def forgotten(method, *settings):
        return after(method, anki.answers, *settings)[0].forgotten(case.days)

    anki, _ = after(anki_defaults)
    ours, forecasts = after(
        with_quizbank, anki.answers, case.days, FINAL_PACE, [] if is_quick else [0, case.days // 2]
    )
    result = {
        "quizbank": ours.forgotten(case.days),
        "anki": anki.forgotten(case.days),
        "cramming": forgotten(cramming),
    }
    if is_quick:
        return result
    return result | {
        "even_pace": forgotten(with_quizbank, case.days, 1),
        "tuned": [forgotten(anki_tuned, *tuning) for tuning in TUNINGS],
        "errors": [100 * abs(expected - ours.score(case.days)) for expected in forecasts],
    }


def summary(runs):
    def mean(name):
        return fmean(run[name] for run in runs)

    def means(name):
        return list(map(fmean, zip(*(run[name] for run in runs), strict=True)))

    figures = {f"forgotten_vs_{other}": mean("quizbank") / mean(other) for other in ("anki", "cramming")}
    if "tuned" in runs[0]:
        figures["forgotten_vs_tuned_anki"] = mean("quizbank") / min(means("tuned"))
        figures["even_pace_vs_anki"] = mean("even_pace") / mean("anki")
        # In points of the score.
        figures["forecast_error_at_start"], figures["forecast_error_halfway"] = means("errors")
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--quick", action="store_true", help="30 days, none missed, 150 items and not 300")
    parser.add_argument("--first-seed", type=int, default=1000)
    options = parser.parse_args()
    grid = ([30], [False, True], [False]) if options.quick else ([14, 30, 60], [False, True], [False, True])
    cases = [Case(*values) for values in product(FAMILIES, *grid)]
    learners = 2
    # Each of the four conditions has learners of its own.
    seeds = {
        case: [
            options.first_seed + 4 * number + 2 * case.missed_days + case.guessing
            for number in range(learners)
        ]
        for case in cases
    }
    with ProcessPoolExecutor() as pool:
        pending = {
            case: [pool.submit(run, case, seed, options.quick) for seed in seeds[case]] for case in cases
        }
        runs = {case: [future.result() for future in futures] for case, futures in pending.items()}
    rows = {case: {name: round(value, 3) for name, value in summary(runs[case]).items()} for case in cases}
    report = {
        name: {
            family: round(fmean(rows[case][name] for case in cases if case[:2] == (family, 30)), 3)
            for family in FAMILIES
        }
        for name in rows[cases[0]]
    }
    if options.json:
        print(json.dumps(report | {"cases": [case._asdict() | row for case, row in rows.items()]}))
        return
    print("Simulated. Columns:", ", ".join([*Case._fields, *report]))
    for case, row in rows.items():
        print(*(f"{value!s:>9}" for value in (*case, *row.values())))
    for name, figures in report.items():
        print(f"At 30 days, {name}: {figures}")


if __name__ == "__main__":
    main()
