"""What each answer of a mock exam earns."""

from dataclasses import dataclass, replace

from quizbank.model.credit import credit, lenient_verdict
from quizbank.study.exam.paper import Task
from quizbank.study.session_steps import Outcome


@dataclass(frozen=True)
class MarkedAnswer:
    number: int
    task: Task
    outcome: Outcome
    credit: float


def mark(number: int, task: Task) -> MarkedAnswer:
    """What the student was to judge, and has not, is wrong."""
    verdict = replace(lenient_verdict(task.item, task.response), close=False)
    if task.rating:
        verdict = replace(verdict, rating=task.rating)
    earned = 1.0 if verdict.correct else credit(task.item, task.response)
    return MarkedAnswer(number, task, Outcome(task.item, task.response, verdict), earned)
