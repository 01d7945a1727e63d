"""Text that YAML changes without a word unless it is in single quotes, and the edits that keep it."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from quizbank.bank.findings import Finding, Route
from quizbank.bank.parse.document import Document
from quizbank.model.diagnostics import Edit
from quizbank.text.regions import Region, formal_spans

QUOTE = "Put the whole text in single quotes."
BACKSLASH = "In double quotes a backslash starts an escape. Use single quotes around this text."
_LATEX_READ_AS_ESCAPE = (
    r"[abefrvLNP][a-z]+|n(?:abla|eq?|eg|u|ot|otin)\b|t(?:h\w+|imes|ext\w*|au|anh?|op?|ilde|frac)\b"
)
_ESCAPE = re.compile(
    rf"\\(?:(?P<latex>{_LATEX_READ_AS_ESCAPE})|(?P<word>t[a-z]+|n[a-z]{{2,}})|"
    r"""(?P<valid>[\\"/0abtnvfreNLP_ \t]|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|$)|)"""
)
_SURELY_A_COMMENT = re.compile(r"\s\s|\t|\s#(?i:todo|fixme|note|xxx)\b")
_DOUBLE_QUOTED = re.compile(r'"(?:\\.|[^"\\])*"')


def single_quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def may_hold_altered_text(document: Document) -> bool:
    return bool(re.search(r"[ \t]#[^\s#]", document.text)) or ('"' in document.text and "\\" in document.text)


def altered_text(document: Document, route: Route) -> Iterator[Finding]:
    event: Any = document.event(route)
    if not isinstance(event, yaml.ScalarEvent):
        return
    start: Any = event.start_mark
    end: Any = event.end_mark
    if not event.style:
        source = document.lines[end.line]
        if comment := re.match(r"[ \t]+(#[^\s#].*?)(?=\s+#\s|\s*$)", source[end.column :]):
            message = (
                f"YAML drops all from this `#` as a comment. {QUOTE} If it is one, add a space after `#`."
            )
            place, last = (end.line + 1, end.column + comment.start(1) + 1), end.column + comment.end()
            fix = (place[0], start.column + 1, place[0], last + 1, single_quoted(source[start.column : last]))
            # Inside brackets, or over several lines, there is no telling where the text was meant to end.
            is_whole = (
                event.value
                and start.line == end.line
                and not event.anchor
                and not _is_in_brackets(document, route)
            )
            is_clear = is_whole and not _SURELY_A_COMMENT.match(comment[0])
            yield Finding(
                route, "hash-in-text", message, place=place, quote=comment[1], fix=fix if is_clear else None
            )
    elif event.style == '"':
        for line in range(start.line, end.line + 1):
            source = document.lines[line][: end.column if line == end.line else None]
            for found, is_meant in _escapes(source, start.column if line == start.line else 0):
                if not is_meant:
                    place, lost, edit = (
                        (line + 1, found.start() + 1),
                        found[0],
                        keeping_backslashes(document, start),
                    )
                    message = f"`{lost}` is lost here. {BACKSLASH}"
                    yield Finding(route, "backslash-in-quotes", message, place=place, quote=lost, fix=edit)
                    return


def keeping_backslashes(document: Document, start: Any) -> Edit | None:
    """An edit to the double-quoted text of one line at the mark `start`, after which its LaTeX survives."""
    if not (quoted := _DOUBLE_QUOTED.match(document.lines[start.line], start.column)):
        return None
    inside = quoted[0][1:-1]
    meant = {found[0] for found, is_meant in _escapes(inside, 0) if is_meant}
    if meant - {"\\\\", '\\"'}:  # In `C:\Users\tom`, is that a tab?
        return None
    doubled = re.sub(r'\\[\\"]?', lambda found: found[0] if found[0][1:] else "\\\\", inside)
    fixed = f'"{doubled}"' if meant else single_quoted(inside)
    return start.line + 1, quoted.start() + 1, start.line + 1, quoted.end() + 1, fixed


def _escapes(source: str, first: int) -> Iterator[tuple[re.Match[str], bool]]:
    """Each backslash of a double-quoted text, and whether it may well be meant as an escape."""
    formulas = [
        range(start, end)
        for start, end, region in formal_spans(source)
        if region is Region.MATHS and not source.startswith("$$", start)
    ]
    for found in _ESCAPE.finditer(source, first):
        is_word_in_prose = bool(found["word"]) and not any(found.start() in formula for formula in formulas)
        yield found, is_word_in_prose or found["valid"] is not None


def _is_in_brackets(document: Document, route: Route) -> bool:
    return bool(getattr(document.event(route[:-1]), "flow_style", False))
