"""Choosing a theme, with each one shown as the cursor reaches it."""

from functools import partial
from typing import TYPE_CHECKING

from quizbank.study import settings
from quizbank.text.translations import say
from quizbank.tui.toolkit.dialogs import Choice, Menu
from quizbank.tui.toolkit.themes import DARK, LIGHT

if TYPE_CHECKING:
    from quizbank.tui.toolkit.host import PageHost


class ThemeMenu(Menu):
    def __init__(self, host: "PageHost") -> None:
        # The ANSI themes have no shades for the cursor and the bars.
        others = sorted(name for name, theme in host.available_themes.items() if not theme.ansi)
        names = list(dict.fromkeys([DARK.name, LIGHT.name, *others, host.theme]))
        choices = [Choice(name, partial(self._keep, name)) for name in names]
        super().__init__(say(host.language, "Theme"), choices, names.index(host.theme))
        self._before = host.theme

    def prepare(self) -> bool:
        if self.shown:
            self.host.theme = self.shown[self.cursor].label
        return False

    def leave(self) -> None:
        self.host.theme = self._before

    def _keep(self, name: str) -> None:
        self.host.theme = name
        settings.remember("theme", name)
