"""What is kept of a file between runs: enough to check a bank and build a queue without its questions."""

from typing import Any, TypedDict

from quizbank.bank.findings import Finding, Place, Route
from quizbank.model.diagnostics import Edit, Severity

Placed = tuple[int, int, str, Severity, str, int, Edit | None]  # A Diagnostic without its path.


class QuestionOutline(TypedDict):
    line: int
    ids: list[tuple[str, Place]]  # Oldest first.
    concept: tuple[str, Place] | None
    tags: list[str]
    languages: list[str]  # Those in which it is complete.
    suffixes: list[str]  # One for each item; none if the question is broken.


class Outline(TypedDict):
    header: dict[str, Any]  # The valid ones of bank, title, languages, chapters and ignore.
    chapter_places: list[Place]
    concepts: dict[str, tuple[Any, Place]]
    questions: list[QuestionOutline]
    images: list[tuple[str, Route, Place]]  # With the route of their question or concept.
    findings: list[Placed]
    notes: Any  # What an adviser wants kept.
    is_whole: bool  # Whether the lists of questions and concepts could be read.


def placed(finding: Finding, line: int, column: int, width: int) -> Placed:
    return line, column, finding.rule, finding.severity, finding.message, width, finding.fix


def empty_outline(*faults: Finding) -> Outline:
    return {
        "header": {},
        "chapter_places": [],
        "concepts": {},
        "questions": [],
        "images": [],
        "findings": [placed(fault, *(fault.place or (1, 1)), 0) for fault in faults],
        "notes": None,
        "is_whole": False,
    }
