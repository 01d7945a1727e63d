"""From a figure as it is written, and one draw in one language, to its geometry."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, cycle
from typing import Any

from quizbank.bank.findings import Finding, Route
from quizbank.bank.items.float_formulas import function_of_x
from quizbank.bank.items.variables import Spec, Variables
from quizbank.model.item_texts import with_texts
from quizbank.model.items import Item
from quizbank.text.blocks import as_displayed
from quizbank.text.figures import curves
from quizbank.text.figures.axes import finest_ticks, round_range, shown
from quizbank.text.figures.colours import COLOURS
from quizbank.text.figures.geometry import Axis, Figure, Layer, Point, Stroke, packed
from quizbank.text.figures.references import ids_in, with_geometry

KINDS = ("points", "curve", "line", "bars")
MOST_BARS = 20
_MARKS = ("dot", "triangle", "cross", "square", "ring", "diamond", "plus")
_STYLES = ("solid", "dashed", "dotted", "thick")
_ROOM = 0.04  # Of the range, kept clear beyond the outermost point.
_NARROWEST = 1e-9  # Of a range, against the size of its ends.
_SMALLEST = 1e-200


def fault(route: Route, message: str) -> Finding:
    return Finding(route, "bad-figure", message)


def kind_of(layer: Spec) -> str:
    return next(kind for kind in KINDS if kind in layer)


def shown_ids(question: Spec) -> list[str]:
    texts = [value for key, value in question.items() if key != "figures"]
    return [name for name in ids_in(texts) if name in question.get("figures", ())]


def drawn_figure(holder: Spec, name: str, variables: Variables) -> Figure:
    """`holder` is a question or a topic, at which the route of a fault starts."""
    return _Drawing(holder["figures"][name], ("figures", name), variables).figure()


def with_figures(item: Item, question: Spec, variables: Variables) -> Item:
    """Each reference in the item's texts is given its geometry."""

    @cache
    def geometry(name: str) -> str:
        return packed(drawn_figure(question, name, variables)) if name in question["figures"] else ""

    return with_texts(item, lambda text: with_geometry(text, geometry))


