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
from quizbank.bank.parse.flatten import Flat


@dataclass(frozen=True)
class Written:
    """One form of a question that has no errors. A part and a reverse are questions too."""

    index: int  # Among the file's flat questions.
    position: int  # Of the question that it is written in.
    flat: Flat
    fields: list[Field]  # Their routes are those of `spec`.
    parts: dict[str, list[Part]]  # One draw in each language that is complete, the source first.
    relatives: list["Written"]  # All that come from the same written question, itself included.

    @property
    def spec(self) -> Spec:
        return self.flat.spec

    @property
    def route(self) -> Route:
        return "questions", self.position, *self.flat.route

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
        valid = {question.position for question in self.questions}
        return [
            text
            for text in self.texts
            if text.kind == MARKDOWN and (text.route[0] != "questions" or text.route[1] in valid)
        ]

    @cached_property
    def _by_route(self) -> dict[Route, Written]:
        # What the parts share belongs to the first of them.
        found: dict[Route, Written] = {one.route[:2]: one for one in reversed(self.questions)}
        return found | {one.route: one for one in reversed(self.questions)}

    def question_at(self, route: Route) -> Written | None:
        """The form or the part that holds `route`."""
        starts = (route[:length] for length in (6, 4, 2))
        return next((self._by_route[start] for start in starts if start in self._by_route), None)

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
