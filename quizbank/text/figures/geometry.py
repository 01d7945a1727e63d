"""A figure once its formulas are worked out: all that a painter needs, whatever the size."""

import base64
import json
import math
import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

Position = tuple[float, float]  # Across and up. The plot runs from 0 to 1 both ways.
Stroke = Sequence[Position]

_FAR = 1e9  # In plots' lengths. Further than this, the arithmetic of clipping would fail.


class Axis(NamedTuple):
    low: float
    high: float
    label: str = ""
    log: bool = False
    step: float = 0  # The least distance between ticks.
    has_ticks: bool = True
    categories: Sequence[str] = ()  # They stand at 1, 2, 3 and so on.

    def share(self, value: float) -> float:
        """How far along the axis a value lies."""
        low, high = self.low, self.high
        if self.log:
            if value <= 0:
                return -_FAR
            low, high, value = math.log10(low), math.log10(high), math.log10(value)
        return min(max((value - low) / (high - low), -_FAR), _FAR)

    def value(self, share: float) -> float:
        if self.log:
            return math.pow(self.low, 1 - share) * math.pow(self.high, share)
        return self.low * (1 - share) + self.high * share


class Point(NamedTuple):
    """In the axes' own units."""

    x: float
    y: float
    name: str = ""


class Layer(NamedTuple):
    kind: str  # points, curve, line or bars.
    label: str = ""
    colour: str = "blue"
    mark: str = "none"
    style: str = "solid"
    points: Sequence[Point] = ()  # Of a curve, a few that tell its course in words.
    strokes: Sequence[Stroke] = ()  # Of points, their residuals.
    is_filled: bool = False


class Figure(NamedTuple):
    language: str
    x: Axis
    y: Axis
    layers: Sequence[Layer]
    is_square: bool = False

    def position(self, point: Point) -> Position:
        return self.x.share(point.x), self.y.share(point.y)

    def marked(self, layer: Layer) -> list[tuple[Position, str]]:
        """Where a layer's marks and names stand."""
        placed = ((self.position(point), point.name) for point in layer.points)
        return [one for one in placed if layer.kind in ("points", "line") and is_inside(one[0])]

    @property
    def bars(self) -> list[Layer]:
        return [layer for layer in self.layers if layer.kind == "bars"]

    @property
    def baseline(self) -> float:
        """The height from which bars and shading rise."""
        return min(max(self.y.share(0), 0), 1)


def is_inside(position: Position) -> bool:
    return all(-1e-9 <= share <= 1 + 1e-9 for share in position)


def packed(figure: Figure) -> str:
    """In characters that mean nothing to Markdown."""
    text = json.dumps(figure, separators=(",", ":"))
    return base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


@lru_cache(maxsize=64)
def unpacked(geometry: str) -> Figure:
    language, x, y, layers, is_square = json.loads(zlib.decompress(base64.urlsafe_b64decode(geometry + "==")))
    read = (
        layer._replace(points=[Point(*one) for one in layer.points]) for layer in map(Layer._make, layers)
    )
    return Figure(language, Axis(*x), Axis(*y), list(read), is_square)
