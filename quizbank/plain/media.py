"""The pictures and sounds that were shown as descriptions, and the commands that open and play them."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from quizbank.text.blocks import Block, media_in
from quizbank.text.media import MediaStyle
from quizbank.text.translations import say

if TYPE_CHECKING:
    from quizbank.system.media.player import Playback


class ShownMedia:
    def __init__(self, tell: Callable[[str], object]) -> None:
        self._tell = tell
        self.forget()

    def forget(self) -> None:
        self._lacks_player = False
        self._earlier: list[MediaStyle] = []
        self._fresh: list[MediaStyle] = []  # Since the student's last line.
        self._playback: Playback | None = None

    def note(self, blocks: Iterable[Block]) -> None:
        self._fresh += media_in(blocks)

    def next_question(self) -> None:
        """Those of the last verdict stay, since no line has been read after it."""
        self._earlier = []

    def offer(self, language: str, *, plays: bool) -> None:
        fresh, self._fresh = self._fresh, []
        self._earlier += fresh
        if any(not each.file.is_sound for each in fresh):
            self._tell(say(language, "To see the image, type :open"))
        if any(each.file.is_sound for each in fresh):
            self._tell(say(language, "To hear the sound, type :play"))
            if plays and not self._lacks_player:
                self._play(fresh, language)

    def obey(self, command: str, language: str) -> bool:
        """False if it is not one of these commands, or has nothing to act on."""
        if command == ":play" and any(each.file.is_sound for each in self._earlier):
            self._play(self._earlier, language)
        elif command == ":open" and any(not each.file.is_sound for each in self._earlier):
            from quizbank.text.media_notices import open_pictures

            if notice := open_pictures(self._earlier, language):
                self._tell(notice)
        else:
            return False
        return True

    def stop(self) -> None:
        if self._playback:
            self._playback.stop()

    def _play(self, shown: list[MediaStyle], language: str) -> None:
        from quizbank.system.media.player import Failure, Playback
        from quizbank.text.media_notices import sound_notice

        def tell(failure: Failure) -> None:
            self._lacks_player = failure == "no player"
            self._tell(sound_notice(failure, language))

        self.stop()
        self._playback = Playback(
            [each.file.path for each in dict.fromkeys(shown) if each.file.is_sound], tell
        )
