"""Blocks as lines: laid out for a screen, or in logical order for a stream."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest

from quizbank.text.blocks import (
    Block,
    Cell,
    Columns,
    Drawing,
    Line,
    Painter,
    Paragraph,
    Picture,
    Plot,
    Span,
    Table,
    text_of,
)
from quizbank.text.terminal.bidi import MIRRORED
from quizbank.text.terminal.wrapping import clusters, merged, width_of, wrap

_COLUMN_RULE = " │ "
STREAM_WIDTH = 78


def screen_lines(blocks: Iterable[Block], width: int, right_to_left: bool) -> list[Line]:
    lines: list[Line] = []
    for is_code, run in groupby(blocks, _is_code):
        laid = [line for block in run for line in _lines(block, width, right_to_left and not is_code)]
        if right_to_left:
            # A code block moves to the right as one piece, and keeps its indentation.
            code_width = max(map(width_of, laid)) if is_code else 0
            laid = [padded(padded(line, code_width, False), width, True) for line in laid]
        lines += laid
    return lines


def stream_lines(blocks: Iterable[Block]) -> Iterator[str]:
    """Unwrapped and unshaped, as screen readers and pipes want them."""
    return (text_of(line).rstrip() for line in styled_stream_lines(blocks))


def styled_stream_lines(blocks: Iterable[Block], width: int = STREAM_WIDTH) -> Iterator[Line]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block.marker + block.spans
        elif isinstance(block, Drawing):
            yield from _hung(block.marker, _painter(block).in_words(), False)
        elif isinstance(block, Columns):
            rooms = zip(block.cells, _rooms(block, width), strict=True)
            laid = (
                _aligned(_cut(cell.spans, room) if cell.clip else cell.spans, cell, room, False)
                for cell, room in rooms
            )
            yield tuple(span for part in laid for span in part)
        else:
            widths = _natural_widths(block)
            for row in block.rows:
                cells = (padded(cell, room, False) for cell, room in zip(row, widths, strict=True))
                yield tuple(span for cell in cells for span in (Span(" | "), *cell))[1:]


def _cut(line: Line, width: int) -> Line:
    if width_of(line) <= width:
        return line
    return (*merged(clusters(line)[: width - 1]), Span("…", ("dim",)))


def _is_code(block: Block) -> bool:
    return isinstance(block, Paragraph) and block.verbatim and not text_of(block.marker).strip()


def _lines(block: Block, width: int, right_to_left: bool) -> Iterator[Line]:
    if isinstance(block, Table):
        yield from _table_lines(block, width, right_to_left)
        return
    if isinstance(block, Columns):
        yield from _column_lines(block, width, right_to_left)
        return
    room = max(width - width_of(block.marker), 1)
    if isinstance(block, Drawing) and isinstance(block.painter, Picture):  # Nothing has drawn it.
        block = Paragraph((block.painter.description,), block.marker)
    if isinstance(block, Drawing):
        painted = _painter(block).lines(room)
        widest = max(map(width_of, painted), default=0)  # So that it moves to the right as one piece.
        yield from _hung(block.marker, [padded(line, widest, False) for line in painted], right_to_left)
    elif block.formulas:
        from quizbank.text.terminal.tall_formulas import tall_lines

        yield from _hung(block.marker, tall_lines(block, room, right_to_left), right_to_left)
    else:
        yield from _hung(block.marker, wrap(block.spans, room, right_to_left), right_to_left)


def _painter(block: Drawing) -> Painter:
    if not isinstance(block.painter, Plot):
        return block.painter
    from quizbank.text.figures.cells import FigurePainter

    return FigurePainter(block.painter)


def _hung(marker: Line, lines: Iterable[Line], right_to_left: bool) -> Iterator[Line]:
    indent = (Span(" " * width_of(marker)),)
    marker = _reversed(marker) if right_to_left else marker
    for line in lines:
        yield line + marker if right_to_left else marker + line
        marker = indent


def _reversed(marker: Line) -> Line:
    """A marker such as `12. ` for the right margin: mirrored, but with its digits in order."""
    return tuple(
        Span("".join(reversed(re.findall(r"\d+|.", text))).translate(MIRRORED), styles)
        for text, styles in reversed(marker)
    )


def _table_lines(table: Table, width: int, right_to_left: bool) -> Iterator[Line]:
    widths = _natural_widths(table)
    while sum(widths) + len(_COLUMN_RULE) * (len(widths) - 1) > width and max(widths) > 1:
        widths[widths.index(max(widths))] -= 1
    step = -1 if right_to_left else 1
    widths = widths[::step]
    for index, row in enumerate(table.rows):
        columns = [wrap(cell, room, right_to_left) for cell, room in zip(row[::step], widths, strict=True)]
        for parts in zip_longest(*columns, fillvalue=()):
            line: Line = ()
            for part, room in zip(parts, widths, strict=True):
                line += (Span(_COLUMN_RULE, ("dim",)), *padded(part, room, right_to_left))
            yield line[1:]
        if index == 0:
            yield (Span("─┼─".join("─" * room for room in widths), ("dim",)),)


def _column_lines(block: Columns, width: int, right_to_left: bool) -> Iterator[Line]:
    cells = list(zip(block.cells, _rooms(block, width), strict=True))[:: -1 if right_to_left else 1]
    for parts in zip_longest(*(_cell_lines(*cell, right_to_left) for cell in cells), fillvalue=()):
        laid = (_aligned(part, *cell, right_to_left) for part, cell in zip(parts, cells, strict=True))
        yield tuple(span for part in laid for span in part)


def _rooms(block: Columns, width: int) -> list[int]:
    sharing = sum(not cell.width for cell in block.cells)
    share, over = divmod(max(width - sum(cell.width for cell in block.cells), 2 * sharing), sharing or 1)
    shares = (share + (index < over) for index in range(sharing))
    return [cell.width or next(shares) for cell in block.cells]


def _cell_lines(cell: Cell, room: int, right_to_left: bool) -> list[Line]:
    if cell.spans and "chart" in cell.spans[0].styles:  # A picture, which grows in the direction of reading.
        return [_reversed(cell.spans) if right_to_left else cell.spans]
    if cell.spans and "drawn" in cell.spans[0].styles:  # Already in the order that it is drawn.
        return [cell.spans]
    lines = wrap(cell.spans, room, right_to_left)
    if cell.clip and len(lines) > 1:
        first, more = wrap(cell.spans, max(room - 1, 1), right_to_left)[0], (Span("…", ("dim",)),)
        return [more + first if right_to_left else first + more]
    return lines


def _aligned(line: Line, cell: Cell, room: int, right_to_left: bool) -> Line:
    if cell.align == "centre":
        line = padded(line, (room + width_of(line)) // 2, not right_to_left)
    line = padded(line, room, right_to_left != (cell.align == "end"))
    return restyled(line, cell.fill)


def restyled(line: Line, style: str) -> Line:
    """`style` goes under the spans' own."""
    return tuple(Span(text, (style, *styles)) for text, styles in line) if style else line


def _natural_widths(table: Table) -> list[int]:
    return [max(1, *map(width_of, column)) for column in zip(*table.rows, strict=True)]


def padded(line: Line, width: int, on_the_left: bool) -> Line:
    padding = Span(" " * (width - width_of(line)))
    return (padding, *line) if on_the_left else (*line, padding)
