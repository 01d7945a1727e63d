"""The entries of the progress log, and the state that they add up to."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import IntEnum
from typing import ClassVar, Literal, NamedTuple

Mode = Literal["study", "cram", "exam", "anki"]  # All but cramming schedule the item.
WHOLE_BANK = ""  # The `item` of an event that is about no single item.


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
    predicted: float | None  # The recall expected beforehand; None for a new item, or from Anki.
    due: str | None  # The study day chosen; None when cramming. Left out otherwise, FSRS picks one.
    # These are stored only where they are set.
    key: str = ""  # The fingerprint of the key that it was marked against; see `answer_keys`.
    self_judged: bool = False  # The student gave the verdict.
    form: int = 0  # From 1, if the question has several.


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


@dataclass(frozen=True)
class Suspend:
    name: ClassVar[str] = "suspend"


@dataclass(frozen=True)
class Unsuspend:
    name: ClassVar[str] = "unsuspend"


@dataclass(frozen=True)
class Flag:
    name: ClassVar[str] = "flag"

    note: str


@dataclass(frozen=True)
class Unflag:
    name: ClassVar[str] = "unflag"


@dataclass(frozen=True)
class Reset:
    """The item is new again. Its answers still count as work done, and its marks stay."""

    name: ClassVar[str] = "reset"


@dataclass(frozen=True)
class TargetRecall:
    name: ClassVar[str] = "target_recall"

    recall: float


@dataclass(frozen=True)
class Allowance:
    name: ClassVar[str] = "allowance"

    new_per_day: int


@dataclass(frozen=True)
class Plan:
    name: ClassVar[str] = "plan"

    start: str  # Study days.
    exam: str
    per_day: int  # Answers.
    parts: list[str]  # Chapter folders and topic files, relative to the bank. Empty for all of it.
    final_per_day: int | None = None  # Answers on each of the last two days before the exam, if they differ.


@dataclass(frozen=True)
class Unplan:
    name: ClassVar[str] = "unplan"


@dataclass(frozen=True)
class LeaveOut:
    """The student went back to a time before these events."""

    name: ClassVar[str] = "leave_out"

    targets: list[str]


@dataclass(frozen=True)
class BringBack:
    name: ClassVar[str] = "bring_back"

    target: str  # The id of a `LeaveOut`.
    targets: list[str]  # Those of its events that are wanted after all.


ItemChange = Suspend | Unsuspend | Flag | Unflag | Reset
Setting = TargetRecall | Allowance | Plan | Unplan
Detail = Answer | Regrade | Undo | ItemChange | Setting | LeaveOut | BringBack


@dataclass(frozen=True)
class Event:
    id: str
    at: datetime  # UTC.
    day: date  # The study day where the student was.
    bank: str
    item: str
    detail: Detail
    clock: datetime | None = None  # What the clock said, if `at` had to be later to follow another event.


class ItemState(NamedTuple):
    """A tuple, since a large bank loads tens of thousands before its first frame."""

    stability: float  # Days until recall falls to 90%, before calibration.
    difficulty: float
    first_day: date
    last_day: date
    due: date
    reviews: int  # Every answer that scheduled it.
    misses: int
    lapses: int  # Later days on which its first answer was a miss.
    streak: int  # Days in a row on which its first answer was right. 0 marks a recent mistake.
    chance: float  # Of a lucky guess, when last asked.
    duration_ms: int  # Of the first answer on its last day.


class Marks(NamedTuple):
    suspended: bool = False
    flag: str | None = None  # The note, which may be empty.


class DayTotals(NamedTuple):
    """A day's answers that were not undone."""

    answers: int = 0  # Without the crammed ones, as is `correct`.
    correct: int = 0
    crammed: int = 0
    duration_ms: int = 0
    new: int = 0  # Items met for the first time.
    known: int = 0  # Those of them that were right at once.
    reviews: int = 0  # Items asked again after an earlier day.
    remembered: int = 0  # Those of them that were right at once.
