"""What each answer of a mock exam earns."""

from dataclasses import dataclass, replace

from quizbank.model.credit import credit, lenient_verdict
from quizbank.study.exam import Task
from quizbank.study.tally import Outcome


@dataclass(frozen=True)
class Mark:
    number: int
    task: Task
    outcome: Outcome
    credit: float


def mark(number: int, task: Task) -> Mark:
    """What the student was to judge, and has not, is wrong."""
    verdict = replace(lenient_verdict(task.item, task.response), close=False)
    if task.rating:
        verdict = replace(verdict, rating=task.rating)
    earned = 1.0 if verdict.correct else credit(task.item, task.response)
    return Mark(number, task, Outcome(task.item, task.response, verdict), earned)
