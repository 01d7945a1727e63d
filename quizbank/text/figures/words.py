"""A figure as its data, for a pipe or a screen reader."""

from quizbank.text.figures.axes import shown
from quizbank.text.figures.geometry import Axis, Figure, Layer, Point
from quizbank.text.languages import number_marks
from quizbank.text.translations import say


def in_words(figure: Figure) -> list[str]:
    """A line for each axis and each layer."""
    axes = [_axis(name, axis, figure.language) for name, axis in (("x", figure.x), ("y", figure.y))]
    return [line for line in axes if line] + [_layer(figure, layer) for layer in figure.layers]


def _axis(name: str, axis: Axis, language: str) -> str:
    ends = f"{shown(axis.low, language)} … {shown(axis.high, language)}"
    if axis.categories:
        return f"{name}: {axis.label}" if axis.label else ""
    return f"{name}: {axis.label} ({ends})" if axis.label else f"{name}: {ends}"


def _layer(figure: Figure, layer: Layer) -> str:
    language = figure.language
    comma = "; " if number_marks(language).decimal == "," else ", "

    def told(point: Point) -> str:
        if layer.kind == "bars":
            return f"{figure.x.categories[round(point.x) - 1]} = {shown(point.y, language)}"
        return f"{point.name} ({shown(point.x, language)}{comma}{shown(point.y, language)})".lstrip()

    if layer.kind == "bars":
        kind = say(language, "Bars")
    else:
        kind = say(language, "Points") if layer.kind == "points" else say(language, "Line")
    is_unbroken = layer.kind == "line" or (layer.kind == "curve" and len(layer.strokes) == 1)
    joint = " → " if is_unbroken else comma
    return f"{layer.label or kind}: {joint.join(map(told, layer.points))}"
