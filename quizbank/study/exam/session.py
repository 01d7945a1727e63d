"""Sitting a mock exam: every rule, and every save. Both front ends drive this."""

from collections.abc import Callable
from datetime import datetime

from quizbank.model.events import Answer, Rating
from quizbank.model.grading import Response, Unreadable, grade
from quizbank.model.items import UNFILLED, Reveal, Type
from quizbank.progress.log import ProgressLog
from quizbank.study.exam import store
from quizbank.study.exam.marking import MarkedAnswer, mark
from quizbank.study.exam.paper import Paper, Task
from quizbank.study.recorder import Attempt, Recorded, Recorder

_SECONDS_BETWEEN_SAVES = 5


class ExamSession:
    """Answer and move about, hand in, judge what the grader cannot, and take the results."""

    def __init__(self, paper: Paper, log: ProgressLog, clock: Callable[[], datetime]) -> None:
        self.paper, self._log, self._clock = paper, log, clock
        self._recorder = Recorder(paper.bank, log, clock)
        self._recorded: dict[int, Recorded] | None = None  # By the task's number, once it is marked.
        self._saved: object = None
        self.tick()

    def tick(self) -> None:
        """Count the time, hand in if it is up, and save what has changed. Call it at any time."""
        paper = self.paper
        paper.count_time(self._clock())
        state = (
            paper.position,
            paper.task.response,
            paper.is_handed_in,
            paper.seconds_used // _SECONDS_BETWEEN_SAVES,
        )
        if state != self._saved and self._recorded is None:
            store.save(paper)
            self._saved = state

    def draft(self, response: Response) -> None:
        """Take the current answer as it stands, finished or not. It is saved at the next tick."""
        self.paper.count_time(self._clock())
        if not self.paper.is_handed_in:
            self.paper.task.response = response

    def answer(self, response: Response) -> None:
        """Take a finished answer to the current question. Raises Unreadable, and then keeps the old one."""
        if not isinstance(self.paper.task.item.shape, Reveal):
            grade(self.paper.task.item, response)
        self.draft(response)
        self.tick()

    def go(self, position: int) -> None:
        """From 0. Raises Unreadable, as `hand_in` does, while the current answer is."""
        self._leave_question()
        self.paper.position = position
        self.tick()

    def pause(self) -> None:
        self._saved = None
        self.tick()

    def hand_in(self) -> None:
        self._leave_question()
        self.paper.is_handed_in = True
        self.tick()

    def to_judge(self) -> list[Task]:
        """After handing in, the answers that only the student can mark."""
        return [task for task in self.paper.tasks if task.awaits_rating]

    def judge(self, task: Task, rating: Rating) -> None:
        task.rating = rating
        store.save(self.paper)

    def results(self) -> list[MarkedAnswer]:
        """The first call schedules the answers and ends the exam. A blank earns nothing and is not logged."""
        marks = [mark(number, task) for number, task in enumerate(self.paper.tasks, 1)]
        if self._recorded is None:
            attempts = {each.number: _attempt(each) for each in marks if each.task.response is not None}
            # A crash may have come between the logging and the discarding.
            if any(map(self._is_logged, list(attempts.values())[:1])):
                attempts = {}
            recorded = self._recorder.record_all(attempts.values(), "exam")
            self._recorded = dict(zip(attempts, recorded, strict=True))
            store.discard(self.paper.bank)
        return marks

    def can_appeal(self, marked: MarkedAnswer) -> bool:
        is_typed = isinstance(marked.task.item.shape, Type)
        return is_typed and not marked.outcome.verdict.correct and marked.number in (self._recorded or ())

    def appeal(self, marked: MarkedAnswer) -> None:
        """Count a typed answer as right after all, as "I was right" does in study."""
        if self._recorded and self.can_appeal(marked):
            self._recorder.regrade(self._recorded[marked.number], Rating.GOOD)
            marked.task.rating = Rating.GOOD

    def _leave_question(self) -> None:
        self.paper.count_time(self._clock())
        if self.paper.task.is_unreadable and not self.paper.is_handed_in:
            raise Unreadable

    def _is_logged(self, attempt: Attempt) -> bool:
        return any(
            isinstance(answer := event.detail, Answer)
            and (answer.mode, answer.seed) == ("exam", attempt.item.seed)
            and event.at >= self.paper.started
            for event in self._log.history(self.paper.bank.id, attempt.ref.all_keys)
        )


def _attempt(marked: MarkedAnswer) -> Attempt:
    task, given = marked.task, marked.task.response
    if isinstance(given, tuple):
        given = tuple(index for index in given if index != UNFILLED)
    rating, duration_ms = marked.outcome.verdict.rating, round(task.seconds * 1000)
    return Attempt(task.ref, task.item, given, rating, duration_ms, self_judged=task.rating is not None)
