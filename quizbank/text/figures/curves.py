"""Tracing a function as strokes, broken where it jumps or has no value, and cutting strokes to the plot."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from quizbank.text.figures.geometry import Position, Stroke

# From a share of the x axis to a height. None where there is none.
Function = Callable[[float], float | None]
Sample = tuple[float, float | None]

_INTERVALS = 120
_HALVINGS = 14
_JUMP = 0.02  # Of the plot's height. A steeper piece is looked at more closely.
_MOST_LOOKS = 1500  # So that a function that jumps everywhere costs no more than a few that do not.
_UNSEEN = 0.0007  # A bend smaller than this share of the plot is left out.
_TAIL = 0.06  # The share of a curve that may run off the plot towards a pole.


def sampled(function: Function, start: float, end: float) -> list[Sample]:
    shares = (start + (end - start) * index / _INTERVALS for index in range(_INTERVALS + 1))
    return [(share, function(share)) for share in shares]


def extent(function: Function, samples: Sequence[Sample]) -> list[float]:
    """The lowest and highest values worth showing, or none. The values near a pole are not."""
    sizes = [abs(value or 0) for _, value in samples]

    def is_on_pole(index: int) -> bool:
        """Rounding leaves it a huge value in place of none."""
        beside = max(sizes[max(index - 1, 0) : index] + sizes[index + 1 : index + 2])
        return 0 < beside < sizes[index] / 1e6

    known = sorted((one, at) for at, (_, one) in enumerate(samples) if one is not None and not is_on_pole(at))
    if not known:
        return []
    spread, tail = known[-1][0] - known[0][0], int(len(known) * _TAIL)

    def bound(sign: int, ranked: list[tuple[float, int]]) -> float:
        value, index = ranked[0]
        start, end = samples[max(index - 1, 0)][0], samples[min(index + 1, len(samples) - 1)][0]
        peak = _peak(function, start, end, sign, sign * value)
        return ranked[tail][0] if peak - sign * value > 10 * spread else value

    return [bound(-1, known), bound(1, known[::-1])]


def _peak(function: Function, start: float, end: float, sign: int, best: float) -> float:
    for _ in range(5):
        step = (end - start) / 8
        shares = [start + step * index for index in range(9)]
        found = [(sign * value, share) for share in shares if (value := function(share)) is not None]
        if not found:
            break
        best, share = max(found)
        start, end = max(share - step, start), min(share + step, end)
    return best


def traced(function: Function, samples: Sequence[Sample]) -> list[Stroke]:
    """The heights are shares of the y axis."""
    looks = 0

    def between(left: Sample, right: Sample, halvings: int) -> Iterator[Sample]:
        nonlocal looks
        (start, first), (end, last) = left, right
        if first is None or last is None:
            if first is last:
                return
        elif abs(last - first) < _JUMP or min(first, last) > 1 or max(first, last) < 0:
            return
        if not halvings:
            yield start, None
        elif (looks := looks + 1) < _MOST_LOOKS:
            middle = (start + end) / 2, function((start + end) / 2)
            yield from between(left, middle, halvings - 1)
            yield middle
            yield from between(middle, right, halvings - 1)

    closer = (one for left, right in pairwise(samples) for one in (*between(left, right, _HALVINGS), right))
    strokes: list[list[Position]] = [[]]
    for share, height in (samples[0], *closer):
        if height is None:
            strokes.append([])
        else:
            strokes[-1].append((share, height))
    return [_simplified(stroke) for stroke in strokes if len(stroke) > 1]


def _simplified(stroke: Stroke) -> Stroke:
    """By Ramer, Douglas and Peucker's method."""
    kept, pieces = {0, len(stroke) - 1}, [(0, len(stroke) - 1)]
    while pieces:
        first, last = pieces.pop()
        (x0, y0), (x1, y1) = stroke[first], stroke[last]
        areas = [abs((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) for x, y in stroke[first + 1 : last]]
        if areas and max(areas) > _UNSEEN * math.hypot(x1 - x0, y1 - y0):
            kept.add(furthest := first + 1 + areas.index(max(areas)))
            pieces += [(first, furthest), (furthest, last)]
    return [stroke[index] for index in sorted(kept)]


def clipped(strokes: Iterable[Stroke]) -> list[Stroke]:
    """The parts inside the plot, rounded to what can be seen."""
    parts: list[list[Position]] = []
    for stroke in strokes:
        for piece in filter(None, (_inside(*ends) for ends in pairwise(stroke))):
            start, end = ((round(x, 4), round(y, 4)) for x, y in piece)
            if parts and parts[-1][-1] == start:
                parts[-1].append(end)
            else:
                parts.append([start, end])
    return list(parts)


def _inside(start: Position, end: Position) -> Stroke:
    enters, leaves = 0.0, 1.0
    for first, last in zip(start, end, strict=True):
        if first != last:
            near, far = sorted((edge - first) / (last - first) for edge in (-1e-9, 1 + 1e-9))
            enters, leaves = max(enters, near), min(leaves, far)
        elif not -1e-9 <= first <= 1 + 1e-9:
            return []
    (x0, y0), (x1, y1) = start, end
    return [(x0 + (x1 - x0) * at, y0 + (y1 - y0) * at) for at in (enters, leaves) if enters < leaves]


def height_at(stroke: Stroke, across: float) -> float | None:
    for (x0, y0), (x1, y1) in pairwise(stroke):
        if x0 != x1 and min(x0, x1) <= across <= max(x0, x1):
            return y0 + (y1 - y0) * (across - x0) / (x1 - x0)
    return None
