"""One paragraph as lines of terminal cells, in the order that they are drawn."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len

from quizbank.text.blocks import Line, Span, text_of
from quizbank.text.terminal.arabic import joined
from quizbank.text.terminal.bidi import MIRRORED, embedding_levels, has_right_to_left, visual_order

_NEUTRAL = "\ufffc"
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")

_FROM_THE_RIGHT = "[\u05d0-\u05f2\u0620-\u064a\u066e-\u06d5\u0750-\u077f]"
_WORDS_FROM_THE_RIGHT = re.compile(f"{_FROM_THE_RIGHT}+(?:[ ،]+{_FROM_THE_RIGHT}+)*")


def width_of(line: Line) -> int:
    return cell_len(text_of(line))


@lru_cache(maxsize=2048)
def wrap(spans: Line, width: int, right_to_left: bool) -> list[Line]:
    """Break at spaces to fit `width`, with Arabic joined and reordered."""
    if not has_right_to_left(text_of(spans)):
        if width_of(spans) <= width:
            return [spans]
        cells = clusters(spans)
        return [merged(cells[start:end]) for start, end in _breaks(cells, width)]

    cells = clusters(spans)
    levels = embedding_levels([_NEUTRAL if cell.is_formal else cell.text[0] for cell in cells], right_to_left)
    # After an Arabic word, the algorithm would draw 2030-03-04 as 04-03-2030.
    dates = _DATE.finditer("".join(cell.text[0] for cell in cells))
    in_dates = {index for date in dates for index in range(*date.span())}
    # Arabic words inside a formula or code still read from the right.
    formal = "".join(cell.text[0] if cell.is_formal else "\n" for cell in cells)
    in_words = {index for words in _WORDS_FROM_THE_RIGHT.finditer(formal) for index in range(*words.span())}
    for index, text in enumerate(joined([cell.text for cell in cells])):
        if cells[index].is_formal or index in in_dates:
            levels[index] += levels[index] % 2
        if index in in_words:
            levels[index] += 1
        if unicodedata.category(cells[index].text[0]) == "Cf":
            text = ""  # Direction marks have done their work, and a terminal might obey them again.
        cells[index] = Span(text.translate(MIRRORED) if levels[index] % 2 else text, cells[index].styles)
    return [
        merged([cells[start + offset] for offset in visual_order(levels[start:end])])
        for start, end in _breaks(cells, width)
    ]


def clusters(spans: Line) -> list[Span]:
    """One span per character, with its combining marks."""
    cells: list[Span] = []
    for text, styles in spans:
        for char in text:
            if char >= "\u0300" and cells and unicodedata.category(char) == "Mn":
                cells[-1] = Span(cells[-1].text + char, cells[-1].styles)
            else:
                cells.append(Span(char, styles))
    return cells


def _breaks(cells: list[Span], width: int) -> Iterator[tuple[int, int]]:
    start = 0
    while start < len(cells):
        used, end = 0, start
        while end < len(cells) and ((used := used + cell_len(cells[end].text)) <= width or end == start):
            end += 1
        if end < len(cells):
            spaces = [index for index in range(start + 1, end + 1) if cells[index].text == " "]
            # A formula is split only when the line has no other place to break.
            end = ([index for index in spaces if not cells[index].is_formal] or spaces or [end])[-1]
        yield start, end
        start = end + (end < len(cells) and cells[end].text == " ")


def merged(cells: list[Span]) -> Line:
    return tuple(Span(text_of(run), styles) for styles, run in groupby(cells, key=lambda cell: cell.styles))
