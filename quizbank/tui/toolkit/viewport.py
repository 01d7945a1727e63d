"""The part of a page's rows that is in view. Rows out of view are never laid out."""

from collections.abc import Iterator, Sequence
from itertools import islice

from quizbank.text.blocks import Line
from quizbank.text.media import MediaFile, MediaStyle
from quizbank.tui.toolkit.rows import LazyRows, Row, lines_of

_Position = tuple[int, int]  # A row, and a line of it.


class Viewport:
    def __init__(self) -> None:
        self.height = 1
        self._rows: Sequence[Row] = ()
        self._shape = (1, False)
        self._laid_out: dict[int, tuple[Row, list[Line]]] = {}
        self._top: _Position = (0, 0)
        self._focus: object = None
        self.media: list[MediaStyle] = []  # Of all its rows, as they were last shown.
        self.picture_heights: dict[MediaFile, int] = {}
        self.plot_heights: dict[str, int] = {}

    def show(self, rows: Sequence[Row], width: int, height: int, right_to_left: bool) -> None:
        self._rows, self._shape, self.height, self._laid_out = rows, (width, right_to_left), height, {}
        if isinstance(rows, LazyRows):
            index = rows.focus
        else:
            index = next((index for index, row in enumerate(rows) if row.is_focus), None)
        focus = None if index is None else (index, self._row(index)[0].blocks, width, height)
        self._top = self._moved(self._top, 0)
        if index is not None and focus != self._focus:
            # A row that is taller than the view is read from its start.
            last_line = (index, len(self._row(index)[1]) - 1)
            self._top = min(max(self._top, self._moved(last_line, 1 - height)), (index, 0))
        self._focus = focus
        self.scroll(0)

    def scroll(self, lines: int) -> None:
        self._top = self._moved(self._top, lines)
        if (lacking := self.height - len(self.visible())) > 0:
            self._top = self._moved(self._top, -lacking)

    def scroll_home(self) -> None:
        """For other content, whose pictures are fitted and whose sounds are played anew."""
        self._top, self._focus = (0, 0), None
        self.media, self.picture_heights, self.plot_heights = [], {}, {}

    def visible(self) -> list[tuple[Row, Line]]:
        return list(islice(self._from_top(), self.height))

    def thumb(self) -> range:
        """The lines of the scroll bar's handle, or none if all is in view. Unseen rows count as one line."""
        if self._top == (0, 0) and len(list(islice(self._from_top(), self.height + 1))) <= self.height:
            return range(0)
        if not isinstance(self._rows, LazyRows):
            for index in range(len(self._rows)):
                self._row(index)
        extra = {index: len(lines) - 1 for index, (_, lines) in self._laid_out.items()}
        total = len(self._rows) + sum(extra.values())
        above = sum(self._top) + sum(more for index, more in extra.items() if index < self._top[0])
        size = max(self.height**2 // total, 1)
        start = round((self.height - size) * above / max(total - self.height, 1))
        return range(start, start + size)

    def _row(self, index: int) -> tuple[Row, list[Line]]:
        if index not in self._laid_out:
            row = self._rows[index]
            self._laid_out[index] = row, lines_of(row, *self._shape) or [()]
        return self._laid_out[index]

    def _from_top(self) -> Iterator[tuple[Row, Line]]:
        first, skipped = self._top
        for index in range(first, len(self._rows)):
            row, lines = self._row(index)
            yield from ((row, line) for line in lines[(skipped if index == first else 0) :])

    def _moved(self, position: _Position, lines: int) -> _Position:
        if not self._rows:
            return 0, 0
        index, line = min(position[0], len(self._rows) - 1), position[1] + lines
        while line < 0 and index:
            index -= 1
            line += len(self._row(index)[1])
        while line >= (size := len(self._row(index)[1])) and index < len(self._rows) - 1:
            index, line = index + 1, line - size
        return index, min(max(line, 0), size - 1)
