"""Items, the unit that is asked and scheduled, and the four shapes that an answer can take.

Every text is Markdown in the item's language, with its variables filled in.
"""

from dataclasses import dataclass
from fractions import Fraction

UNFILLED = -1  # In a response to a Pair, a slot that has no choice yet.


@dataclass(frozen=True)
class Option:
    text: str
    correct: bool
    feedback: str = ""
    pinned: bool = False  # Keeps its place when the others are shuffled.


@dataclass(frozen=True)
class Pick:
    options: tuple[Option, ...]  # In the order shown.
    many: bool = False

    @property
    def choices(self) -> tuple[str, ...]:
        """The texts to choose among, as a Pair has them."""
        return tuple(option.text for option in self.options)


@dataclass(frozen=True)
class Blank:
    spellings: tuple[str, ...]  # Literal text, not Markdown.
    exact: bool = False
    beside: tuple[str, str] = ("", "")  # For a gap, the text just before it and just after.


@dataclass(frozen=True)
class TextKey:
    blanks: tuple[Blank, ...]  # Answered in order, on one line.


@dataclass(frozen=True)
class NumberKey:
    ranges: tuple[tuple[Fraction, Fraction], ...]  # Ends included.
    unit: str = ""
    decimals: int | None = None
    significant: int | None = None  # Digits.
    is_exact: bool = False  # The author gave no precision, and none was needed.
    other_units: tuple[str, ...] = ()  # More spellings of `unit`.
    values: tuple[Fraction, ...] = ()  # The answers as worked out, which need not be a range's middle.

    def accepts(self, value: Fraction) -> bool:
        return any(low <= value <= high for low, high in self.ranges)


@dataclass(frozen=True)
class Mistake:
    key: TextKey | NumberKey
    feedback: str


@dataclass(frozen=True)
class Type:
    key: TextKey | NumberKey
    solution: str  # A right answer, for showing.
    mistakes: tuple[Mistake, ...] = ()


@dataclass(frozen=True)
class Pair:
    choices: tuple[str, ...]  # In the order shown.
    solution: tuple[int, ...]  # The right choice for each slot.
    slots: tuple[str, ...] = ()  # Empty when the slots are the places of a sequence.

    @property
    def is_sequence(self) -> bool:
        return not self.slots


@dataclass(frozen=True)
class Reveal:
    answer: str


Shape = Pick | Type | Pair | Reveal


@dataclass(frozen=True)
class Item:
    key: str
    seed: int
    language: str
    prompt: str
    shape: Shape
    solved_prompt: str = ""  # The prompt with its gaps filled, if it has any.
    context: str = ""
    hint: str = ""
    explanation: str = ""
    concept: str = ""
    form: int = 1
    points: float = 1  # Its weight in an exam.
    part: tuple[int, int] | None = None  # Its place and the number of parts, when they are asked together.
    untranslated: bool = False  # Shown in the source language, for want of the chosen one.
    calculator: bool = False  # Only a number question has one.
