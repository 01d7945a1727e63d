"""Where a student stands with a bank."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from quizbank.bank.contents import Bank, Entry
from quizbank.model.events import ItemState
from quizbank.progress.log import ProgressLog
from quizbank.schedule.replay import replayed, standing_answers


def local_time() -> datetime:
    return datetime.now().astimezone()


@dataclass(frozen=True)
class Counts:
    items: int
    new: int
    due: int
    answers: int
    correct: int
    next_due: date | None  # The first day after today with something due.


class Overview:
    """A snapshot of the state of a bank's items, under their present keys."""

    def __init__(self, bank: Bank, log: ProgressLog, today: date) -> None:
        self._bank, self._log, self.today = bank, log, today
        stored = log.states(bank.id)
        self.states: dict[str, ItemState] = {}
        for entry in bank.entries() if stored else ():
            keys = entry.all_keys
            is_renamed = any(key in stored for key in keys[:-1])
            if state := replayed(log.history(bank.id, keys)) if is_renamed else stored.get(keys[-1]):
                self.states[keys[-1]] = state

    def counts(self, entries: Sequence[Entry]) -> Counts:
        states = [state for entry in entries if (state := self.states.get(entry.key))]
        answers = sum(state.reviews for state in states)
        return Counts(
            items=len(entries),
            new=len(entries) - len(states),
            due=sum(state.due <= self.today for state in states),
            answers=answers,
            correct=answers - sum(state.misses for state in states),
            next_due=min((state.due for state in states if state.due > self.today), default=None),
        )

    def answers_today(self) -> int:
        keys = {key for entry in self._bank.entries() for key in entry.all_keys}
        events = [event for event in self._log.events_since(self._bank.id, self.today) if event.item in keys]
        return sum(answer.mode != "cram" for _, answer in standing_answers(events))
