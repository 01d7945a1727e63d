"""Showing and reading numbers as each language writes them. All values are exact fractions."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from quizbank.text.languages import base_language, is_right_to_left, number_marks
from quizbank.text.regions import Region
from quizbank.text.safety import without_invisible_marks

SHOWN_DIGITS = 6
PERCENT_SIGNS = ("%", "٪")
LEFT_TO_RIGHT_MARK = "\u200e"
_EXACT_DIGITS = 12  # A value with no more is shown with them all. A physical constant has as many.
_LONGEST_WHOLE = 40  # Digits. More may be the noise of an irrational step.
_USUAL_POWERS = range(-4, 12)  # Outside them, zeros that only hold places give way to a power of ten.
_MANY_ZEROS = 6
_EVERYDAY = Context(_EXACT_DIGITS)
LARGEST_IN_FULL = 10**21  # Past any machine's integers, and past what a student would type out.
_LONGEST_NUMBER = 700
_SIGNS = str.maketrans("−–‐‑٪％⁄’،⋅∙•✕∗", "----%%/',···×*")
_RAISED, _LEVEL = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+"
FROM_SUPERSCRIPTS, TO_SUPERSCRIPTS = str.maketrans(_RAISED, _LEVEL), str.maketrans(_LEVEL, _RAISED)
SUPERSCRIPT = "[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+"
_POWER = rf"10(?: ?(?:\^|\*\*) ?[({{]? ?([-+]?) ?(\d+)(?: ?[)}}])?|({SUPERSCRIPT}))"
_TIMES_TEN = re.compile(rf"(?: ?(?:[×xX*·]|\\times|\\cdot) ?|(?<=\d) ){_POWER}")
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
    """Whole and written out, or of three digits at most."""
    return (value.denominator == 1 and not is_scientific(value)) or significant(value, 3) == value


def is_scientific(value: Fraction) -> bool:
    """Whether prose shows it with a power of ten."""
    return not _is_everyday(value) and _needs_power(_shown_digits(value))


def as_shown(value: Fraction) -> Fraction:
    """The value that `format_number` prints when it is given no precision."""
    return value if _is_everyday(value) else Fraction(_shown_digits(value))


def trimmed(number: Decimal) -> Decimal:
    """Without its last zeros."""
    return number.normalize(Context(len(number.as_tuple().digits)))


def _is_everyday(value: Fraction) -> bool:
    """Of eight digits and four places at most, as most are. It shows as it is, with no more work."""
    top, bottom = value.as_integer_ratio()
    return 10**4 % bottom == 0 and abs(top) < 10**8 * bottom


def _shown_digits(value: Fraction) -> Decimal:
    if value.denominator == 1:
        whole = trimmed(Decimal(value.numerator))
        if len(whole.as_tuple().digits) < _LONGEST_WHOLE and not _needs_power(whole):
            return whole
    exact = significant(value, _EXACT_DIGITS)
    return trimmed(exact if exact == value else significant(value, SHOWN_DIGITS))


def _needs_power(number: Decimal) -> bool:
    power = number.adjusted()
    return power not in _USUAL_POWERS and (power < 0 or int(number.as_tuple().exponent) >= _MANY_ZEROS)


def format_number(
    value: Fraction, language: str, region: Region, places: int | None = None, *, digits: int | None = None
) -> str:
    """To so many `places` or significant `digits`, zeros included. With `places` there is no power of ten."""
    if places is not None:
        return _written_out(Decimal(f"{rounded(value, places) * 10**places}e-{places}"), language, region)
    if digits is None and _is_everyday(value):
        return _written_out(_EVERYDAY.divide(*value.as_integer_ratio()), language, region)
    if digits is None or not value:
        number = _shown_digits(value)
    else:
        number = significant(value, digits)
        number = Context(digits).quantize(number, Decimal(f"1e{number.adjusted() + 1 - digits}"))
    sign, figures, exponent = number.as_tuple()
    hides_zero = figures[-1] == 0 and int(exponent) > 0  # 1200 does not show that it has three digits.
    # In code, `1e12` would make a float of an integer.
    is_integer = region is Region.CODE and int(exponent) >= 0 and abs(value) < LARGEST_IN_FULL
    if is_integer or not (hides_zero or _needs_power(number)):
        return _written_out(number, language, region)
    first, power = (
        _written_out(Decimal((sign, figures, 1 - len(figures))), language, region),
        number.adjusted(),
    )
    if region is Region.CODE:
        return f"{first}e{power}"
    if region is Region.MATHS:
        return rf"{first} \times 10^{{{power}}}"
    # Among Arabic words the pieces would change places, and the power would come before its ten.
    mark = LEFT_TO_RIGHT_MARK if is_right_to_left(language) else ""
    return f"{mark}{first} × 10{str(power).translate(TO_SUPERSCRIPTS)}"


def _written_out(number: Decimal, language: str, region: Region) -> str:
    whole, _, fraction = f"{number.copy_abs():f}".partition(".")
    marks = number_marks(language)
    minus, point = "-", "."
    if region is Region.PROSE:
        minus, point = "−", marks.decimal
        if len(whole) >= 5:
            whole = f"{int(whole):,}".replace(",", marks.group)
    elif region is Region.MATHS and marks.decimal == ",":
        point = "{,}"  # A bare comma would be set with a space after it.
    return (minus if number < 0 else "") + whole + (point + fraction if fraction else "")


def western_digits(text: str) -> str:
    return re.sub(r"(?![0-9])\d", lambda digit: str(unicodedata.decimal(digit[0])), text)


def plainly_typed(typed: str) -> str:
    """With one form of each digit, sign and space."""
    text = without_invisible_marks(typed)
    text = re.sub("[！-～]+", lambda forms: unicodedata.normalize("NFKC", forms[0]), text)
    return " ".join(western_digits(text).translate(_SIGNS).split())


def with_exponent(text: str) -> str:
    """A `plainly_typed` text, with `e24` for each way to write `× 10²⁴`."""
    text = re.sub(rf"^([-+]?)(?={_POWER})", r"\g<1>1×", text)
    text = re.sub(rf"(,\d+) ?\. ?(?={_POWER})", r"\1×", text)  # `1,8.10^24`, as in French.
    text = re.sub(r"(?<=\d) ?[eE] ?(?=[-+]?\d)", "e", text)
    return _TIMES_TEN.sub(lambda power: "e" + "".join(power.groups("")).translate(FROM_SUPERSCRIPTS), text)


def read_number(typed: str, language: str, *, in_percent: bool = False) -> tuple[Fraction, ...]:
    """Every value that `typed` may mean, and none if it is no number.

    With `in_percent` the answer is wanted in percent, so a typed sign changes nothing.
    """
    if len(typed) > _LONGEST_NUMBER:
        return ()
    text = with_exponent(plainly_typed(typed)).lower()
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
    is_normalised = exponent and re.fullmatch(r"\d[.,]\d+", digits)  # `1,807e24` is never 1807e24.
    if _is_grouped(digits) and not is_normalised:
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
