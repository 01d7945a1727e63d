"""How well quizbank predicts recall on a review log, beside default and optimised FSRS-6.

    python benchmarks/recall.py LOG.csv --predictions OUT.txt

The log has a row for each review, oldest first: card, at (epoch milliseconds), day (the study day, counted
from 1970), rating (1 to 4) and duration (milliseconds). Of the reviews on a later day than their card's
previous one, the last five sixths are scored. Optimised FSRS-6 is refitted before each of those sixths.
"""

import argparse
import csv
from collections import defaultdict, namedtuple
from datetime import UTC, date, datetime, timedelta
from importlib.util import find_spec
from math import log
from pathlib import Path
from statistics import fmean

import fsrs

from quizbank.model.events import Answer
from quizbank.progress.log import ProgressLog
from quizbank.schedule.replay import replayed

Review = namedtuple("Review", "card at day rating duration")
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def read(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return [
            Review(row["card"], *(int(row[name]) for name in Review._fields[1:]))
            for row in csv.DictReader(file)
        ]


def by_quizbank(reviews):
    """Each prediction is made as a session makes it, before its row enters a real progress log."""
    with ProgressLog(Path(":memory:")) as progress, progress.transaction():
        for card, at, number, rating, duration in reviews:
            day = date(1970, 1, 1) + timedelta(number)
            state = replayed(progress.history("log", [card]), day).state
            predicted = progress.calibration("log", day).recall_now(state) if state else None
            yield predicted
            answer = Answer(rating > 1, rating, "study", "en", 0, None, 0.0, duration, predicted, None)
            progress.append(EPOCH + timedelta(milliseconds=at), day, "log", card, answer)


def by_fsrs(reviews, parameters=fsrs.scheduler.DEFAULT_PARAMETERS):
    scheduler = fsrs.Scheduler(parameters, learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    cards, predictions = {}, []
    for review in reviews:
        card, moment = cards.get(review.card), EPOCH + timedelta(review.day)
        predictions.append(scheduler.get_card_retrievability(card, moment) if card else None)
        cards[review.card], _ = scheduler.review_card(
            card or fsrs.Card(0), fsrs.Rating(review.rating), moment
        )
    return predictions


def by_optimised_fsrs(reviews, refit_rows):
    predictions = [None] * refit_rows[0]
    for end in [*refit_rows[1:], len(reviews)]:
        parameters = optimised(reviews[: len(predictions)])
        predictions += by_fsrs(reviews[:end], parameters)[len(predictions) :]
    return predictions


def optimised(reviews):
    import fsrs_rs_python as rs

    histories, items = defaultdict(list), []
    for review, elapsed in zip(reviews, days_elapsed(reviews), strict=True):
        histories[review.card].append(rs.FSRSReview(review.rating, elapsed))
        if elapsed:
            items.append(rs.FSRSItem(histories[review.card]))
    fitted = rs.FSRS(rs.DEFAULT_PARAMETERS).compute_parameters(items)
    # Single precision can leave a parameter a hair outside the bounds that the Python package checks.
    bounds = zip(
        fitted, fsrs.scheduler.LOWER_BOUNDS_PARAMETERS, fsrs.scheduler.UPPER_BOUNDS_PARAMETERS, strict=True
    )
    return [min(max(value, low), high) for value, low, high in bounds]


def days_elapsed(reviews):
    last = {}
    for review in reviews:
        yield max(0, review.day - last.get(review.card, review.day))
        last[review.card] = review.day


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("log", type=Path)
    parser.add_argument("--predictions", type=Path, help="write a line per row: empty for a card's first")
    options = parser.parse_args()
    reviews = read(options.log)
    results = {"quizbank": list(by_quizbank(reviews)), "FSRS-6, default": by_fsrs(reviews)}
    if options.predictions:
        lines = ("" if predicted is None else f"{predicted:.6f}" for predicted in results["quizbank"])
        options.predictions.write_text("".join(f"{line}\n" for line in lines))
    later = [row for row, elapsed in enumerate(days_elapsed(reviews)) if elapsed]
    scored = later[len(later) // 6 :]
    print(f"{len(reviews):,} reviews, {len(scored):,} scored")
    if not scored:
        return
    if find_spec("fsrs_rs_python"):
        results["FSRS-6, optimised"] = by_optimised_fsrs(
            reviews, [later[len(later) * n // 6] for n in range(1, 6)]
        )
    else:
        print("Install fsrs-rs-python to compare with optimised FSRS-6.")
    for name, predicted in results.items():
        loss = fmean(
            -log(predicted[row] if reviews[row].rating > 1 else 1 - predicted[row]) for row in scored
        )
        print(f"{name:20} log loss {loss:.4f}")


if __name__ == "__main__":
    main()
