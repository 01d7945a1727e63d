"""Finding out how the terminal can draw pictures, without waiting for it."""

import os
import re
import struct
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Literal, NamedTuple

from textual._xterm_parser import XTermParser
from textual.message import Message

Method = Literal["kitty", "sixel", "blocks", "text"]
METHODS: tuple[Method, ...] = ("kitty", "sixel", "blocks", "text")

_ASK_KIND = "\x1b[c"
# Kitty's protocol, the size of a cell, and the number of sixel colours.
_ASK_DETAILS = "\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[16t\x1b[?1;1;0S"
_REPLY = re.compile(r"\x1b\[\?[\d;]*[cS]|\x1b\[6;\d+;\d+t|\x1b_G[^\x1b]*\x1b\\")
_START_OF_REPLY = re.compile(r"\x1b(?:\[(?:\?[\d;]*|6(?:;[\d;]*)?)?|_(?:G[^\x1b]*\x1b?)?)?\Z")
_SECONDS_FOR_THE_REST = 0.3
_VT220 = 62
_USUAL_CELL = (10, 20)


class Graphics(NamedTuple):
    method: Method
    cell: tuple[int, int]  # Its width and height in pixels.
    colours: int


class Probe:
    """What the terminal has said so far. Until it says more, it has half blocks."""

    def __init__(self, write: Callable[[str], object]) -> None:
        self._write = write
        self._has_asked = self._has_kitty = self._has_sixel = False
        self._cell: tuple[int, int] | None = None
        self._colours, self._kinds_told = 256, 0
        self.is_waiting = False

    def ask(self) -> None:
        if not self._has_asked and sys.platform != "win32":
            self._has_asked = self.is_waiting = True
            self._write(_ASK_KIND)

    def take(self, reply: str) -> None:
        numbers = [int(number) for number in re.findall(r"\d+", reply)]
        if reply.startswith("\x1b_G"):
            self._has_kitty = ";OK" in reply
        elif reply.endswith("t") and all(numbers):
            self._cell = (numbers[2], numbers[1])
        elif reply.endswith("S") and numbers[:2] == [1, 0] and numbers[2:]:
            self._colours = min(max(numbers[2], 2), 256)
        elif reply.endswith("c") and numbers:
            self._has_sixel, self._kinds_told = 4 in numbers[1:], self._kinds_told + 1
            # Simpler terminals print what they do not know, and tmux would take it for a title.
            self.is_waiting = self._kinds_told == 1 and numbers[0] >= _VT220
            if self.is_waiting:
                self._write(_ASK_DETAILS + _ASK_KIND)

    def graphics(self, chosen: str) -> Graphics:
        """`chosen` is the student's own choice of a method, if any."""
        cell = _cell_of_window() or self._cell
        found: Method = "blocks"
        if os.environ.get("NO_COLOR"):
            found = "text"
        elif cell and self._has_kitty:
            found = "kitty"
        # tmux speaks for itself, and not for the terminal that it runs in.
        elif cell and self._has_sixel and "TMUX" not in os.environ:
            found = "sixel"
        method = next((each for each in METHODS if each == chosen), found)
        return Graphics(method, cell or _USUAL_CELL, self._colours)


def _cell_of_window() -> tuple[int, int] | None:
    if sys.platform != "win32":
        import fcntl
        import termios

        with suppress(OSError):
            rows, columns, width, height = struct.unpack("4H", fcntl.ioctl(0, termios.TIOCGWINSZ, bytes(8)))
            if 0 < columns <= width and 0 < rows <= height:
                return width // columns, height // rows
    return None


def parser_for(probe: Probe, on_reply: Callable[[str], object]) -> type[XTermParser]:
    """Textual's own would take a reply for typing. `on_reply` is called from its thread."""

    class Parser(XTermParser):
        _held, _held_at = "", 0.0

        def feed(self, data: str) -> Iterable[Message]:
            data, self._held = self._held + data, ""
            for reply in _REPLY.findall(data):
                on_reply(reply)
            data = _REPLY.sub("", data)
            if probe.is_waiting and (start := _START_OF_REPLY.search(data)):
                data, self._held, self._held_at = data[: start.start()], start[0], time.monotonic()
            return super().feed(data) if data else ()

        def tick(self) -> Iterable[Message]:
            if self._held and time.monotonic() - self._held_at > _SECONDS_FOR_THE_REST:
                data, self._held = self._held, ""
                return super().feed(data)
            return super().tick()

    return Parser


@contextmanager
def reading_replies(probe: Probe, on_reply: Callable[[str], object]) -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    from textual.drivers import linux_driver

    names = vars(linux_driver)  # The driver has no other way to be given a parser.
    names["XTermParser"] = parser_for(probe, on_reply)
    try:
        yield
    finally:
        names["XTermParser"] = XTermParser
