"""A paragraph whose matrices, cases and aligned equations stand on several lines, among its words."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from quizbank.text.blocks import Line, Paragraph, Span, formula_spans, text_of
from quizbank.text.maths.formula import Grid, Run
from quizbank.text.maths.grids import STAND_IN, closed_line, ruled_columns, stand_in
from quizbank.text.terminal.wrapping import merged, width_of, wrap

# The top, a piece of the side, the middle and the bottom.
_TALL = {
    "(": "⎛⎜⎜⎝",
    ")": "⎞⎟⎟⎠",
    "[": "⎡⎢⎢⎣",
    "]": "⎤⎥⎥⎦",
    "{": "⎧⎪⎨⎩",
    "}": "⎫⎪⎬⎭",
    "|": "││││",
    "‖": "║║║║",
}
_TALL |= {"⌊": "⎢⎢⎢⎣", "⌋": "⎥⎥⎥⎦", "⌈": "⎡⎢⎢⎢", "⌉": "⎤⎥⎥⎥"}
_NARROWEST_WRAP = 16
_Styles = tuple[str, ...]


class _Box(NamedTuple):
    lines: Sequence[Line]  # None is wider than the box.
    width: int
    baseline: int = 0  # The line that is level with the text beside it.


class _TooWide(Exception):
    pass


@lru_cache(maxsize=256)
def tall_lines(paragraph: Paragraph, room: int, right_to_left: bool) -> list[Line]:
    """Each grid is wrapped as a word of its width, and then drawn in that word's place."""
    runs = {text_of(formula_spans(formula.line, ())): formula.tall for formula in paragraph.formulas}
    boxes: dict[str, _Box] = {}
    spans: list[Span] = []
    for span in paragraph.spans:
        if not (run := runs.get(span.text) if "maths" in span.styles else None):
            spans.append(span)
            continue
        for part in run:
            if isinstance(part, str):
                spans += formula_spans(part, span.styles)
            elif box := _fitted(part, room - 1, span.styles):  # A full stop may follow.
                boxes[mark := stand_in(len(boxes))] = box
                spans.append(Span(mark * box.width, span.styles))
            else:
                spans += formula_spans(closed_line(part), span.styles)
    placed = [list(_placed(line, boxes)) for line in wrap(tuple(spans), room, right_to_left)]
    if any(box is None for row in placed for box in row):
        return wrap(paragraph.spans, room, right_to_left)
    lines: list[Line] = []
    was_tall = False
    for row in placed:
        box = _side_by_side([each for each in row if each])
        if was_tall and len(box.lines) > 1:
            lines.append(())  # Or the brackets of one line would join those of the next.
        lines += box.lines
        was_tall = len(box.lines) > 1
    is_listed = bool(text_of(paragraph.marker).strip())
    return [*lines, ()] if was_tall and is_listed else lines


def _placed(line: Line, boxes: dict[str, _Box]) -> Iterator[_Box | None]:
    """None for a grid that the end of the line has cut."""
    for text, styles in line:
        for mark, chars in groupby(text, lambda char: char if STAND_IN.match(char) and char in boxes else ""):
            piece = "".join(chars)
            if not mark:
                yield _one_line((Span(piece, styles),))
            else:
                yield boxes[mark] if len(piece) == boxes[mark].width else None


def _fitted(grid: Grid, room: int, styles: _Styles) -> _Box | None:
    try:
        return _grid(grid, room, styles)
    except _TooWide:
        room -= 2 * len(grid.left + grid.right) + len(grid.raised + grid.lowered) + 2
    is_matrix = grid.kind == "matrix" and grid.right
    if is_matrix or grid.kind in ("over", "under") or room < _NARROWEST_WRAP:
        return None
    # Equations give up their alignment, and keep a line each.
    lines = [
        (Span("  " if index else ""), *line)
        for row in grid.row_lines
        for index, line in enumerate(wrap(formula_spans(row, styles), room, False))
    ]
    return _bracketed(grid, _Box(lines, max(map(width_of, lines))), styles)


def _grid(grid: Grid, room: int, styles: _Styles) -> _Box:
    cells = [[_run(cell, room, styles) for cell in row] for row in grid.rows]
    if grid.kind in ("over", "under"):
        box = _braced(cells[0][0], cells[1][0], grid.kind == "under", styles)
    else:
        box = _bracketed(grid, _table(grid, cells, room, styles), styles)
    if not 0 < box.width <= room:
        raise _TooWide
    # Few spans, since each grid around this one handles them all again.
    lines = [merged([Span(text, own or styles) for text, own in line]) for line in box.lines]
    return box._replace(lines=lines)


def _run(run: Run, room: int, styles: _Styles) -> _Box:
    boxes = [
        _one_line(formula_spans(part, styles)) if isinstance(part, str) else _grid(part, room, styles)
        for part in run
    ]
    if sum(box.width for box in boxes) > room:
        raise _TooWide
    if len(boxes) == 1 and isinstance(run[0], str):
        return _one_line(wrap(boxes[0].lines[0], room, False)[0])  # Which joins and orders Arabic.
    return _side_by_side(boxes)


