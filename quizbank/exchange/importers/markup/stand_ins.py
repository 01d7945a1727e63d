"""Stand-ins that carry finished Markdown through parsing and escaping. No text in use holds them."""

import re
import unicodedata

from quizbank.exchange.importers.skip import Skip
from quizbank.text.safety import printable

# Unicode's noncharacters, which are set aside for a program's own use.
STYLES = {"**": ("\ufdd0", "\ufdd1"), "*": ("\ufdd2", "\ufdd3"), "~~": ("\ufdd4", "\ufdd5")}
OPENERS, CLOSERS = "\ufdd0\ufdd2\ufdd4", "\ufdd1\ufdd3\ufdd5"
GAP_BAR = "\ufdd6"  # A `|` that no table may escape.
HELD = "\U00100000-\U0010fffd"  # The last private plane: one character for each held piece.

_FIRST_HELD, _MOST_HELD = 0x100000, 0xFFFE
_HELD = re.compile(f"[{HELD}]+")
_RESERVED = re.compile("[\ufdd0-\ufdef\ufeff\ufffe\uffff\U00100000-\U0010ffff]")
_UNCLEAN = re.compile("[^\t\n -~\xa0-\u2027\u2070-\ud7ff]")
_COLOUR_CODE = re.compile("\x1b\\[[0-9;]*m")
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")


def clean(text: str) -> str:
    """A source's text without control characters, and without anything that looks like a stand-in."""
    if _UNCLEAN.search(text):
        text = _RESERVED.sub("", printable(_LINE_END.sub("\n", _COLOUR_CODE.sub("", text))))
    return text if text.isascii() else unicodedata.normalize("NFC", text)


class StandIns:
    def __init__(self) -> None:
        self._pieces: list[str] = []

    def hold(self, markdown: str) -> str:
        if len(self._pieces) == _MOST_HELD:
            raise Skip(f"It is past the limit of {_MOST_HELD:,} formulas, links and gaps.")
        self._pieces.append(self.release(markdown))
        return chr(_FIRST_HELD + len(self._pieces) - 1)

    def release(self, text: str) -> str:
        return _HELD.sub(self._run, text) if self._pieces else text

    def _run(self, marks: re.Match[str]) -> str:
        text = ""
        for mark in marks[0]:
            piece = self._pieces[index] if (index := ord(mark) - _FIRST_HELD) < len(self._pieces) else ""
            if text.endswith("`") and piece.startswith(
                "`"
            ):  # The ticks of two code spans would run together.
                is_simple = not text.endswith("``") and not piece.startswith("``")
                text, piece = (text[:-1], piece[1:]) if is_simple else (f"{text} ", piece)
            text += piece
        return text
