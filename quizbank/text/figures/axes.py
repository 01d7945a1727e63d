"""Round ranges and round ticks, and room for the names of categories."""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from quizbank.text.figures.geometry import Axis
from quizbank.text.numbers import LEFT_TO_RIGHT_MARK, TO_SUPERSCRIPTS, format_number
from quizbank.text.regions import Region

_MOST_INTERVALS = 12
_SLACK = 1e-6  # Of a step, for the noise in floats.
_MOST_PLACES = 6


class Ticks(NamedTuple):
    gap: float  # Between two of them, as a share of the axis.
    labels: list[tuple[float, str]]  # Each at its share of the axis.
    blemish: float = 0  # Above 0 where others would look rounder.


def round_range(low: float, high: float, log: bool) -> tuple[float, float]:
    """The nearest round numbers that take in both."""
    if log:
        first, last = math.floor(math.log10(low) + _SLACK), math.ceil(math.log10(high) - _SLACK)
        return 10.0**first, 10.0 ** max(last, first + 1)
    step = next(step for step in _steps((high - low) / 7) if not _is_quarter(step))
    return float(math.floor(low / step + _SLACK) * step), float(math.ceil(high / step - _SLACK) * step)


def shown(value: float, language: str) -> str:
    return _number(Fraction(f"{value:.12g}"), language)


def _number(value: Fraction, language: str, places: int | None = None) -> str:
    """It never stands among words, so it needs no mark of direction."""
    return format_number(value, language, Region.PROSE, places).removeprefix(LEFT_TO_RIGHT_MARK)


def choose_ticks(axis: Axis, language: str, cost: Callable[[Ticks], float]) -> Ticks:
    """The round ticks that cost a painter least. Those that it has no room for cost infinity."""
    if axis.categories:
        places = [(axis.share(at), name) for at, name in enumerate(axis.categories, 1)]
        return Ticks(1 / (axis.high - axis.low), places)
    if not axis.has_ticks:
        return Ticks(1, [])
    ends = Ticks(1, [(0, shown(axis.low, language)), (1, shown(axis.high, language))])
    costs = [(cost(ticks) + ticks.blemish, ticks) for ticks in _candidates(axis, language)]
    least, best = min(costs, default=(math.inf, ends))
    return best if least < math.inf else ends


def finest_ticks(axis: Axis) -> list[float]:
    """As shares of the axis."""
    return [share for share, _ in next(_candidates(axis, "en"), Ticks(1, [])).labels]


def _candidates(axis: Axis, language: str) -> Iterator[Ticks]:
    low, high = (math.log10(axis.low), math.log10(axis.high)) if axis.log else (axis.low, axis.high)
    least = (high - low) / _MOST_INTERVALS
    unit = Fraction(1 if axis.log else str(axis.step) if axis.step > least * _SLACK else 0)
    for step in (unit * times for times in _steps(max(least / unit, 1))) if unit else _steps(least):
        if step > (high - low) * (1 + _SLACK):
            return
        counts = range(math.ceil(low / step - _SLACK), math.floor(high / step + _SLACK) + 1)
        if len(counts) < 2 or (unit and (step / unit).denominator > 1):
            continue
        values = [count * step for count in counts]
        texts = _powers(values, language) if axis.log else _numbers(values, language)
        shares = [(float(value) - low) / (high - low) for value in values]
        bare_ends = sum(share > _SLACK for share in (shares[0], 1 - shares[-1]))
        blemish = 0.15 * bare_ends + (0.2 if _is_quarter(step) else 0) + (0.5 if len(counts) < 3 else 0)
        yield Ticks(float(step) / (high - low), list(zip(shares, texts, strict=True)), blemish)


def _steps(least: float) -> Iterator[Fraction]:
    """1, 2, 2.5, 5, 10 and so on, from `least` up."""
    power = Fraction(10) ** math.floor(math.log10(least))
    while True:
        steps = (power * times for times in (1, 2, Fraction(5, 2), 5))
        yield from (step for step in steps if step >= least * (1 - _SLACK))
        power *= 10


def _is_quarter(step: Fraction) -> bool:
    return f"{float(step):e}".startswith("2.5")


def _numbers(values: list[Fraction], language: str) -> list[str]:
    """All to the same number of places."""
    enough = (n for n in range(1, _MOST_PLACES + 1) if all((v * 10**n).denominator == 1 for v in values))
    places = None if all(value.denominator == 1 for value in values) else next(enough, None)
    return [_number(value, language, places) if value else "0" for value in values]


def _powers(exponents: list[Fraction], language: str) -> list[str]:
    if all(-3 <= exponent <= 4 for exponent in exponents):
        return [shown(10.0 ** int(exponent), language) for exponent in exponents]
    return ["10" + str(exponent).translate(TO_SUPERSCRIPTS) for exponent in exponents]


def broken(text: str, room: float, width_of: Callable[[str], float]) -> list[str]:
    """As lines, broken only at spaces."""
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def stacked_names(names: Sequence[str], slot: float, width_of: Callable[[str], float]) -> list[list[str]]:
    """The lines under each tick. Names too wide for their slot take turns on several lines."""
    room = slot - width_of(" ")
    stacks = [broken(name, room, width_of) for name in names]
    if all(width_of(line) <= room for lines in stacks for line in lines):
        return stacks
    turns = math.ceil((max(map(width_of, names)) + width_of(" ")) / slot)
    return [[""] * (index % turns) + [name] for index, name in enumerate(names)]
