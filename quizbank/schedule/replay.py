"""What an item's events add up to: a fold over its own events alone, in log order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from operator import add
from typing import NamedTuple

from quizbank.model import events as kinds
from quizbank.model.answer_keys import with_latest
from quizbank.model.events import Answer, DayTotals, Event, ItemState, Marks, Rating
from quizbank.schedule.calibration import Trial, inputs_for
from quizbank.schedule.days import in_sequence
from quizbank.schedule.memory import reviewed

_LONGEST_FIRST_GAP = timedelta(days=60)


class ItemDay(NamedTuple):
    totals: DayTotals
    at: float  # The time of the trial, or else of the first answer, as a timestamp.
    trial: Trial | None


@dataclass(frozen=True)
class Replay:
    state: ItemState | None
    marks: Marks
    days: dict[date, ItemDay]
    key: str  # The fingerprint of the key that `state` was last learnt from, if that is known.


def standing_answers(events: Sequence[Event]) -> list[tuple[Event, Answer]]:
    """The answers among `events` that were not undone, each as last regraded."""
    answers = {event.id: (event, event.detail) for event in events if isinstance(event.detail, Answer)}
    for event in events if len(answers) < len(events) else ():
        match event.detail:
            case kinds.Undo(target):
                answers.pop(target, None)
            case kinds.Regrade(target, correct, rating, due) if target in answers:
                original, answer = answers[target]
                is_overruled = answer.self_judged or correct != answer.correct
                regraded = replace(answer, correct=correct, rating=rating, due=due, self_judged=is_overruled)
                answers[target] = (original, regraded)
    return list(answers.values())


def after_answer(state: ItemState | None, answer: Answer, day: date) -> ItemState:
    """The answer's own due day and prediction are reused, so no other item's history matters."""
    if state and _is_doubtful(state, day):
        state = state._replace(last_day=day - timedelta(max(1, round(state.stability))))
    return reviewed(
        state,
        answer.rating,
        day,
        chance=answer.chance,
        predicted=answer.predicted,
        duration_ms=answer.duration_ms,
    )


def _is_doubtful(state: ItemState, day: date) -> bool:
    """Nothing vouches for the clock of an item's first day. After a long gap, a review counts as on time."""
    return state.first_day == state.last_day and day - state.last_day > _LONGEST_FIRST_GAP


def believable_due(before: ItemState | None, after: ItemState, due: date) -> date:
    """`due`, unless it gives credit for a gap that may never have passed."""
    day = after.last_day
    return after.due if before and _is_doubtful(before, day) and due - day > 2 * (after.due - day) else due


def replayed(events: Sequence[Event], today: date | None = None) -> Replay:
    """With `today`, the state is the one that an answer given then would build on."""
    standing = standing_answers(events)
    scheduled = [event for event, answer in standing if answer.mode != "cram"]
    sequence = in_sequence([event.day for event in scheduled] + ([today] if today else []))
    fixed = {event.id: day for event, day in zip(scheduled, sequence, strict=False)}
    answers = {event.id: answer for event, answer in standing}
    state: ItemState | None = None
    morning, marks, key = state, Marks(), ""
    days: dict[date, ItemDay] = {}
    for event in events:
        if answer := answers.get(event.id):
            day = fixed.get(event.id, event.day)
            _count(days, day, event, answer, state)
            if answer.mode != "cram":
                if not state or state.last_day != day:
                    morning = state
                state, key = after_answer(state, answer, day), with_latest(key, answer.key)
                if answer.due and answer.rating != Rating.AGAIN:
                    due = date.fromisoformat(answer.due)
                    if answer.mode != "anki":
                        due = believable_due(morning, state, due)
                    # Only a miss is due on its own day, even where that day was fixed.
                    state = state._replace(due=max(due, day + timedelta(1)))
            continue
        match event.detail:
            case kinds.Suspend() | kinds.Unsuspend():
                marks = marks._replace(suspended=isinstance(event.detail, kinds.Suspend))
            case kinds.Flag(note):
                marks = marks._replace(flag=note)
            case kinds.Unflag():
                marks = marks._replace(flag=None)
            case kinds.Reset():
                state, key = None, ""
    return Replay(state, marks, days, key)


def _count(
    days: dict[date, ItemDay], day: date, event: Event, answer: Answer, before: ItemState | None
) -> None:
    knew, trial = answer.rating != Rating.AGAIN, None
    if answer.mode == "cram":
        totals = DayTotals(crammed=1, duration_ms=answer.duration_ms)
    else:
        is_new, is_review = before is None, bool(before and day > before.last_day)
        if before and is_review and not _is_doubtful(before, day):
            trial = Trial(knew, answer.chance, inputs_for(before, (day - before.last_day).days))
        firsts = (is_new, is_new and knew, is_review, is_review and knew)
        totals = DayTotals(1, answer.correct, 0, answer.duration_ms, *firsts)
    at = event.at.timestamp()
    if earlier := days.get(day):
        totals = DayTotals._make(map(add, earlier.totals, totals))
        if not trial:
            at, trial = earlier.at, earlier.trial
    days[day] = ItemDay(totals, at, trial)
