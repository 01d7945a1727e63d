"""What each answer of a mock exam earns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from quizbank.model.credit import credit, lenient_verdict
from quizbank.study.exam.paper import Task
from quizbank.study.session_steps import Outcome


@dataclass(frozen=True)
class MarkedAnswer:
    number: int
    task: Task
    outcome: Outcome
    credit: float  # From 0 to 1.

    @property
    def points(self) -> float:
        """Those that it could earn."""
        return self.task.item.points


def score(marks: Sequence[MarkedAnswer]) -> tuple[float, float]:
    """The points earned, and those that could be."""
    return sum(each.credit * each.points for each in marks), sum(each.points for each in marks)


def mark(number: int, task: Task) -> MarkedAnswer:
    """What the student was to judge, and has not, is wrong."""
    verdict = replace(lenient_verdict(task.item, task.response), close=False)
    if task.rating:
        verdict = replace(verdict, rating=task.rating)
    earned = 1.0 if verdict.correct else credit(task.item, task.response)
    return MarkedAnswer(number, task, Outcome(task.item, task.response, verdict), earned)
