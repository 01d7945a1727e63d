"""One sitting: which item comes next, and what an answer does. Both front ends drive this."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from random import Random

from quizbank.bank.bank import Bank, ItemRef, Topic
from quizbank.model.events import Rating
from quizbank.model.grading import Response, Verdict
from quizbank.model.items import Item
from quizbank.progress.log import ProgressLog
from quizbank.study.bank_progress import local_time
from quizbank.study.daily_queue import DailyQueue
from quizbank.study.language_switch import grade_in_any
from quizbank.study.recorder import Attempt, Recorder
from quizbank.study.session_steps import Answered, Outcome, Suspended, Tally, Turn

_ITEMS_BEFORE_RETRY = 4
_MORE_AT_A_TIME = 10
_LONGEST_ANSWER = timedelta(minutes=10)  # Any longer, and the student was away.


@dataclass(frozen=True)
class StudyOptions:
    language: str
    tag: str | None = None
    limit: int | None = None  # Of answers.
    cram: bool = False  # Asks everything, and leaves the schedule alone.
    seed: int | None = None
    clock: Callable[[], datetime] = local_time


@dataclass(frozen=True)
class Outlook:
    is_done: bool  # With today's work.
    waiting: int  # Items held back for other days.
    next_due: date | None  # None unless the work is done.
    allowance: int | None  # Of new items a day, if it is used up.


class StudySession(Tally):
    def __init__(
        self,
        bank: Bank,
        refs: Sequence[ItemRef],
        log: ProgressLog,
        options: StudyOptions,
        recorder: Recorder | None = None,
    ) -> None:
        """A `recorder` that the caller already has saves reading the progress again."""
        super().__init__()
        self.bank, self.options, self.refs = bank, options, refs
        self._recorder, self._random = recorder or Recorder(bank, log, options.clock), Random(options.seed)
        self._at_start = progress = self._recorder.progress()
        self._flagged = set(progress.flags)
        # Whoever asks for N answers gets them, whatever the day's allowance.
        queue = progress.active(refs) if options.cram else self._recorder.queue(refs, more=options.limit or 0)
        self._queue = deque(map(self._turn, queue))
        self._shown: Turn | None = None
        self._versions: list[
            Item
        ] = []  # Of the shown turn, in each language that was seen, the latest first.
        self.restart_clock()

    @property
    def remaining(self) -> int:
        limit = self.options.limit
        return len(self._queue) if limit is None else min(len(self._queue), limit - self.answered)

    @property
    def ref(self) -> ItemRef:
        """Of the current item."""
        return self._queue[0].ref

    @property
    def is_corrected(self) -> bool:
        """Whether the current item is back because the key that the student had learnt was replaced."""
        ref = self.ref
        return ref.key in self._at_start.corrected and all(past.turn.ref != ref for past in self._answers)

    def is_new(self, topic: Topic) -> bool:
        return not self.options.cram and not self._at_start.states_of(topic.item_refs())

    def outlook(self) -> Outlook:
        daily = DailyQueue(self._recorder.progress())
        work = daily.workload(self.refs)
        is_done = not (work.reviews or work.new)
        allowance = None if daily.plan or daily.new_left else daily.progress.preferences.new_per_day
        return Outlook(is_done, work.waiting, daily.next_day(self.refs) if is_done else None, allowance)

    def take_more(self) -> None:
        """Go beyond the day's work, once that is done."""
        queued = {turn.ref for turn in self._queue}
        more = self._recorder.queue(self.refs, more=_MORE_AT_A_TIME)
        self._queue.extend(self._turn(ref) for ref in more if ref not in queued)
        self.options = replace(self.options, limit=None)

    def upcoming(self) -> Item | None:
        """As `current`, without starting its time."""
        return self._draw(self._queue[0], self.options.language) if self.remaining else None

    def current(self) -> Item | None:
        """The item to ask, or None when the sitting is over. Its time runs from the first call."""
        if not self.remaining:
            return None
        if self._shown is not self._queue[0]:
            self._shown, self._versions = self._queue[0], [self._draw(self._queue[0], self.options.language)]
            self.restart_clock()
        return self._versions[0]

    def show_in(self, language: str) -> Item:
        """The current item in another language, with the same numbers and order."""
        self.current()
        item = self._draw(self._queue[0], language)
        self._versions = [item, *(each for each in self._versions if each.language != item.language)]
        return item

    def restart_clock(self) -> None:
        self._shown_at = self.options.clock()

    def answer(self, response: Response) -> Outcome:
        """Grade the current item. The answer is on disk when this returns. Raises Unreadable."""
        self.current()
        turn, (item, verdict) = self._queue[0], grade_in_any(self._versions, response)
        duration_ms = min(self.options.clock() - self._shown_at, _LONGEST_ANSWER) // timedelta(milliseconds=1)
        attempt = Attempt(turn.ref, item, response, verdict.rating, duration_ms, isinstance(response, Rating))
        recorded = self._recorder.record(attempt, "cram" if self.options.cram else "study")
        self._queue.popleft()
        self._shown = None
        self._steps.append(step := Answered(turn, Outcome(item, response, verdict), recorded))
        return self._settle(step)

    def judge(self, is_same: bool) -> Outcome:
        """The student's word on the last verdict, which was close. Until then it is stored as a miss."""
        step = self._answers[-1]
        if is_same:
            step.recorded = self._recorder.regrade(step.recorded, Rating.GOOD)
        verdict = Verdict(Rating.GOOD, near=True) if is_same else Verdict(Rating.AGAIN)
        step.outcome = replace(step.outcome, verdict=verdict)
        self._withdraw(step.added)
        return self._settle(step)

    def regrade(self, rating: Rating) -> Outcome | None:
        """Overrule the last verdict. None if the last step was no answer, or has that rating."""
        step = self._steps[-1] if self._steps else None
        if not isinstance(step, Answered) or (before := step.outcome).verdict.rating is rating:
            return None
        step.recorded = self._recorder.regrade(step.recorded, rating)
        verdict = replace(before.verdict, rating=rating) if before.verdict.correct else Verdict(rating)
        step.outcome = replace(before, verdict=verdict, is_guess=not verdict.correct)
        self._withdraw(step.added)
        return self._settle(step)

    def undo(self) -> bool:
        """Take back the last answer or suspension of this sitting, and ask its item again as it was."""
        if not self._steps:
            return False
        if isinstance(step := self._steps[-1], Answered):
            self._recorder.undo(step.recorded)
            self._withdraw(step.added)
            self._queue.appendleft(step.turn)
        else:
            self._recorder.unsuspend(step.ref)
            for place, turn in step.removed:
                self._queue.insert(place, turn)
        self._steps.pop()
        return True

    def suspend(self, ref: ItemRef) -> None:
        self._recorder.suspend(ref)
        removed = [(place, turn) for place, turn in enumerate(self._queue) if turn.ref == ref]
        self._withdraw([turn for _, turn in removed])
        self._steps.append(Suspended(ref, removed))
        self._shown = None

    def is_flagged(self, ref: ItemRef) -> bool:
        return ref.key in self._flagged

    def set_flag(self, ref: ItemRef, note: str | None) -> None:
        """None removes the flag."""
        if note is None:
            self._recorder.unflag(ref)
            self._flagged.discard(ref.key)
        else:
            self._recorder.flag(ref, note)
            self._flagged.add(ref.key)

    def _settle(self, step: Answered) -> Outcome:
        """Queue what follows from an answer."""
        recorded, step.added = step.recorded, ()
        if not step.outcome.verdict.correct:
            step.added = [self._turn(step.turn.ref)]
            self._queue.insert(_ITEMS_BEFORE_RETRY, *step.added)
        elif not self._queue and not self.options.cram:
            step.added = list(map(self._turn, self._recorder.top_up(self.refs)))
            self._queue.extend(step.added)
        days = (recorded.due - recorded.day).days if recorded.due else None
        is_planned = days is None and not self.options.cram
        step.outcome = replace(
            step.outcome, returns_in=days, is_planned=is_planned, keeps_failing=recorded.keeps_failing
        )
        return step.outcome

    def _withdraw(self, turns: Sequence[Turn]) -> None:
        for turn in turns:
            self._queue.remove(turn)

    def _draw(self, turn: Turn, language: str) -> Item:
        return self.bank.draw(turn.ref, language, turn.seed)

    def _turn(self, ref: ItemRef) -> Turn:
        return Turn(ref, self._random.getrandbits(32))
