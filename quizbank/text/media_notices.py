"""What every front end says when a picture cannot be opened or a sound cannot be played."""

from collections.abc import Iterable

from quizbank.system.errors import QuizbankError, cause_of
from quizbank.system.media.player import Failure
from quizbank.system.media.viewer import view
from quizbank.text.media import MediaStyle
from quizbank.text.translations import say


def sound_notice(failure: Failure, language: str) -> str:
    if failure == "no player":
        return say(language, "No player was found for this sound. Install mpv or ffmpeg to hear it.")
    return say(language, "The sound could not be played.")


def open_pictures(shown: Iterable[MediaStyle], language: str) -> str:
    """In the system's viewer. Gives a notice if one could not be opened."""
    notice = ""
    for path in dict.fromkeys(each.file.path for each in shown if not each.file.is_sound):
        try:
            view(path)
        except (OSError, QuizbankError) as error:
            notice = say(language, "The image could not be opened: {cause}", cause=cause_of(error))
    return notice
