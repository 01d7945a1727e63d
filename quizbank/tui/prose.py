"""Widgets that draw blocks. No text passes through Textual's markup."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.widget import Widget

from quizbank.text.blocks import Block, Line, Span
from quizbank.text.layout import padded, screen_lines
from quizbank.text.wrapping import width_of

_LOOKS = {
    "strong": "bold",
    "prompt": "bold",
    "em": "italic",
    "s": "strike",
    "code": "not bold $text-accent",
    "maths": "not bold $text-primary",
    "dim": "not bold $foreground 65%",
    "label": "bold $text-primary",
    "key": "bold $text-accent",
    "right": "bold $text-success",
    "wrong": "bold $text-error",
    "warning": "$text-warning",
    "cursor": "on $primary 25%",
}


@dataclass(frozen=True)
class Row:
    blocks: Sequence[Block]
    trailer: Line = ()  # At the far margin of the first line.


class Rows(Widget):
    """Rows of blocks. One may hold the cursor, and any can be clicked."""

    DEFAULT_CSS = "Rows { height: auto; text-wrap: nowrap; text-overflow: clip; }"

    @dataclass
    class Clicked(Message):
        index: int

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._rows: Sequence[Row] = ()
        self._right_to_left = False
        self._cursor: int | None = None
        self._laid_out: dict[int, list[tuple[int, Line]]] = {}

    def show_rows(self, rows: Sequence[Row], right_to_left: bool, cursor: int | None = None) -> None:
        if (rows, right_to_left, cursor) != (self._rows, self._right_to_left, self._cursor):
            old_height = len(self._laid_out.get(self.size.width, ()))
            self._rows, self._right_to_left, self._cursor, self._laid_out = rows, right_to_left, cursor, {}
            self.refresh(layout=not self.size.width or len(self._lines(self.size.width)) != old_height)
        self.display = bool(rows)

    def scroll_to_cursor(self, container: Widget) -> None:
        at = [y for y, (index, _) in enumerate(self._lines(self.size.width)) if index == self._cursor]
        if at:
            top = self.virtual_region.y + self.gutter.top + at[0]
            container.scroll_to_region(Region(0, top, 1, len(at)), animate=False)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(
            Content.assemble(*((text, " ".join(_LOOKS[name] for name in styles)) for text, styles in line))
            for _, line in self._lines(self.size.width)
        )

    def on_click(self, event: events.Click) -> None:
        lines, offset = self._lines(self.size.width), event.get_content_offset(self)
        if self._cursor is not None and offset is not None and offset.y < len(lines):
            self.post_message(self.Clicked(lines[offset.y][0]))

    def _lines(self, width: int) -> list[tuple[int, Line]]:
        """Each line with the index of its row."""
        if width not in self._laid_out:
            self._laid_out[width] = [
                (index, line)
                for index, row in enumerate(self._rows)
                for line in self._row_lines(index, row, width)
            ]
        return self._laid_out[width]

    def _row_lines(self, index: int, row: Row, width: int) -> list[Line]:
        room = max(width - width_of(row.trailer), 1)
        lines = []
        for y, line in enumerate(screen_lines(row.blocks, room, self._right_to_left)):
            trailer = padded((), width - room, False) if y else row.trailer
            line = trailer + line if self._right_to_left else padded(line, room, False) + trailer
            if index == self._cursor:
                line = tuple(Span(text, (*styles, "cursor")) for text, styles in line)
            lines.append(line)
        return lines


class Prose(Rows):
    def show(self, blocks: Sequence[Block], right_to_left: bool) -> None:
        self.show_rows([Row(blocks)] if blocks else [], right_to_left)
