"""The ids and the concept of each question, part and reverse, which are known even if the rest is broken."""

from collections.abc import Container
from typing import Any

from quizbank.bank.findings import Place, Route
from quizbank.bank.parse.document import Document
from quizbank.bank.parse.flatten import REVERSE, is_flat, member_ids
from quizbank.bank.parse.outline import Group, QuestionOutline


class QuestionNames:
    def __init__(self, document: Document, spoilt: Container[Route]) -> None:
        """`spoilt` has the routes of invalid values."""
        self._document, self._spoilt = document, spoilt
        self.groups: list[Group] = []

    def of_question(self, question: Any, position: int, first_index: int) -> list[QuestionOutline]:
        """An outline for each flat question that it gives, with nothing but its names filled in."""
        route = ("questions", position)
        whole = self._outline(question, route)
        if not whole["ids"] or is_flat(question):
            return [whole]

        def member(holder: Any, inner: Route, name: str, place: Place) -> QuestionOutline:
            own, was = self._outline(holder, inner), self._earlier_ids(holder, inner)
            names = member_ids([name for name, _ in whole["ids"]], name, [])
            return own | {
                "ids": [*was, *((each, place) for each in names)],
                "concept": own["concept"] or whole["concept"],
            }

        members = []
        if is_parts := question.get("type") == "parts" and isinstance(question.get("parts"), list):
            for at, part in enumerate(question["parts"]):
                own = self._outline(part, inner := (*route, "parts", at))
                members.append(member(part, inner, *own["ids"][-1]) if own["ids"] else own)
        elif question.get(REVERSE, False) is not False:
            key = (*route, REVERSE)
            members = [
                whole,
                member(question[REVERSE], key, REVERSE, self._document.place(key, on_key=True)),
            ]
        if members:
            indexes = [first_index + at for at in range(len(members))]
            self.groups.append({"id": whole["ids"][-1], "is_parts": is_parts, "indexes": indexes})
            members[0]["line"] = whole["line"]
        return members or [whole]

    def _outline(self, question: Any, route: Route) -> QuestionOutline:
        def named(key: str) -> tuple[str, Place] | None:
            return (
                (question[key], self._document.place((*route, key)))
                if self._has(question, route, key)
                else None
            )

        name = named("id")
        return {
            "line": self._document.place(route)[0],
            "position": int(route[1]),
            "ids": [*self._earlier_ids(question, route), name] if name else [],
            "concept": named("concept"),
            "form_places": [],
            "tags": [],
            "languages": [],
            "suffixes": [],
        }

    def _earlier_ids(self, question: Any, route: Route) -> list[tuple[str, Place]]:
        was = question["was"] if self._has(question, route, "was") else []
        return [(old, self._document.place((*route, "was", at))) for at, old in enumerate(was)]

    def _has(self, holder: Any, route: Route, key: str) -> bool:
        return isinstance(holder, dict) and key in holder and (*route, key) not in self._spoilt
