"""The widget that shows a frame. No text passes through Textual's markup, and no key causes a layout pass."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import zip_longest

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.markup import parse_style
from textual.strip import Strip
from textual.widget import Widget

from quizbank.text.blocks import Line
from quizbank.text.terminal.reordering import Reordering, before_reordering
from quizbank.tui.toolkit.screen_layout import Frame
from quizbank.tui.toolkit.themes import LOOKS


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self, id: str, on_resize: Callable[[], None]) -> None:
        super().__init__(id=id)
        self.frame, self._resized = Frame(), on_resize
        self._reordering: Reordering = "none"
        self._looks: dict[tuple[str, ...], Style] = {}
        self._strip = lru_cache(256)(self._new_strip)  # Scrolling shows the same lines in other places.

    def show(self, frame: Frame, reordering: Reordering) -> None:
        """Repaints only the lines that changed."""
        pairs = enumerate(zip_longest(self.frame.lines, frame.lines))
        changed = [y for y, (old, new) in pairs if old != new or reordering != self._reordering]
        self.frame, self._reordering = frame, reordering
        self.repaint(changed)

    def repaint(self, lines: Iterable[int]) -> None:
        if regions := [Region(0, y, self.size.width, 1) for y in lines]:
            self.refresh(*regions)

    def on_resize(self) -> None:
        self._resized()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._looks.clear()
        self._strip.cache_clear()

    def render_line(self, y: int) -> Strip:
        line = self.frame.lines[y] if y < len(self.frame.lines) else ()
        return self._strip(line, self.size.width, self._reordering)

    def _new_strip(self, line: Line, width: int, reordering: Reordering) -> Strip:
        spans = before_reordering(line, reordering)
        segments = (Segment(text, self._look(styles)) for text, styles in spans if text)
        return Strip(Segment.simplify(segments)).adjust_cell_length(width, self._look(()))

    def _look(self, names: tuple[str, ...]) -> Style:
        names = tuple(name for name in names if type(name) is str)  # The others stand for files.
        if names not in self._looks:
            style = self.visual_style
            for name in names:
                # Textual parses every variable that it is given, on each call.
                used = {key: self.app.theme_variables[key] for key in re.findall(r"\$([\w-]+)", LOOKS[name])}
                style += parse_style(LOOKS[name], used)
            self._looks[names] = style.rich_style
        return self._looks[names]
