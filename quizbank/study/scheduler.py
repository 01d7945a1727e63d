"""All that a study session or a mock exam asks of the schedule, and all that it writes to the log."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import partial

from quizbank.bank.contents import Bank, Entry
from quizbank.bank.corrections import key_fingerprint
from quizbank.model import events
from quizbank.model.events import WHOLE_BANK, Answer, Detail, ItemState, Mode, Rating
from quizbank.model.grading import Response, chance_of_guessing
from quizbank.model.items import Item, Pair, Pick
from quizbank.progress.log import ProgressLog
from quizbank.schedule.days import study_day
from quizbank.schedule.intervals import due_day, interval
from quizbank.schedule.replay import after_answer, believable_due, replayed
from quizbank.study.agenda import Agenda, split_by_plan
from quizbank.study.overview import Overview, keeps_failing, local_time


@dataclass(frozen=True)
class Attempt:
    entry: Entry
    item: Item
    response: Response
    rating: Rating
    duration_ms: int
    self_judged: bool = False


@dataclass(frozen=True)
class Recorded:
    entry: Entry
    event_id: str
    day: date
    answer: Answer
    due: date | None  # `day` itself after a miss; None when cramming, or if a plan decides day by day.
    keeps_failing: bool


class Scheduler:
    """Whatever a method writes is on disk when it returns."""

    def __init__(self, bank: Bank, log: ProgressLog, clock: Callable[[], datetime] = local_time) -> None:
        self.bank, self._log, self._clock = bank, log, clock
        self._latest: tuple[object, Overview] | None = None

    def overview(self) -> Overview:
        """The same object until the log or the day changes."""
        today = study_day(self._clock())
        version = (today, self._log.revision())
        if not self._latest or self._latest[0] != version:
            self._latest = (version, Overview(self.bank, self._log, today))
        return self._latest[1]

    def queue(self, entries: Sequence[Entry], *, more: int = 0) -> list[Entry]:
        """Today's work, and then up to `more` of the items held back. Never a suspended one."""
        return Agenda(self.overview()).queue(entries, more)

    def top_up(self, entries: Sequence[Entry]) -> list[Entry]:
        """For when the queue runs out: a plan has answers to spare if fewer were missed than expected."""
        plan = self._log.preferences(self.bank.id).plan_on(study_day(self._clock()))
        return self.queue(entries) if plan else []

    def record(self, attempt: Attempt, mode: Mode = "study") -> Recorded:
        return self.record_all([attempt], mode)[0]

    def record_all(self, attempts: Iterable[Attempt], mode: Mode) -> list[Recorded]:
        """All or none, as when an exam is marked."""
        with self._log.transaction():
            return [self._record(attempt, mode) for attempt in attempts]

    def regrade(self, recorded: Recorded, rating: Rating) -> Recorded:
        entry, day = recorded.entry, recorded.day
        answer = replace(recorded.answer, rating=rating, correct=rating != Rating.AGAIN)
        with self._log.transaction():
            answer, state = self._scheduled(entry, self._state(entry, day, recorded.event_id), answer, day)
            self._append(entry, events.Regrade(recorded.event_id, answer.correct, rating, answer.due))
        return self._recorded(entry, recorded.event_id, day, answer, state)

    def undo(self, recorded: Recorded) -> None:
        self._write(recorded.entry, events.Undo(recorded.event_id))

    def suspend(self, entry: Entry) -> None:
        self._write(entry, events.Suspend())

    def unsuspend(self, entry: Entry) -> None:
        self._write(entry, events.Unsuspend())

    def flag(self, entry: Entry, note: str = "") -> None:
        self._write(entry, events.Flag(note))

    def unflag(self, entry: Entry) -> None:
        self._write(entry, events.Unflag())

    def reset(self, entries: Sequence[Entry]) -> None:
        """Those that are new here too, since another machine may have studied them."""
        now, items = self._clock(), [entry.all_keys for entry in entries]
        with self._log.transaction():
            self._log.append_to_each(now, study_day(now), self.bank.id, items, events.Reset())

    def choose(self, setting: events.Setting) -> None:
        now = self._clock()
        with self._log.transaction():
            self._log.append(now, study_day(now), self.bank.id, WHOLE_BANK, setting)

    def _record(self, attempt: Attempt, mode: Mode) -> Recorded:
        entry, item, now = attempt.entry, attempt.item, self._clock()
        day = study_day(now)
        before = self._state(entry, day)
        answer = Answer(
            correct=attempt.rating != Rating.AGAIN,
            rating=attempt.rating,
            mode=mode,
            lang=item.language,
            seed=item.seed,
            response=_as_text(item, attempt.response),
            chance=chance_of_guessing(item.shape),
            duration_ms=max(0, attempt.duration_ms),
            predicted=self._log.calibration(self.bank.id, day).recall_now(before) if before else None,
            due=None,
            key=key_fingerprint(entry, item.language),
            self_judged=attempt.self_judged,
        )
        answer, state = self._scheduled(entry, before, answer, day)
        return self._recorded(entry, self._append(entry, answer, now), day, answer, state)

    def _state(self, entry: Entry, day: date, without: str | None = None) -> ItemState | None:
        history = self._log.history(self.bank.id, entry.all_keys, day)
        return replayed([event for event in history if event.id != without], day).state

    def _scheduled(
        self, entry: Entry, before: ItemState | None, answer: Answer, day: date
    ) -> tuple[Answer, ItemState | None]:
        if answer.mode == "cram":
            return answer, before
        state, due, bank = after_answer(before, answer, day), day, self.bank.id
        if answer.correct:
            days = interval(
                state, self._log.calibration(bank, day), self._log.preferences(bank).target_recall
            )
            siblings = (other for other in entry.question.entries() if other != entry)
            taken = {other.due for sibling in siblings if (other := self._state(sibling, day))}
            due = due_day(state, days, entry.all_keys[0], partial(self._log.due_counts, bank), taken)
            due = believable_due(before, state, due)
        return replace(answer, due=due.isoformat()), state

    def _recorded(
        self, entry: Entry, event_id: str, day: date, answer: Answer, state: ItemState | None
    ) -> Recorded:
        due = date.fromisoformat(answer.due) if answer.due else None
        plan = self._log.preferences(self.bank.id).plan_on(day + timedelta(1))
        if answer.correct and plan and split_by_plan(self.bank, [entry], plan.parts)[0]:
            due = None
        return Recorded(entry, event_id, day, answer, due, bool(state and keeps_failing(state)))

    def _write(self, entry: Entry, detail: Detail) -> None:
        with self._log.transaction():
            self._append(entry, detail)

    def _append(self, entry: Entry, detail: Detail, now: datetime | None = None) -> str:
        now = now or self._clock()
        return self._log.append(now, study_day(now), self.bank.id, entry.key, detail, entry.all_keys[:-1])


def _as_text(item: Item, response: Response) -> str | list[str] | None:
    if isinstance(item.shape, Pick | Pair) and isinstance(response, tuple):
        return [item.shape.choices[index] for index in response]
    return response if isinstance(response, str) else None
