"""A file as it is handed to an adviser, while its parse is still at hand."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from quizbank.bank.findings import Finding, Route
from quizbank.bank.items.types import Part
from quizbank.bank.items.variables import Spec
from quizbank.bank.parse.document import Document
from quizbank.bank.parse.fields import MARKDOWN, Field


@dataclass(frozen=True)
class Written:
    """A question that has no errors."""

    index: int
    spec: Spec
    fields: list[Field]  # Their routes start at the question.
    parts: dict[str, list[Part]]  # One draw in each language that is complete, the source first.

    @property
    def source_parts(self) -> list[Part]:
        return next(iter(self.parts.values()))


class Passage(NamedTuple):
    route: Route
    language: str  # Empty for one string that serves all languages.
    text: str


@dataclass(frozen=True)
class ParsedFile:
    document: Document
    languages: list[str]
    texts: list[Field]  # The valid ones.
    questions: list[Written]

    @cached_property
    def valid_texts(self) -> list[Field]:
        """The Markdown outside broken questions, where more findings might only echo the error."""
        valid = {question.index for question in self.questions}
        return [
            text
            for text in self.texts
            if text.kind == MARKDOWN and (text.route[0] != "questions" or text.route[1] in valid)
        ]

    @cached_property
    def passages(self) -> list[Passage]:
        """Each string of `valid_texts`."""
        return [
            Passage(route, str(route[len(field.route)]) if isinstance(field.value, dict) else "", text)
            for field in self.valid_texts
            for route, text in field.strings()
        ]


# Gives warnings, and any JSON that it wants kept for checks across the bank.
Adviser = Callable[[ParsedFile], tuple[list[Finding], Any]]
