"""A figure as SVG. It takes the page's colour for text, and needs no style sheet, script or id."""

import math
import unicodedata
from collections.abc import Iterator
from html import escape
from itertools import pairwise

from quizbank.text.figures.axes import Ticks, broken, choose_ticks, stacked_names
from quizbank.text.figures.colours import COLOURS
from quizbank.text.figures.geometry import Figure, Layer, Position, Stroke
from quizbank.text.figures.words import in_words
from quizbank.text.languages import is_right_to_left

_WIDTH = 340  # About a phone's, so that the text is its nominal size there.
_FONT = 13
_LINE = 16
_SAMPLE = 26  # The length of a line in the legend.
_DASHES = {"dashed": "6 5", "dotted": ".1 4.5"}
_SOLID_MARKS = {
    "dot": "m-3.8 0a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0-7.6 0",
    "triangle": "m0-5.2 4.8 8.4h-9.6z",
    "square": "m-3.5-3.5h7v7h-7z",
    "diamond": "m0-5 5 5-5 5-5-5z",
}
_OPEN_MARKS = {
    "cross": "m-3.6-3.6 7.2 7.2m0-7.2-7.2 7.2",
    "plus": "m-5 0h10m-5-5v10",
    "ring": "m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
}
# For each layer of bars: how strong its fill is, and which ways it is hatched.
_TEXTURES = ((1, ""), (0.2, "/"), (0.3, ""), (0.15, "-"), (0.1, "/-"), (0, ""))


def to_svg(figure: Figure, description: str) -> str:
    page = _Page(figure)
    told = ". ".join([description.rstrip("."), *in_words(figure)])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="figure" viewBox="0 0 {_WIDTH} {page.height:.0f}" '
        f'role="img" aria-label="{escape(told)}" font-size="{_FONT}" font-weight="400" fill="currentColor" '
        'direction="ltr" style="display:block;width:26em;max-width:100%;margin:.5em auto;overflow:visible">'
        f"{''.join(page.parts)}</svg>"
    )


def _width(text: str) -> float:
    """A guess, since the font is the reader's."""

    def in_ems(char: str) -> float:
        if unicodedata.combining(char):
            return 0
        if unicodedata.east_asian_width(char) in "WF":
            return 1
        return 0.33 if char in " .,:;il'()\xa0\u202f" else 0.7 if char.isupper() else 0.58

    return _FONT * sum(map(in_ems, text))


def _text(text: str, x: float, y: float, anchor: str = "middle", more: str = "") -> str:
    """`y` is the middle of the letters, and `start` is always the left."""
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        anchor, more = {"start": "end", "end": "start"}.get(anchor, anchor), f'{more} direction="rtl"'
    # The joiner keeps MathJax from reading `\(` as the start of a formula.
    safe = escape(text).replace("\\", "\\\u2060").replace("$", "$\u2060")
    return f'<text x="{x:.1f}" y="{y + 0.35 * _FONT:.1f}" text-anchor="{anchor}"{more}>{safe}</text>'


def _through(stroke: Stroke) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in stroke)


def _stroked(path: str, colour: str, width: float, more: str = "") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"{more}/>' if path else ""


def _line(path: str, layer: Layer) -> str:
    dashes = _DASHES.get(layer.style, "none")
    width = 4 if layer.style == "thick" else 1.4 if layer.colour == "grey" else 2
    more = f' stroke-dasharray="{dashes}" stroke-linecap="round" stroke-linejoin="round"'
    return _stroked(path, COLOURS[layer.colour], width, more)


def _marks(positions: list[Position], layer: Layer) -> str:
    shape = _SOLID_MARKS.get(layer.mark) or _OPEN_MARKS.get(layer.mark)
    path = "".join(_through([position]) + shape for position in positions) if shape else ""
    if layer.mark in _SOLID_MARKS:
        return f'<path d="{path}" fill="{COLOURS[layer.colour]}"/>'
    return _stroked(path, COLOURS[layer.colour], 1.8)


def _bar(left: float, top: float, width: float, height: float, layer: Layer, texture: int) -> str:
    (opacity, hatching), colour = _TEXTURES[texture % len(_TEXTURES)], COLOURS[layer.colour]
    lines: list[Stroke] = []
    if "/" in hatching:
        for reach in range(6, int(width + height), 6):
            down, across = min(reach, height), min(reach, width)
            lines.append([(left + reach - down, top + down), (left + across, top + reach - across)])
    if "-" in hatching:
        lines += [[(left, top + down), (left + width, top + down)] for down in range(4, int(height), 4)]
    return (
        f'<rect x="{left:.1f}" y="{top:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{colour}" '
        f'fill-opacity="{opacity}" stroke="{colour}"/>{_stroked("".join(map(_through, lines)), colour, 1)}'
    )


