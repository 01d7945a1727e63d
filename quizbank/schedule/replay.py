"""An item's state as a fold over its own events."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from quizbank.model.events import Answer, Event, ItemState, Rating, Regrade, Undo
from quizbank.schedule.memory import reviewed


def standing_answers(events: Sequence[Event]) -> list[tuple[date, Answer]]:
    """The answers among `events` that were not undone, each as last regraded. Events come in log order."""
    answers = {event.id: (event.day, event.detail) for event in events if isinstance(event.detail, Answer)}
    for event in events:
        match event.detail:
            case Undo(target):
                answers.pop(target, None)
            case Regrade(target, correct, rating, due) if target in answers:
                day, answer = answers[target]
                answers[target] = (day, replace(answer, correct=correct, rating=rating, due=due))
    return list(answers.values())


def replayed(events: Iterable[Event]) -> ItemState | None:
    state = None
    for day, answer in standing_answers(list(events)):
        if answer.due is not None:
            state = replace(reviewed(state, Rating(answer.rating), day), due=date.fromisoformat(answer.due))
    return state
