"""A study session: which item comes next, and what an answer does. Every front end drives this."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from random import Random

from quizbank.bank.bank import Bank, ItemRef
from quizbank.model.events import Rating
from quizbank.model.grading import Response, Verdict
from quizbank.model.items import Item
from quizbank.study.calculator import Calculation, calculate
from quizbank.study.daily_queue import DailyQueue
from quizbank.study.language_switch import grade_in_any, translated
from quizbank.study.lessons import Lesson, Lessons
from quizbank.study.recorder import Attempt, Recorder
from quizbank.study.session_steps import Answered, Outcome, Suspended, Turn
from quizbank.system.errors import QuizbankError

_ITEMS_BEFORE_RETRY = 4
_MORE_AT_A_TIME = 10
_LONGEST_ANSWER = timedelta(minutes=10)  # Any longer, and the student was away.


class Subject:
    """The items of one bank in a session."""

    def __init__(self, recorder: Recorder, refs: Sequence[ItemRef], language: str) -> None:
        self.bank, self.recorder, self.refs, self.language = recorder.bank, recorder, refs, language
        self.at_start = recorder.progress()
        self.flagged = set(self.at_start.flags)


@dataclass(frozen=True)
class Outlook:
    is_done: bool  # With today's work.
    waiting: int  # Items held back for other days.
    next_due: date | None  # None unless the work is done.
    allowance: int | None  # Of new items a day, if it is used up.
    can_take_more: bool


class StudySession:
    """Made by `Student.study`. Whatever a method changes is on disk when it returns."""

    def __init__(
        self,
        subjects: Sequence[Subject],
        lessons: Lessons,
        clock: Callable[[], datetime],
        *,
        limit: int | None,
        cram: bool,
        seed: int | None,
    ) -> None:
        self.language, self.is_cramming = subjects[0].language, cram
        self._subjects = {subject.bank: subject for subject in subjects}
        self._lessons, self._clock, self._limit, self._random = lessons, clock, limit, Random(seed)
        self._queue: deque[Turn] = deque()
        if cram:
            for subject in subjects:
                self._queue += self._turns(subject.bank, subject.at_start.active(subject.refs))
        else:  # Whoever asks for N answers gets them, whatever the day's allowance.
            self._queue += self._work(more=limit or 0)
        self._steps: list[Answered | Suspended] = []
        self._shown: Turn | None = None
        self._versions: list[Item] = []  # Of the shown turn, in each language seen, the latest first.
        self.restart_clock()

    # Asking

    def current(self) -> Item | None:
        """The item to ask, or None when the session is over. Its time runs from the first call."""
        if not self.remaining:
            return None
        if self._shown is not self.turn:
            self._shown, self._versions = self.turn, [self._draw(self.turn)]
            self.restart_clock()
        return self._versions[0]

    def upcoming(self) -> Item | None:
        """As `current`, without starting its time."""
        return self._draw(self.turn) if self.remaining else None

    @property
    def turn(self) -> Turn:
        """The current item's bank, and its place there."""
        if not self.remaining:
            raise QuizbankError("The session is over, so there is no current question.")
        return self._queue[0]

    @property
    def is_corrected(self) -> bool:
        """Whether the current item is back because the key that the student had learnt was replaced."""
        return bool(self._corrected_form(self.turn))

    def lesson_due(self) -> Lesson | None:
        """As `lesson_to_offer`, without giving it."""
        at_start = self._subjects[self.turn.bank].at_start
        return None if self.is_cramming else self._lessons.due_before(self.turn.ref, at_start)

    def lesson_to_offer(self) -> Lesson | None:
        """What should be read just before the current item. Each step is given once."""
        lesson = self.lesson_due()
        return lesson if lesson and self._lessons.offer(lesson) else None

    def show_in(self, language: str) -> Item:
        """The current item in another language, with the same numbers and order."""
        self.current()
        item = self._draw(self.turn, language)
        self._versions = [item, *(each for each in self._versions if each.language != item.language)]
        return item

    def restart_clock(self) -> None:
        self._shown_at = self._clock()

    # Answering

    def calculate(self, typed: Response) -> Calculation | None:
        """None unless `typed` is for the calculator. Raises BadCalculation. Nothing is stored."""
        return calculate(self.current(), typed, self.language)

    def answer(self, response: Response) -> Outcome:
        """Grade the current item and move on. Raises Unreadable, and then nothing has changed."""
        self.current()
        turn, (item, verdict) = self.turn, grade_in_any(self._versions, response)
        duration_ms = min(self._clock() - self._shown_at, _LONGEST_ANSWER) // timedelta(milliseconds=1)
        attempt = Attempt(turn.ref, item, response, verdict.rating, duration_ms, isinstance(response, Rating))
        recorded = self._recorder(turn).record(attempt, "cram" if self.is_cramming else "study")
        self._queue.popleft()
        self._shown = None
        self._steps.append(step := Answered(turn, Outcome(item, response, verdict), recorded))
        return self._settle(step)

    @property
    def last(self) -> Outcome | None:
        """Of the last step, if that was an answer."""
        return step.outcome if self._steps and isinstance(step := self._steps[-1], Answered) else None

    def last_in(self, language: str) -> Outcome:
        """The last answer's outcome, about its item in another language."""
        step = self._answers[-1]
        if language == step.outcome.item.language:
            return step.outcome
        return translated(step.outcome, self._draw(step.turn, language))

    @property
    def can_judge(self) -> bool:
        return bool(self.last and self.last.verdict.close)

    def judge(self, is_same: bool) -> Outcome:
        """The student's word on the last verdict, which was close. Until then it is stored as a miss."""
        if not self.can_judge:
            raise QuizbankError("The last answer was not close, so there is nothing to judge.")
        step = self._answers[-1]
        if is_same:
            step.recorded = self._recorder(step.turn).regrade(step.recorded, Rating.GOOD)
        verdict = Verdict(Rating.GOOD, near=True) if is_same else Verdict(Rating.AGAIN)
        step.outcome = replace(step.outcome, verdict=verdict)
        self._withdraw(step.added)
        return self._settle(step)

    @property
    def overrulings(self) -> list[Rating]:
        """What the last verdict can be changed to. A miss can only be called right."""
        if not self.last or self.can_judge:
            return []
        verdict = self.last.verdict
        return [each for each in Rating if each is not verdict.rating] if verdict.correct else [Rating.GOOD]

    def overrule(self, rating: Rating) -> Outcome | None:
        """None, and no change, unless `rating` is among the `overrulings`."""
        if rating not in self.overrulings:
            return None
        step, rating = self._answers[-1], Rating(rating)
        before = step.outcome
        step.recorded = self._recorder(step.turn).regrade(step.recorded, rating)
        verdict = replace(before.verdict, rating=rating) if before.verdict.correct else Verdict(rating)
        step.outcome = replace(before, verdict=verdict, is_guess=not verdict.correct)
        self._withdraw(step.added)
        return self._settle(step)

    @property
    def can_undo(self) -> bool:
        return bool(self._steps)

    def undo(self) -> bool:
        """Take back the last answer or suspension of this session, and ask its item again as it was."""
        if not self._steps:
            return False
        if isinstance(step := self._steps[-1], Answered):
            self._recorder(step.turn).undo(step.recorded)
            self._withdraw(step.added)
            self._queue.appendleft(step.turn)
        else:
            self._recorder(step.turn).unsuspend(step.turn.ref)
            for place, turn in step.removed:
                self._queue.insert(place, turn)
        self._steps.pop()
        return True

    def suspend(self, turn: Turn) -> None:
        self._recorder(turn).suspend(turn.ref)
        removed = [(place, each) for place, each in enumerate(self._queue) if each.ref == turn.ref]
        self._withdraw([each for _, each in removed])
        self._steps.append(Suspended(turn, removed))
        self._shown = None

    def is_flagged(self, turn: Turn) -> bool:
        return turn.ref.key in self._subjects[turn.bank].flagged

    def flag(self, turn: Turn, note: str = "") -> None:
        self._recorder(turn).flag(turn.ref, note)
        self._subjects[turn.bank].flagged.add(turn.ref.key)

    def unflag(self, turn: Turn) -> None:
        self._recorder(turn).unflag(turn.ref)
        self._subjects[turn.bank].flagged.discard(turn.ref.key)

    # The session as a whole

    @property
    def banks(self) -> list[Bank]:
        return list(self._subjects)

    @property
    def refs(self) -> list[ItemRef]:
        """All that it may ask, due or not."""
        return [ref for subject in self._subjects.values() for ref in subject.refs]

    @property
    def remaining(self) -> int:
        return len(self._queue) if self._limit is None else min(len(self._queue), self._limit - self.answered)

    @property
    def answered(self) -> int:
        return len(self._answers)

    @property
    def correct(self) -> int:
        return sum(past.outcome.verdict.correct for past in self._answers)

    @property
    def seconds(self) -> float:
        return sum(past.recorded.answer.duration_ms for past in self._answers) / 1000

    @property
    def misses(self) -> dict[ItemRef, Outcome]:
        missed = {past.turn.ref: past.outcome for past in self._answers if not past.outcome.verdict.correct}
        for step in self._steps:
            if isinstance(step, Suspended):
                missed.pop(step.turn.ref, None)
        return missed

    def outlook(self) -> Outlook:
        days = [(DailyQueue(each.recorder.progress()), each.refs) for each in self._subjects.values()]
        works = [daily.workload(refs) for daily, refs in days]
        is_done = not any(work.reviews or work.new for work in works)
        waiting = sum(work.waiting for work in works)
        dues = [daily.next_day(refs) for daily, refs in days] if is_done else []
        used_up = [
            daily.progress.preferences.new_per_day for daily, _ in days if not (daily.plan or daily.new_left)
        ]
        return Outlook(
            is_done,
            waiting,
            next_due=min(filter(None, dues), default=None),
            allowance=sum(used_up) if used_up else None,
            can_take_more=not self.is_cramming and bool(waiting or not is_done),
        )

    def take_more(self) -> None:
        """Go beyond the limit, and beyond the day's work. Cramming has asked everything already."""
        if not self.is_cramming:
            queued = {turn.ref for turn in self._queue}
            self._queue += [turn for turn in self._work(more=_MORE_AT_A_TIME) if turn.ref not in queued]
            self._limit = None

    def _work(self, more: int) -> list[Turn]:
        """Today's work, a bank at a time, and then up to `more` of what is held back in each."""
        today, later = [], []
        for bank, subject in self._subjects.items():
            due, extra = DailyQueue(subject.recorder.progress()).queue(subject.refs, more)
            today += self._turns(bank, due)
            later += self._turns(bank, extra)
        return today + later[:more]

    def _settle(self, step: Answered) -> Outcome:
        """Queue what follows from an answer."""
        recorded, step.added = step.recorded, ()
        if not step.outcome.verdict.correct:
            step.added = self._turns(step.turn.bank, [step.turn.ref])
            place = _ITEMS_BEFORE_RETRY
            while place < len(self._queue) and self._queue[place] in self._queue[place - 1].together:
                place += 1  # Not between two parts.
            self._queue.insert(place, *step.added)
        elif not self._queue and not self.is_cramming:
            step.added = [
                turn
                for bank, subject in self._subjects.items()
                for turn in self._turns(bank, subject.recorder.top_up(subject.refs))
            ]
            self._queue += step.added
        days = (recorded.due - recorded.day).days if recorded.due else None
        is_planned = days is None and not self.is_cramming
        step.outcome = replace(
            step.outcome, returns_in=days, is_planned=is_planned, keeps_failing=recorded.keeps_failing
        )
        return step.outcome

    @property
    def _answers(self) -> list[Answered]:
        return [step for step in self._steps if isinstance(step, Answered)]

    def _withdraw(self, turns: Sequence[Turn]) -> None:
        for turn in turns:
            self._queue.remove(turn)

    def _recorder(self, turn: Turn) -> Recorder:
        return self._subjects[turn.bank].recorder

    def _corrected_form(self, turn: Turn) -> int | None:
        form = self._subjects[turn.bank].at_start.corrected.get(turn.ref.key)
        return form if form and all(past.turn.ref != turn.ref for past in self._answers) else None

    def _draw(self, turn: Turn, language: str | None = None) -> Item:
        subject = self._subjects[turn.bank]
        if not turn.form:
            turn.form = self._corrected_form(turn) or subject.recorder.next_form(
                turn.ref, subject.language, turn.seed
            )
            for other in turn.together:
                other.form = other.form or (turn.form if turn.ref.question.shares_forms else 0)
        item = turn.bank.draw(turn.ref, language or subject.language, turn.seed, turn.form)
        return replace(item, part=turn.ref.question.place_among_parts) if turn.together else item

    def _turns(self, bank: Bank, refs: Sequence[ItemRef]) -> list[Turn]:
        """Parts that are met for the first time, or crammed, share one draw."""
        turns: list[Turn] = []
        states = self._subjects[bank].at_start.states
        runs: dict[object, list[Turn]] = {}
        for ref in refs:
            turns.append(turn := Turn(bank, ref, self._random.getrandbits(32)))
            if ref.question.parts and (self.is_cramming or ref.key not in states):
                runs.setdefault(ref.question.whole, []).append(turn)
        for run in runs.values():
            for turn in run if len(run) > 1 else ():
                turn.seed, turn.together = run[0].seed, run
        return turns
