"""YAML's traps, explained in an author's terms."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import yaml

from quizbank.bank.document import Document, place_of
from quizbank.bank.findings import Finding, Place, Route

MAX_DEPTH = 40
_QUOTE = "Put the whole text in single quotes."
_BACKSLASH = "In double quotes a backslash starts an escape. Use single quotes around this text."
_ADVICE = {
    "mapping values are not allowed": "A colon and a space start a new value here. If they are part of a "
    "text, put it in single quotes; if this is a key, line it up with the others.",
    "unknown escape": _BACKSLASH,
    "hexdecimal": _BACKSLASH,
    "while scanning a quoted scalar": "This quotation is never closed. Close it.",
    "cannot start any token": f"Text cannot start with this character unless it is quoted. {_QUOTE}",
    "while scanning an a": f"Text that starts with `*` or `&` must be quoted. {_QUOTE}",
    "while scanning a block scalar": f"Text that starts with `>` or `|` must be quoted. {_QUOTE}",
    "while scanning a simple key": "This line is neither a key nor part of one. Add `: ` or indent it.",
    "sequence entries are not allowed": f"Text that starts with a dash must be quoted. {_QUOTE}",
    "while parsing a flow": "A bracket is not closed, or the text inside holds one of `,[]{}?:`. "
    "Close it, or put that text in single quotes.",
    "expected <document start>": "This line is indented less than the first one. Line them up.",
}
_LATEX_READ_AS_ESCAPE = re.compile(
    r"\\\\|(\\(?:[abefrvLNP][a-z]+|n(?:abla|eq?|eg|u|ot|otin)\b|t(?:h\w+|imes|ext\w*|au|anh?|op?|ilde|frac)\b))"
)


def named(char: str) -> str:
    name = "tab" if char == "\t" else unicodedata.name(char, "control character").lower()
    return f"a {name} (U+{ord(char):04X})"


def undecodable(error: UnicodeDecodeError) -> Finding:
    before = error.object[: error.start].decode(error.encoding, "replace")
    message = "The file is not UTF-8 text from here on. Save it again with the UTF-8 encoding."
    return Finding((), "encoding", message, place=_place_after(before))


def bad_indentation(char: str, place: Place) -> Finding:
    message = f"This line is indented with {named(char)}. Use plain spaces."
    return Finding((), "invisible-character", message, place=place)


def too_deep(place: Place) -> Finding:
    message = f"Values nest past the limit of {MAX_DEPTH} levels. Flatten them."
    return Finding((), "too-large", message, place=place)


def explained(error: Any, document: Document) -> Finding:
    if isinstance(error, yaml.reader.ReaderError):
        before = document.text.encode()[: error.position].decode(errors="ignore")
        message = f"The file holds {named(document.text[len(before)])}. Delete it."
        return Finding((), "invisible-character", message, place=_place_after(before))

    line, column = place_of(error.problem_mark)
    source = document.lines[min(line, len(document.lines)) - 1]
    if indent := re.match(r"[ -]*([^\S ])", source):
        return bad_indentation(indent[1], (line, indent.end()))
    if source[column - 1 : column] == "\t":
        return Finding(
            (), "invisible-character", "YAML allows no tab here. Use spaces.", place=(line, column)
        )

    if source.startswith("```"):
        return Finding((), "syntax", "This is a Markdown code fence, not YAML. Delete it.", place=(line, 1))
    for number in range(max(line - 1, 1), min(line, len(document.lines)) + 1):
        if gap := re.match(r"[ -]*[\w-]+:([^\S \t])", document.lines[number - 1]):
            message = f"This colon is followed by {named(gap[1])}. Use a plain space."
            return Finding((), "invisible-character", message, place=(number, gap.end()))

    said = f"{error.problem} {error.context}"
    if "nesting depth" in said:
        return too_deep((line, column))
    advice = next((advice for sign, advice in _ADVICE.items() if sign in said), None)
    if advice and error.context_mark and re.search("quoted scalar|simple key", said) and advice != _BACKSLASH:
        line, column = place_of(error.context_mark)
    if advice is None and source[: column - 1].strip():
        advice = f"The value ends before this point. {_QUOTE} Inside them, write an apostrophe twice."
    advice = advice or "This line does not fit those above. Check its indentation, and any quote before it."
    return Finding((), "syntax", advice, place=(line, column))


def _place_after(text: str) -> Place:
    return text.count("\n") + 1, len(text.rpartition("\n")[2]) + 1


def follows_comma(key: Any, value: Any, document: Document) -> bool:
    """Whether a key inside `{...}` is really the tail of the text before it, as in `{en: Yes, always}`."""
    after = document.lines[key.end_mark.line][key.end_mark.column :]
    return not value.style and not after.lstrip().startswith(":")


def comma_in_map(key: str) -> str:
    return (
        f"Inside {{...}} a comma ends the value, so `{key}` became a key. "
        "Put the text in single quotes, or write a number with a decimal point."
    )


def split_number(entries: list[Any]) -> tuple[Any, Any] | None:
    """Two entries of a `[...]` that look like one number, as in `[0,5]` but not `[8,16,32]`."""
    tight = [
        (left, right)
        for left, right in pairwise(entries)
        if isinstance(left, yaml.ScalarEvent)
        and isinstance(right, yaml.ScalarEvent)
        and left.value[-1:].isdigit()
        and right.value[:1].isdigit()
        and not (left.style or right.style)
        and place_of(right.start_mark) == (place_of(left.end_mark)[0], place_of(left.end_mark)[1] + 1)
    ]
    is_tight_list = len(tight) == len(entries) - 1 > 1
    if is_tight_list and not any(re.match(r"0\d", right.value) for _, right in tight):
        return None
    return next(iter(tight), None)


def comma_in_list(left: str, right: str) -> str:
    return (
        f"The comma splits `{left},{right}` in two. For two values, put a space after it; "
        "for one, use a decimal point or single quotes."
    )


def may_hold_altered_text(document: Document) -> bool:
    return bool(re.search(r"[ \t]#[^\s#]", document.text)) or ('"' in document.text and "\\" in document.text)


def altered_text(document: Document, route: Route) -> Iterator[Finding]:
    """Text that YAML accepts, but changes without a word."""
    event: Any = document.event(route)
    if not isinstance(event, yaml.ScalarEvent):
        return
    start: Any = event.start_mark
    end: Any = event.end_mark
    if not event.style:
        if comment := re.match(r"[ \t]+#[^\s#]", document.lines[end.line][end.column :]):
            message = (
                f"YAML drops all from this `#` as a comment. {_QUOTE} If it is one, add a space after `#`."
            )
            yield Finding(
                route, "hash-in-text", message, place=(end.line + 1, end.column + comment.end() - 1)
            )
    elif event.style == '"':
        for line in range(start.line, end.line + 1):
            source = document.lines[line][: end.column if line == end.line else None]
            for found in _LATEX_READ_AS_ESCAPE.finditer(source, start.column if line == start.line else 0):
                if found[1]:
                    message = f"`{found[1]}` is lost here. {_BACKSLASH}"
                    yield Finding(route, "backslash-in-quotes", message, place=(line + 1, found.start() + 1))
                    return
