"""Taking a mock exam: every rule, and every save. Every front end drives this."""

from collections.abc import Callable
from datetime import datetime

from quizbank.model.events import Rating
from quizbank.model.grading import Response, Unreadable, grade
from quizbank.model.items import UNFILLED, Item, Reveal, Type
from quizbank.study.calculator import Calculation, calculate
from quizbank.study.exam.marking import MarkedAnswer, mark
from quizbank.study.exam.paper import Paper, Task
from quizbank.study.exam.store import ExamStore
from quizbank.study.limits import check_count
from quizbank.study.recorder import Attempt, Recorded, Recorder
from quizbank.system.errors import QuizbankError

_SECONDS_BETWEEN_SAVES = 5


class ExamSession:
    """Answer and move about, hand in, judge what the grader cannot, and take the results."""

    def __init__(
        self, paper: Paper, recorder: Recorder, store: ExamStore, clock: Callable[[], datetime]
    ) -> None:
        self.paper, self._recorder, self._store, self._clock = paper, recorder, store, clock
        self._recorded: dict[int, Recorded] | None = None  # By the task's number, once it is marked.
        self._saved: object = None
        self.tick()

    def current(self) -> Item | None:
        """The question at the paper's position, or None once it is handed in."""
        return None if self.paper.is_handed_in else self.paper.task.item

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
            self._store.save(paper)
            self._saved = state

    def draft(self, response: Response) -> None:
        """Take the current answer as it stands, finished or not. It is saved at the next tick."""
        self.paper.count_time(self._clock())
        if not self.paper.is_handed_in:
            self.paper.task.response = response

    def calculate(self, typed: Response) -> Calculation | None:
        """None unless `typed` is for the calculator. Raises BadCalculation. Nothing is stored."""
        return calculate(self.current(), typed, self.paper.task.language)

    def answer(self, response: Response) -> None:
        """Take a finished answer to the current question. Raises Unreadable, and then keeps the old one."""
        if not isinstance(self.paper.task.item.shape, Reveal):
            grade(self.paper.task.item, response)
        self.draft(response)
        self.tick()

    def go(self, position: int) -> None:
        """From 0. Raises Unreadable, as `hand_in` does, while the current answer is."""
        check_count("position", position, 0, len(self.paper.tasks) - 1)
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

    def judge(self, task: Task, is_same: bool) -> None:
        """For a typed answer."""
        self.rate(task, Rating.GOOD if is_same else Rating.AGAIN)

    def rate(self, task: Task, rating: Rating) -> None:
        """For a card."""
        if not (self.paper.is_handed_in and task.awaits_rating) or self._recorded is not None:
            raise QuizbankError("That answer is not waiting to be marked.")
        task.rating = rating
        self._store.save(self.paper)

    def results(self) -> list[MarkedAnswer]:
        """The first call schedules the answers and ends the exam. A blank earns nothing and is not logged."""
        if not self.paper.is_handed_in:
            self.hand_in()
        marks = [mark(number, task) for number, task in enumerate(self.paper.tasks, 1)]
        if self._recorded is None:
            attempts = {each.number: _attempt(each) for each in marks if each.task.response is not None}
            # A crash may have come between the logging and the discarding.
            first = next(iter(attempts.values()), None)
            if first and self._recorder.has_logged(first, "exam", self.paper.started):
                attempts = {}
            recorded = self._recorder.record_all(attempts.values(), "exam")
            self._recorded = dict(zip(attempts, recorded, strict=True))
            self._store.discard(self.paper.bank)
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


def _attempt(marked: MarkedAnswer) -> Attempt:
    task, given = marked.task, marked.task.response
    if isinstance(given, tuple):
        given = tuple(index for index in given if index != UNFILLED)
    rating, duration_ms = marked.outcome.verdict.rating, round(task.seconds * 1000)
    return Attempt(task.ref, task.item, given, rating, duration_ms, self_judged=task.rating is not None)
