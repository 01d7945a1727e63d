"""Which items a day holds when an exam is planned.

All items are introduced early, and the rest of each day's answers go to the weakest. Once the answers left
are about enough for one last pass, they go where they add most to recall at the exam. Ranking by that gain
from the start does worse in simulation, since it ignores the reviews still to come.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil

from quizbank.bank.bank import ItemRef
from quizbank.model.events import ItemState
from quizbank.schedule.queue import Day, Work, one_per_question

FINAL_DAYS = 2
RETRIES_PER_MISS = 1.1
_INTRODUCTION_SHARE = 0.6  # Of the days.
_LATE_SHARE = 0.4  # Of the days left, for items that missed their turn.
_SHORTLIST = 2000  # Of more items than this, FSRS alone picks those worth a calibrated look.
_LAST_PASS = 1.25  # Answers for each item.


@dataclass(frozen=True)
class Goal:
    start: date
    exam: date
    per_day: int  # Answers.
    final_per_day: int
    known_at_first: float  # The share of new items that the student gets right at once.

    @property
    def cost_of_new(self) -> float:
        return 1 + (1 - self.known_at_first) * RETRIES_PER_MISS

    def answers_on(self, day: date) -> int:
        return self.final_per_day if 0 < (self.exam - day).days <= FINAL_DAYS else self.per_day

    def answers_from(self, day: date) -> int:
        """Up to the eve of the exam."""
        days = max(0, (self.exam - day).days)
        return days * self.per_day + min(days, FINAL_DAYS) * (self.final_per_day - self.per_day)

    def days_to_introduce(self, today: date) -> int:
        early = ceil((self.exam - self.start).days * _INTRODUCTION_SHARE) - (today - self.start).days
        return early if early > 0 else max(1, int((self.exam - today).days * _LATE_SHARE))


def exam_work(
    refs: Sequence[ItemRef], day: Day, goal: Goal, answers_left: float, *, share: float = 1, days: int = 1
) -> Work:
    """A forecast passes a `share` of the planned items, and may take several `days` as one."""
    missed, seen, unseen, introduced = [], [], [], 0
    for ref in refs:
        if (state := day.states.get(ref.key)) is None:
            unseen.append(ref)
        elif state.last_day < day.today:
            seen.append((ref, state))
        else:
            introduced += state.first_day == day.today
            if state.due <= day.today:
                missed.append(ref)
    answers_left -= len(missed)

    # A gap that another would give away goes last, and not to another day: there may be no other day.
    free, siblings = one_per_question(unseen, set(day.asked))
    quota = ceil((len(unseen) + introduced) * days / goal.days_to_introduce(day.today)) - introduced
    unseen = free + siblings
    new = unseen[: max(0, min(quota, ceil(answers_left / goal.cost_of_new)))]
    answers_left -= len(new) * goal.cost_of_new

    is_last_pass = 0 < goal.answers_from(day.today) * share <= _LAST_PASS * len(refs)
    days_left = (goal.exam - day.today).days if is_last_pass else None
    shortlisted = len(seen) if is_last_pass else max(_SHORTLIST, int(2 * answers_left))
    if len(seen) > shortlisted:
        seen.sort(key=lambda pair: (pair[1].last_day - day.today).days / pair[1].stability)
    worth = {ref: _worth(state, day, days_left) for ref, state in seen[:shortlisted]}
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)
    free, siblings = one_per_question(ranked, {*day.asked, *(ref.question for ref in new)})
    ranked, count = free + siblings, 0
    while count < len(ranked) and answers_left > 0:
        answers_left -= worth[ranked[count]][1]
        count += 1
    # With nothing left to review, the time is better spent on getting ahead.
    new = unseen[: len(new) + max(0, int(answers_left / goal.cost_of_new))]
    strong = [ref for ref, _ in seen[shortlisted:]]
    return Work(missed + ranked[:count], new, unseen[len(new) :] + ranked[count:] + strong)


def _worth(state: ItemState, day: Day, days_left: int | None) -> tuple[float, float]:
    """The worth of asking today, and the answers that it should take. `days_left` is for the last pass."""
    curve, elapsed = day.calibration.curve(state), (day.today - state.last_day).days
    forgotten = 1 - curve(elapsed)
    cost = 1 + forgotten * (1 - state.chance) * RETRIES_PER_MISS
    if days_left is None:
        return forgotten, cost
    return (curve(days_left) - curve(elapsed + days_left)) / cost, cost
