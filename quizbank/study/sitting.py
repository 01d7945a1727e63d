"""One sitting: which item comes next, and what an answer does. Both front ends drive this."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from random import Random

from quizbank.bank.contents import Bank, Entry
from quizbank.model.events import Answer, Detail, Rating, Regrade, Undo
from quizbank.model.grading import Response, Verdict, chance_of_guessing, grade
from quizbank.model.items import Item, Pair, Pick
from quizbank.progress.log import ProgressLog
from quizbank.schedule.days import study_day
from quizbank.schedule.memory import fuzzed, recall, reviewed
from quizbank.schedule.queue import daily_queue
from quizbank.schedule.replay import replayed
from quizbank.study.overview import Overview, local_time

_ITEMS_BEFORE_RETRY = 4


@dataclass(frozen=True)
class StudyOptions:
    language: str
    tag: str | None = None
    limit: int | None = None  # Of answers.
    cram: bool = False  # Asks everything, and leaves the schedule alone.
    seed: int | None = None
    clock: Callable[[], datetime] = local_time


@dataclass(frozen=True)
class Outcome:
    item: Item
    response: Response
    verdict: Verdict


@dataclass(frozen=True, eq=False)
class _Turn:
    entry: Entry
    seed: int


@dataclass(frozen=True)
class _Answered:
    turn: _Turn
    outcome: Outcome
    event_id: str
    day: date
    retry: _Turn | None


class Sitting:
    def __init__(self, bank: Bank, entries: Sequence[Entry], log: ProgressLog, options: StudyOptions) -> None:
        self.bank, self.options, self._entries, self._log = bank, options, entries, log
        self._random = Random(options.seed)
        by_key = {entry.key: entry for entry in entries}
        overview = self._overview()
        keys = list(by_key) if options.cram else daily_queue(list(by_key), overview.states, overview.today)
        self._queue = deque(self._turn(by_key[key]) for key in keys)
        self._answered: list[_Answered] = []
        self._shown: tuple[_Turn, Item, datetime] | None = None

    @property
    def answered(self) -> int:
        return len(self._answered)

    @property
    def correct(self) -> int:
        return sum(past.outcome.verdict.correct for past in self._answered)

    @property
    def remaining(self) -> int:
        limit = self.options.limit
        return len(self._queue) if limit is None else min(len(self._queue), limit - self.answered)

    def next_due(self) -> date | None:
        """When there will next be something to do, or None if there is now."""
        counts = self._overview().counts(self._entries)
        return None if counts.due or counts.new else counts.next_due

    def current(self) -> Item | None:
        """The item to ask, or None when the sitting is over. Its time runs from the first call."""
        if not self.remaining:
            return None
        turn = self._queue[0]
        if self._shown is None or self._shown[0] is not turn:
            item = self.bank.deal(turn.entry, self.options.language, turn.seed)
            self._shown = (turn, item, self.options.clock())
        return self._shown[1]

    def answer(self, response: Response) -> Outcome:
        """Grade the current item. The answer is on disk when this returns. Raises Unreadable."""
        self.current()
        assert self._shown is not None
        turn, item, shown_at = self._shown
        verdict, now = grade(item, response), self.options.clock()
        day = study_day(now)
        with self._log.transaction():
            predicted, due = self._schedule(turn.entry, verdict.rating, day)
            answer = Answer(
                correct=verdict.correct,
                rating=verdict.rating,
                mode="cram" if self.options.cram else "study",
                lang=item.language,
                seed=turn.seed,
                response=_as_text(item, response),
                chance=chance_of_guessing(item.shape),
                duration_ms=max(0, (now - shown_at) // timedelta(milliseconds=1)),
                predicted=predicted,
                due=due,
            )
            event_id = self._append(turn, answer, now)

        self._queue.popleft()
        self._shown = None
        retry = None if verdict.correct else self._turn(turn.entry)
        if retry:
            self._queue.insert(_ITEMS_BEFORE_RETRY, retry)
        self._answered.append(_Answered(turn, Outcome(item, response, verdict), event_id, day, retry))
        return self._answered[-1].outcome

    def mark_right(self) -> Outcome | None:
        """Overrule the last verdict, if it was a miss."""
        if not self._answered or (last := self._answered[-1]).retry is None:
            return None
        with self._log.transaction():
            _, due = self._schedule(last.turn.entry, Rating.GOOD, last.day, without=last.event_id)
            self._append(last.turn, Regrade(last.event_id, True, Rating.GOOD, due), self.options.clock())
        self._queue.remove(last.retry)
        outcome = replace(last.outcome, verdict=Verdict(Rating.GOOD))
        self._answered[-1] = replace(last, outcome=outcome, retry=None)
        return outcome

    def undo(self) -> bool:
        """Take back the last answer of this sitting, and ask its item again as it was."""
        if not self._answered:
            return False
        last = self._answered[-1]
        with self._log.transaction():
            self._append(last.turn, Undo(last.event_id), self.options.clock())
        self._answered.pop()
        if last.retry:
            self._queue.remove(last.retry)
        self._queue.appendleft(last.turn)
        return True

    def _overview(self) -> Overview:
        return Overview(self.bank, self._log, study_day(self.options.clock()))

    def _turn(self, entry: Entry) -> _Turn:
        return _Turn(entry, self._random.getrandbits(32))

    def _schedule(
        self, entry: Entry, rating: Rating, day: date, without: str | None = None
    ) -> tuple[float | None, str | None]:
        """The recall that was expected, and the day on which the item is next due."""
        history = self._log.history(self.bank.id, entry.all_keys)
        before = replayed(event for event in history if event.id != without)
        due = fuzzed(reviewed(before, rating, day), entry.all_keys[0]).due
        return recall(before, day) if before else None, None if self.options.cram else due.isoformat()

    def _append(self, turn: _Turn, detail: Detail, now: datetime) -> str:
        return self._log.append(now, study_day(now), self.bank.id, turn.entry.key, detail)


def _as_text(item: Item, response: Response) -> str | list[str] | None:
    if isinstance(item.shape, Pick | Pair) and isinstance(response, tuple):
        return [item.shape.choices[index] for index in response]
    return response if isinstance(response, str) else None
