"""The order of a day's work."""

from collections.abc import Mapping, Sequence
from datetime import date

from quizbank.model.events import ItemState
from quizbank.schedule.memory import recall


def daily_queue(keys: Sequence[str], states: Mapping[str, ItemState], today: date) -> list[str]:
    """What is due, then what is new in teaching order."""
    due = [key for key in keys if key in states and states[key].due <= today]
    # Under a backlog, saving what is still remembered costs the least time per item kept.
    due.sort(key=lambda key: -recall(states[key], today))
    return due + [key for key in keys if key not in states]
