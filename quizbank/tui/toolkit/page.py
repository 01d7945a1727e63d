"""What the app shows at one time. A page says what it holds and can do, and is redrawn after each event."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from textual.geometry import Size

from quizbank.text.blocks import Block, Line
from quizbank.text.languages import is_right_to_left
from quizbank.text.terminal.reordering import Reordering
from quizbank.text.translations import say
from quizbank.tui.toolkit.line_input import LineInput
from quizbank.tui.toolkit.rows import LazyRows, Row
from quizbank.tui.toolkit.viewport import Viewport

_KEY_NAMES = {"escape": "Esc", "up": "↑", "down": "↓", "left": "←", "right": "→"}


@dataclass(frozen=True)
class Command:
    """One action, for the keyboard, the key bar, the menu and the help alike."""

    keys: str  # Textual's names or characters, with spaces between them. The first is the one shown.
    label: str
    run: Callable[[], object] | None  # None if it only tells of keys that the page reads itself.
    in_bar: bool = True

    @property
    def key_names(self) -> list[str]:
        return [_KEY_NAMES.get(key, key.title() if len(key) > 1 else key) for key in self.keys.split()]


class Host(Protocol):
    """What a page may ask of the app that shows it."""

    language: str
    reordering: Reordering
    pages: list["Page"]

    @property
    def page(self) -> "Page": ...
    @property
    def size(self) -> Size: ...
    @property
    def text_width(self) -> int: ...
    @property
    def theme_name(self) -> str: ...
    def open_page(self, page: "Page", *, replacing: int = 0) -> None: ...
    def close_page(self) -> None: ...
    def attempt(self, action: Callable[[], object]) -> None: ...
    def end(self) -> None: ...
    def commands_of(self, page: "Page") -> list[Command]: ...
    def offer_themes(self) -> None: ...
    def draw_pictures_by(self, method: str) -> None: ...
    def prepare_pictures(
        self, rows: Sequence[Row], right_to_left: bool, *, is_new_page: bool
    ) -> Sequence[Row]: ...


class Page:
    host: Host  # Set when the page is opened.
    is_dialog = False  # Drawn in a box over the page below.

    def __init__(self) -> None:
        self.viewport = Viewport()
        self.notice = ""  # Shown until the next key.

    @property
    def language(self) -> str:
        return self.host.language

    @property
    def right_to_left(self) -> bool:
        """Of the rows. The bars follow the interface's language."""
        return is_right_to_left(self.language)

    @property
    def line_input(self) -> LineInput | None:
        """Takes all text while there is one."""
        return None

    def title(self) -> str:
        return ""

    def status(self) -> Line:
        """At the far end of the title."""
        return ()

    def progress(self) -> float | None:
        return None

    def pinned(self) -> Sequence[Row]:
        """Above the rows, and never scrolled."""
        return ()

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        """Those that work just now."""
        return [self.back()]

    def back(self) -> Command:
        return Command("escape", say(self.language, "Back"), self.host.close_page)

    @property
    def arrows(self) -> tuple[str, str]:
        """The keys for back and forth."""
        return ("right", "left") if is_right_to_left(self.language) else ("left", "right")

    def take_character(self, character: str) -> bool:
        """A printable key, before it is looked up among the commands."""
        return False

    def take_digit(self, digit: int) -> None:
        """A digit of any script or keyboard."""

    def move(self, step: int) -> None:
        self.viewport.scroll(step)

    def turn(self, lines: int) -> None:
        self.viewport.scroll(lines)

    def enter(self) -> None:
        """The page was opened, or one that covered it was closed."""

    def leave(self) -> None:
        """The page is closed, or the app ends."""

    def prepare(self) -> bool:
        """Use idle time after a repaint. True asks for another repaint, and so for another call."""
        return False

    def tick(self) -> bool:
        """Called twice a second. True asks for a repaint."""
        return False


class ListPage(Page):
    """Rows of any number, one of which has the cursor."""

    cursor = 0

    def count(self) -> int:
        raise NotImplementedError

    def blocks_at(self, index: int) -> Sequence[Block]:
        raise NotImplementedError

    def activate(self) -> None:
        """Enter or a click on the cursor's row."""
        raise NotImplementedError

    def rows(self) -> Sequence[Row]:
        count = self.count()
        self.cursor = max(min(self.cursor, count - 1), 0)
        return LazyRows(count, self._row, self.cursor if count else None)

    def _row(self, index: int) -> Row:
        return Row(
            self.blocks_at(index), "cursor" if index == self.cursor else "", partial(self.click, index)
        )

    def click(self, index: int) -> None:
        self.cursor = index
        self.activate()

    def move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % max(self.count(), 1)

    def turn(self, lines: int) -> None:
        self.cursor = max(min(self.cursor + lines, self.count() - 1), 0)
