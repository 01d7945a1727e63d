"""The inside of a figure in character cells. Sloping lines are Braille dots, two by four to a cell."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, pairwise, product
from typing import NamedTuple

from quizbank.text.blocks import Line, Span, words
from quizbank.text.figures.axes import Ticks
from quizbank.text.figures.curves import height_at
from quizbank.text.figures.geometry import Figure, Layer, Position, Stroke
from quizbank.text.terminal.bidi import has_right_to_left
from quizbank.text.terminal.wrapping import clusters, merged, width_of, wrap

_Place = tuple[int, int]  # A column and a row, from the corner of the axes.

_MARKS = {"dot": "●", "triangle": "▲", "cross": "×", "square": "■", "ring": "○", "diamond": "◆", "plus": "+"}
_BRAILLE = 0x2800
_DOT_BITS = ((0x40, 0x04, 0x02, 0x01), (0x80, 0x20, 0x10, 0x08))  # Left and right, from the bottom.
_DASHES = {"solid": "x", "dashed": "xxxx  ", "dotted": "x ", "thick": "x"}
_SAMPLES = {"solid": "⠒⠒⠒⠒⠒", "dashed": "⠒⠒ ⠒⠒", "dotted": "⠂⠂⠂⠂⠂", "thick": "⠶⠶⠶⠶⠶"}
_LEVEL = {"solid": "─", "dashed": "╌", "dotted": "·", "thick": "━"}
_UPRIGHT = {"solid": "│", "dashed": "╎", "dotted": "┊", "thick": "┃"}
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_TEXTURES = (0xFF, 0x95, 0x36, 0x47, 0x09)  # The dots of each layer of bars but the first, which is solid.
# For each filled layer. Characters, since a tint is lost without colour, and is another hue in 256 colours.
_SHADES = "░╱╲"
_AXIS = ("dim",)


class Scale(NamedTuple):
    """From a share of an axis to cells. A whole number is the middle of a cell."""

    length: float
    offset: float
    ticks: Ticks

    def exact(self, share: float) -> float:
        return share * self.length + self.offset

    def cell(self, share: float) -> int:
        return self.dot(share, 1)

    def dot(self, share: float, dots: int) -> int:
        return max(math.floor((self.exact(share) + 0.5) * dots + 1e-6), 0)

    @property
    def last(self) -> int:
        return self.cell(1)


def visual(text: str, *styles: str) -> Line:
    """On one line, with Arabic joined and in the order that it is drawn."""
    return wrap(words(text, *styles), 2 * len(text) + 1, has_right_to_left(text))[0]


def legend_sample(figure: Figure, index: int) -> Span:
    layer = figure.layers[index]
    if layer.kind == "bars":
        sample = _bar_cell(sum(one.kind == "bars" for one in figure.layers[:index]), 0, 1) * 3
    elif layer.kind == "points":
        sample = _MARKS.get(layer.mark, " ")
        below = {point[:2] for one in figure.layers[:index] if one.kind == "points" for point in one.points}
        if layer.mark == "ring" and below.issuperset(point[:2] for point in layer.points):
            sample = "( )"
    else:
        sample = _LEVEL[layer.style] * 5 if all(map(_is_ruled, layer.strokes)) else _SAMPLES[layer.style]
        if layer.is_filled:
            sample = _shade_of(figure, index).text * 5
        sample = sample[:2] + _MARKS.get(layer.mark, sample[2]) + sample[3:]
    return Span(sample.center(5), _styles(layer))


def _styles(layer: Layer) -> tuple[str, ...]:
    return (f"ink-{layer.colour}",)


def _shade_of(figure: Figure, index: int) -> Span:
    earlier = sum(layer.is_filled for layer in figure.layers[:index])
    return Span(_SHADES[earlier % len(_SHADES)], _styles(figure.layers[index]))


def _is_ruled(stroke: Stroke) -> bool:
    """Level or upright, so that it can run through the middle of its cells, as marks and ticks do."""
    return any(len(set(shares)) == 1 for shares in zip(*stroke, strict=True))


def _bar_cell(texture: int, bottom: float, top: float) -> str:
    """For a cell that is covered between two shares of its height."""
    if texture:
        rows = [row for row in range(4) if bottom <= (row + 0.5) / 4 <= top]
        bits = sum(side[row] for side in _DOT_BITS for row in rows)
        return chr(_BRAILLE | bits & _TEXTURES[(texture - 1) % len(_TEXTURES)]) if rows else " "
    if bottom < 0.25:
        return _EIGHTHS[max(round(top * 8), 1)]
    return "━" if top < 0.75 else "▀" if bottom < 0.75 else "▔"


class CellPlot:
    def __init__(self, figure: Figure, x: Scale, y: Scale) -> None:
        self._figure, self._x, self._y = figure, x, y
        self._cells: dict[_Place, Span] = {}
        self._dots: dict[_Place, int] = {}
        self._marks: dict[_Place, Position] = {}
        self._taken: set[_Place] = set()  # By marks and names, which nothing may cover.
        self._shades: dict[_Place, list[Span]] = {}
        for index, layer in enumerate(figure.layers):
            for place in set(self._shaded(layer)):
                self._shades.setdefault(place, []).append(_shade_of(figure, index))
        self._axes()
        for texture, layer in enumerate(figure.bars):
            self._bars(layer, texture)
        for is_ruled, layer in product((True, False), figure.layers):
            for stroke in layer.strokes:
                if _is_ruled(stroke) == is_ruled:
                    (self._rule if is_ruled else self._trace)(stroke, layer)
        named = [
            (self._mark(at, layer), name) for layer in figure.layers for at, name in figure.marked(layer)
        ]
        for place, name in named:
            self._name(place, name)

    def rows(self) -> Iterator[tuple[int, Line]]:
        """From the top."""
        for row in range(self._y.last, -1, -1):
            yield row, merged([self._cell((column, row)) for column in range(self._x.last + 1)])

    def _cell(self, place: _Place) -> Span:
        """Shading lies under all else, except at the baseline, which is all the room that a thin tail has."""
        drawn = self._cells.get(place)
        if not (shades := self._shades.get(place)):
            return drawn or Span(" ")
        is_base = place[1] == self._y.cell(self._figure.baseline)
        if drawn and (not is_base or place in self._taken or drawn.text == "┬"):
            return drawn
        return shades[sum(place) % len(shades)]  # Where layers overlap, they take turns.

    def _axes(self) -> None:
        across, up = ({scale.cell(share) for share, _ in scale.ticks.labels} for scale in (self._x, self._y))
        for column in range(self._x.last + 1):
            is_tick = column in across and not self._figure.x.categories
            self._cells[column, 0] = Span("┬" if is_tick else "─", _AXIS)
            if self._figure.bars and self._figure.baseline:
                self._cells[column, self._y.cell(self._figure.baseline)] = Span("─", _AXIS)
        for row in range(self._y.last + 1):
            self._cells[0, row] = Span("┤" if row in up else "│", _AXIS)
        corners = ("┼" if 0 in up else "├") if 0 in across else ("┴" if 0 in up else "└")
        self._cells[0, 0] = Span(corners, _AXIS)

    def _shaded(self, layer: Layer) -> Iterator[_Place]:
        base = round(self._figure.baseline, 4)  # As the strokes are.
        is_flat = all(up == base for one in layer.strokes for _, up in one)  # A far tail must still show.
        for stroke in layer.strokes if layer.is_filled else ():
            left, right = min(stroke)[0], max(stroke)[0]
            for column in range(max(self._x.cell(left), 1), self._x.cell(right) + 1):
                across = min(max((column - self._x.offset) / self._x.length, left), right)
                if (height := height_at(stroke, across)) is not None and (height != base or is_flat):
                    bottom, top = sorted(map(self._y.cell, (base, height)))
                    yield from ((column, row) for row in range(bottom, top + 1))

    def _bars(self, layer: Layer, texture: int) -> None:
        slot, count = round(self._x.length * self._x.ticks.gap), len(self._figure.bars)
        thickness = max(min(round(0.7 * slot / count), (slot - 1) // count, 9), 1)
        for across, up in map(self._figure.position, layer.points):
            left = self._x.cell(across) - thickness * count // 2 + thickness * texture
            bottom, top = sorted(self._y.exact(share) + 0.5 for share in (self._figure.baseline, up))
            for row in (
                range(int(bottom), min(math.ceil(top - 1e-6), self._y.last + 1)) if top > bottom else ()
            ):
                cell = Span(_bar_cell(texture, max(bottom - row, 0), min(top - row, 1)), _styles(layer))
                self._cells.update({(left + step, row): cell for step in range(thickness)})

    def _rule(self, stroke: Stroke, layer: Layer) -> None:
        columns, rows = (
            range(scale.cell(min(shares)), scale.cell(max(shares)) + 1)
            for scale, shares in zip((self._x, self._y), zip(*stroke, strict=True), strict=True)
        )
        is_upright = stroke[0][0] == stroke[-1][0]
        ink = (_UPRIGHT if is_upright else _LEVEL)[layer.style]
        for column, row in product(columns, rows):
            if row if is_upright else column:  # It ends at an axis, and leaves the tick there.
                self._cells[column, row] = Span(ink, _styles(layer))

    def _trace(self, stroke: Stroke, layer: Layer) -> None:
        path = self._path(stroke)
        if layer.style == "thick":
            path += [(x, y + 1) if x != next_x else (x + 1, y) for (x, y), (next_x, _) in pairwise(path)]
        crossed = Counter((across // 2, up // 4) for across, up in path)
        for (across, up), ink in zip(path, cycle(_DASHES[layer.style])):
            if ink == "x":
                place = across // 2, up // 4
                bits = self._dots[place] = self._dots.get(place, 0) | _DOT_BITS[across % 2][up % 4]
                # An axis gives way only to a line that runs along it.
                if crossed[place] >= (4 if not place[0] else 2 if not place[1] else 1):
                    self._cells[place] = Span(chr(_BRAILLE | bits), _styles(layer))

    def _path(self, stroke: Stroke) -> list[_Place]:
        """The dots along a stroke, each touching the last."""
        path: list[_Place] = []
        for (x0, y0), (x1, y1) in pairwise(stroke):
            steps = math.ceil(max(abs(x1 - x0) * self._x.length * 4, abs(y1 - y0) * self._y.length * 8, 1))
            for step in range(steps + 1):
                share = step / steps
                dot = self._x.dot(x0 + (x1 - x0) * share, 2), self._y.dot(y0 + (y1 - y0) * share, 4)
                if len(path) > 1 and dot != path[-1] and math.dist(dot, path[-2]) < 2:
                    path.pop()  # A corner, which would thicken the line.
                if dot not in path[-1:]:
                    path.append(dot)
        return path

    def _mark(self, position: Position, layer: Layer) -> _Place:
        """A point moves one cell aside rather than hide another, and a ring goes around one."""
        place = column, row = self._x.cell(position[0]), self._y.cell(position[1])
        if layer.mark not in _MARKS:
            return place
        if layer.mark == "ring" and self._marks.get(place) == position:
            for side, bracket in ((-1, "("), (1, ")")):
                if (beside := (column + side, row)) not in self._taken:
                    self._cells[beside] = Span(bracket, _styles(layer))
                    self._taken.add(beside)
            return place
        if layer.kind == "points" and self._marks.get(place, position) != position:
            side = 1 if position[0] >= self._marks[place][0] else -1
            if 0 <= column + side <= self._x.last and (column + side, row) not in self._marks:
                place = column + side, row
        self._cells[place], self._marks[place] = Span(_MARKS[layer.mark], _styles(layer)), position
        self._taken.add(place)
        return place

    def _name(self, place: _Place, name: str) -> None:
        """Beside its point, where it covers least."""
        if not name:
            return
        cells = [part for cell in clusters(visual(name)) for part in (cell, Span(""))[: width_of((cell,))]]
        (column, row), size = place, len(cells)
        middle = min(max(column - size // 2, 1), self._x.last + 1 - size)
        starts = [(column + 2, row), (column - size - 1, row), (middle, row + 1), (middle, row - 1)]
        starts += [(column + 1, row), (column - size, row), (column + 1, row + 1), (column + 1, row - 1)]

        def cost(start: _Place) -> float:
            left, line = start
            if left < 1 or left + size > self._x.last + 1 or not 0 <= line <= self._y.last:
                return math.inf
            covered = [(left + step, line) for step in range(size)]
            touched = [(left - 1, line), (left + size, line)]
            return sum(100 if one in self._taken else 1 for one in covered if one in self._cells) + sum(
                3 for one in touched if one in self._taken and one != place
            )

        left, line = best = min(starts if place in self._marks else [(middle, row), *starts], key=cost)
        for step, cell in enumerate(cells if cost(best) < math.inf else ()):
            self._cells[left + step, line] = cell
            self._taken.add((left + step, line))
