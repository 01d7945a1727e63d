"""All that a student's work on one bank writes to the log, and the progress that it adds up to."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import partial
from random import Random

from quizbank.bank.bank import Bank, ItemRef
from quizbank.bank.items.corrections import key_fingerprint
from quizbank.model import events
from quizbank.model.events import WHOLE_BANK, Answer, Detail, ItemState, Mode, Rating
from quizbank.model.grading import Response, chance_of_guessing
from quizbank.model.items import Item, Pair, Pick
from quizbank.progress.log import ProgressLog, Revision
from quizbank.schedule.days import study_day
from quizbank.schedule.intervals import due_day, interval
from quizbank.schedule.replay import after_answer, believable_due, replayed, standing_answers
from quizbank.study.bank_progress import BankProgress, keeps_failing
from quizbank.study.daily_queue import DailyQueue, split_by_plan
from quizbank.text.figures.references import without_geometry


@dataclass(frozen=True)
class Attempt:
    ref: ItemRef
    item: Item
    response: Response
    rating: Rating
    duration_ms: int
    self_judged: bool = False


@dataclass(frozen=True)
class Recorded:
    ref: ItemRef
    event_id: str
    day: date
    answer: Answer
    due: date | None  # `day` itself after a miss; None when cramming, or if a plan decides day by day.
    keeps_failing: bool


class Recorder:
    """Whatever a method writes is on disk when it returns."""

    def __init__(self, bank: Bank, log: ProgressLog, clock: Callable[[], datetime]) -> None:
        self.bank, self._log, self._clock = bank, log, clock
        self._latest: tuple[tuple[date, Revision], BankProgress] | None = None

    def progress(self) -> BankProgress:
        """The same object until the log or the day changes."""
        today = study_day(self._clock())
        version = (today, self._log.revision())
        if not self._latest or self._latest[0] != version:
            self._latest = (version, BankProgress(self.bank, self._log, today))
        return self._latest[1]

    def top_up(self, refs: Sequence[ItemRef]) -> list[ItemRef]:
        """For when the queue runs out: a plan has answers to spare if fewer were missed than expected."""
        plan = self._log.preferences(self.bank.id).plan_on(study_day(self._clock()))
        return DailyQueue(self.progress()).queue(refs)[0] if plan else []

    def record(self, attempt: Attempt, mode: Mode = "study") -> Recorded:
        return self.record_all([attempt], mode)[0]

    def record_all(self, attempts: Iterable[Attempt], mode: Mode) -> list[Recorded]:
        """All or none, as when an exam is marked."""
        with self._log.transaction():
            return [self._record(attempt, mode) for attempt in attempts]

    def regrade(self, recorded: Recorded, rating: Rating) -> Recorded:
        ref, day = recorded.ref, recorded.day
        answer = replace(recorded.answer, rating=rating, correct=rating != Rating.AGAIN)
        with self._log.transaction():
            answer, state = self._scheduled(ref, self._state(ref, day, recorded.event_id), answer, day)
            self._append(ref, events.Regrade(recorded.event_id, answer.correct, rating, answer.due))
        return self._recorded(ref, recorded.event_id, day, answer, state)

    def undo(self, recorded: Recorded) -> None:
        self._write(recorded.ref, events.Undo(recorded.event_id))

    def suspend(self, ref: ItemRef) -> None:
        self._write(ref, events.Suspend())

    def unsuspend(self, ref: ItemRef) -> None:
        self._write(ref, events.Unsuspend())

    def flag(self, ref: ItemRef, note: str = "") -> None:
        self._write(ref, events.Flag(note))

    def unflag(self, ref: ItemRef) -> None:
        self._write(ref, events.Unflag())

    def reset(self, refs: Sequence[ItemRef]) -> None:
        """Those that are new here too, since another machine may have studied them."""
        now, items = self._clock(), [ref.all_keys for ref in refs]
        with self._log.transaction():
            self._log.append_to_each(now, study_day(now), self.bank.id, items, events.Reset())

    def choose(self, setting: events.Setting) -> None:
        now, before = self._clock(), self._log.revision()
        today = study_day(now)
        with self._log.transaction():
            self._log.append(now, today, self.bank.id, WHOLE_BANK, setting)
        after = self._log.revision()
        # No item has changed, and reading them all again would be slow in a large bank.
        if self._latest and self._latest[0] == (today, before) and after.by_others == before.by_others:
            progress = copy(self._latest[1])
            progress.preferences = self._log.preferences(self.bank.id)
            self._latest = ((today, after), progress)

    def next_form(self, ref: ItemRef, language: str, seed: int) -> int:
        """One that the student has not met yet, or else any but the last."""
        if len(ref.question.forms) == 1:
            return 1
        forms = self.bank.forms_in(ref.question, language)
        answers = standing_answers(self._log.history(self.bank.id, ref.all_keys))
        seen = [answer.form or 1 for _, answer in answers if answer.mode != "anki"]
        fresh = [form for form in forms if form not in seen] or [form for form in forms if form != seen[-1]]
        return Random(seed).choice(fresh or forms)

    def has_logged(self, attempt: Attempt, mode: Mode, since: datetime) -> bool:
        return any(
            isinstance(answer := event.detail, Answer)
            and (answer.mode, answer.seed) == (mode, attempt.item.seed)
            and event.at >= since
            for event in self._log.history(self.bank.id, attempt.ref.all_keys)
        )

    def _record(self, attempt: Attempt, mode: Mode) -> Recorded:
        ref, item, now = attempt.ref, attempt.item, self._clock()
        day = study_day(now)
        before = self._state(ref, day)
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
            key=key_fingerprint(ref, item.language, item.form),
            form=item.form if len(ref.question.forms) > 1 else 0,
            self_judged=attempt.self_judged,
        )
        answer, state = self._scheduled(ref, before, answer, day)
        return self._recorded(ref, self._append(ref, answer, now), day, answer, state)

    def _state(self, ref: ItemRef, day: date, without: str | None = None) -> ItemState | None:
        history = self._log.history(self.bank.id, ref.all_keys, day)
        return replayed([event for event in history if event.id != without], day).state

    def _scheduled(
        self, ref: ItemRef, before: ItemState | None, answer: Answer, day: date
    ) -> tuple[Answer, ItemState | None]:
        if answer.mode == "cram":
            return answer, before
        state, due, bank = after_answer(before, answer, day), day, self.bank.id
        if answer.correct:
            days = interval(
                state, self._log.calibration(bank, day), self._log.preferences(bank).target_recall
            )
            siblings = (other for other in ref.question.siblings() if other != ref)
            taken = {other.due for sibling in siblings if (other := self._state(sibling, day))}
            due = due_day(state, days, ref.all_keys[0], partial(self._log.due_counts, bank), taken)
            due = believable_due(before, state, due)
        return replace(answer, due=due.isoformat()), state

    def _recorded(
        self, ref: ItemRef, event_id: str, day: date, answer: Answer, state: ItemState | None
    ) -> Recorded:
        due = date.fromisoformat(answer.due) if answer.due else None
        plan = self._log.preferences(self.bank.id).plan_on(day + timedelta(1))
        if answer.correct and plan and split_by_plan(self.bank, [ref], plan.parts)[0]:
            due = None
        return Recorded(ref, event_id, day, answer, due, bool(state and keeps_failing(state)))

    def _write(self, ref: ItemRef, detail: Detail) -> None:
        with self._log.transaction():
            self._append(ref, detail)

    def _append(self, ref: ItemRef, detail: Detail, now: datetime | None = None) -> str:
        now = now or self._clock()
        return self._log.append(now, study_day(now), self.bank.id, ref.key, detail, ref.all_keys[:-1])


def _as_text(item: Item, response: Response) -> str | list[str] | None:
    if isinstance(item.shape, Pick | Pair) and isinstance(response, tuple):
        return [without_geometry(item.shape.choices[index]) for index in response]
    return response if isinstance(response, str) else None
