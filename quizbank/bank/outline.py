"""What is kept of a file between runs: enough to check a bank and build a queue without its questions."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypedDict

from quizbank.bank.findings import Finding, Place, Route
from quizbank.model.diagnostics import Severity

if TYPE_CHECKING:
    from quizbank.bank.fields import Field

# Given a file's texts and the bank's languages, gives warnings.
Adviser = Callable[[Sequence["Field"], Sequence[str]], Iterable[Finding]]


class QuestionOutline(TypedDict):
    ids: list[tuple[str, Place]]  # Oldest first.
    concept: tuple[str, Place] | None
    tags: list[str]
    languages: list[str]  # Those in which it is complete.
    suffixes: list[str]  # One for each item; none if the question is broken.


class Outline(TypedDict):
    header: dict[str, Any]  # The valid ones of bank, title, languages and chapters.
    chapter_places: list[Place]
    concepts: dict[str, tuple[Any, Place]]
    questions: list[QuestionOutline]
    images: list[tuple[str, Route, Place]]  # With the route of their question or concept.
    findings: list[tuple[int, int, str, Severity, str]]  # Line, column, rule, severity and message.
    is_whole: bool  # Whether the lists of questions and concepts could be read.


def empty_outline(*faults: Finding) -> Outline:
    return {
        "header": {},
        "chapter_places": [],
        "concepts": {},
        "questions": [],
        "images": [],
        "findings": [
            (*(fault.place or (1, 1)), fault.rule, fault.severity, fault.message) for fault in faults
        ],
        "is_whole": False,
    }
