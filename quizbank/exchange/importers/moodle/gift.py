"""Moodle's GIFT: questions between empty lines, each with its answers in braces."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from quizbank.exchange.importers.markup.stand_ins import clean
from quizbank.exchange.importers.moodle.gift_answers import (
    FORMAT,
    GiftText,
    from_answers,
    hidden_escapes,
    unescaped,
)
from quizbank.exchange.importers.moodle.texts import BLANK, category_path
from quizbank.exchange.importers.naming import without_tags
from quizbank.exchange.importers.skip import Skip
from quizbank.exchange.importers.source import Contents, Parts, Source, SourceQuestion
from quizbank.exchange.importers.text_converter import TextConverter

_TITLE = re.compile(r"::(.*?)::\s*", re.DOTALL)
_LABEL = re.compile(r"\[(id|tag):((?:\\\]|[^\[\]])+)\]")
_MAY_FOLLOW_EMPTY_LINE = {
    "": ("{=", "{~", "{#", "{\n"),
    "{": ("=", "~", "#", "}"),
    "}": (),
}  # By the last brace.


class _Block(NamedTuple):
    line: int
    text: str  # With its escapes hidden.
    comments: str
    category: tuple[str, ...]


def read(source: Source) -> Contents:
    entries, notices = [], []
    for block in _blocks(source.text):
        title = _TITLE.match(block.text)
        name, body = (unescaped(title[1]), block.text[title.end() :]) if title else ("", block.text)
        shown = name or without_tags(unescaped(FORMAT.sub("", body.partition("{")[0]))).strip()
        if "{" not in body and "}" not in body:
            notices.append(
                f"Line {block.line} ({shown[:50]}) has no answers in braces, so it is no question."
            )
            continue
        labels = [(kind, text.replace("\\]", "]").strip()) for kind, text in _LABEL.findall(block.comments)]
        tags = list(dict.fromkeys(text for kind, text in labels if kind == "tag" and text))
        own_id = next((text for kind, text in labels if kind == "id"), "")
        convert = partial(_question, body, tags)
        entries.append(SourceQuestion(f"line {block.line}", convert, shown, block.category, name or own_id))
        source.check_count(len(entries))
    return Contents(len(entries), entries, notices=notices)


def _blocks(text: str) -> Iterator[_Block]:
    lines: list[str] = []
    comments: list[str] = []
    category: tuple[str, ...] = ()
    start, last_brace = 0, ""
    for number, (typed, following) in enumerate(pairwise([*clean(text).split("\n"), "", ""]), 1):
        line = typed.strip()
        if line.startswith("//"):
            comments.append(line)
            continue
        # People leave an empty line before or among the answers, and none between titled questions.
        if not line and lines and f"{following.strip()}\n".startswith(_MAY_FOLLOW_EMPTY_LINE[last_brace]):
            continue
        is_category = line.startswith("$CATEGORY:")
        if not line or is_category or (last_brace == "}" and line.startswith("::")):
            if lines:
                yield _Block(start, "\n".join(lines), "\n".join(comments), category)
            lines, comments, last_brace = [], [], ""
        if is_category:
            category = category_path(unescaped(hidden_escapes(line.removeprefix("$CATEGORY:"))))
        elif line:
            start = start if lines else number
            # Indentation means something in Markdown and code, and nothing among the answers.
            lines.append(hidden := hidden_escapes(typed if lines and not last_brace else line))
            last_brace = max(("{", "}"), key=hidden.rfind) if "{" in hidden or "}" in hidden else last_brace


def _question(body: str, tags: list[str], conversion: TextConverter) -> Parts:
    start, end = _answer_braces(body)
    before, after = body[:start], body[end + 1 :]
    if re.search(r"\{\s*[=~#]", after):
        raise Skip("It has two sets of answers. An empty line may be missing between two questions.")
    named = FORMAT.match(before)
    text = GiftText(conversion, named[1] if named else "moodle")
    # A stop after a finished sentence leaves no word missing.
    is_inside = after.strip() and not (re.search(r"[.?!]\s*$", before) and not re.search(r"\w", after))
    question = from_answers(text, body[start + 1 : end].strip())
    return {"": {"tags": tags, "prompt": text(before + BLANK + after if is_inside else before), **question}}


def _answer_braces(body: str) -> tuple[int, int]:
    """Braces that should have been escaped, as in LaTeX, are passed over."""
    pairs, opened = [], []
    for brace in re.finditer("[{}]", body):
        if brace[0] == "{":
            opened.append(brace.start())
        elif opened:
            start = opened.pop()
            pairs += [] if opened else [(start, brace.start())]
    if not pairs:
        raise Skip("Its braces do not pair up. An empty line inside them ends the question.")
    marked = [
        (start, end) for start, end in pairs if body[start + 1 : end].strip().startswith(("=", "~", "#"))
    ]
    return marked[0] if marked else pairs[-1]
