"""Where a student stands with a bank."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Literal

from quizbank.bank.bank import Bank, ItemRef
from quizbank.bank.items.corrections import corrected_items
from quizbank.model.events import Answer, DayTotals, ItemState, Marks
from quizbank.progress.log import ProgressLog
from quizbank.schedule.days import TRAVEL
from quizbank.schedule.replay import replayed, standing_answers

Standing = Literal["all", "due", "new", "suspended", "flagged", "failing"]

_LAPSES_OF_A_FAILING_ITEM = 3
_STREAK_THAT_CLEARS_IT = 3


@dataclass(frozen=True)
class Counts:
    items: int
    new: int  # Never answered. Like `due`, without the suspended ones.
    due: int
    answers: int
    correct: int
    next_due: date | None  # The first day after today with something due.


class BankProgress:
    """A snapshot of the state of a bank's items, under their present keys."""

    def __init__(self, bank: Bank, log: ProgressLog, today: date) -> None:
        self.bank, self.log, self.today = bank, log, today
        self.preferences = log.preferences(bank.id)
        self.calibration = log.calibration(bank.id, today)
        # These also hold items outside the loaded part of the bank.
        self.states, marks = log.states(bank.id), log.marks(bank.id)
        learnt = log.learnt_keys(bank.id)
        self._follow_renames(marks, learnt)
        self._allow_for_wrong_clocks(learnt)
        self.corrected = {ref.key: form for ref, form in corrected_items(bank, learnt)}  # With the form.
        for key in self.corrected:  # As if just missed, which puts it first with or without a plan.
            self.states[key] = self.states[key]._replace(last_day=today, due=today)
        self.suspended = {key for key, mark in marks.items() if mark.suspended}
        self.flags = {key: mark.flag for key, mark in marks.items() if mark.flag is not None}

    def _follow_renames(self, marks: dict[str, Marks], learnt: dict[str, str]) -> None:
        renamed = (question for question in self.bank.questions() if len(question.ids) > 1)
        for ref in (ref for question in renamed for ref in question.item_refs()):
            keys = ref.all_keys
            if any(key in self.states or key in marks for key in keys[:-1]):
                for key in keys:
                    self.states.pop(key, None)
                    marks.pop(key, None)
                replay = replayed(self.log.history(self.bank.id, keys, self.today))
                marks[ref.key], learnt[ref.key] = replay.marks, replay.key
                if replay.state:
                    self.states[ref.key] = replay.state

    def _allow_for_wrong_clocks(self, learnt: dict[str, str]) -> None:
        today = self.today
        if not (ahead := {key for key, state in self.states.items() if state.last_day > today}):
            return
        reset = ahead & self.log.reset_items(self.bank.id)
        for ref in (ref for ref in self.bank.item_refs() if ref.key in reset):
            if not replayed(self.log.history(self.bank.id, ref.all_keys, today)).state:
                del self.states[ref.key]
                learnt.pop(ref.key, None)
        for key in ahead & self.states.keys():
            self.states[key] = _seen_from(today, self.states[key])

    def active(self, refs: Sequence[ItemRef]) -> Sequence[ItemRef]:
        return [ref for ref in refs if ref.key not in self.suspended] if self.suspended else refs

    def states_of(self, refs: Sequence[ItemRef]) -> list[ItemState]:
        return [state for ref in refs if (state := self.states.get(ref.key))]

    def counts(self, refs: Sequence[ItemRef]) -> Counts:
        states, active = self.states_of(refs), self.active(refs)
        dues = [state.due for state in (states if active is refs else self.states_of(active))]
        answers = sum(state.reviews for state in states)
        return Counts(
            items=len(refs),
            new=len(active) - len(dues),
            due=sum(due <= self.today for due in dues),
            answers=answers,
            correct=answers - sum(state.misses for state in states),
            next_due=min((due for due in dues if due > self.today), default=None),
        )

    def recall(self, ref: ItemRef) -> float | None:
        """The chance of knowing the item today; None if it is new."""
        state = self.states.get(ref.key)
        return self.calibration.recall(state, self.today) if state else None

    def history(self, ref: ItemRef) -> list[tuple[date, Answer]]:
        """Its answers that were not undone, oldest first, each as last regraded."""
        answers = standing_answers(self.log.history(self.bank.id, ref.all_keys))
        return [(event.day, answer) for event, answer in answers]

    def due_forecast(self, refs: Sequence[ItemRef], days: int) -> list[int]:
        """Items due on each day from today, which takes the overdue ones."""
        dues = Counter([state.due for state in self.states_of(self.active(refs))])
        dues[self.today] += sum(count for due, count in dues.items() if due < self.today)
        return [dues[self.today + timedelta(ahead)] for ahead in range(days)]

    def mistakes(self, refs: Sequence[ItemRef]) -> list[ItemRef]:
        """Those missed at first try on the last day that they were asked."""
        return [ref for ref in refs if (state := self.states.get(ref.key)) and not state.streak]

    def flagged(self, refs: Sequence[ItemRef]) -> list[tuple[ItemRef, str]]:
        """Each with its note."""
        return [(ref, self.flags[ref.key]) for ref in refs if ref.key in self.flags]

    def only(self, standing: Standing, refs: Sequence[ItemRef]) -> Sequence[ItemRef]:
        states = self.states
        match standing:
            case "due":
                return [
                    ref
                    for ref in self.active(refs)
                    if ref.key in states and states[ref.key].due <= self.today
                ]
            case "new":
                return [ref for ref in self.active(refs) if ref.key not in states]
            case "suspended":
                return [ref for ref in refs if ref.key in self.suspended]
            case "flagged":
                return [ref for ref in refs if ref.key in self.flags]
            case "failing":
                return [ref for ref in refs if ref.key in states and keeps_failing(states[ref.key])]
        return refs

    def failing(self, refs: Sequence[ItemRef]) -> list[ItemRef]:
        """Those that keep being forgotten, the worst first."""
        return sorted(self.only("failing", refs), key=lambda ref: -self.states[ref.key].lapses)

    @cached_property
    def days(self) -> dict[date, DayTotals]:
        """For the whole bank, oldest first, and only the days with answers."""
        return self.log.day_totals(self.bank.id)

    def streak(self) -> int:
        """Days studied in a row. Today does not break it before it is over."""
        last = self.today if self.today in self.days else self.today - timedelta(1)
        length = 0
        while last - timedelta(length) in self.days:
            length += 1
        return length

    def answers_today(self, refs: Sequence[ItemRef] | None = None) -> int:
        """Without the crammed ones. By default, to all of the bank that is loaded."""
        if not (answers := self.log.answers_on(self.bank.id, self.today)):
            return 0
        refs = self.bank.item_refs() if refs is None else refs
        renamed = (key for ref in refs if len(ref.question.ids) > 1 for key in ref.all_keys[:-1])
        return sum(answers[key] for key in answers.keys() & [*renamed, *(ref.key for ref in refs)])


def keeps_failing(state: ItemState) -> bool:
    return state.lapses >= _LAPSES_OF_A_FAILING_ITEM and state.streak < _STREAK_THAT_CLEARS_IT


def _seen_from(today: date, state: ItemState) -> ItemState:
    """An item last answered after today. Unless travel explains that, a clock was wrong: ask it again."""
    if state.last_day - today <= TRAVEL:
        due = today if state.due == state.last_day else state.due
        return state._replace(first_day=min(state.first_day, today), last_day=today, due=due)
    yesterday = today - timedelta(1)
    return state._replace(first_day=min(state.first_day, yesterday), last_day=yesterday, due=today)