class _Drawing:
    def __init__(self, spec: Spec, route: Route, variables: Variables) -> None:
        self._spec, self._route, self._variables = spec, route, variables
        self._layers: list[Spec] = spec["layers"]
        self._categories: list[str] = []
        self._points = [list(self._read_points(index)) for index in range(len(self._layers))]
        self._curves = {
            index: function_of_x(str(layer["curve"]), variables.values)
            for index, layer in enumerate(self._layers)
            if "curve" in layer
        }

    def figure(self) -> Figure:
        self._x = self._x_axis()
        self._samples = {index: self._sampled(index) for index in self._curves}
        self._y = self._y_axis()
        layers = [self._layer(index, look) for index, look in enumerate(_looks(self._layers))]
        return Figure(self._variables.language, self._x, self._y, layers, self._spec.get("square", False))

    def _at(self, index: int, *steps: str | int) -> Route:
        return *self._route, "layers", index, *steps

    def _text(self, text: Any) -> str:
        return " ".join(as_displayed(self._variables.text(text)).split())

    def _number(self, formula: Any, route: Route) -> float:
        try:
            return float(self._variables.number(formula, route) if isinstance(formula, str) else formula)
        except Finding as failure:
            raise fault(route, failure.message) from failure

    def _given(self, holder: Spec, route: Route, *keys: str) -> list[float | None]:
        return [self._number(holder[key], (*route, key)) if key in holder else None for key in keys]

    def _read_points(self, index: int) -> Iterator[Point]:
        layer, used = self._layers[index], set[int]()
        kind = kind_of(layer)
        for at, entry in enumerate(() if kind == "curve" else layer[kind]):
            route = self._at(index, kind, at)
            if kind != "bars":
                x, y = (self._number(entry[side], (*route, side)) for side in (0, 1))
                yield Point(x, y, self._text(entry[2]) if entry[2:] else "")
            elif isinstance(entry, list):
                place = self._category(self._text(entry[0]), used, route)
                yield Point(place + 1, self._number(entry[1], (*route, 1)))
            elif at < len(self._categories):
                yield Point(at + 1, self._number(entry, route))
            else:
                raise fault(route, "This bar has no name. Write it as `[name, height]`.")

    def _category(self, name: str, used: set[int], route: Route) -> int:
        """A bar joins the first group of its name in which its layer has none yet."""
        free = (at for at, known in enumerate(self._categories) if known == name and at not in used)
        if (place := next(free, len(self._categories))) == MOST_BARS:
            raise fault(route, f"A figure may have {MOST_BARS} names of bars. Remove some.")
        self._categories[place : place + 1] = [name]
        used.add(place)
        return place

    def _values(self, side: int, *kinds: str) -> list[float]:
        pairs = zip(self._layers, self._points, strict=True)
        return [(one.x, one.y)[side] for layer, points in pairs if kind_of(layer) in kinds for one in points]

    def _x_axis(self) -> Axis:
        if self._categories:
            label = self._text(self._spec.get("x", {}).get("label"))
            return Axis(0.4, len(self._categories) + 0.6, label, categories=self._categories)
        ends = [end for index in self._curves for end in self._domain(index) if end is not None]
        return self._axis("x", self._values(0, "points"), self._values(0, "line") + ends)

    def _y_axis(self) -> Axis:
        is_log = self._spec.get("y", {}).get("log", False)
        others = self._values(1, "line", "bars")
        for index, samples in self._samples.items():
            kept = [(at, None if is_log and (value or 0) <= 0 else value) for at, value in samples]
            if not (extent := curves.extent(self._along_x(index), kept)):
                message = f"`{self._layers[index]['curve']}` has no value to show. Change it, or the range."
                raise fault(self._at(index, "curve"), message)
            others += extent
        if self._categories or any(layer.get("fill") for layer in self._layers):
            others.append(min(others) / 2 if is_log else 0)
        return self._axis("y", self._values(1, "points"), others)

    def _axis(self, name: str, marked: list[float], others: list[float]) -> Axis:
        """The range that is given, and otherwise a round one that holds the values."""
        spec, route = self._spec.get(name, {}), (*self._route, name)
        is_log, (low, high) = spec.get("log", False), self._given(spec, route, "min", "max")
        given = [end for end in (low, high) if end is not None]
        values = marked + others
        if is_log and min(given + ([] if given[1:] else values), default=1) < _SMALLEST:
            raise fault((*route, "log"), "A `log` axis shows only values above 0. Change them, or remove it.")
        if low is None or high is None:
            if not values:
                message = (
                    f"Nothing gives this figure a range. Write one, such as `{name}: {{min: 0, max: 10}}`."
                )
                raise Finding(route if spec else self._route, "bad-figure", message, on_key=True)
            first, last = _holding(marked, others, low, high, is_log)
            low, high = first if low is None else low, last if high is None else high
        if _is_empty(low, high):
            message = f"The range of `{name}`, {shown(low, 'en')} to {shown(high, 'en')}, is empty."
            raise fault((*route, "min" if "min" in spec else "max"), f"{message} Put `min` below `max`.")
        is_counted = high - low > 2 and not self._curves and all(value % 1 == 0 for value in values)
        step = spec.get("step", 1 if is_counted else 0)
        return Axis(low, high, self._text(spec.get("label")), is_log, step, spec.get("ticks", True))

    def _domain(self, index: int) -> list[float | None]:
        return self._given(self._layers[index], self._at(index), "from", "to")

    def _along_x(self, index: int) -> curves.Function:
        function, x = self._curves[index], self._x
        return lambda share: function(x.value(share))

    def _sampled(self, index: int) -> list[curves.Sample]:
        first, last = self._domain(index)
        start = 0 if first is None else max(self._x.share(first), 0)
        end = 1 if last is None else min(self._x.share(last), 1)
        if start >= end:
            route = self._at(index, "to" if first is None else "from")
            raise fault(route, "No part of the range of `x` lies between `from` and `to`. Change them.")
        return curves.sampled(self._along_x(index), start, end)

    def _height(self, value: float | None) -> float | None:
        return None if value is None else self._y.share(value)

    def _layer(self, index: int, look: Layer) -> Layer:
        spec, points = self._layers[index], self._points[index]
        positions = [(self._x.share(point.x), self._y.share(point.y)) for point in points]
        strokes: list[Stroke] = [positions]
        if look.kind == "curve":
            function, samples = self._along_x(index), self._samples[index]
            heights = [(share, self._height(value)) for share, value in samples]
            strokes = curves.traced(lambda share: self._height(function(share)), heights)
            points = list(self._told(index))
        elif look.kind != "line":
            self._require_inside(index, look.kind, points)
            strokes = list(self._residuals(index, positions)) if spec.get("residuals") else []
        return look._replace(
            label=self._text(spec.get("label")),
            points=points,
            strokes=curves.clipped(strokes),
            is_filled=spec.get("fill", False),
        )

    def _told(self, index: int) -> Iterator[Point]:
        """A curve at its ends and at round values between them."""
        start, end = self._samples[index][0][0], self._samples[index][-1][0]
        ticks = (share for share in finest_ticks(self._x) if start < share < end)
        for x in dict.fromkeys(float(f"{self._x.value(share):.10g}") for share in (start, *ticks, end)):
            x = 0.0 if abs(x) < _NARROWEST * (self._x.high - self._x.low) and not self._x.log else x
            if (value := self._curves[index](x)) is not None:
                yield Point(x, float(f"{value:.4g}"))

    def _require_inside(self, index: int, kind: str, points: list[Point]) -> None:
        for at, point in enumerate(points):
            for name, axis, value in (("x", self._x, point.x), ("y", self._y, point.y)):
                if not axis.low <= value <= axis.high:
                    message = f"{shown(value, 'en')} is outside the range of `{name}`, so it cannot be seen."
                    raise fault(self._at(index, kind, at), f"{message} Widen the range, or leave it out.")

    def _residuals(self, index: int, positions: Stroke) -> Iterator[Stroke]:
        """From each point to the figure's first curve or line."""
        fit = next((at for at, layer in enumerate(self._layers) if kind_of(layer) in ("curve", "line")), None)
        if fit is None:
            raise fault(self._at(index, "residuals"), "Residuals need a `curve` or a `line`. Add one.")
        line = [(self._x.share(point.x), self._y.share(point.y)) for point in self._points[fit]]
        for across, up in positions:
            height = curves.height_at(line, across) if line else self._height(self._along_x(fit)(across))
            if height is not None:
                yield [(across, up), (across, height)]


