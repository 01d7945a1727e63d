"""FSRS-6, counted in study days."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from random import Random

import fsrs

from quizbank.model.events import ItemState, Rating

TARGET_RECALL = 0.9
# Its own fuzz uses the global generator, and the sitting does the job of its steps.
_FSRS = fsrs.Scheduler(
    desired_retention=TARGET_RECALL, learning_steps=(), relearning_steps=(), enable_fuzzing=False
)


def recall(state: ItemState, day: date) -> float:
    return _FSRS.get_card_retrievability(_card(state), _moment(day))


def reviewed(state: ItemState | None, rating: Rating, day: date) -> ItemState:
    """The state after an answer. A miss stays due until it is answered rightly."""
    card, _ = _FSRS.review_card(_card(state), fsrs.Rating(rating), _moment(day))
    assert card.stability is not None
    assert card.difficulty is not None
    missed = rating is Rating.AGAIN
    return ItemState(
        stability=card.stability,
        difficulty=card.difficulty,
        last_day=day,
        due=day if missed else card.due.date(),
        reviews=(state.reviews if state else 0) + 1,
        misses=(state.misses if state else 0) + missed,
    )


def fuzzed(state: ItemState, key: str) -> ItemState:
    """Nudge the due day, the same way each time, so that items learned together drift apart."""
    interval = (state.due - state.last_day).days
    if interval < 3:
        return state
    spread = 1 + interval // 20
    return replace(
        state, due=state.due + timedelta(Random(f"{key} {state.reviews}").randint(-spread, spread))
    )


def _moment(day: date) -> datetime:
    """FSRS counts whole 24-hour blocks, so every review is given the same hour."""
    return datetime.combine(day, time(), UTC)


def _card(state: ItemState | None) -> fsrs.Card:
    # Without an id and a due time, Card reads the clock and sleeps.
    if state is None:
        return fsrs.Card(card_id=0, due=_moment(date.min))
    return fsrs.Card(
        card_id=0,
        state=fsrs.State.Review,
        stability=state.stability,
        difficulty=state.difficulty,
        due=_moment(state.due),
        last_review=_moment(state.last_day),
    )
