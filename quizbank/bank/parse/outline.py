"""What is kept of a file between runs: enough to check a bank and build a queue without its questions."""

from typing import Any, TypedDict

from quizbank.bank.findings import Finding, Place, Route
from quizbank.model.diagnostics import Edit, Severity

Placed = tuple[int, int, str, Severity, str, int, Edit | None]  # A Diagnostic without its path.


class QuestionOutline(TypedDict):
    line: int
    position: int  # Of the question that it is written in, which for a part is the whole.
    ids: list[tuple[str, Place]]  # Oldest first.
    concept: tuple[str, Place] | None
    form_places: list[Place]  # Of the later forms.
    tags: list[str]
    languages: list[str]  # Those in which it is complete.
    suffixes: list[str]  # One for each item; none if the question is broken.


class StepOutline(TypedDict):
    position: int
    place: Place
    title: Any
    text: Any
    concepts: list[tuple[str, Place]]


class Group(TypedDict):
    """The parts of one question, or a card and its reverse."""

    id: tuple[str, Place]
    is_parts: bool
    indexes: list[int]


class Outline(TypedDict):
    header: dict[str, Any]  # The valid ones of bank, title, languages, chapters and ignore.
    chapter_places: list[Place]
    concepts: dict[str, tuple[Any, Place]]
    lesson: list[StepOutline]
    questions: list[QuestionOutline]
    groups: list[Group]
    images: list[tuple[str, Route, Place]]  # With the route of their question, concept or step.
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
        "lesson": [],
        "questions": [],
        "groups": [],
        "images": [],
        "findings": [placed(fault, *(fault.place or (1, 1)), 0) for fault in faults],
        "notes": None,
        "is_whole": False,
    }
