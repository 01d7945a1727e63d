"""The entries of the progress log, and the state that they add up to."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import IntEnum
from typing import ClassVar, Literal

Mode = Literal["study", "cram"]


class Rating(IntEnum):
    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


@dataclass(frozen=True)
class Answer:
    name: ClassVar[str] = "answer"

    correct: bool
    rating: int
    mode: Mode
    lang: str
    seed: int
    response: str | list[str] | None  # As text, so that it still reads after the question is edited.
    chance: float  # Of a lucky guess.
    duration_ms: int
    predicted: float | None  # The recall expected beforehand; None for a new item.
    due: str | None  # The study day chosen; None when cramming.


@dataclass(frozen=True)
class Regrade:
    name: ClassVar[str] = "regrade"

    target: str  # The id of an answer.
    correct: bool
    rating: int
    due: str | None


@dataclass(frozen=True)
class Undo:
    name: ClassVar[str] = "undo"

    target: str  # The id of an answer.


Detail = Answer | Regrade | Undo


@dataclass(frozen=True)
class Event:
    id: str
    at: datetime  # UTC.
    day: date  # The study day where the student was.
    bank: str
    item: str
    detail: Detail


@dataclass(frozen=True)
class ItemState:
    stability: float  # Days until recall falls to 90%.
    difficulty: float
    last_day: date
    due: date
    reviews: int
    misses: int
