"""How Markdown names a figure.

An author writes `![description](figure:id)`. Drawing makes that `figure:id#geometry`, so that whatever
shows the text needs nothing else. In a concept, a dot and a hash of the written figure follow, for the lock.
"""

import re
from collections.abc import Callable

from quizbank.text.regions import Region, region_finder

SCHEME = "figure:"
_REFERENCE = re.compile(r"((?<!\\)\][(:]\s*<?figure:)([^\s()<>#]+)(?:#[^\s()<>]*)?")
_GEOMETRY = re.compile(r"(figure:[^\s()<>#]+)#[\w-]+")


def _references(text: str) -> list[re.Match[str]]:
    if SCHEME not in text:
        return []
    region_at = region_finder(text)
    return [found for found in _REFERENCE.finditer(text) if region_at(found.start()) is Region.PROSE]


def with_geometry(text: str, geometry_of: Callable[[str], str]) -> str:
    """`geometry_of` is given an id, and may have nothing for it."""
    for found in reversed(_references(text)):
        reference = f"{found[1]}{found[2]}#{geometry_of(found[2])}".removesuffix("#")
        text = text[: found.start()] + reference + text[found.end() :]
    return text


def without_geometry(text: str) -> str:
    """For what is stored or hashed, which must not depend on how figures are worked out."""
    return _GEOMETRY.sub(r"\1", text) if SCHEME in text else text


def geometry_in(source: str) -> str:
    """Of an image's source. Empty if that is a file, or a figure that was not drawn."""
    return source.partition("#")[2].partition(".")[0] if source.startswith(SCHEME) else ""


def ids_in(value: object) -> list[str]:
    """The figures named in a text, or in any text of a list or a map."""
    if isinstance(value, str):
        return [found[2] for found in _references(value)]
    entries = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return list(dict.fromkeys(name for entry in entries for name in ids_in(entry)))
