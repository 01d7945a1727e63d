"""Images, which must lie inside their bank."""

from pathlib import Path

from quizbank.system.errors import RefusedInput

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")


def image_path(source: str, folder: Path, root: Path) -> Path:
    """The file that `source` names, counted from the `folder` of the YAML file."""
    try:
        path = (folder / source).resolve()
        is_inside, exists = path.is_relative_to(root) and "://" not in source, path.is_file()
    except (OSError, ValueError, RuntimeError):
        raise RefusedInput(f"The image `{source}` cannot be read. Correct its path.") from None
    if not is_inside:
        raise RefusedInput(
            f"The image `{source}` is outside the bank. Copy it in, and give its relative path."
        )
    if not exists:
        raise RefusedInput(f"The image `{source}` is missing. Give its path from this file's folder.")
    if path.suffix.lower() not in IMAGE_SUFFIXES:
        raise RefusedInput(f"`{source}` is not an image. Use one of {', '.join(IMAGE_SUFFIXES)}.")
    return path
