"""The ways to type one unit. Case counts, since mW is not MW, and nothing is converted."""

import re
import unicodedata
from functools import lru_cache

from quizbank.model.items import NumberKey
from quizbank.text.numbers import FROM_SUPERSCRIPTS, SUPERSCRIPT, TO_SUPERSCRIPTS, plainly_typed

_LETTER = r"[^\W\d_⁰¹²³⁴-⁹]"
_PIECE = re.compile(
    rf"(?P<power>{SUPERSCRIPT}|(?:\^|\*\*)(?:-?\d+|\(-?\d+\)|\{{-?\d+\}})|(?:(?<={_LETTER})|(?<=\)))-?\d+)"
    rf"|(?P<micro>(?<!{_LETTER})(?:[µμ] ?|u)(?=[A-Za-z\u03a9\u2126]))"
    rf"|(?P<times>(?<=[^/(])(?: ?[·*.×] ?| )(?={_LETTER}|[(°]))"
    r"|\S"
)
_TIMES, _MICRO = " ", "μ"
_SIGNS = {_MICRO: "[uµμ]", "\u03a9": "[\u03a9\u2126]", "\u00c5": "[\u00c5\u212b]"}
_ALSO_A_PREFIX = re.compile(rf"(?<!{_LETTER})[mhdaTGMP]$")  # `m s` is not `ms`, though `N m` is `Nm`.
_PER = re.compile(rf"{_LETTER}+\^-")  # School physics writes `ms⁻¹` for metres a second.
_LITRE = re.compile(rf"(?<!{_LETTER})([nμmcdhk]?)l(?!{_LETTER})")


def unit_patterns(key: NumberKey) -> list[str]:
    """A regular expression for each spelling, the longest first. Anki's cards run them as JavaScript."""
    spellings = sorted((key.unit, *key.other_units), key=lambda unit: -len(_pieces(unit)))
    return list(dict.fromkeys(filter(None, map(_pattern, spellings))))


def unit_identity(unit: str) -> str:
    """The same for two ways to write one unit, such as `m^2` and `m²`, or `ml` and `mL`."""
    text = _LITRE.sub(r"\1L", "".join(_pieces(unit)))
    factors = unicodedata.normalize("NFKC", text).split(_TIMES)
    joined = "".join(each + _TIMES if _ALSO_A_PREFIX.search(each) else each for each in factors)
    return joined.rstrip()


@lru_cache(maxsize=256)
def _pieces(unit: str) -> tuple[str, ...]:
    """Its characters, with one form for a product and for micro, and each power whole, as `^-3`."""
    pieces = []
    for found in _PIECE.finditer(plainly_typed(unicodedata.normalize("NFC", unit))):
        if found["power"]:
            pieces.append("^" + found[0].translate(FROM_SUPERSCRIPTS).strip("^*(){}"))
        else:
            pieces.append(_MICRO if found["micro"] else _TIMES if found["times"] else found[0])
    return tuple(pieces)


@lru_cache(maxsize=256)
def _pattern(unit: str) -> str:
    pattern = before = ""
    for at, piece in enumerate(pieces := _pieces(unit)):
        follows_prefix = _ALSO_A_PREFIX.search(before)
        if piece == _TIMES:
            is_needed = follows_prefix and not _PER.match("".join(pieces[at + 1 : at + 6]))
            pattern += "(?: ?[·*.×] ?| )" if is_needed else "(?: ?[·*.×] ?| )?"
        else:
            is_tight = not before or before.endswith(_TIMES) or (follows_prefix and piece.isalpha())
            pattern += _ways(piece) if is_tight else f" ?{_ways(piece)}"
        before += piece
    return pattern


def _ways(piece: str) -> str:
    if piece.startswith("^") and (power := piece[1:]):
        level = re.sub("[-+]", r"[\g<0>] ?", power)
        return rf"(?:{power.translate(TO_SUPERSCRIPTS)}|(?:(?:\^|\*\*) ?)?(?:{level}|[({{]{level}[)}}]))"
    plain = plainly_typed(unicodedata.normalize("NFKC", piece))  # As `°C` for `℃`.
    if plain and plain != piece:
        return f"(?:{re.escape(piece)}|{re.escape(plain)})"
    return _SIGNS.get(piece) or re.escape(piece)
