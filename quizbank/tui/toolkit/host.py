"""The Textual app: a stack of pages, the events that reach the top one, and its repaint."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from rich.console import RenderableType
from textual import events
from textual._compositor import ChopsUpdate
from textual.app import App, ComposeResult
from textual.geometry import Offset
from textual.screen import Screen

from quizbank.system.databases import Busy
from quizbank.system.errors import QuizbankError
from quizbank.text.safety import one_line
from quizbank.text.terminal.wrapping import width_of
from quizbank.text.translations import say
from quizbank.tui.toolkit import keys, screen_layout, terminal_bidi
from quizbank.tui.toolkit.canvas import Canvas
from quizbank.tui.toolkit.dialogs import Waiting, command_menu
from quizbank.tui.toolkit.help import HelpPage
from quizbank.tui.toolkit.media.graphics import reading_replies
from quizbank.tui.toolkit.media.page_media import PageMedia
from quizbank.tui.toolkit.page import Command, Page
from quizbank.tui.toolkit.plot_heights import with_fitted_plots
from quizbank.tui.toolkit.rows import Row
from quizbank.tui.toolkit.themes import DARK, LIGHT, ThemeMenu

_DIALOG_WIDTH = 66
_DOUBLE_CLICK_SECONDS = 0.35
_SECONDS_TO_WRITE = 0.01  # Another thread writes each repaint, and idle work would hold it up.


class Looks(Protocol):
    """Where the user's choices about the screen are kept."""

    theme: str
    pictures: str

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
        self._canvas, self._box = Canvas("page", self._fit_anew), Canvas("dialog", self.redraw)
        self._media = PageMedia(self._write, self._later, lambda: looks.pictures, self.console.color_system)
        self._repainted: Container[int] = ()
        for theme in (DARK, LIGHT):
            self.register_theme(theme)
        theme_name = looks.theme
        self.theme = theme_name if theme_name in self.available_themes else DARK.name

    def run_in_terminal(self) -> None:
        def on_reply(reply: str) -> None:
            self._later(partial(self._media.take_reply, reply))

        with terminal_bidi.without_reordering(), reading_replies(self._media.probe, on_reply):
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

    def on_unmount(self) -> None:
        """Also after a failure, which does not pass through `end`."""
        self._media.stop()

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
        self._media.stop()
        self._media.forget_pictures()
        self.exit()

    @property
    def theme_name(self) -> str:
        return self.theme

    def offer_themes(self) -> None:
        def keep(name: str) -> None:
            self.theme = self._looks.theme = name

        self.open_page(ThemeMenu(self, self.language, keep))

    def draw_pictures_by(self, method: str) -> None:
        self._looks.pictures = method
        self._media.look_again()

    def prepare_pictures(
        self, rows: Sequence[Row], right_to_left: bool, *, is_new_page: bool
    ) -> Sequence[Row]:
        """Starts decoding those of `rows`, at the size that they will most likely have."""
        viewport = self.page.viewport
        heights = {} if is_new_page else dict(viewport.picture_heights)
        room = (screen_layout.row_width(self.size.width), viewport.height)
        rows = with_fitted_plots(
            rows, room, {} if is_new_page else dict(viewport.plot_heights), right_to_left
        )
        if (fitted := self._media.fitted(rows, room, heights, self.language, right_to_left)) is not rows:
            self._media.pictures.prepare(fitted)
        return fitted

    def commands_of(self, page: Page) -> list[Command]:
        leave = Command("ctrl+q ctrl+c", say(self.language, "Quit"), self.end, in_bar=False)
        common = [] if page.is_dialog else [*self._media.commands(page), *self.common_commands()]
        return [*page.commands(), *common, leave]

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
        rows = page.rows()
        self._media.follow(page, rows)
        drawn = self._drawn(page, rows, width, height)
        self._canvas.show(drawn.faded() if self.page.is_dialog else drawn, self.reordering)
        self._box.display, corner = self.page.is_dialog, Offset()
        if self.page.is_dialog:
            box_width = max(min(width - 4, _DIALOG_WIDTH), 1)
            drawn = self._drawn(self.page, self.page.rows(), box_width, max(height - 6, 5))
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

    def _drawn(self, page: Page, rows: Sequence[Row], width: int, height: int) -> screen_layout.Frame:
        def fitted(lines: int) -> Sequence[Row]:
            room, heights = (screen_layout.row_width(width), lines), page.viewport.picture_heights
            sized = with_fitted_plots(rows, room, page.viewport.plot_heights, page.right_to_left)
            if not page.viewport.media:
                return sized
            return self._media.fitted(sized, room, heights, page.language, page.right_to_left)

        return screen_layout.draw(page, fitted, self.commands_of(page), width, height)

    def _fit_anew(self) -> None:
        self._media.look_again()
        self._media.forget_pictures()
        for page in self.pages:
            page.viewport.picture_heights.clear()
            page.viewport.plot_heights.clear()
        self.redraw()
        if self._media.has_pictures:
            self._canvas.refresh()

    def _later(self, action: Callable[[], object]) -> None:
        """From any thread."""

        def act() -> None:
            action()
            self.redraw()
            if self._media.has_pictures:
                self._canvas.repaint(self._media.pictures.unpainted)
                self._media.pictures.unpainted.clear()

        with suppress(RuntimeError):  # The app has ended.
            self.call_later(act)

    def _write(self, text: str) -> None:
        if text and self._driver and not self._exit:
            self._driver.write(text)
            self._driver.flush()

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        if isinstance(renderable, ChopsUpdate):
            self._repainted = {y for y, _, _ in renderable.spans}
        else:
            self._repainted = range(self.size.height)
        super()._display(screen, renderable)

    def _end_update(self) -> None:
        """Textual has written its lines, and the terminal has not yet shown them."""
        if self._media.has_pictures:
            dialog = self._box.region if self._box.display else None
            lines, background = self._canvas.frame.lines, self.screen.styles.background.rgb
            self._write(self._media.pictures.overlay(lines, self._repainted, dialog, background))
        super()._end_update()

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
