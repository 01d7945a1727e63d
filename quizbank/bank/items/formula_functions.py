"""The operators and functions of formulas, on exact fractions of bounded size."""

import ast
import math
import operator
import statistics
from collections.abc import Callable
from decimal import Context, Decimal
from fractions import Fraction
from functools import partial, reduce
from typing import Any

from quizbank.text.numbers import rounded, significant

_WORKING_DIGITS = 60
_TRUSTED_DIGITS = 40
_LARGEST_EXACT_DENOMINATOR = 10**_TRUSTED_DIGITS
_TRIGONOMETRIC_PLACES = 14
_NORMAL_DIGITS = 12
_MOST_VALUES = 1000
_LARGEST_POWER = 300
_LARGEST = 10**_LARGEST_POWER
_CONTEXT = Context(_WORKING_DIGITS, Emax=_LARGEST_POWER, Emin=-_LARGEST_POWER)

PI = Fraction("3.14159265358979323846264338327950288419716939937510582097494")


def settled(value: Any) -> Any:
    """Without the last digits of an irrational step, so that `sqrt(2) ** 2` is 2."""
    if type(value) is Fraction and value.denominator > _LARGEST_EXACT_DENOMINATOR:
        return Fraction(significant(value, _TRUSTED_DIGITS))
    return value


def bounded(value: Any) -> Fraction:
    if type(value) is not Fraction:
        if not isinstance(value, int):
            raise TypeError
        value = Fraction(value)
    number: Fraction = value
    top, bottom = number.as_integer_ratio()
    if abs(top) > _LARGEST and abs(top) > _LARGEST * bottom:
        raise OverflowError
    return Fraction(_decimal(number)) if bottom > _LARGEST else number


def _decimal(value: Fraction) -> Decimal:
    return _CONTEXT.divide(Decimal(value.numerator), Decimal(value.denominator))


def _add(left: Fraction, right: Fraction) -> Fraction:
    total = left + right
    has_noise = total.denominator > _LARGEST_EXACT_DENOMINATOR
    return Fraction(0) if has_noise and settled(left) == settled(-right) else total


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    exponent = settled(exponent)
    digits = max(base.numerator.bit_length(), base.denominator.bit_length())
    if exponent.denominator == 1 and abs(exponent) * digits < 10_000:
        return base ** int(exponent)
    return Fraction(_CONTEXT.power(_decimal(base), _decimal(exponent)))


def _round(value: Fraction, places: Fraction = Fraction(0)) -> Fraction:
    if places.denominator != 1 or abs(places) > _LARGEST_POWER:
        raise ValueError
    return rounded(value, int(places))


def _count(value: Fraction) -> int:
    if value.denominator != 1 or value < 0:
        raise ValueError
    return int(value)


def _factorial(value: Fraction) -> int:
    if value > _LARGEST_POWER:  # Too large already, and slow to find so.
        raise OverflowError
    return math.factorial(_count(value))


def _comb(things: Fraction, chosen: Fraction) -> int:
    n, k = _count(things), _count(chosen)
    fewer = min(k, n - k)
    if fewer > 0 and fewer * math.log10(n / fewer) > _LARGEST_POWER:  # It is at least (n / k) ** k.
        raise OverflowError
    return math.comb(n, k)


def _variance(values: list[Fraction], *, is_sample: bool) -> Fraction:
    """Bounded at each step, since a sum of unlike fractions grows with every term."""
    if len(values) > _MOST_VALUES:
        raise OverflowError
    add = OPERATORS[ast.Add]
    mean = reduce(add, values) / len(values)
    squares: Fraction = reduce(add, (add(value, -mean) ** 2 for value in values))
    return squares / (len(values) - 1 if is_sample else len(values))


def _deviation(values: list[Fraction], *, is_sample: bool) -> Fraction:
    return Fraction(_CONTEXT.sqrt(_decimal(_variance(values, is_sample=is_sample))))


def _normal_cdf(value: Fraction, mean: Fraction = Fraction(0), sd: Fraction = Fraction(1)) -> Fraction:
    """From the smaller tail, so that `1 - normal_cdf(8)` keeps its digits."""
    if sd <= 0:
        raise ValueError
    tail = _from_float(math.erfc(abs(value - mean) / sd / math.sqrt(2)) / 2)
    return tail if value < mean else 1 - tail