def _is_empty(low: float, high: float) -> bool:
    return high - low <= max(_NARROWEST * max(abs(low), abs(high)), _SMALLEST)


def _holding(
    marked: list[float], others: list[float], low: float | None, high: float | None, is_log: bool
) -> tuple[float, float]:
    """A round range for the values, in which no mark sits on the edge unless that is 0."""
    values = marked + others + [end for end in (low, high) if end is not None]
    first, last = min(values) if low is None else low, max(values) if high is None else high
    if is_log:
        return round_range(first, last, log=True)
    if _is_empty(first, last):
        room = abs(first) / 2 if abs(first) > 2 * _SMALLEST else 1
        first, last = first - room, last + room
    elif marked:
        room = _ROOM * (last - first)
        first = min(first, max(min(marked) - room, 0) if first >= 0 else min(marked) - room)
        last = max(last, max(marked) + room)
    return round_range(first, last, log=False)


def _looks(layers: Sequence[Spec]) -> Iterator[Layer]:
    """Each layer takes the next colour, mark and style that its author has given to no other."""

    def unused(key: str, choices: Sequence[str]) -> Iterator[str]:
        given = {layer.get(key) for layer in layers if not _is_guide(layer)}
        return chain((choice for choice in choices if choice not in given), cycle(choices))

    colours = unused("colour", [name for name in COLOURS if name != "grey"])
    marks, styles = unused("mark", _MARKS), unused("style", _STYLES)
    for layer in layers:
        kind, style = kind_of(layer), layer.get("style")
        if not style and "label" in layer and kind in ("curve", "line"):
            style = next(styles)
        colour = layer.get("colour") or ("grey" if _is_guide(layer) else next(colours))
        mark = layer.get("mark") or (next(marks) if kind == "points" else "none")
        yield Layer(kind, colour=colour, mark=mark, style=style or "solid")


def _is_guide(layer: Spec) -> bool:
    return "label" not in layer and (
        layer.get("style") in ("dashed", "dotted") or layer.get("mark") == "none"
    )
