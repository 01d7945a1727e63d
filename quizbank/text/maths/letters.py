"""The last step: a formula's characters as a terminal can draw them, or as a student would type them."""

import re
import unicodedata
from collections.abc import Iterator

GAP = "\x01"  # A space for the eye, which need not be typed.
_BOLD = {
    unicodedata.normalize("NFKC", chr(code)): chr(code)
    for codes in (range(0x1D400, 0x1D434), range(0x1D6A8, 0x1D6DB), range(0x1D7CE, 0x1D7D8))
    for code in reversed(codes)
}
_TO_BOLD = str.maketrans(_BOLD)
_FROM_BOLD = str.maketrans({bold: plain for plain, bold in _BOLD.items()})
_BOLD_RUN = re.compile(f"((?:[{''.join(_BOLD.values())}][\u0300-\u036f]*)+)")
_TO_DOUBLE = str.maketrans("CHNPQRZ", "ℂℍℕℙℚℝℤ")  # Monospace fonts lack the others.
_TYPED = str.maketrans("ℂℍℕℙℚℝℤ", "CHNPQRZ", GAP) | _FROM_BOLD
# A long arrow is cut off at the edge of its cell, where `⟹` reads as `=`.
_DRAWN = str.maketrans("⟶⟵⟷⟹⟸⟺⟼" + GAP, "→←↔⇒⇐⇔↦ ")
# A terminal draws a mark at one height, which is inside a tall letter. It may not draw an arrow at all.
_SHORT = frozenset("acegijmnopqrsuvwxyzıȷαγεϵηικμνοπρστυφχψω")
_BESIDE = dict(
    zip(
        "\u0302\u0304\u0303\u0307\u0308\u030c\u0306\u0301\u0300\u030a\u20d7\u20d6\u20e1\u20db",
        [*"ˆ‾˜˙¨ˇ˘ˊˋ˚⇀↼↔", "˙˙˙"],
        strict=True,
    )
)
_MARKED = re.compile(f"(.)([{''.join(_BESIDE)}]+)(?=(.?))")


def bold(text: str) -> str:
    return text.translate(_TO_BOLD)


def unbolded(text: str) -> str:
    return text if text.isascii() else text.translate(_FROM_BOLD)


def double_struck(text: str) -> str:
    return text.translate(_TO_DOUBLE)


def as_typed(text: str) -> str:
    return unicodedata.normalize("NFC", text.translate(_TYPED))


def as_drawn(text: str) -> Iterator[tuple[str, bool]]:
    """In runs, each with whether it is bold, since monospace fonts lack Unicode's bold letters."""
    for index, run in enumerate(_BOLD_RUN.split(_MARKED.sub(_visibly_marked, text).translate(_DRAWN))):
        if run:
            yield unicodedata.normalize("NFC", unbolded(run)), index % 2 == 1


def _visibly_marked(found: re.Match[str]) -> str:
    letter, marks, following = found[1], found[2][::-1], found[3]  # The outermost mark comes first.
    plain, first = unbolded(letter), marks[0]
    fits = plain in _SHORT and first < "\u20d0"
    if fits or len(unicodedata.normalize("NFC", plain + first)) == 1:
        letter, marks = letter + first, marks[1:]
    # Or `fˆ(x)` would read as a power, and `a⇀b` as an arrow.
    runs_on = (
        marks and following and (following == "(" or unicodedata.category(following) in ("Lu", "Ll", "Nd"))
    )
    return letter + "".join(_BESIDE[mark] for mark in marks) + (" " if runs_on else "")
