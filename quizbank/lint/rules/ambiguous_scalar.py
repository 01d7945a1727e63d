"""A value means something else to other YAML tools.

quizbank keeps `1.10` and `null` as text and reads `yes` as true, but an editor with the schema rejects them.
"""

import re
from collections.abc import Iterator
from typing import Any

from quizbank.bank.findings import Finding, Route
from quizbank.bank.parse.document import Document, place_of
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.bank.parse.quoting import single_quoted
from quizbank.lint.advice import warning

BAD = """
questions:
  - id: version
    type: card
    prompt: Which Python followed 3.9?
    answer: 3.10
"""
GOOD = """
questions:
  - id: version
    type: card
    prompt: Which Python followed 3.9?
    answer: '3.10'
"""
FIXED = True

# YAML 1.2's core schema.
_BOOLEAN = re.compile("true|True|TRUE|false|False|FALSE")
_TAIL_OF_A_TEXT = re.compile(r"[^\W\d] \d+, *$")  # As in `[July 4, 1776]`.
_NUMBER = re.compile(r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?")
_NOT_TEXT = re.compile(
    rf"{_BOOLEAN.pattern}|null|Null|NULL|~|0o[0-7]+|0x[0-9a-fA-F]+|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN)"
    rf"|{_NUMBER.pattern}"
)


def check_file(parsed: ParsedFile) -> Iterator[Finding]:
    scalars: list[tuple[Route, Any, Any]] = []
    _collect(parsed.document, parsed.document.root, (), scalars)
    # Through an alias one scalar can be text here and a number there, and quotes would change the number.
    numbers = {id(event) for _, value, event in scalars if not isinstance(value, str)}
    faulty = {found.route[:2] for found in parsed.document.findings}
    valid = {question.route[:2] for question in parsed.questions}
    for route, value, event in scalars:
        if route[:2] in faulty or (route[0] == "questions" and route[:2] not in valid):
            continue
        if isinstance(value, bool) and not _BOOLEAN.fullmatch(event.value):
            fixed, fault = str(value).lower(), "as text"
        elif isinstance(value, str) and id(event) not in numbers and not _is_numbered_name(route, value):
            fixed, fault = single_quoted(value), "as something other than text"
        else:
            continue
        line, end = place_of(event.end_mark)
        fix = (line, end - len(event.value), line, end, fixed)
        message = f"Editors read `{event.value}` {fault}. Write `{fixed}`."
        if _TAIL_OF_A_TEXT.search(parsed.document.lines[line - 1], 0, fix[1] - 1):
            yield warning(route, f"{message} If it belongs to the entry before, quote the two as one.")
        else:
            yield warning(route, message, fix=fix)


def _is_numbered_name(route: Route, value: str) -> bool:
    """The schema lets a number name a figure's layer, bar or point."""
    match route:
        case (*_, "layers", int(), "label") | (*_, "layers", int(), "bars" | "points" | "line", int(), int()):
            return bool(_NUMBER.fullmatch(value))
    return False


def _collect(document: Document, holder: Any, route: Route, scalars: list[tuple[Route, Any, Any]]) -> None:
    """The unquoted scalars that quizbank or YAML 1.2 takes for something other than text."""
    events = document.events.get(id(holder), {})
    for step, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if step == "meta" and isinstance(value, dict) and route[-1:] != ("vars",):
            continue
        if isinstance(value, dict | list):
            _collect(document, value, (*route, step), scalars)
        elif (not isinstance(value, str) or _NOT_TEXT.fullmatch(value)) and step in events:
            event = events[step][1]
            if not getattr(event, "style", "alias") and not event.tag:
                scalars.append(((*route, step), value, event))
