"""The Textual app: a stack of pages, the events that reach the top one, and its repaint."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from typing import Protocol

from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Offset

from quizbank.system.databases import Busy
from quizbank.system.errors import QuizbankError
from quizbank.text.safety import one_line
from quizbank.text.terminal.wrapping import width_of
from quizbank.text.translations import say
from quizbank.tui.toolkit import keys, screen_layout, terminal_bidi
from quizbank.tui.toolkit.canvas import Canvas
from quizbank.tui.toolkit.dialogs import Waiting, command_menu
from quizbank.tui.toolkit.help import HelpPage
from quizbank.tui.toolkit.page import Command, Page
from quizbank.tui.toolkit.themes import DARK, LIGHT, ThemeMenu

_DIALOG_WIDTH = 66
_DOUBLE_CLICK_SECONDS = 0.35
_SECONDS_TO_WRITE = 0.01  # Another thread writes each repaint, and idle work would hold it up.


class Looks(Protocol):
    """Where the user's choices about the screen are kept."""

    theme: str

    def reordering_in(self, terminal: str) -> str: ...


class PageHost(App[QuizbankError], inherit_bindings=False):
    TITLE = "quizbank"
    ENABLE_COMMAND_PALETTE = False  # Textual's own cannot show Arabic.
    CSS = """
    Screen { layers: page dialog; overflow: hidden; }
    #page { layer: page; height: 100%; }
    #dialog { layer: dialog; display: none; border: round $primary; box-sizing: content-box; }
    """

    def __init__(self, page: Page, language: str, looks: Looks) -> None:
        super().__init__()
        self.language, self._looks = language, looks
        self.reordering = terminal_bidi.reordering(looks.reordering_in(terminal_bidi.name()))
        self.pages: list[Page] = []
        self._first_page, self._is_preparing = page, False
        self._last_click = (Offset(), 0.0)
        self._canvas, self._box = Canvas("page", self.redraw), Canvas("dialog", self.redraw)
        for theme in (DARK, LIGHT):
            self.register_theme(theme)
        theme_name = looks.theme
        self.theme = theme_name if theme_name in self.available_themes else DARK.name

    def run_in_terminal(self) -> None:
        with terminal_bidi.without_reordering():
            failure = self.run()
        if failure:
            raise failure
        if self.return_code:
            raise SystemExit(self.return_code)

    def compose(self) -> ComposeResult:
        yield self._canvas
        yield self._box

    def on_mount(self) -> None:
        self.open_first_pages()
        self.set_interval(0.5, self._tick)
        if sys.platform != "win32" and not self.is_headless:  # So that a `kill` too restores the terminal.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self.call_later, self.end)

    def open_first_pages(self) -> None:
        self.open_page(self._first_page)

    @property
    def page(self) -> Page:
        return self.pages[-1]

    @property
    def text_width(self) -> int:
        return screen_layout.text_width(self.size.width)

    def open_page(self, page: Page, *, replacing: int = 0) -> None:
        """`replacing` is the number of pages to close first."""
        for _ in range(replacing):
            self.pages.pop().leave()
        page.host = self
        self.pages.append(page)
        page.enter()

    def close_page(self) -> None:
        if len(self.pages) == 1:
            return self.end()
        self.pages.pop().leave()
        return self.page.enter()

    def attempt(self, action: Callable[[], object]) -> None:
        """If another process is writing, `action` is tried again at each tick, while keys still work."""
        try:
            action()
        except Busy:
            self.open_page(Waiting(action))

    def end(self) -> None:
        for page in reversed(self.pages):
            page.leave()
        self.exit()

    @property
    def theme_name(self) -> str:
        return self.theme

    def offer_themes(self) -> None:
        def keep(name: str) -> None:
            self.theme = self._looks.theme = name

        self.open_page(ThemeMenu(self, self.language, keep))

    def commands_of(self, page: Page) -> list[Command]:
        leave = Command("ctrl+q ctrl+c", say(self.language, "Quit"), self.end, in_bar=False)
        return [*page.commands(), *([] if page.is_dialog else self.common_commands()), leave]

    def common_commands(self) -> list[Command]:
        language, page = self.language, self.page
        return [
            Command("f9 ctrl+p", say(language, "Menu"), lambda: self.open_page(command_menu(page))),
            Command(
                "f1 ?", say(language, "Help"), lambda: self.open_page(HelpPage(page)), len(self.pages) == 1
            ),
            Command("", say(language, "Theme"), self.offer_themes, in_bar=False),
        ]

    async def on_event(self, event: events.Event) -> None:
        # Read here, since Textual queues events per widget and letters in a burst would overtake Enter.
        if not self.pages or self._exit or event.is_forwarded:
            return await super().on_event(event)
        page = self.page
        match event:
            case events.Key():
                page.notice = ""
                character = event.character if event.is_printable and event.character else ""
                self.attempt(partial(keys.press, page, self.commands_of(page), event.key, character))
            case events.Paste():
                if page.line_input:
                    page.line_input.insert(one_line(event.text))
            case events.MouseScrollUp() | events.MouseScrollDown():
                page.viewport.scroll(-3 if isinstance(event, events.MouseScrollUp) else 3)
            case events.MouseDown(button=1):
                # The second half of a double click would answer whatever the first has put in its place.
                at, time = self._last_click
                self._last_click = (event.screen_offset, event.time)
                if at != event.screen_offset or event.time - time > _DOUBLE_CLICK_SECONDS:
                    page.notice = ""
                    self._click(event.screen_offset)
            case _:
                return await super().on_event(event)
        return self.redraw()

    def _click(self, at: Offset) -> None:
        canvas = self._box if self.page.is_dialog else self._canvas
        if not canvas.region.contains_point(at):
            self.close_page()
        elif run := canvas.frame.action_at(*(at - canvas.content_region.offset)):
            self.attempt(run)

    def _tick(self) -> None:
        if not self.is_headless and not os.isatty(
            0
        ):  # Under nohup, no signal tells that the terminal is gone.
            self.end()
        elif any(page.tick() for page in reversed(self.pages)):
            self.redraw()

    def redraw(self) -> None:
        if not self.pages or self._exit:
            return
        width, height = self.size
        page = next(page for page in reversed(self.pages) if not page.is_dialog)
        drawn = screen_layout.draw(page, self.commands_of(page), width, height)
        self._canvas.show(drawn.faded() if self.page.is_dialog else drawn, self.reordering)
        self._box.display, corner = self.page.is_dialog, Offset()
        if self.page.is_dialog:
            box_width = max(min(width - 4, _DIALOG_WIDTH), 1)
            drawn = screen_layout.draw(self.page, self.commands_of(self.page), box_width, max(height - 6, 5))
            corner = Offset((width - box_width) // 2, 3 if height > 10 else 1)
            styles = self._box.styles
            styles.width, styles.height, styles.offset = box_width, len(drawn.lines), corner - (1, 1)
            self._box.show(drawn, self.reordering)
        for y, line in enumerate(drawn.lines):
            for index, span in enumerate(line):
                if "caret" in span.styles:  # Input methods open their window at the terminal's cursor.
                    self.cursor_position = corner + Offset(width_of(line[:index]), y)
        if not self._is_preparing:
            self._is_preparing = self.call_after_refresh(self.set_timer, _SECONDS_TO_WRITE, self._prepare)

    def _prepare(self) -> None:
        self._is_preparing = False
        if not self._exit and self.use_idle_time():
            self.redraw()

    def use_idle_time(self) -> bool:
        """True asks for a repaint, and so for another call."""
        return self.page.prepare()

    def _handle_exception(self, error: Exception) -> None:
        """Textual's one place for a handler's failure. A full disk deserves a message, not a traceback."""
        if isinstance(error, QuizbankError):
            self.exit(error)
        else:
            super()._handle_exception(error)
