"""Showing and reading numbers as each language writes them. All values are exact fractions."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from quizbank.text.languages import base_language, number_marks
from quizbank.text.regions import Region
from quizbank.text.safety import without_invisible_marks

SHOWN_DIGITS = 6
PERCENT_SIGNS = ("%", "٪")
_LONGEST_NUMBER = 700
_SIGNS = str.maketrans("−–‐‑٪％⁄’،", "----%%/',")
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_TIMES_TEN = re.compile(r" ?[×x*·] ?10(?:(?:\^|\*\*) ?[({]?([-+]?\d+)[)}]?|([⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+))")
_NUMBER = re.compile(r"([-+]?) ?([0-9.,٫٬' ]+?)(?:e([-+]?[0-9]{1,3}))?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,٬' ])[0-9]{3}(?:\1[0-9]{3})*")
_INDIAN_GROUPED = re.compile(r"[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}")


def significant(value: Fraction, digits: int) -> Decimal:
    return Context(digits, ROUND_HALF_UP).divide(Decimal(value.numerator), Decimal(value.denominator))


def magnitude(value: Fraction) -> int:
    """The power of ten of the first digit."""
    return significant(value, 60).adjusted()


def rounded(value: Fraction, places: int = 0) -> Fraction:
    """Round with halves away from zero."""
    scale = Fraction(10) ** places
    size = int(abs(value) * scale + Fraction(1, 2)) / scale
    return -size if value < 0 else size


def is_short(value: Fraction) -> bool:
    """Whole, or of three digits at most."""
    return value.denominator == 1 or significant(value, 3) == value


def as_shown(value: Fraction) -> Fraction:
    """The value that `format_number` prints when it is given no places."""
    return value if value.denominator == 1 else Fraction(significant(value, SHOWN_DIGITS))


def format_number(value: Fraction, language: str, region: Region, places: int | None = None) -> str:
    if places is not None:
        digits = str(int(rounded(abs(value), places) * 10**places)).zfill(places + 1)
        whole, fraction = digits[: len(digits) - places], digits[len(digits) - places :]
    elif value.denominator == 1:
        whole, fraction = str(abs(value.numerator)), ""
    else:
        whole, _, fraction = f"{significant(abs(value), SHOWN_DIGITS):f}".partition(".")
        fraction = fraction.rstrip("0")

    marks = number_marks(language)
    minus, point = "-", "."
    if region is Region.PROSE:
        minus, point = "−", marks.decimal
        if len(whole) >= 5:
            whole = f"{int(whole):,}".replace(",", marks.group)
    elif region is Region.MATHS and marks.decimal == ",":
        point = "{,}"  # A bare comma would be set with a space after it.
    sign = minus if value < 0 and (whole + fraction).strip("0") else ""
    return sign + whole + (point + fraction if fraction else "")


def western_digits(text: str) -> str:
    return re.sub(r"(?![0-9])\d", lambda digit: str(unicodedata.decimal(digit[0])), text)


def read_number(typed: str, language: str, *, in_percent: bool = False) -> tuple[Fraction, ...]:
    """Every value that `typed` may mean, and none if it is no number.

    With `in_percent` the answer is wanted in percent, so a typed sign changes nothing.
    """
    if len(typed) > _LONGEST_NUMBER:
        return ()
    text = without_invisible_marks(typed)
    text = re.sub("[！-～]+", lambda forms: unicodedata.normalize("NFKC", forms[0]), text)
    text = " ".join(western_digits(text).translate(_SIGNS).lower().split())
    text = re.sub(r"^([-+]?)(?=10[\^⁻⁰¹²³⁴-⁹])", r"\g<1>1×", text)
    text = _TIMES_TEN.sub(lambda power: "e" + (power[1] or power[2]).translate(_SUPERSCRIPTS), text)
    text = re.sub(r"(?<=\d) ?(?=[¼-¾⅐-⅞])", " ", text)
    text = re.sub("[¼-¾⅐-⅞]", _spell_fraction, text)
    scale = Fraction(1, 100) if text.count("%") == 1 and not in_percent else 1
    text = text.removesuffix("%") if text.endswith("%") else text.removeprefix("%")

    if mixed := re.fullmatch(r"(-?)(\d+) ([1-9]\d?) ?/ ?([1-9]\d*)", text.strip()):
        whole, part = int(mixed[2]), Fraction(int(mixed[3]), int(mixed[4]))
        return ((-1 if mixed[1] else 1) * (whole + part) * scale,) if part < 1 else ()
    top, slash, bottom = text.partition("/")
    if slash and " " in top.lstrip("-+ ").strip():
        return ()  # `1 100/3` could be a mixed number, or a grouped one.
    divisors = _readings(bottom.strip(), language) if slash else [Fraction(1)]
    return tuple(
        value / divisor * scale
        for value in _readings(top.strip(), language)
        for divisor in divisors
        if divisor
    )


def _spell_fraction(character: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", character[0]).replace("⁄", "/")


def _readings(text: str, language: str) -> list[Fraction]:
    if not (parts := _NUMBER.fullmatch(text)):
        return []
    sign, digits, exponent = parts.groups()
    readings = []
    as_decimal = _with_decimal_mark(digits)
    if _is_grouped(digits):
        own_mark = number_marks(language).decimal
        if own_mark not in digits or as_decimal is None:
            readings.append(_digits_only(digits))
            # Those who write a decimal comma may have an English keypad, and in Arabic both marks are met.
            # But nobody pads a whole number to `25.000`.
            if (own_mark == "." and base_language(language) != "ar") or digits.endswith("000"):
                as_decimal = None
    if as_decimal is not None:
        readings.append(as_decimal)
    return [Fraction(f"{sign}{reading}e{exponent or 0}") for reading in readings]


def _with_decimal_mark(digits: str) -> str | None:
    """The reading in which the last point or comma, if there is one, is the decimal mark."""
    if digits.isdigit():
        return digits
    if not (parts := re.fullmatch(r"(.*)([.,٫])([0-9]*(?: [0-9]+)*)", digits)):
        return None
    whole, mark, fraction = parts.groups()
    if mark in whole or not (whole.isdigit() or _is_grouped(whole) or (fraction and not whole)):
        return None
    if " " in fraction and not re.fullmatch(r"(?:[0-9]{3} )+[0-9]{1,3}", fraction):
        return None
    return f"0{_digits_only(whole)}.{_digits_only(fraction)}0"


def _is_grouped(digits: str) -> bool:
    return bool(_GROUPED.fullmatch(digits) or _INDIAN_GROUPED.fullmatch(digits))


def _digits_only(text: str) -> str:
    return re.sub("[^0-9]", "", text)


def percent(share: float, language: str) -> str:
    space = "\xa0" if base_language(language) in ("fr", "nb") else ""
    return f"{share * 100:.0f}{space}%"
