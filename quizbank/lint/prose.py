"""Taking a Markdown text apart into prose, code and maths."""

import re
from functools import lru_cache
from typing import NamedTuple

from quizbank.bank.items.gaps import GapError, split_at_gaps
from quizbank.bank.items.variables import PLACEHOLDER
from quizbank.text.regions import Region, formal_spans

_ADDRESS = re.compile(r"(?<=\])\([^()\s]{0,500}\)|\b\w{2,12}://\S+")
_PARTICLES = {"van", "von", "der", "den", "del", "des", "ibn", "bin", "the", "and"}
_WORD = re.compile(r"[^\W\d_]{2}\S*")


class Pieces(NamedTuple):
    prose: str  # With a digit in place of each variable.
    code: list[str]
    maths: list[str]


def has_formal_text(text: str) -> bool:
    return "`" in text or "$" in text or "\n\n    " in text or "~~~" in text


@lru_cache(maxsize=4096)
def pieces_of(text: str) -> Pieces:
    text = _filled(text)
    if not has_formal_text(text):
        return Pieces(text, [], [])
    prose, code, maths, position = "", list[str](), list[str](), 0
    for start, end, region in sorted(formal_spans(text), key=lambda span: span[0]):
        if start >= position:
            prose, position = f"{prose}{text[position:start]} ", end
            (maths if region is Region.MATHS else code).append(_inside(text[start:end], region))
    return Pieces(prose + text[position:], code, maths)


def as_written(piece: str, text: str) -> str:
    """Code or a formula from `pieces_of(text)`, with its variables and gaps back, for quoting."""
    if "{{" not in text:
        return piece
    spans = formal_spans(PLACEHOLDER.sub(lambda found: "0" * len(found[0]), text))
    written = (_inside(text[start:end], region) for start, end, region in spans)
    return next((one for one in written if _filled(one) == piece), piece)


def _inside(span: str, region: Region) -> str:
    return span.strip("$" if region is Region.MATHS else "`~ \n")


def _filled(text: str) -> str:
    return PLACEHOLDER.sub("0", _with_gaps_filled(text)) if "{{" in text else text


def prose_words(text: str) -> list[str]:
    """Without names such as `max_depth`, `fit()` and `x1`, which are the same in any language."""
    words = _WORD.findall(_ADDRESS.sub(" ", pieces_of(text).prose))
    return [word.rstrip(".,;:!?)*") for word in words if not re.search(r"\w[_.(/=]\S|\d", word)]


def count_common(words: list[str]) -> int:
    """The words that have no capital, and so are hardly names."""
    common = [word for word in words if word == word.lower()]
    is_name = len(words) > 2 and words[-1].istitle() and _PARTICLES.issuperset(common)
    return 0 if is_name else len(common)


def _with_gaps_filled(text: str) -> str:
    if "{{c" not in text:
        return text
    try:
        pieces = split_at_gaps(text)
    except GapError:
        return text
    if len(pieces) == 1:
        return text
    # Splitting escapes every dollar in prose, which would hide an unclosed one.
    kept = "\\$" if "\\$" in text else "$"
    return "".join(one.replace("\\$", kept) if isinstance(one, str) else one.answers[0] for one in pieces)


def has_paired_braces(formula: str) -> bool:
    depth = 0
    for token in re.findall(r"\\.|[{}]", formula):
        if (depth := depth + (token == "{") - (token == "}")) < 0:
            return False
    return depth == 0
