"""Pictures made of characters. Their shapes carry the meaning, and colour only helps."""

import math
from collections.abc import Iterable, Sequence

from quizbank.text.blocks import Block, Cell, Line, Span, columns, words
from quizbank.text.numbers import percent

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_SHADES = (("·", "faint"), ("▫", "cool"), ("▪", "warm"), ("■", "good"))
HEAT_LEVELS = len(_SHADES)
AXIS_WIDTH = 7


def bar(share: float, width: int, style: str = "good") -> Line:
    """Empty only at 0, and full only at 1."""
    filled = width if share >= 1 else min(math.ceil(share * width), width - 1)
    return Span("━" * filled, ("chart", style)), Span("─" * (width - filled), ("chart", "faint"))


def shade(value: int, most: int) -> Span:
    mark, style = _SHADES[math.ceil((HEAT_LEVELS - 1) * value / most) if value else 0]
    return Span(mark + " ", ("chart", style))


def column_chart(
    shares: Sequence[float | None], step: int, height: int, top: str, bottom: str, style: str
) -> list[Block]:
    """A column of `step` cells for each share of the height. None is a gap in the data."""
    blocks: list[Block] = []
    for row in reversed(range(height)):
        picture = []
        for share in shares:
            eighths = math.ceil((share or 0) * height * 8)
            if eighths > 0 or row:
                part = _EIGHTHS[min(max(eighths - row * 8, 0), 8)] * max(step - 1, 1)
                picture.append(Span(part.ljust(step), ("chart", style)))
            else:
                picture.append(Span(("·" if share is None else "_").ljust(step), ("chart", "faint")))
        label = top if row == height - 1 else "" if row else bottom
        blocks.append(columns(axis_label(label), Cell(width=1), Cell(tuple(picture), len(shares) * step)))
    return blocks


def axis_label(text: str) -> Cell:
    return Cell(words(text, "dim"), AXIS_WIDTH - 1, "end")


def tiles(figures: Sequence[tuple[str, str]]) -> list[Block]:
    """Each figure above its label, side by side."""

    def row(texts: Iterable[str], style: str) -> Block:
        cells = [Cell(words(text, style), align="centre", fill="card") for text in texts]
        return columns(*[each for cell in cells for each in (Cell(width=1), cell)][1:])

    return [row((figure for figure, _ in figures), "label"), row((label for _, label in figures), "dim")]


def gauge(share: float, language: str, width: int = 12, style: str = "good") -> tuple[Cell, ...]:
    """A bar and its percentage."""
    return (
        Cell(width=2),
        Cell(bar(share, width, style), width),
        Cell(words(percent(share, language)), 6, "end"),
    )
