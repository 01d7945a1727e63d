"""A YAML file's values, with the place where each was typed."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from quizbank.bank.findings import Finding, Place, Route

LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")  # Where the parser counts a new line.


def decoded(content: bytes, errors: str = "strict") -> str:
    return content.decode(json.detect_encoding(content), errors)


def place_of(mark: Any) -> Place:
    return mark.line + 1, mark.column + 1


def _find(line: str, quote: str, first: int, last: int | None) -> int:
    """Prefers the same case."""
    column = line.find(quote, first, last)
    return column if column >= 0 else line.lower().find(quote.lower(), first, last)


@dataclass
class Document:
    text: str
    root: Any = None  # Dicts, lists and strings.
    # For each dict or list, by its id: the parser's events for each key and value.
    events: dict[int, dict[str | int, tuple[Any, Any]]] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    unused_anchors: dict[str, Any] = field(default_factory=dict)  # Their events, by name.

    @cached_property
    def lines(self) -> list[str]:
        return LINE_END.split(self.text)

    def event(self, route: Route, on_key: bool = False) -> Any:
        """The event at `route`, or at as much of it as exists."""
        value, found = self.root, None
        for step in route:
            pair = self.events.get(id(value), {}).get(step) if isinstance(value, dict | list) else None
            if pair is None or (isinstance(value, dict) and step not in value):
                return found[1] if found else None
            value, found = value[step], pair
        return found[0 if on_key else 1] if found else None

    def place(self, route: Route, on_key: bool = False) -> Place:
        event = self.event(route, on_key)
        return place_of(event.start_mark) if event else (1, 1)

    def extent(self, finding: Finding) -> tuple[int, int, int]:
        """The line, column and width of what a finding is about. The width is 0 if unknown."""
        if finding.place:
            return *finding.place, len(finding.quote)
        if not (event := self.event(finding.route, finding.on_key)):
            return 1, 1, 0
        start, end = event.start_mark, event.end_mark
        for line in range(start.line, min(end.line + 1, len(self.lines))) if finding.quote else ():
            first, last = (
                (start.column if line == start.line else 0),
                end.column if line == end.line else None,
            )
            if (column := _find(self.lines[line], finding.quote, first, last)) >= 0:
                return line + 1, column + 1, len(finding.quote)
        last = end.column if end.line == start.line else len(self.lines[start.line].rstrip())
        return *place_of(start), last - start.column

    def copy_of(self, value: Any) -> Any:
        """For an alias, since each use of a value is typed and fixed by itself."""
        if isinstance(value, str):
            return value
        is_list = isinstance(value, list)
        copy = [*map(self.copy_of, value)] if is_list else {k: self.copy_of(v) for k, v in value.items()}
        self.events[id(copy)] = dict(self.events[id(value)])
        return copy

    def rename(self, mapping: dict[str, Any], old: str, new: str) -> None:
        mapping[new] = mapping.pop(old)
        self.events[id(mapping)][new] = self.events[id(mapping)][old]
