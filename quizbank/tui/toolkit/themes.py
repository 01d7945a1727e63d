"""The app's own two themes, how each named style looks in any theme, and the menu that chooses one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import App
from textual.theme import Theme

from quizbank.text.figures.colours import COLOURS
from quizbank.text.translations import say
from quizbank.tui.toolkit.dialogs import Choice, Menu

DARK = Theme(
    name="quizbank-dark",
    primary="#6ea8fe",
    secondary="#b69cff",
    accent="#f2b45a",
    success="#4cc38a",
    warning="#f2b45a",
    error="#ff6b7a",
    foreground="#e3e7ef",
    background="#16181d",
    surface="#21242b",
    panel="#2c3039",
)
LIGHT = Theme(
    name="quizbank-light",
    primary="#2f6fe4",
    secondary="#8a4fe8",
    accent="#d9730d",
    success="#14a05a",
    warning="#d9730d",
    error="#e5334b",
    foreground="#1d2330",
    background="#fdfdfd",
    surface="#f1f2f4",
    panel="#e2e4e8",
    dark=False,
)

LOOKS = {
    # Text
    "strong": "bold",
    "prompt": "bold",
    "stressed": "underline",
    "em": "italic",
    "s": "strike",
    "image": "italic underline",
    "code": "not bold $text-accent",
    "maths": "not bold $text-primary",
    "dim": "not bold $foreground 68%",
    "label": "bold $text-primary",
    "key": "bold $text-accent",
    "right": "bold $text-success",
    "wrong": "bold $text-error",
    "warning": "$text-warning",
    "differs": "bold underline",
    "caret": "reverse",
    # Highlighted code
    "source": "$foreground",
    "keyword": "$text-secondary",
    "string": "$text-success",
    "number": "$text-accent",
    "name": "$text-primary",
    "comment": "italic $foreground 68%",
    # Pictures
    "chart": "not bold",
    "drawn": "not italic",
    "cool": "$success 75%",
    "warm": "$success 90%",
    "good": "$success",
    "bad": "$error",
    "plain": "$primary",
    "faint": "$foreground 25%",
    **{f"ink-{name}": f"bold {colour}" for name, colour in COLOURS.items()},
    # Backgrounds
    "bar": "on $panel",
    "card": "on $surface",
    "cursor": "on $primary 20%",
}


class ThemeMenu(Menu):
    """Each theme is shown as the cursor reaches it."""

    def __init__(self, app: App[Any], language: str, keep: Callable[[str], object]) -> None:
        # The ANSI themes have no shades for the cursor and the bars.
        others = sorted(name for name, theme in app.available_themes.items() if not theme.ansi)
        names = list(dict.fromkeys([DARK.name, LIGHT.name, *others, app.theme]))
        choices = [Choice(name, partial(keep, name)) for name in names]
        super().__init__(say(language, "Theme"), choices, names.index(app.theme))
        self._app, self._before = app, app.theme

    def prepare(self) -> bool:
        if self.shown:
            self._app.theme = self.shown[self.cursor].label
        return False

    def leave(self) -> None:
        self._app.theme = self._before
