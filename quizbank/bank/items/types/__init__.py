"""A module per question type, named as the type is. Each has `build(question, variables) -> list[Part]`.

`build` raises a Finding when the question, or this draw of it, cannot be asked. A module with
`SHOWS_ANSWER` lets texts use `{{answer}}`. `written_keys(question, variables)` gives the fingerprint of each
item's key before any draw, by the item's suffix.
"""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from quizbank.bank.findings import Finding, Route
from quizbank.model.items import Shape


class Part(NamedTuple):
    """What one item adds to the keys that all questions have."""

    shape: Shape
    suffix: str = ""  # Added to the question's id to make the item's key.
    prompt: str = ""  # In place of the question's own.
    solved_prompt: str = ""
    answer: object = None  # What `{{answer}}` shows.
    locked: str = ""  # The right answer as the lock hashes it, where the shape shows it with fewer digits.


@cache
def question_type(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")


def require_distinct(texts: Iterable[str], route: Route) -> None:
    """A student cannot be marked on a choice between two things that read alike."""
    seen = set()
    for index, text in enumerate(texts):
        if (words := " ".join(text.split())) in seen:
            message = f"Two of the `{route[-1]}` both read `{words}`. Change or remove one."
            raise Finding((*route, index), "duplicate-option", message)
        seen.add(words)
