"""Anki's cloze deletions. They become gaps where the answers can be typed, and cards where they cannot."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from quizbank.bank.items.types.cloze import holds_code_or_maths
from quizbank.exchange.importers.answers import spellings
from quizbank.exchange.importers.skip import Skip
from quizbank.exchange.importers.source import Parts
from quizbank.exchange.importers.text_converter import TextConverter, check_length

MAX_DELETIONS, MAX_NESTING, MAX_REPEATED = 200, 10, 20_000
_OPENING = r"\{\{c([0-9]{1,4}(?:,[0-9]{1,4})*)::"
_TOKEN = re.compile(rf"{_OPENING}|\}}\}}")
STYLING = re.compile(r"</?(?:a|b|i|u|em|strong|span|font)\b[^<>]*>")  # None of it can be typed.
_AT_EDGES = re.compile(r"(?:\s|&nbsp;|<br ?/?>)*+")
_AT_END = re.compile(r"(?:\s|&nbsp;|<br ?/?>){1,9}$")
_LONGEST_TYPED = 120

Convert = Callable[[str], str]


@dataclass
class _Deletion:
    numbers: list[int]
    opening: str
    pieces: list["str | _Deletion"] = field(default_factory=list)
    hint: str = ""


def has_gaps(text: str) -> bool:
    return "{{c" in text and bool(re.search(_OPENING, text))


def cloze_parts(conversion: TextConverter, text: str, convert: Convert, is_html: bool = False) -> Parts:
    """One `cloze`, or a card for each number under a suffix such as `-c1`."""
    check_length(text)
    pieces = _parsed(text)
    if not (deletions := list(_deletions(pieces))):
        raise Skip("It is a cloze note without a deletion.")
    written = [
        piece if isinstance(piece, str) else _gap(conversion, piece, convert, is_html) for piece in pieces
    ]
    if None not in written:
        return {"": {"type": "cloze", "prompt": convert("".join(filter(None, written)))}}
    numbers = sorted({number for deletion in deletions for number in deletion.numbers})
    # Each card repeats the whole note.
    if len(numbers) * max(len(deletions), text.count("<")) > MAX_REPEATED:
        raise Skip(
            f"Its {len(numbers)} cards are past the limit of {MAX_REPEATED:,} deletions or tags in all."
        )
    conversion.remark("A deletion is nested, long or not plain text, so each one became a card.")
    answer = convert(_shown(pieces, None))
    return {
        f"-c{number}": {"type": "card", "prompt": convert(_shown(pieces, number)), "answer": answer}
        for number in numbers
    }


def _parsed(text: str) -> list[str | _Deletion]:
    stack, position = [_Deletion([], "")], 0
    for token in _TOKEN.finditer(text):
        if token.start() < position or not (token[1] or len(stack) > 1):
            continue
        before, position = text[position : token.start()], token.end()
        if token[1]:
            stack[-1].pieces.append(before)
            stack.append(_Deletion([int(number) for number in token[1].split(",")], token[0]))
            if len(stack) > MAX_NESTING or text.count("{{c") > MAX_DELETIONS:
                raise Skip(
                    f"It is past the limit of {MAX_DELETIONS} deletions, or {MAX_NESTING} inside each other."
                )
            continue
        # In `{{c1::x^{2}}}` the first brace is the formula's.
        for _ in range(before.count("{") - before.count("}")):
            if text.startswith("}", position):
                before, position = before + "}", position + 1
        done = stack.pop()
        before, _, done.hint = before.partition("::")
        done.pieces.append(before)
        stack[-1].pieces.append(done)
    # What is never closed is text.
    return [*(piece for level in stack for piece in (level.opening, *level.pieces)), text[position:]]


def _deletions(pieces: list[str | _Deletion]) -> Iterator[_Deletion]:
    for piece in pieces:
        if isinstance(piece, _Deletion):
            yield piece
            yield from _deletions(piece.pieces)


def _gap(conversion: TextConverter, deletion: _Deletion, convert: Convert, is_html: bool) -> str | None:
    raw, *others = deletion.pieces
    if others or not isinstance(raw, str) or len(deletion.numbers) > 1:
        return None
    if is_html:
        raw = STYLING.sub("", raw)
    answer, hint = convert(raw), convert(deletion.hint) if deletion.hint else ""
    if "\n" in answer + hint or "![" in answer or len(answer) > _LONGEST_TYPED:
        return None
    # A gap is literal, unless it holds code or maths.
    if holds_code_or_maths(re.sub(r"\\.", "_", answer)):
        answers = [answer]
    elif any(map(holds_code_or_maths, answers := spellings([answer]))):
        return None  # A gap would take the text `$HOME/$USER` for maths.
    if not (gap := conversion.gap(deletion.numbers[0], answers, hint)):
        return None
    # Spaces that were selected with the words stay around the gap.
    before = _AT_EDGES.match(raw)
    after = _AT_END.search(raw[-60:]) if raw[-1:] in ";>" or raw[-1].isspace() else None
    return f"{before[0] if before else ''}{gap}{after[0] if after else ''}"


def _shown(pieces: list[str | _Deletion], hidden: int | None) -> str:
    return "".join(
        piece
        if isinstance(piece, str)
        else f"[{piece.hint or '…'}]"
        if hidden in piece.numbers
        else _shown(piece.pieces, hidden)
        for piece in pieces
    )