def _table(grid: Grid, cells: list[list[_Box]], room: int, styles: _Styles) -> _Box:
    widths = [0] * max(map(len, cells))
    for row in cells:
        widths[: len(row)] = (max(width, cell.width) for width, cell in zip(widths, row, strict=False))
    ruled, alignments = ruled_columns(grid), grid.columns.replace("|", "")
    if grid.kind == "matrix" and alignments == "c" and all(map(_is_a_number, _texts(grid))):
        alignments = "r"
    gaps = [_gap(grid, index, index in ruled, widths) for index in range(len(widths))]
    if (width := sum(widths) + sum(map(len, gaps))) > room:
        raise _TooWide
    is_airy = any(len(cell.lines) > 1 for row in cells for cell in row)
    lines: list[Line] = []
    for number, row in enumerate(cells):
        if number and number in grid.rules:
            rule = "".join(gap + " " * each for gap, each in zip(gaps, widths, strict=True))
            lines.append((Span(rule.replace(" ", "─").replace("│", "┼"), styles),))
        elif number and is_airy:
            lines.append(())
        boxes = []
        for index, column in enumerate(widths):
            cell, side = (
                row[index] if index < len(row) else _Box([()], 0),
                alignments[index % len(alignments)],
            )
            boxes.append(_one_line((Span(gaps[index], styles),)))
            boxes.append(_Box([_filled(line, column, side) for line in cell.lines], column, cell.baseline))
        joined = _side_by_side(boxes)
        lines += joined.lines
    if len(cells) == 1:
        return joined
    return _Box(lines, width, (len(lines) - 1) // 2 if grid.kind == "matrix" else 0)


def _texts(grid: Grid) -> Iterator[str | Grid]:
    return (part for row in grid.rows for cell in row for part in cell)


def _is_a_number(part: str | Grid) -> bool:
    return isinstance(part, str) and bool(re.fullmatch(r"−?[\d.]+", part))


def _gap(grid: Grid, column: int, is_ruled: bool, widths: list[int]) -> str:
    if not column:
        return ""
    if is_ruled:
        return " │ "
    if grid.kind == "aligned" and column % 2:
        return " " if widths[column - 1] else ""
    return {"lines": " ", "matrix": "  "}.get(grid.kind, "   ")


def _bracketed(grid: Grid, box: _Box, styles: _Styles) -> _Box:
    if not (grid.left or grid.right):
        return box
    lines, is_matrix = list(box.lines), grid.kind == "matrix"
    if len(lines) == 2 and {grid.left, grid.right} & {"{", "}"}:
        lines.insert(1, ())  # A brace needs a line for its point.
    height = len(lines)
    baseline = box.baseline if len(grid.rows) == 1 else (height - 1) // 2
    margin = " " if height > 1 and (not is_matrix or len(grid.rows[0]) > 1 or "{" in grid.left) else ""
    lefts = [piece + margin if grid.left else "" for piece in _bracket(grid.left, height, baseline)]
    rights = [margin + piece if grid.right else "" for piece in _bracket(grid.right, height, baseline)]
    rights[-1] += grid.lowered
    rights[0] += grid.raised
    sides = [[formula_spans(piece, styles) for piece in side] for side in (lefts, rights)]
    left, right = (_Box(side, max(map(width_of, side)), baseline) for side in sides)
    return _side_by_side([left, _Box(lines, box.width, baseline), right])


def _bracket(sign: str, height: int, baseline: int) -> list[str]:
    if height == 1 or sign not in _TALL:
        return [sign if row == baseline else " " * len(sign) for row in range(height)]
    top, side, middle, bottom = tuple(_TALL[sign])
    return [top, *(middle if row == (height - 1) // 2 else side for row in range(1, height - 1)), bottom]


def _braced(braced: _Box, label: _Box, is_under: bool, styles: _Styles) -> _Box:
    left, point, right = "╰┬╯" if is_under else "╭┴╮"
    brace = (Span(left + point.center(braced.width - 2, "─") + right if braced.width > 2 else "│", styles),)
    width = max(braced.width, label.width, 1)
    first, last = (braced, label) if is_under else (label, braced)
    lines = [_filled(line, width, "c") for line in (*first.lines, brace, *last.lines)]
    return _Box(lines, width, braced.baseline + (0 if is_under else len(label.lines) + 1))


def _one_line(line: Line) -> _Box:
    return _Box([line], width_of(line))


def _side_by_side(boxes: list[_Box]) -> _Box:
    above = max((box.baseline for box in boxes), default=0)
    below = max((len(box.lines) - box.baseline for box in boxes), default=1)
    lines: list[list[Span]] = [[] for _ in range(above + below)]
    ends = [0] * len(lines)
    starts = [0, *accumulate(box.width for box in boxes)]
    for box, start in zip(boxes, starts, strict=False):
        for row, line in enumerate(box.lines, above - box.baseline):
            lines[row] += (Span(" " * (start - ends[row])), *line) if start > ends[row] else line
            ends[row] = start + width_of(line)
    return _Box([_filled(tuple(line), starts[-1], "l") for line in lines], starts[-1], above)


def _filled(line: Line, width: int, side: str) -> Line:
    spare = width - width_of(line)
    before = {"l": 0, "r": spare}.get(side, spare // 2)
    return (Span(" " * before), *line, Span(" " * (spare - before))) if spare else line
