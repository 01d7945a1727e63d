"""Learning how this student differs from FSRS's average one.

A Bayesian logistic regression adds a correction to FSRS's log-odds, and is updated after each review. Its
last weight is the day's form, which starts afresh each morning: a bad day is mostly put down to the day.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from math import exp, log
from operator import mul
from typing import NamedTuple

from quizbank.model.events import ItemState
from quizbank.schedule.memory import retrievability

# How far each weight is expected to lie from zero. In order: a constant, FSRS's log-odds, the interval,
# lapses, reviews, the previous answer's time, a recent miss, and the day's form.
_SPREADS = (0.5, 0.25, 0.15, 0.25, 0.2, 0.15, 0.3, 0.25)
_DAILY_DRIFT = 0.002  # The share of its first uncertainty that a weight regains each study day.
_USUAL_FORM = 0.4  # A day further out than this teaches less.
_LARGEST_CORRECTION = 2.5
_USUAL_LOG_ODDS = log(9)
_USUAL_DURATION_MS = 8000
_SAME_DAY_RECALL = 0.85  # FSRS has no curve within a day. Only recorded; nothing is scheduled by it.

Vector = tuple[float, ...]


class Trial(NamedTuple):
    """An item's first answer on a later day than its last one."""

    remembered: bool
    chance: float
    inputs: Vector


def inputs_for(state: ItemState, elapsed_days: int) -> Vector:
    return (1.0, _log_odds(state, elapsed_days), log(elapsed_days / 4), *_traits(state), 1.0)


def _log_odds(state: ItemState, elapsed_days: int) -> float:
    recall = retrievability(state.stability, elapsed_days)
    return log(recall / (1 - recall)) - _USUAL_LOG_ODDS


def _traits(state: ItemState) -> Vector:
    duration = min(max(state.duration_ms or _USUAL_DURATION_MS, 1000), 60_000) / _USUAL_DURATION_MS
    return (log(1 + state.lapses), log(state.reviews / 4), log(duration), float(not state.streak))


def _corrected(log_odds: float, correction: float) -> float:
    bounded = min(max(correction, -_LARGEST_CORRECTION), _LARGEST_CORRECTION)
    return 1 / (1 + exp(-_USUAL_LOG_ODDS - log_odds - bounded))


@dataclass(frozen=True)
class Calibration:
    day: date = date.min
    settled: Vector = (0.0,) * len(_SPREADS)  # As of that morning. Schedules and forecasts use these.
    weights: Vector = (0.0,) * len(_SPREADS)
    covariance: tuple[Vector, ...] = tuple(
        tuple((spread**2 if row == column else 0) for column in range(len(_SPREADS)))
        for row, spread in enumerate(_SPREADS)
    )

    def recall(self, state: ItemState, day: date) -> float:
        """The chance of knowing the item on `day`, without a guess."""
        return self.curve(state)((day - state.last_day).days)

    def curve(self, state: ItemState) -> Callable[[int], float]:
        """Recall by the days since the item's last answer."""
        constant, slope, ageing, *others = self.settled
        constant += sum(map(mul, others, _traits(state)))

        def recall_after(days: int) -> float:
            if days <= 0:
                return 1.0
            log_odds = _log_odds(state, days)
            return _corrected(log_odds, constant + slope * log_odds + ageing * log(days / 4))

        return recall_after

    def recall_now(self, state: ItemState) -> float:
        """As `recall`, with what the day's answers so far have shown."""
        if (elapsed := (self.day - state.last_day).days) <= 0:
            return _SAME_DAY_RECALL
        return self._expected(inputs_for(state, elapsed))

    def _expected(self, inputs: Vector) -> float:
        return _corrected(inputs[1], sum(map(mul, self.weights, inputs)))

    def on(self, day: date) -> "Calibration":
        """At the start of `day`, unless it has begun already."""
        if day == self.day:
            return self
        *weights, form = self.weights
        trust = min(1.0, _USUAL_FORM / abs(form or _USUAL_FORM))
        settled = (*(old + trust * (new - old) for old, new in zip(self.settled, weights, strict=False)), 0.0)
        covariance = [[*row[:-1], 0.0] for row in self.covariance[:-1]]
        for index, row in enumerate(covariance):
            row[index] += _DAILY_DRIFT * _SPREADS[index] ** 2
        return Calibration(day, settled, settled, (*map(tuple, covariance), Calibration.covariance[-1]))

    def after(self, trial: Trial) -> "Calibration":
        """One step of an extended Kalman filter, in which a right answer may have been a guess."""
        remembered, chance, inputs = trial
        recall = self._expected(inputs)
        right = recall + (1 - recall) * chance
        surprise = (remembered - right) * recall / right
        information = recall**2 * (1 - right) / right
        leverage = [sum(map(mul, row, inputs)) for row in self.covariance]
        damping = 1 + information * sum(map(mul, leverage, inputs))
        step, shrink = surprise / damping, information / damping
        weights = [weight + step * lever for weight, lever in zip(self.weights, leverage, strict=True)]
        covariance = [
            _less(row, shrink * lever, leverage) for row, lever in zip(self.covariance, leverage, strict=True)
        ]
        return Calibration(self.day, self.settled, tuple(weights), tuple(covariance))


def _less(row: Vector, share: float, other: list[float]) -> Vector:
    """Written out, since a loop here would double the time that a refit takes."""
    (a, b, c, d, e, f, g, h), (s, t, u, v, w, x, y, z), k = row, other, share
    return (a - k * s, b - k * t, c - k * u, d - k * v, e - k * w, f - k * x, g - k * y, h - k * z)
