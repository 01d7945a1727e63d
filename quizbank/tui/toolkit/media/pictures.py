"""Painting pictures over the cells that were kept for them, each time that Textual has repainted those."""

from collections.abc import Callable, Container, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import count

from rich.color import ColorSystem
from textual.geometry import Region

from quizbank.system.errors import RefusedInput
from quizbank.text.blocks import Block, Drawing, Line
from quizbank.text.media import MediaFile
from quizbank.text.terminal.wrapping import width_of
from quizbank.tui.toolkit.media.fitting import Fitted, Strip, fit, most_lines, picture_in
from quizbank.tui.toolkit.media.graphics import Graphics
from quizbank.tui.toolkit.rows import Row

_KEPT = 48
_FADING = 0.7

Colour = tuple[int, int, int]


@dataclass
class _Painting:
    lines: Sequence[Sequence[str]]  # A string for each cell, or one for the whole line.
    number: int = 0  # Under which kitty keeps it.
    upload: str = ""  # Until it is sent.


class Pictures:
    """Decoding is left to another thread, which calls `on_ready`. Until then the cells stay empty."""

    def __init__(self, colours: ColorSystem, on_ready: Callable[[], object]) -> None:
        self._colours, self._on_ready = colours, on_ready
        self._worker, self._numbers = ThreadPoolExecutor(1), count(2)
        self._paintings: dict[tuple[Fitted, Colour | None], Future[_Painting | None]] = {}
        self._damaged: set[MediaFile] = set()
        self._uploaded: dict[tuple[Fitted, Colour | None], int] = {}
        self._placed: set[int] = set()  # The lines of the screen on which kitty shows something.
        self._unsent, self._most_kept = "", _KEPT
        self.unpainted: set[int] = set()  # Lines of the screen whose picture was not ready.

    def fitted(
        self,
        rows: Sequence[Row],
        graphics: Graphics,
        room: tuple[int, int],
        heights: dict[MediaFile, int],
        language: str,
        right_to_left: bool,
    ) -> Sequence[Row]:
        """`heights` is filled in, so that a picture keeps its size when the verdict appears below it."""
        if graphics.method == "text":
            return rows
        # A hint's picture is scrolled to, and must not be squeezed into what the question has left.
        lines = most_lines([] if heights else rows, *room, right_to_left)

        def sized(block: Block) -> Block:
            if not (isinstance(block, Drawing) and (picture := picture_in(block))):
                return block
            own_room = (room[0], heights.setdefault(picture.file, lines))
            return fit(block, picture, graphics, own_room, self._damaged.__contains__, language)

        return [replace(row, blocks=list(map(sized, row.blocks))) for row in rows]

    def prepare(self, rows: Sequence[Row]) -> None:
        """Starts on the first pictures of rows that are not yet shown."""
        painters = (block.painter for row in rows for block in row.blocks if isinstance(block, Drawing))
        for fitted in [each for each in painters if isinstance(each, Fitted)][: _KEPT // 4]:
            self._painting(fitted, None)

    def overlay(
        self, lines: Sequence[Line], repainted: Container[int], dialog: Region | None, background: Colour
    ) -> str:
        """What to send after the `repainted` lines of the screen. Text wipes a sixel, but not kitty's.

        Neither can be cut around a `dialog`, so the pictures under one are faded half blocks.
        """
        self._most_kept = max(_KEPT, len(lines))
        wiped = [y for y in self._placed if y in repainted]
        self._placed.difference_update(wiped)
        parts = [f"\x1b_Ga=d,d=y,y={y + 1},q=2\x1b\\" for y in wiped]
        for x, y, strip in strips_in(lines):
            if y not in repainted:
                continue
            if not (painting := self._painting(strip.fitted, background if dialog else None)):
                self.unpainted.add(y)
                continue
            parts.append(self._upload((strip.fitted, None), painting))
            parts += _outside(dialog, painting.lines[strip.line], x, y)
            if painting.number:
                self._placed.add(y)
        freed, self._unsent = self._unsent, ""
        sent = freed + "".join(parts)
        return sent and f"\x1b7\x1b[0m{sent}\x1b8"  # These keep the cursor and its colours.

    def uploads(self) -> str:
        """Sent between keys, so that showing the picture takes only a few bytes."""
        ready = ((key, future.result()) for key, future in self._paintings.items() if future.done())
        return "".join(self._upload(key, painting) for key, painting in ready if painting)

    def forget(self) -> str:
        """What takes all pictures out of the terminal's memory."""
        for key in list(self._paintings):
            self._drop(key)
        self._placed.clear()
        freed, self._unsent = self._unsent, ""
        return freed

    def _upload(self, key: tuple[Fitted, Colour | None], painting: _Painting) -> str:
        upload, painting.upload = painting.upload, ""
        if upload:
            self._uploaded[key] = painting.number
        return upload

    def _drop(self, key: tuple[Fitted, Colour | None]) -> None:
        self._paintings.pop(key).cancel()
        if number := self._uploaded.pop(key, None):
            self._unsent += f"\x1b_Ga=d,d=I,i={number},q=2\x1b\\"

    def _painting(self, fitted: Fitted, faded_to: Colour | None) -> _Painting | None:
        key = (fitted, faded_to)
        if not (future := self._paintings.pop(key, None)):
            future = self._worker.submit(self._paint, fitted, faded_to)
            future.add_done_callback(lambda done: done.cancelled() or self._on_ready())
        self._paintings[key] = future  # The one used last comes last.
        if len(self._paintings) > self._most_kept:
            self._drop(next(iter(self._paintings)))
        return future.result() if future.done() else None

    def _paint(self, fitted: Fitted, faded_to: Colour | None) -> _Painting | None:
        from PIL import Image

        from quizbank.system.media.pictures import pixels_of
        from quizbank.tui.toolkit.media import encodings

        method, (_, line_height), colours = fitted.graphics
        try:
            image = pixels_of(fitted.picture.file.path, fitted.pixels)
        except RefusedInput:
            self._damaged.add(fitted.picture.file)
            return None
        if faded_to:
            image = Image.blend(image, Image.new("RGB", image.size, faded_to), _FADING)
        elif method == "sixel":
            return _Painting([[line] for line in encodings.sixel_lines(image, line_height, colours)])
        elif method == "kitty":
            number = next(self._numbers)
            lines = [[line] for line in encodings.kitty_lines(image, number, line_height)]
            return _Painting(lines, number, encodings.kitty_upload(image, number))
        small = image.resize((fitted.columns, 2 * fitted.height), Image.Resampling.LANCZOS)
        return _Painting(encodings.half_blocks(small, self._colours))


def strips_in(lines: Sequence[Line]) -> Iterator[tuple[int, int, Strip]]:
    """Each with its column and its line."""
    for y, line in enumerate(lines):
        for index, span in enumerate(line):
            yield from ((width_of(line[:index]), y, name) for name in span.styles if isinstance(name, Strip))


def _outside(dialog: Region | None, cells: Sequence[str], x: int, y: int) -> Iterator[str]:
    runs = [(0, len(cells))]
    if dialog and y in dialog.line_range:
        runs = [(0, max(dialog.x - x, 0)), (max(dialog.right - x, 0), len(cells))]
    for start, end in runs:
        if run := "".join(cells[start:end]):
            yield f"\x1b[{y + 1};{x + start + 1}H{run}"
