"""Pictures and sounds in a text, which are both written `![description](file)`."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")
SOUND_SUFFIXES = (".mp3", ".wav", ".ogg", ".oga", ".opus", ".flac", ".m4a")


def is_sound(source: str) -> bool:
    return source.lower().endswith(SOUND_SUFFIXES)


class MediaFile(NamedTuple):
    source: str  # As it is written.
    path: Path
    modified: int  # So that nothing cached outlives an edit.

    @property
    def is_sound(self) -> bool:
        return is_sound(self.source)


class TextWithMedia(str):
    """Markdown that knows the files it names. It is stored, hashed and compared as it was written."""

    files: tuple[MediaFile, ...]

    @classmethod
    def of(cls, text: str, files: Iterable[MediaFile]) -> Self:
        made = cls(text)
        made.files = tuple(files)
        return made


def files_of(text: str) -> tuple[MediaFile, ...]:
    return text.files if isinstance(text, TextWithMedia) else ()


class MediaStyle(str):
    """Among a span's styles, it says which file the span describes. It has no look."""

    file: MediaFile

    @classmethod
    def of(cls, file: MediaFile, description: str) -> Self:
        made = cls((file, description))
        made.file = file
        return made


def described(source: str, description: str) -> str:
    """Never with the file's name, which may be the answer."""
    return f"[♪ {description}".rstrip() + "]" if is_sound(source) else f"[{description or '…'}]"
