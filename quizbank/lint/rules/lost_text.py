"""YAML takes part of a text for an anchor or a comment.

An unquoted text loses a first word that starts with `&`, and all from a `#` between spaces. This is reported
when no alias uses the anchor, or when the comment ends a question or a piece of code.
"""

import re
from collections.abc import Iterator
from typing import Any

from quizbank.bank.findings import Finding
from quizbank.bank.parse.document import place_of
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.bank.parse.quoting import QUOTE
from quizbank.lint.advice import warning

BAD = """
questions:
  - id: hash
    type: card
    prompt: What does the # sign start?
    answer: A comment
"""
GOOD = """
questions:
  - id: hash
    type: card
    prompt: 'What does the # sign start?'
    answer: A comment
"""

_COMMENT = re.compile(r"(?<=\S) # .*")


def check_file(parsed: ParsedFile) -> Iterator[Finding]:
    document = parsed.document
    if not document.unused_anchors and not _COMMENT.search(document.text):
        return
    for route, _, text in parsed.passages:
        event: Any = document.event(route)
        if getattr(event, "style", "not a scalar"):
            continue
        line, column = place_of(event.end_mark)
        comment = _COMMENT.match(document.lines[line - 1], column - 1)
        if event.anchor and document.unused_anchors.get(event.anchor) == event:
            anchor = f"&{event.anchor}"
            yield warning(
                route, f"YAML drops `{anchor}` as an anchor, which nothing uses. {QUOTE}", quote=anchor
            )
        elif comment and (text.count("`") % 2 or (text[-1].isalnum() and comment[0].rstrip()[-1] in "?؟")):
            message = f"YAML drops all from this `#` as a comment. {QUOTE}"
            yield warning(route, message, place=(line, column + 1), quote=comment[0].strip())
