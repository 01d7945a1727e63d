"""Keeping an author's text from acting on a terminal or an importer."""

import re
import unicodedata

# Control characters but tab and newline, bidirectional overrides, and lone surrogates.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNSAFE.sub("", text)


def without_invisible_marks(text: str) -> str:
    """Keyboards and pastes add direction marks and joiners that the student cannot see."""
    return "".join(char for char in text if unicodedata.category(char) != "Cf")


def one_line(text: str) -> str:
    return re.sub(r"\s*[\n\t\u2028\u2029]\s*", " ", printable(text)).strip()
