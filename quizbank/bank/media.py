"""Pictures and sounds, which must lie inside their bank."""

import marshal
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from quizbank.model.item_texts import with_texts
from quizbank.system.errors import RefusedInput
from quizbank.text.markdown import images_in
from quizbank.text.media import IMAGE_SUFFIXES, SOUND_SUFFIXES, MediaFile, TextWithMedia, is_sound

_Value = TypeVar("_Value")


def image_path(source: str, folder: Path, root: Path) -> Path:
    """The picture or sound that `source` names, counted from the `folder` of the YAML file."""
    subject = f"The {'sound' if is_sound(source) else 'image'} `{source}`"
    try:
        path = (folder / source).resolve()
        is_inside, exists = path.is_relative_to(root) and "://" not in source, path.is_file()
    except (OSError, ValueError, RuntimeError):
        raise RefusedInput(f"{subject} cannot be read. Correct its path.") from None
    if not is_inside:
        raise RefusedInput(f"{subject} is outside the bank. Copy it in, and give its relative path.")
    if not exists:
        raise RefusedInput(f"{subject} is missing. Give its path from this file's folder.")
    if path.suffix.lower() not in (SOUND_SUFFIXES if is_sound(source) else IMAGE_SUFFIXES):
        known = ", ".join(IMAGE_SUFFIXES + SOUND_SUFFIXES)
        raise RefusedInput(f"`{source}` is not an image or a sound. Use one of {known}.")
    return path


def check_media(source: str, folder: Path, root: Path, *, opens_it: bool) -> None:
    """A bank of thousands of pictures would load slowly if each were opened, so only the linter does that."""
    path = image_path(source, folder, root)
    if opens_it and not is_sound(source):
        from quizbank.system.media.pictures import MOST_PIXELS, TooManyPixels, Undrawable, size_of

        with suppress(Undrawable):
            try:
                size_of(path)
            except TooManyPixels:
                raise RefusedInput(
                    f"The image `{source}` has more than {MOST_PIXELS:,} pixels. Scale it down."
                ) from None


def may_have_media(spec: dict[str, Any]) -> bool:
    """Far quicker than looking at each text of an item."""
    return b"![" in marshal.dumps(spec)


def with_media(value: _Value, file: Path, root: Path) -> _Value:
    """A text of the YAML `file`, or an item, with the files that it names. Missing ones are left out."""
    return with_texts(value, lambda text: _text_with_media(text, file.parent, root) if "![" in text else text)


def _text_with_media(text: str, folder: Path, root: Path) -> str:
    files = []
    for source in images_in(text):
        with suppress(RefusedInput, OSError):
            path = image_path(source, folder, root)
            files.append(MediaFile(source, path, path.stat().st_mtime_ns))
    return TextWithMedia.of(text, files) if files else text