def _normal_inv(share: Fraction, mean: Fraction = Fraction(0), sd: Fraction = Fraction(1)) -> Fraction:
    if sd <= 0:
        raise ValueError
    below = _from_float(statistics.NormalDist().inv_cdf(float(min(share, 1 - share))))
    return mean + sd * (below if share < 1 - share else -below)


def _from_float(value: float) -> Fraction:
    return Fraction(significant(Fraction(value), _NORMAL_DIGITS))


def _numeric(function: Callable[..., Any]) -> Callable[..., Fraction]:
    return lambda *values: bounded(function(*map(bounded, values)))


def _stepwise(function: Callable[..., Any]) -> Callable[..., Fraction]:
    """For functions that jump, where noise in the last digit would change the result."""
    return _numeric(lambda *values: function(*map(settled, values)))


def _irrational(function: Callable[[Decimal], Decimal]) -> Callable[..., Fraction]:
    return _numeric(lambda value: Fraction(function(_decimal(value))))


def _trigonometric(function: Callable[[float], float]) -> Callable[..., Fraction]:
    """In radians. Rounded, so that `sin(pi)` is 0 and `tan(pi / 2)` has no value."""

    def rounded_result(value: Fraction) -> Fraction:
        if abs(result := function(float(value))) > 10**_TRIGONOMETRIC_PLACES:
            raise OverflowError
        return Fraction(f"{result:.{_TRIGONOMETRIC_PLACES}f}")

    return _numeric(rounded_result)


def _over_many(function: Callable[[list[Fraction]], Any]) -> Callable[..., Fraction]:
    """Takes `mean(a, b)` and `mean([a, b])` alike."""
    return lambda *values: bounded(
        function(
            [bounded(one) for value in values for one in (value if isinstance(value, list) else [value])]
        )
    )


def _comparison(function: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    return lambda left, right: function(settled(left), settled(right))


OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: _numeric(_add),
    ast.Sub: _numeric(lambda left, right: _add(left, -right)),
    ast.Mult: _numeric(operator.mul),
    ast.Div: _numeric(operator.truediv),
    ast.FloorDiv: _stepwise(operator.floordiv),
    ast.Mod: _stepwise(operator.mod),
    ast.Pow: _numeric(_power),
    ast.USub: _numeric(operator.neg),
    ast.UAdd: _numeric(operator.pos),
    ast.Not: operator.not_,
    ast.Eq: _comparison(operator.eq),
    ast.NotEq: _comparison(operator.ne),
    ast.Lt: _comparison(operator.lt),
    ast.LtE: _comparison(operator.le),
    ast.Gt: _comparison(operator.gt),
    ast.GtE: _comparison(operator.ge),
}
FUNCTIONS: dict[str, Callable[..., Fraction]] = {
    "abs": _numeric(abs),
    "sqrt": _irrational(_CONTEXT.sqrt),
    "exp": _irrational(_CONTEXT.exp),
    "ln": _irrational(_CONTEXT.ln),
    "log10": _irrational(_CONTEXT.log10),
    "log2": _irrational(lambda value: _CONTEXT.divide(_CONTEXT.ln(value), _CONTEXT.ln(Decimal(2)))),
    **{name: _trigonometric(getattr(math, name)) for name in ("sin", "cos", "tan", "asin", "acos", "atan")},
    "round": _stepwise(_round),
    "floor": _stepwise(math.floor),
    "ceil": _stepwise(math.ceil),
    "min": _over_many(min),
    "max": _over_many(max),
    "sum": _over_many(sum),
    "mean": _over_many(statistics.mean),
    "median": _over_many(statistics.median),
    "var": _over_many(partial(_variance, is_sample=True)),
    "sd": _over_many(partial(_deviation, is_sample=True)),
    "var_pop": _over_many(partial(_variance, is_sample=False)),
    "sd_pop": _over_many(partial(_deviation, is_sample=False)),
    "factorial": _stepwise(_factorial),
    "comb": _stepwise(_comb),
    "normal_cdf": _numeric(_normal_cdf),
    "normal_inv": _numeric(_normal_inv),
}
