"""A figure in character cells: its axes, labels and legend, around the plot."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from quizbank.text.blocks import Line, Plot, Span, words
from quizbank.text.figures.axes import Ticks, choose_ticks, stacked_names
from quizbank.text.figures.cell_plot import CellPlot, Scale, legend_sample, visual
from quizbank.text.figures.geometry import Axis, Figure, unpacked
from quizbank.text.figures.words import in_words
from quizbank.text.languages import is_right_to_left
from quizbank.text.terminal.bidi import has_right_to_left
from quizbank.text.terminal.wrapping import width_of, wrap

_FEWEST_ROWS = 6
_FEWEST_COLUMNS = 16
_GOOD_COLUMNS = 40  # The legend stands beside the plot if it leaves this many.
_ROOMY = 17  # From this many lines, the label of the x axis has one of its own, with a gap below.
_GUTTER = 3


@dataclass(frozen=True)
class FigurePainter:
    plot: Plot

    def lines(self, width: int) -> list[Line]:
        painted = _painted(self.plot.geometry, width, self.plot.height)
        return painted or [line for told in self.in_words() for line in _wrapped(told, width)]

    def in_words(self) -> list[Line]:
        data = in_words(unpacked(self.plot.geometry))
        return [(self.plot.description,), *(words(f"  {line}") for line in data)]


@lru_cache(maxsize=64)
def _painted(geometry: str, width: int, height: int) -> list[Line]:
    """Nothing if it cannot be made so narrow."""
    figure = unpacked(geometry)
    entries = [_entry(figure, index) for index, layer in enumerate(figure.layers) if layer.label]
    title = _wrapped(words(figure.y.label), width)
    x_label = visual(figure.x.label)
    room_beside = width - _GOOD_COLUMNS - _GUTTER - 6
    legend_is_beside = max(map(width_of, entries), default=0) <= room_beside and len(entries) < height - 4
    label_is_beside = height < _ROOMY and width_of(x_label) <= room_beside
    beside = [*(entries if legend_is_beside else ()), x_label if label_is_beside else ()]
    legend_below = [] if legend_is_beside else list(_flowed(entries, width))
    label_below = [] if label_is_beside else _wrapped(words(figure.x.label), width)

    spare = height - len(title) - len(label_below) - len(legend_below) - (1 if height >= _ROOMY else 0)
    side = max(map(width_of, beside)) + _GUTTER
    y, x, margin, names = _scales(figure, width - side, spare - 1)
    if len(names) > 1:
        y, x, margin, names = _scales(figure, width - side, spare - len(names))
    if margin + _FEWEST_COLUMNS > width - side:
        return []

    y_labels = {y.cell(share): text for share, text in y.ticks.labels}
    at_side = dict(zip(range(y.last, 0, -1), entries, strict=False)) if legend_is_beside else {}
    at_side[0] = x_label if label_is_beside else ()
    lines = title
    for row, line in CellPlot(figure, x, y).rows():
        label = y_labels.get(row, "")
        lines.append((Span(f"{label} ".rjust(margin), ("dim",)), *line, Span("  "), *at_side.get(row, ())))
    lines += names
    for line in label_below:
        indent = min(margin + (x.last + 1 - width_of(line)) // 2, width - width_of(line))
        lines.append((Span(" " * indent), *line))
    lines += legend_below
    if len(lines) < height:
        lines.append(())  # It parts the ticks from the text below.
    return lines if max(map(width_of, lines)) <= width else []


def _scales(figure: Figure, width: int, rows: int) -> tuple[Scale, Scale, int, list[Line]]:
    """Of y and x, then the width of the y ticks, and the lines of the x ticks."""
    rows = max(min(rows, width // (2 if figure.is_square else 3)), _FEWEST_ROWS)
    y = _scale(figure.y, figure.language, rows, is_across=False)
    margin = max((len(text) for _, text in y.ticks.labels), default=0) + 1
    wanted = 2 * y.last + 3 if figure.is_square else max(round(3.4 * rows), 52)
    if figure.x.categories:
        longest = max(_width(word) for name in figure.x.categories for word in name.split() or [""])
        wanted = max(wanted, len(figure.x.categories) * max(longest + 2, 2 * len(figure.bars) + 2) + 1)
    columns = max(min(wanted, width - margin), _FEWEST_COLUMNS)
    x = _scale(figure.x, figure.language, columns, is_across=True)
    return y, x, margin, list(_tick_lines(x, margin, width + _GUTTER))


def _scale(axis: Axis, language: str, cells: int, is_across: bool) -> Scale:
    """Shortened so that the ticks fall on cells, an equal number apart."""

    def cost(ticks: Ticks) -> float:
        apart = math.floor((cells - 1) * ticks.gap + 1e-6)
        least = max(len(text) for _, text in ticks.labels) + 2 if is_across else 2
        if apart < least:
            return math.inf
        unused = 1 - apart / ticks.gap / (cells - 1)
        return 3 * unused + 0.7 * math.log(apart / (9 if is_across else 2.8)) ** 2

    ticks = choose_ticks(axis, language, cost)
    length = max(math.floor((cells - 1) * ticks.gap + 1e-6), 1) / ticks.gap
    first = ticks.labels[0][0] * length if ticks.labels else 0
    return Scale(length, math.ceil(first - 0.499) - first, ticks)


def _tick_lines(x: Scale, margin: int, width: int) -> Iterator[Line]:
    stacks = stacked_names([text for _, text in x.ticks.labels], round(x.length * x.ticks.gap), _width)
    for depth in range(max(map(len, stacks), default=0)):
        line: Line = ()
        for (share, _), stack in zip(x.ticks.labels, stacks, strict=True):
            if text := "".join(stack[depth : depth + 1]):
                start = min(margin + x.cell(share) - _width(text) // 2, width - _width(text))
                line += (Span(" " * max(start - width_of(line), 1 if line else 0)), *visual(text, "dim"))
        yield line


def _entry(figure: Figure, index: int) -> Line:
    sample, label = legend_sample(figure, index), visual(figure.layers[index].label)
    if not is_right_to_left(figure.language):
        return sample, Span(" "), *label
    widest = max(_width(layer.label) for layer in figure.layers)
    return Span(" " * (widest - width_of(label))), *label, Span(" "), sample


def _flowed(entries: list[Line], width: int) -> Iterator[Line]:
    line: Line = ()
    for entry in entries:
        if line and width_of(line) + _GUTTER + width_of(entry) > width:
            yield line
            line = ()
        line += (Span(" " * _GUTTER), *entry) if line else entry
    if line:
        yield line


def _wrapped(line: Line, width: int) -> list[Line]:
    return list(wrap(line, width, has_right_to_left(line[0].text))) if line[0].text else []


def _width(text: str) -> int:
    return width_of(visual(text))
