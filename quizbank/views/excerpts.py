"""A diagnostic's line of source, with its place underlined."""

import re
import unicodedata
from pathlib import Path

from rich.cells import cell_len

from quizbank.bank.cache.bank_file import MAX_FILE_SIZE
from quizbank.bank.parse.document import LINE_END, decoded
from quizbank.model.diagnostics import Diagnostic
from quizbank.text.blocks import Line, Span, text_of
from quizbank.text.terminal.wrapping import wrap

_WORD = re.compile(r"[^\s,:}\]]+")
_CONTEXT = 30  # Characters kept before the place in a long line.


def around_place(diagnostic: Diagnostic, lines: list[str], width: int) -> tuple[str, str, str] | None:
    """The source before the place, at it and after it, cut to `width`."""
    if diagnostic.line > len(lines) or not (source := lines[diagnostic.line - 1].rstrip(" ")):
        return None
    start = min(diagnostic.column - 1, len(source) - 1)
    word = _WORD.match(source, start)
    end = start + (diagnostic.width or (len(word[0]) if word else 1))
    before, marked, after = (_visible(part) for part in (source[:start], source[start:end], source[end:]))
    if len(before + marked + after) <= width:
        return before, marked, after
    before = f"…{before[-_CONTEXT:]}" if len(before) > _CONTEXT else before
    room = max(width - len(before) - 1, 10)
    return (
        before,
        marked[:room],
        after[: max(room - len(marked), 0)] + ("…" if len(marked + after) > room else ""),
    )


def underlined(parts: tuple[str, str, str], in_visual_order: bool) -> tuple[str, str]:
    """The source, and the carets to print under it. A stream gets logical order, and a screen visual."""
    spans: Line = (Span(parts[0]), Span(parts[1], ("marked",)), Span(parts[2]))
    if in_visual_order:
        (spans,) = wrap(spans, 10_000, right_to_left=False)
    carets = "".join(("^" if span.styles else " ") * cell_len(span.text) for span in spans)
    return text_of(spans), carets.rstrip()


def source_lines(path: Path) -> list[str]:
    try:
        content = path.read_bytes() if path.stat().st_size <= MAX_FILE_SIZE else b""
    except OSError:
        return []
    return LINE_END.split(decoded(content, "replace"))


def _visible(text: str) -> str:
    """Characters that would act on the terminal, or take no room, become a sign of their own."""
    return "".join(
        "→" if char == "\t" else "�" if unicodedata.category(char) in ("Cc", "Cf") else char
        for char in unicodedata.normalize("NFC", text[:2000] + text[2000:][-2000:])
    )