class _Page:
    """Lays a figure out from the top: the plot, the x axis, and then the legend."""

    def __init__(self, figure: Figure) -> None:
        self._figure, language = figure, figure.language
        self._top, self._tall = 10.0, 230.0 if figure.is_square else 180.0
        y_ticks = choose_ticks(figure.y, language, lambda ticks: abs(math.log(ticks.gap * self._tall / 38)))
        y_label = broken(figure.y.label, self._tall + _LINE, _width)
        numbers = max((_width(text) + 8 for _, text in y_ticks.labels), default=0)
        margin = min(len(y_label) * _LINE + numbers + 6, _WIDTH / 2)
        self._wide = _WIDTH - margin - 14
        if figure.is_square:
            self._wide = self._tall = min(self._wide, self._tall)
        self._left = margin + (_WIDTH - margin - 14 - self._wide) / 2
        x_ticks = choose_ticks(figure.x, language, self._cost_across)

        self.parts = list(self._axes(x_ticks, y_ticks))
        for index, line in enumerate(y_label):
            across = self._left - margin + (index + 0.5) * _LINE
            self.parts.append(
                _text(line, -self._top - self._tall / 2, across, more=' transform="rotate(-90)"')
            )
        self.parts += self._layers(x_ticks.gap * self._wide)
        self.parts += self._names()
        self.height = self._top + self._tall + 6
        self._add_x_labels(x_ticks)
        self._add_legend()

    def _at(self, position: Position) -> Position:
        return self._left + position[0] * self._wide, self._top + (1 - position[1]) * self._tall

    def _path(self, *strokes: Stroke) -> str:
        return "".join(_through([self._at(position) for position in stroke]) for stroke in strokes)

    def _cost_across(self, ticks: Ticks) -> float:
        apart = ticks.gap * self._wide
        fits = apart > max(_width(text) for _, text in ticks.labels) + 10
        return abs(math.log(apart / 52)) if fits else math.inf

    def _axes(self, x_ticks: Ticks, y_ticks: Ticks) -> Iterator[str]:
        across = [] if self._figure.x.categories else [share for share, _ in x_ticks.labels]
        up = [share for share, _ in y_ticks.labels]
        grid = self._path(*([(at, 0), (at, 1)] for at in across), *([(0, at), (1, at)] for at in up))
        yield _stroked(grid, "currentColor", 1, ' opacity=".1"')
        base = self._figure.baseline if self._figure.bars else 0
        lines = self._path([(0, 1), (0, 0), (1, 0)], [(0, base), (1, base)])
        lines += "".join(self._path([(at, 0)]) + "v4" for at in across)
        lines += "".join(self._path([(0, at)]) + "h-4" for at in up)
        yield _stroked(lines, "currentColor", 1, ' opacity=".65"')
        for share, text in y_ticks.labels:
            yield _text(text, self._left - 7, self._at((0, share))[1], "end", ' opacity=".8"')

    def _layers(self, slot: float) -> Iterator[str]:
        figure, base = self._figure, self._figure.baseline
        for texture, layer in enumerate(figure.bars):
            thickness = min(0.74 * slot / len(figure.bars), 48)
            for across, up in map(figure.position, layer.points):
                middle, top = self._at((across, max(up, base)))
                left, gap = middle + thickness * (texture - len(figure.bars) / 2), min(thickness / 6, 1.2)
                yield _bar(left + gap, top, thickness - 2 * gap, abs(up - base) * self._tall, layer, texture)
        for layer in figure.layers:
            if layer.is_filled:
                areas = self._path(*([(one[0][0], base), *one, (one[-1][0], base)] for one in layer.strokes))
                yield _shaded(areas, layer)
        for layer in figure.layers:
            path = self._path(*layer.strokes)
            yield _stroked(path, COLOURS[layer.colour], 1.1) if layer.kind == "points" else _line(path, layer)
        for layer in figure.layers:
            yield _marks([self._at(position) for position, _ in figure.marked(layer)], layer)

    def _names(self) -> Iterator[str]:
        """Each beside its point, where it covers least."""
        figure = self._figure
        marked = [(self._at(at), name, one) for one in figure.layers for at, name in figure.marked(one)]
        if not any(name for _, name, _ in marked):
            return
        inked = [(position, 10) for position, _, layer in marked if layer.mark != "none"]
        for stroke in (stroke for layer in figure.layers for stroke in layer.strokes):
            for start, end in pairwise(map(self._at, stroke)):
                inked += ((position, 1) for position in _along(start, end))
        for (x, y), name, layer in (one for one in marked if one[1]):
            half = _width(name) / 2
            offsets = [(half + 8, 0), (0, -14), (-half - 8, 0), (0, 14)]
            offsets += [(side * (half + 5), rise) for rise in (-11, 11) for side in (1, -1)]
            places = [(x + across, y + down) for across, down in offsets]
            if layer.mark == "none":
                places.insert(0, (x, y))
            costs = [self._cost_of_name(place, half, inked) for place in places]
            x, y = places[costs.index(min(costs))]
            inked += ((position, 10) for position in _along((x - half, y), (x + half, y)))
            yield _text(name, x, y)

    def _cost_of_name(self, middle: Position, half: float, inked: list[tuple[Position, int]]) -> float:
        x, y = middle
        outside = max(
            self._left + 2 - (x - half), x + half - _WIDTH, 6 - y, y + 6 - self._top - self._tall, 0
        )
        covered = (cost for (at, up), cost in inked if abs(at - x) < half + 4 and abs(up - y) < 10)
        return 10 * outside + sum(covered)

    def _add_x_labels(self, ticks: Ticks) -> None:
        stacks = stacked_names([text for _, text in ticks.labels], ticks.gap * self._wide, _width)
        for (share, _), stack in zip(ticks.labels, stacks, strict=True):
            for depth, line in enumerate(stack):
                half, down = _width(line) / 2, self.height + (depth + 0.5) * _LINE
                across = min(max(self._at((share, 0))[0], half), _WIDTH - half)
                self.parts.append(_text(line, across, down, more=' opacity=".8"') if line else "")
        self.height += _LINE * max(map(len, stacks), default=0) + 2
        for line in broken(self._figure.x.label, self._wide, _width):
            self.parts.append(_text(line, self._left + self._wide / 2, self.height + _LINE / 2))
            self.height += _LINE
        self.height += 4

    def _add_legend(self) -> None:
        """Entries side by side, as many to a row as fit, in the direction of reading."""
        rows: list[list[tuple[Layer, list[str], float]]] = []
        for layer in (layer for layer in self._figure.layers if layer.label):
            lines = broken(layer.label, _WIDTH - 2 * _SAMPLE, _width)
            size = _sample_width(layer) + 6 + max(map(_width, lines)) + 16
            if not rows or sum(entry[2] for entry in rows[-1]) + size > _WIDTH + 8:
                rows.append([])
            rows[-1].append((layer, lines, size))
        side = -1 if is_right_to_left(self._figure.language) else 1
        for row in rows:
            length = sum(size for *_, size in row) - 16
            x, y = min(self._left + self._wide / 2, _WIDTH - length / 2) - side * length / 2, self.height + 10
            for layer, lines, size in row:
                self.parts.append(self._sample(layer, x + side * _sample_width(layer) / 2, y))
                start, anchor = x + side * (_sample_width(layer) + 6), "start" if side > 0 else "end"
                self.parts += (_text(line, start, y + at * _LINE, anchor) for at, line in enumerate(lines))
                x += side * size
            self.height += _LINE * max(len(lines) for _, lines, _ in row) + 4

    def _sample(self, layer: Layer, x: float, y: float) -> str:
        if layer.kind == "bars":
            return _bar(x - 6, y - 6, 12, 12, layer, self._figure.bars.index(layer))
        area = ""
        if layer.is_filled:
            y -= 5
            area = _shaded(f"M{x - _SAMPLE / 2:.1f} {y:.1f}h{_SAMPLE}v11h-{_SAMPLE}z", layer)
        line = "" if layer.kind == "points" else _through([(x - _SAMPLE / 2, y), (x + _SAMPLE / 2, y)])
        return area + _line(line, layer) + _marks([(x, y)], layer)


def _shaded(path: str, layer: Layer) -> str:
    return f'<path d="{path}" fill="{COLOURS[layer.colour]}" opacity=".18"/>'


def _sample_width(layer: Layer) -> float:
    return _SAMPLE if layer.kind in ("curve", "line") else 12


def _along(start: Position, end: Position) -> list[Position]:
    (x0, y0), (x1, y1), steps = start, end, int(math.dist(start, end) / 5) + 1
    return [(x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps) for step in range(steps + 1)]
