"""The number in a typed line, with the name or the unit that may stand beside it."""

import re
import unicodedata
from fractions import Fraction

from quizbank.model.items import NumberKey
from quizbank.model.units import unit_patterns
from quizbank.text.likeness import Likeness
from quizbank.text.numbers import (
    PERCENT_SIGNS,
    magnitude,
    plainly_typed,
    read_number,
    with_exponent,
)

_NAME = re.compile(r"^\s*(?:[^\W\d][^=≈]{0,30})?[=≈]\s*")  # As in `p = 17`.
_WITH_UNIT = re.compile(
    r"\s*([-−]?)\s*([^\d\s.,+−-]*)\s*(.*?\d(?:e[-+]?\d+)?+)\s*([^\d\s.,]\S*(?: \D+)?)?\s*"
)
_UNIT_AFTER = re.compile(r"(.*?\d(?:e[-+]?\d+)?+) ?(?!e[-+]?$)(?:[^\W\d]|[°$€£]).*")
_SIGN_NAMES = {"€": "euro|ευρώ|يورو", "$": "dollar|δολάρ|دولار", "£": "pound|livre|pund"}
_PERCENT = re.compile("[%٪]|per ?cent|pour ?cent|prosent|ποσοστό|τοις εκατό|مئوي|بالمئة", re.IGNORECASE)
_OTHER_UNITS = (60, 100, 1000, 10**6, 10**9)
_FEWEST_DIGITS = 3


def number_likeness(key: NumberKey, typed: str, question: str, language: str) -> Likeness | None:
    """None if `typed` is no number, or has a unit that neither the key nor the `question` uses."""
    typed = plainly_typed(_NAME.sub("", typed))
    values = _with_own_unit(typed, key, language)
    has_other_unit = not values and not key.unit
    if has_other_unit:
        values = _with_unit_from(question, typed, language)
    if not values:
        return None
    if any(map(key.accepts, values)):
        return Likeness.RIGHT
    is_share = not key.unit and any(sign in typed for sign in PERCENT_SIGNS)
    if in_percent := [100 * value for value in values if is_share and key.accepts(100 * value)]:
        return Likeness.RIGHT if _PERCENT.search(question) and abs(in_percent[0]) > 1 else Likeness.CLOSE
    # `2 h` may be right for 120 where the question speaks of both hours and minutes.
    scales = [scale for size in _OTHER_UNITS for scale in (size, Fraction(1, size))] if has_other_unit else []
    is_close = any(
        value in roundings(key) or any(key.accepts(value * scale) for scale in scales) for value in values
    )
    return Likeness.CLOSE if is_close else Likeness.WRONG


def roundings(key: NumberKey) -> set[Fraction]:
    """Of an exact answer, to three digits or more. A half may go either way."""
    found = set()
    for value in (low for low, high in key.ranges if low == high != 0 and key.is_exact):
        unit = Fraction(10) ** (magnitude(value) + 1 - _FEWEST_DIGITS)
        while value % unit and unit > abs(value) / 10**40:
            below = value // unit * unit
            found |= {each for each in (below, below + unit) if abs(each - value) <= unit / 2}
            unit /= 10
    return found


def has_unit(typed: str, language: str) -> bool:
    """Whether it is a number and then a word or a sign."""
    found = _UNIT_AFTER.fullmatch(with_exponent(plainly_typed(_NAME.sub("", typed[:200]))))
    return bool(found and read_number(found[1], language))


def _with_own_unit(typed: str, key: NumberKey, language: str) -> tuple[Fraction, ...]:
    candidates = []
    for pattern in unit_patterns(key):
        if (bare := re.sub(rf"^(-?) ?{pattern}|{pattern}$", r"\1", typed, count=1)) != typed:
            candidates.append(bare)
    for candidate in [*candidates, typed]:  # The unit comes off first, since `×10³` also reads as a number.
        if values := read_number(candidate, language, in_percent=key.unit in PERCENT_SIGNS):
            return values
    return ()


def _with_unit_from(question: str, typed: str, language: str) -> tuple[Fraction, ...]:
    if len(typed) > 200 or not (found := _WITH_UNIT.fullmatch(with_exponent(typed))):
        return ()
    sign, before, number, after = found.groups("")
    if not all(_is_used(unit, question) for unit in f"{before} {after.rstrip('.')}".split()):
        return ()
    return read_number(sign + number, language)


def _is_used(unit: str, question: str) -> bool:
    """A longer unit may be shortened or put in the plural, as in `min` and `minutes`."""
    # A formula's dollars and letters are no units: `3x` is not 3.
    prose = unicodedata.normalize(
        "NFKC", re.sub(r"(?<![\\\d])\$(?!\s)[^$]+(?<![\s\\])\$(?!\d)", " ", question)
    )
    unit = unicodedata.normalize("NFKC", unit).replace("^", "")
    if unit in _SIGN_NAMES and re.search(_SIGN_NAMES[unit], prose, re.IGNORECASE):
        return True
    if not unit[0].isalpha():
        return all(unicodedata.category(each) == "Sc" or each in "°CF" for each in unit) and unit in prose
    if len(unit) < 3:
        return bool(re.search(rf"(?<![^\W\d]){re.escape(unit)}(?![^\W\d])", prose))
    return bool(re.search(rf"(?<![^\W\d]){re.escape(unit.removesuffix('s'))}", prose, re.IGNORECASE))
