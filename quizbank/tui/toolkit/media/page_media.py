"""A page's pictures and sounds. They are read from its rows, so none is offered before its text is shown."""

import os
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from rich.color import ColorSystem

from quizbank.text.blocks import media_in
from quizbank.text.media import MediaFile, MediaStyle
from quizbank.text.translations import say
from quizbank.tui.toolkit.media.graphics import Graphics, Probe
from quizbank.tui.toolkit.page import Command, Page
from quizbank.tui.toolkit.rows import LazyRows, Row

if TYPE_CHECKING:
    from quizbank.system.media.player import Failure, Playback
    from quizbank.tui.toolkit.media.pictures import Pictures


def _media_of(rows: Sequence[Row]) -> list[MediaStyle]:
    return [] if isinstance(rows, LazyRows) else media_in(block for row in rows for block in row.blocks)


class PageMedia:
    def __init__(
        self,
        write: Callable[[str], object],
        later: Callable[[Callable[[], object]], object],
        chosen: Callable[[], str],
        colour_system: str | None,
    ) -> None:
        """`later` runs an action in the app's thread and repaints. `chosen` is the student's setting."""
        self._write, self._later, self._chosen, self._colour_system = write, later, chosen, colour_system
        self.probe = Probe(write)
        self.has_pictures = False  # Has had any, so that other banks pay nothing.
        self._playback: Playback | None = None
        self._heard_on: tuple[Page, list[MediaStyle]] | None = None
        self._lacks_player = False

    @cached_property
    def graphics(self) -> Graphics:
        self.probe.ask()
        return self.probe.graphics(os.environ.get("QUIZBANK_PICTURES") or self._chosen())

    @cached_property
    def pictures(self) -> "Pictures":
        from quizbank.tui.toolkit.media.pictures import Pictures

        self.has_pictures = True
        systems = {"truecolor": ColorSystem.TRUECOLOR, "256": ColorSystem.EIGHT_BIT}
        colours = systems.get(self._colour_system or "", ColorSystem.STANDARD)
        return Pictures(colours, partial(self._later, lambda: self._write(self.pictures.uploads())))

    def look_again(self) -> None:
        """The terminal has told more, its cells may have another size, or the setting has changed."""
        vars(self).pop("graphics", None)

    def take_reply(self, reply: str) -> None:
        self.probe.take(reply)
        if not self.probe.is_waiting:
            self.look_again()

    def forget_pictures(self) -> None:
        if self.has_pictures:
            self._write(self.pictures.forget())

    def fitted(
        self,
        rows: Sequence[Row],
        room: tuple[int, int],
        heights: dict[MediaFile, int],
        language: str,
        right_to_left: bool,
    ) -> Sequence[Row]:
        if all(each.file.is_sound for each in _media_of(rows)):
            return rows
        return self.pictures.fitted(rows, self.graphics, room, heights, language, right_to_left)

    def follow(self, page: Page, rows: Sequence[Row]) -> None:
        """Plays the sounds that are new on `page`, and stops those that are gone."""
        viewport, shown = page.viewport, _media_of(rows)
        new = [each for each in shown if each.file.is_sound and each not in viewport.media]
        if self._heard_on and (self._heard_on[0] is not page or not {*self._heard_on[1]} <= {*shown}):
            self.stop()
        viewport.media = shown
        if new and not self._lacks_player:
            self._play(page, new)

    def commands(self, page: Page) -> list[Command]:
        commands, shown = [], page.viewport.media
        if sounds := [each for each in shown if each.file.is_sound]:
            play = partial(self._play, page, sounds)
            commands.append(Command("ctrl+r f10 r", say(page.language, "Play again"), play))
        if len(sounds) < len(shown):
            commands.append(Command("f12 o", say(page.language, "Open the image"), partial(_open, page)))
        return commands

    def stop(self) -> None:
        if self._playback:
            self._playback.stop()
        self._playback = self._heard_on = None

    def _play(self, page: Page, sounds: list[MediaStyle]) -> None:
        from quizbank.system.media.player import Playback
        from quizbank.text.media_notices import sound_notice

        def tell(failure: "Failure") -> None:
            self._lacks_player = failure == "no player"
            page.notice = sound_notice(failure, page.language)

        self.stop()
        self._heard_on, self._lacks_player = (page, sounds), False
        paths = [each.file.path for each in sounds]
        self._playback = Playback(paths, lambda failure: self._later(partial(tell, failure)))


def _open(page: Page) -> None:
    from quizbank.text.media_notices import open_pictures

    page.notice = open_pictures(page.viewport.media, page.language)
