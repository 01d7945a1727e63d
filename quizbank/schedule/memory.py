"""FSRS-6, counted in study days and allowing for lucky guesses."""

from datetime import date, timedelta
from math import e

from quizbank.model.events import ItemState, Rating

# Raise this whenever the same events give another state, here or in replay or calibration. Progress that
# was worked out under another version is then worked out anew.
MODEL_VERSION = 1
# FSRS-6's defaults, as in version 6.3 of the `fsrs` package.
PARAMETERS = (
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
    1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
)  # fmt: skip
DECAY = -PARAMETERS[20]
_FACTOR = 0.9 ** (1 / DECAY) - 1
_KNOWN_BEFOREHAND = 0.5  # The belief that a new item is known, before its first answer.
_LEAST_STABILITY, _MOST_STABILITY = 0.001, 36_500


def retrievability(stability: float, elapsed_days: float) -> float:
    """Recall as FSRS expects it of the average student."""
    return float((1 + _FACTOR * elapsed_days / stability) ** DECAY)


def reviewed(
    state: ItemState | None,
    rating: int,
    day: date,
    *,
    chance: float = 0.0,
    predicted: float | None = None,
    duration_ms: int = 0,
) -> ItemState:
    """The state after an answer, due when FSRS alone would ask. A miss stays due until it is put right."""
    elapsed = max(0, (day - state.last_day).days) if state else 0
    memory: tuple[float | None, float | None] = (state.stability, state.difficulty) if state else (None, None)
    stability, difficulty = _next_memory(*memory, elapsed, rating)
    missed = rating == Rating.AGAIN
    if chance and rating in (Rating.HARD, Rating.GOOD) and (elapsed or not state):
        if predicted is None:
            predicted = retrievability(state.stability, elapsed) if state else _KNOWN_BEFOREHAND
        guessed = 1 - predicted / (predicted + (1 - predicted) * chance)
        lapsed_stability, lapsed_difficulty = _next_memory(*memory, elapsed, Rating.AGAIN)
        stability *= (lapsed_stability / stability) ** guessed
        difficulty += (lapsed_difficulty - difficulty) * guessed
    due = day if missed else day + timedelta(max(1, round(stability)))
    if state is None:
        return ItemState(stability, difficulty, day, day, due, 1, +missed, 0, 1 - missed, chance, duration_ms)
    lapses, streak = state.lapses, state.streak
    if elapsed:
        lapses, streak = lapses + missed, 0 if missed else streak + 1
    else:
        duration_ms = state.duration_ms
    counts = (state.reviews + 1, state.misses + missed, lapses, streak)
    return ItemState(stability, difficulty, state.first_day, day, due, *counts, chance, duration_ms)


def _next_memory(
    stability: float | None, difficulty: float | None, elapsed_days: int, rating: int
) -> tuple[float, float]:
    """The `fsrs` package's formulas, and tested against it. Its own review takes ten times as long."""
    w = PARAMETERS
    if stability is None or difficulty is None:
        return w[rating - 1], max(1.0, w[4] - e ** (w[5] * (rating - 1)) + 1)
    if not elapsed_days:
        growth = e ** (w[17] * (rating - 3 + w[18])) * stability ** -w[19]
        stability *= growth if rating == 1 else max(growth, 1.0)
    else:
        forgotten = 1 - retrievability(stability, elapsed_days)
        if rating == 1:
            relearnt = (
                w[11] * difficulty ** -w[12] * ((stability + 1) ** w[13] - 1) * e ** (forgotten * w[14])
            )
            stability = min(relearnt, stability / e ** (w[17] * w[18]))
        else:
            growth = e ** w[8] * (11 - difficulty) * stability ** -w[9] * (e ** (forgotten * w[10]) - 1)
            stability *= 1 + growth * (w[15], 1, w[16])[rating - 2]
    difficulty += (10.0 - difficulty) * -(w[6] * (rating - 3)) / 9.0
    difficulty = w[7] * (w[4] - e ** (w[5] * 3) + 1) + (1 - w[7]) * difficulty
    return min(max(stability, _LEAST_STABILITY), _MOST_STABILITY), min(max(difficulty, 1.0), 10.0)
