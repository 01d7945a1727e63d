"""The steps that a study session takes."""

from collections.abc import Sequence
from dataclasses import dataclass

from quizbank.bank.bank import Bank, ItemRef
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


@dataclass(eq=False)
class Turn:
    bank: Bank
    ref: ItemRef
    seed: int
    form: int = 0  # Chosen when it is first drawn.
    together: Sequence["Turn"] = ()  # The turns of all the parts that share this one's draw.


@dataclass
class Answered:
    turn: Turn
    outcome: Outcome
    recorded: Recorded
    added: Sequence[Turn] = ()  # To the queue, as a result.


@dataclass(frozen=True)
class Suspended:
    turn: Turn
    removed: list[tuple[int, Turn]]  # From the queue, with their places.
