"""Rows, which are what a page is made of, and their lines on a screen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, overload

from quizbank.text.blocks import BLANK, Block, Line, Span
from quizbank.text.highlighting import highlighted
from quizbank.text.terminal.layout import padded, restyled, screen_lines

Look = Literal["", "cursor", "card", "right", "wrong", "note"]
# The mark in the margin, its style, and the row's background.
_LOOKS = {
    "": (" ", "dim", ""),
    "cursor": ("›", "key", "cursor"),
    "card": (" ", "dim", "card"),
    "right": ("┃", "good", "card"),
    "wrong": ("┃", "bad", "card"),
    "note": ("┃", "plain", "card"),
}
MARGINS = 3


@dataclass(frozen=True)
class Row:
    blocks: Sequence[Block]
    look: Look = ""
    click: Callable[[], object] | None = None
    is_focus: bool = False  # Scrolled into view when it moves or changes.
    keeps_page_in_view: bool = False  # The page's pictures shrink, so that it need not be scrolled.


GAP = Row([BLANK])


class LazyRows(Sequence[Row]):
    """A long list, of which only the rows in view are ever made."""

    def __init__(self, count: int, make: Callable[[int], Row], focus: int | None = None) -> None:
        self._count, self._make, self.focus = count, make, focus

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | Sequence[Row]:
        at = range(self._count)[index]
        return self._make(at) if isinstance(at, int) else [self._make(each) for each in at]


def spaced(*sections: Iterable[Row]) -> list[Row]:
    """The sections that hold anything, with a gap between them."""
    kept = ([row for row in section if row.blocks] for section in sections)
    return [row for section in kept if section for row in (GAP, *section)][1:]


def lines_of(row: Row, width: int, right_to_left: bool) -> list[Line]:
    return _lines(tuple(row.blocks), row.look, width, right_to_left)


@lru_cache(maxsize=1024)
def _lines(blocks: tuple[Block, ...], look: Look, width: int, right_to_left: bool) -> list[Line]:
    mark, style, background = _LOOKS[look]
    room, lines = max(width - MARGINS, 1), []
    for y, line in enumerate(screen_lines(highlighted(blocks), room, right_to_left)):
        shown = " " if y and look == "cursor" else mark
        if right_to_left:
            line = (Span(" "), *line, Span(" " + shown.replace("›", "‹"), (style,)))
        else:
            line = (Span(shown + " ", (style,)), *padded(line, room + 1, False))
        lines.append(restyled(line, background))
    return lines
