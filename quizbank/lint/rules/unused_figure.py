"""Nothing shows a figure.

A figure appears only where a text has `![what it shows](figure:id)`.
"""

from collections.abc import Iterator
from typing import Any

from quizbank.bank.findings import Finding, Route
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.lint.advice import warning
from quizbank.text.figures.references import ids_in

BAD = """
figures:
  square:
    x: {min: -3, max: 3}
    layers:
      - curve: x ** 2
questions:
  - id: shape
    type: card
    prompt: What is this curve called?
    answer: A parabola
"""
GOOD = BAD.replace("What is this curve called?", "'![A cup](figure:square) What is this curve called?'")


def check_file(parsed: ParsedFile) -> Iterator[Finding]:
    root = parsed.document.root
    if "figures" not in parsed.document.text or not isinstance(root, dict):
        return
    holders = list(_holders(root, ()))
    # A misspelt name has its own error, and may be the missing use.
    if {name for _, holder in holders for name in holder["figures"]}.issuperset(ids_in(root)):
        for route, holder in holders:
            shown = ids_in(root[route[0]][route[1]] if route else root)  # A form may inherit the text.
            for name in (name for name in holder["figures"] if name not in shown):
                message = f"Nothing shows `{name}`. Write `![what it shows](figure:{name})`, or remove it."
                yield warning((*route, "figures", name), message, on_key=True)


def _holders(value: Any, route: Route) -> Iterator[tuple[Route, dict[str, Any]]]:
    """The topic, and whatever in its lists has figures of its own."""
    if isinstance(value, dict):
        if isinstance(value.get("figures"), dict):
            yield route, value
        for key, entries in value.items():
            for index, entry in enumerate(entries if isinstance(entries, list) else ()):
                yield from _holders(entry, (*route, key, index))
