"""Giving the figures of a page the lines that its text leaves."""

from collections.abc import Sequence
from dataclasses import replace

from quizbank.text.blocks import Block, Drawing, Plot
from quizbank.tui.toolkit.rows import LazyRows, Row, lines_of

_LOWEST = 9  # Rather than go lower, the page scrolls.
_LOWEST_ANSWERED = 7
_TALLEST = 26


def with_fitted_plots(
    rows: Sequence[Row], room: tuple[int, int], heights: dict[str, int], right_to_left: bool
) -> Sequence[Row]:
    """`heights` remembers each figure's, by its geometry, so that an answer does not make it jump.

    It is lowered only where that keeps the whole question in view above a verdict or a note.
    """
    if isinstance(rows, LazyRows):
        return rows
    if not (plots := [plot for row in rows for block in row.blocks if (plot := _plot_in(block))]):
        return rows
    if new := [plot for plot in plots if plot.geometry not in heights]:
        lines = room[1] * 2 // 3
        if any(row.keeps_page_in_view for row in rows):
            lines = _lines_for_each(rows, room, right_to_left)
        heights.update({plot.geometry: min(max(lines, _LOWEST), _TALLEST) for plot in new})
    most = _TALLEST
    for index, row in enumerate(rows):
        if row.is_focus and row.look in ("right", "wrong", "note"):
            lines = _lines_for_each(rows[: index + 1], room, right_to_left)
            most = lines if lines >= _LOWEST_ANSWERED else most

    def fitted(block: Block) -> Block:
        if isinstance(block, Drawing) and (plot := _plot_in(block)):
            return replace(block, painter=replace(plot, height=min(heights[plot.geometry], most)))
        return block

    return [replace(row, blocks=[*map(fitted, row.blocks)]) for row in rows]


def _lines_for_each(rows: Sequence[Row], room: tuple[int, int], right_to_left: bool) -> int:
    """Of the figures of `rows`, if all of those are to be in view."""
    width, height = room
    count = sum(1 for row in rows for block in row.blocks if _plot_in(block))
    texts = (replace(row, blocks=[one for one in row.blocks if not _plot_in(one)]) for row in rows)
    left = height - sum(len(lines_of(text, width, right_to_left)) for text in texts)
    return left // count if count else _TALLEST


def _plot_in(block: Block) -> Plot | None:
    return block.painter if isinstance(block, Drawing) and isinstance(block.painter, Plot) else None
