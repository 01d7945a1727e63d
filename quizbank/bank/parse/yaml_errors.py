"""YAML's traps, explained in an author's terms."""

import re
import unicodedata
from itertools import pairwise
from typing import Any

import yaml

from quizbank.bank.findings import Finding, Place
from quizbank.bank.parse.document import Document, place_of
from quizbank.bank.parse.quoting import BACKSLASH, QUOTE, keeping_backslashes
from quizbank.model.diagnostics import Edit

MAX_DEPTH = 40
_ADVICE = {
    "mapping values are not allowed": "A colon and a space start a new value here. If they are part of a "
    "text, put it in single quotes; if this is a key, line it up with the others.",
    "unknown escape": BACKSLASH,
    "hexdecimal": BACKSLASH,
    "while scanning a quoted scalar": "This quotation is never closed. Close it.",
    "cannot start any token": f"Text cannot start with this character unless it is quoted. {QUOTE}",
    "while scanning an a": f"Text that starts with `*` or `&` must be quoted. {QUOTE}",
    "while scanning a block scalar": f"Text that starts with `>` or `|` must be quoted. {QUOTE}",
    "while scanning a simple key": "This line is neither a key nor part of one. Add `: ` or indent it.",
    "sequence entries are not allowed": f"Text that starts with a dash must be quoted. {QUOTE}",
    "while parsing a flow": "A bracket is not closed, or the text inside holds one of `,[]{}?:`. "
    "Close it, or put that text in single quotes.",
    "expected <document start>": "This line is indented less than the first one. Line them up.",
}


def named(char: str) -> str:
    name = "tab" if char == "\t" else unicodedata.name(char, "control character").lower()
    return f"a {name} (U+{ord(char):04X})"


def undecodable(error: UnicodeDecodeError) -> Finding:
    before = error.object[: error.start].decode(error.encoding, "replace")
    message = "The file is not UTF-8 text from here on. Save it again with the UTF-8 encoding."
    return Finding((), "encoding", message, place=_place_after(before))


def bad_indentation(document: Document, line: int, offset: int) -> Finding:
    source = document.lines[line - 1]
    message = f"This line is indented with {named(source[offset])}. Use plain spaces."
    indent = source[offset : len(source) - len(source[offset:].lstrip())]
    # A tab could stand for any number of spaces.
    fix = None if "\t" in indent else (line, offset + 1, line, offset + 1 + len(indent), " " * len(indent))
    return Finding((), "invisible-character", message, place=(line, offset + 1), fix=fix)


def without(hidden: list[str], key: Any, document: Document) -> Edit:
    (line, first), (_, last) = place_of(key.start_mark), place_of(key.end_mark)
    source = document.lines[line - 1][first - 1 : last - 1]
    return line, first, line, last, "".join(char for char in source if char not in hidden)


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
        return bad_indentation(document, min(line, len(document.lines)), indent.start(1))
    if source[column - 1 : column] == "\t":
        return Finding(
            (), "invisible-character", "YAML allows no tab here. Use spaces.", place=(line, column)
        )

    if source.startswith("```"):
        return Finding((), "syntax", "This is a Markdown code fence, not YAML. Delete it.", place=(line, 1))
    for number in range(max(line - 1, 1), min(line, len(document.lines)) + 1):
        gap = re.match(r"([ -]*)[\w-]+:([^\S \t])", document.lines[number - 1])
        # A deeper line above may be part of a text.
        is_named = number == line or (error.context_mark and place_of(error.context_mark)[0] == number)
        if gap and (is_named or len(gap[1]) <= len(source) - len(source.lstrip(" -"))):
            message = f"This colon is followed by {named(gap[2])}. Use a plain space."
            fix = (number, gap.end(), number, gap.end() + 1, " ")
            return Finding((), "invisible-character", message, place=(number, gap.end()), fix=fix)

    said = f"{error.problem} {error.context}"
    if "nesting depth" in said:
        return too_deep((line, column))
    advice = next((advice for sign, advice in _ADVICE.items() if sign in said), None)
    if advice == BACKSLASH:
        edit = keeping_backslashes(document, error.context_mark)
        return Finding((), "syntax", advice, place=(line, column), fix=edit)
    if advice and error.context_mark and re.search("quoted scalar|simple key", said):
        line, column = place_of(error.context_mark)
    if advice is None and source[: column - 1].strip():
        advice = f"The value ends before this point. {QUOTE} Inside them, write an apostrophe twice."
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
