"""Keeping cells free for each picture of a page, so that they scroll and clip like its text."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from quizbank.text.blocks import Block, Drawing, Line, Paragraph, Picture, Span, words
from quizbank.text.media import MediaFile
from quizbank.text.terminal.wrapping import width_of
from quizbank.text.translations import say
from quizbank.tui.toolkit.media.graphics import Graphics
from quizbank.tui.toolkit.rows import MARGINS, Row, lines_of

_FEWEST_LINES = 2
_MOST_ENLARGED = 2
_GAP = 3  # Pixels, so that the pictures of two options do not touch.
_WIDEST_SIXEL = 1000  # Pixels. xterm cuts off the rest.


@dataclass(frozen=True)
class Fitted:
    """A picture at the size that it is drawn."""

    picture: Picture
    graphics: Graphics
    pixels: tuple[int, int]

    @property
    def columns(self) -> int:
        return math.ceil(self.pixels[0] / self.graphics.cell[0])

    @property
    def height(self) -> int:
        return math.ceil(self.pixels[1] / self.graphics.cell[1])

    def lines(self, width: int) -> list[Line]:
        return [(Span(" " * self.columns, (Strip.of(self, y),)),) for y in range(self.height)]

    def in_words(self) -> Sequence[Line]:
        return self.picture.in_words()


class Strip(str):
    """As a span's style, it says that one line of a picture belongs on those cells."""

    fitted: Fitted
    line: int

    @classmethod
    def of(cls, fitted: Fitted, line: int) -> Self:
        made = cls((fitted.picture.file, fitted.graphics, fitted.pixels, line))
        made.fitted, made.line = fitted, line
        return made


def picture_in(block: Block) -> Picture | None:
    return block.painter if isinstance(block, Drawing) and isinstance(block.painter, Picture) else None


def most_lines(rows: Sequence[Row], width: int, height: int, right_to_left: bool) -> int:
    """For each picture: its share of what the text leaves, if all must be in view."""
    roomy = max(height * 2 // 3, _FEWEST_LINES)
    if not any(row.keeps_page_in_view for row in rows):
        return roomy
    texts = [replace(row, blocks=[each for each in row.blocks if not picture_in(each)]) for row in rows]
    count = sum(len(row.blocks) - len(text.blocks) for row, text in zip(rows, texts, strict=True))
    spare = height - sum(len(lines_of(text, width, right_to_left)) for text in texts)
    return min(max(spare // count, _FEWEST_LINES), roomy)


def fit(
    block: Drawing,
    picture: Picture,
    graphics: Graphics,
    room: tuple[int, int],
    is_damaged: Callable[[MediaFile], bool],
    language: str,
) -> Block:
    """Or a notice, if it cannot be drawn. `room` is the width of its row, and the most lines."""
    from quizbank.system.media.pictures import TooManyPixels

    size = _size_of(picture.file)
    if not isinstance(size, tuple) or is_damaged(picture.file):
        notice = say(language, "This image cannot be drawn.")
        if size is TooManyPixels:
            notice = say(language, "This image is too large to draw.")
        return Paragraph((*picture.in_words()[0], *words(f" {notice}", "warning")), block.marker)
    width = max(room[0] - MARGINS - width_of(block.marker), 1) * graphics.cell[0]
    if graphics.method == "sixel":
        width = min(width, _WIDEST_SIXEL)
    # Half blocks show no more than a pixel to a column, however small the picture is.
    enlarged = graphics.cell[0] if graphics.method == "blocks" else _MOST_ENLARGED
    scale = min(width / size[0], (room[1] * graphics.cell[1] - _GAP) / size[1], enlarged)
    pixels = (max(round(size[0] * scale), 1), max(round(size[1] * scale), 1))
    return replace(block, painter=Fitted(picture, graphics, pixels))


@lru_cache(256)
def _size_of(file: MediaFile) -> tuple[int, int] | type[Exception]:
    from quizbank.system.media.pictures import Undrawable, size_of

    try:
        return size_of(file.path)
    except Undrawable as error:
        return type(error)
