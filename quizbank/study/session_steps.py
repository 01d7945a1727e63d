"""The steps that a sitting has taken, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass

from quizbank.bank.bank import ItemRef
from quizbank.model.grading import Response, Verdict
from quizbank.model.items import Item
from quizbank.study.recorder import Recorded


@dataclass(frozen=True)
class Outcome:
    item: Item
    response: Response
    verdict: Verdict
    returns_in: int | None = None  # Days. None in cramming, and if `is_planned`.
    is_planned: bool = False  # An exam plan decides day by day when it returns.
    keeps_failing: bool = False
    is_guess: bool = False  # Right, but the student has asked for it to count as a miss.


@dataclass(frozen=True, eq=False)
class Turn:
    ref: ItemRef
    seed: int


@dataclass
class Answered:
    turn: Turn
    outcome: Outcome
    recorded: Recorded
    added: Sequence[Turn] = ()  # To the queue, as a result.


@dataclass(frozen=True)
class Suspended:
    ref: ItemRef
    removed: list[tuple[int, Turn]]  # From the queue, with their places.


class Tally:
    def __init__(self) -> None:
        self._steps: list[Answered | Suspended] = []

    @property
    def _answers(self) -> list[Answered]:
        return [step for step in self._steps if isinstance(step, Answered)]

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
                missed.pop(step.ref, None)
        return missed

    @property
    def can_undo(self) -> bool:
        return bool(self._steps)

    @property
    def last(self) -> Outcome | None:
        """Of the last step, if that was an answer."""
        return step.outcome if self._steps and isinstance(step := self._steps[-1], Answered) else None
