"""Markdown as styled paragraphs and tables, ready for any terminal front end."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from quizbank.text.figures.references import geometry_in
from quizbank.text.markdown import has_markup, image_source, parse
from quizbank.text.media import MediaFile, MediaStyle, described, files_of
from quizbank.text.safety import printable

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

    from quizbank.text.maths.formula import Formula


class Span(NamedTuple):
    text: str
    styles: tuple[str, ...] = ()  # Names such as "strong"; the front end decides their look.

    @property
    def is_formal(self) -> bool:
        """Code and formulas run left to right in any language."""
        return "code" in self.styles or "maths" in self.styles


Line = tuple[Span, ...]


@dataclass(frozen=True)
class Paragraph:
    spans: Line = ()
    marker: Line = ()  # Stands before the first line; later lines hang under the text.
    verbatim: bool = False  # A line of a code block.
    syntax: str = ""  # The language that the code block names.
    formulas: tuple["Formula", ...] = ()  # Those of its spans that a screen shows on several lines.


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[Line, ...], ...]


class Cell(NamedTuple):
    spans: Line = ()
    width: int = 0  # With 0, it shares the room that the others leave.
    align: Literal["start", "centre", "end"] = "start"
    fill: str = ""  # A style for the whole cell.
    clip: bool = False  # Keeps to one line.


@dataclass(frozen=True)
class Columns:
    """Cells side by side, in reading order."""

    cells: tuple[Cell, ...]


class Painter(Protocol):
    """Hashable, and equal where the painting is, since laid-out blocks are cached."""

    def lines(self, width: int) -> Sequence[Line]:
        """For a screen: none wider than `width`, and each in the order that it is drawn, left to right."""

    def in_words(self) -> Sequence[Line]:
        """For a pipe or a screen reader."""


@dataclass(frozen=True)
class Drawing:
    """Something painted in cells, which is neither wrapped nor reordered: a figure or a picture."""

    painter: Painter
    marker: Line = ()


@dataclass(frozen=True)
class Picture:
    """A front end that can draw the file puts a painter of its own in its place."""

    file: MediaFile
    description: Span

    def lines(self, width: int) -> Sequence[Line]:
        return []

    def in_words(self) -> Sequence[Line]:
        return [(self.description,)]


@dataclass(frozen=True)
class Plot:
    """A figure. It is painted when it is laid out, and elsewhere it is its description."""

    geometry: str
    description: Span
    height: int = 14  # The most lines.

    def lines(self, width: int) -> Sequence[Line]:
        return []

    def in_words(self) -> Sequence[Line]:
        return [(self.description,)]


class _Geometry(str):
    """Among a span's styles, it says which figure the span describes."""


Block = Paragraph | Table | Columns | Drawing
BLANK = Paragraph()


def literal(text: str, *styles: str) -> Paragraph:
    return Paragraph((_span(text, styles),))


def words(text: str, *styles: str) -> Line:
    return (_span(text, styles),)


def plain_table(rows: Iterable[Iterable[str]]) -> Table:
    return Table(tuple(tuple(map(words, row)) for row in rows))


def columns(*cells: Cell) -> Columns:
    return Columns(cells)


def from_markdown(source: str, *styles: str) -> list[Block]:
    if not has_markup(source):
        return [literal(source.strip(), *styles)]
    return list(_parsed(source, styles, files_of(source)))


@lru_cache(maxsize=512)
def _parsed(source: str, styles: tuple[str, ...], files: tuple[MediaFile, ...]) -> list[Block]:
    from markdown_it.tree import SyntaxTreeNode

    tree = SyntaxTreeNode(parse(source))
    for node in tree.walk() if files else ():
        if node.type == "image" and node.token:
            node.meta["file"] = next(
                (file for file in files if file.source == image_source(node.token)), None
            )
    return stacked(list(_blocks(node, styles)) for node in tree.children)


def stacked(sections: Iterable[list[Block]]) -> list[Block]:
    """The sections that hold anything, with a blank line between them."""
    return [block for section in sections if section for block in (BLANK, *section)][1:]


def marked(marker: Line, blocks: list[Block]) -> list[Block]:
    """Hang `blocks` after a bullet or a number."""
    indent = (Span(" " * len(text_of(marker))),)
    if not blocks or not isinstance(blocks[0], Paragraph | Drawing):
        blocks = [BLANK, *blocks]
    return [
        replace(block, marker=(indent if index else marker) + block.marker)
        if isinstance(block, Paragraph | Drawing)
        else block
        for index, block in enumerate(blocks)
    ]


def as_displayed(markdown: str, *, to_type: bool = False) -> str:
    """The words alone, on one line. `to_type` leaves out what only helps the eye: `ℝ` is then `R`."""
    blocks = from_markdown(markdown, *(["to type"] if to_type else []))
    return " ".join(text_of(line).rstrip() for line in _lines_in(blocks))


def media_in(blocks: Iterable[Block]) -> list[MediaStyle]:
    """Their pictures and sounds, each once, in the order that they are read."""
    names = (name for line in _lines_in(blocks) for span in line for name in span.styles)
    return list(dict.fromkeys(name for name in names if isinstance(name, MediaStyle)))


def _lines_in(blocks: Iterable[Block]) -> list[Line]:
    lines: list[Line] = []
    for block in blocks:
        if isinstance(block, Paragraph):
            lines.append(block.marker + block.spans)
        elif isinstance(block, Table):
            lines += (cell for row in block.rows for cell in row)
        elif isinstance(block, Drawing):
            lines += block.painter.in_words()
    return lines


def text_of(line: Iterable[Span]) -> str:
    return "".join(span.text for span in line)


def _span(text: str, styles: tuple[str, ...]) -> Span:
    return Span(printable(text).expandtabs(4).replace("\n", " "), styles)


def _blocks(node: "SyntaxTreeNode", styles: tuple[str, ...]) -> Iterator[Block]:
    match node.type:
        case "inline":
            lines: list[list[Span]] = [[]]
            for span in _spans(node, styles):
                if span is None:
                    lines.append([])
                else:
                    lines[-1].append(span)
            formulas = _tall_formulas(node)
            for block in (block for line in lines for block in _around_pictures(line)):
                yield (
                    replace(block, formulas=formulas) if formulas and isinstance(block, Paragraph) else block
                )
        case "fence" | "code_block":
            syntax = node.info.strip().partition(" ")[0]
            for line in node.content.rstrip("\n").split("\n"):
                yield Paragraph(words(line, *styles, "code"), (Span("  "),), verbatim=True, syntax=syntax)
        case "math_block":
            yield Paragraph(_maths(node.content, styles), (Span("  "),), formulas=_tall_formulas(node))
        case "bullet_list" | "ordered_list":
            for number, entry in enumerate(node.children, int(node.attrs.get("start", 1))):
                bullet = f"{number}. " if node.type == "ordered_list" else "• "
                yield from marked((Span(bullet),), list(_blocks(entry, styles)))
        case "blockquote":
            for child in node.children:
                yield from marked((Span("│ ", ("dim",)),), list(_blocks(child, styles)))
        case "table":
            rows = [row.children for part in node.children for row in part.children]
            yield Table(tuple(tuple(_cell(cell, styles) for cell in row) for row in rows))
        case "hr":
            yield literal("───", "dim")
        case _:
            for child in node.children:
                yield from _blocks(child, (*styles, "strong") if node.type == "heading" else styles)


def _around_pictures(line: list[Span]) -> list[Block]:
    """Each picture or figure has lines of its own."""
    blocks: list[Block] = []
    start = 0
    for at, span in enumerate(line):
        if painter := _painter_of(span):
            blocks += [*_trimmed(line[start:at]), Drawing(painter)]
            start = at + 1
    return [*blocks, *_trimmed(line[start:])] if blocks else [Paragraph(tuple(line))]


def _painter_of(span: Span) -> Painter | None:
    if span.styles and isinstance(style := span.styles[-1], _Geometry):
        return Plot(str(style), span._replace(styles=("image",)))
    if span.styles and isinstance(style := span.styles[-1], MediaStyle) and not style.file.is_sound:
        return Picture(style.file, span)
    return None


def _trimmed(spans: list[Span]) -> list[Block]:
    if not (filled := [at for at, span in enumerate(spans) if span.text.strip()]):
        return []
    kept = spans[filled[0] : filled[-1] + 1]
    kept[0] = kept[0]._replace(text=kept[0].text.lstrip())
    kept[-1] = kept[-1]._replace(text=kept[-1].text.rstrip())
    return [Paragraph(tuple(kept))]


def _cell(node: "SyntaxTreeNode", styles: tuple[str, ...]) -> Line:
    # The body is never bold, or the head would not stand out.
    styles = (*styles, "strong") if node.type == "th" else tuple(name for name in styles if name != "prompt")
    return tuple(filter(None, _spans(node, styles)))


def _spans(node: "SyntaxTreeNode", styles: tuple[str, ...]) -> Iterator[Span | None]:
    """None stands for a line break."""
    for child in node.children:
        match child.type:
            case "text":
                yield _span(child.content, styles)
            case "softbreak":
                yield Span(" ", styles)
            case "hardbreak":
                yield None
            case "code_inline":
                yield _span(child.content, (*styles, "code"))
            case "math_inline" | "math_inline_double":
                yield from _maths(child.content, styles)
            case "image" if child.token and (geometry := geometry_in(image_source(child.token))):
                yield _span(described("", child.content), (*styles, "image", _Geometry(geometry)))
            case "image" if child.token:
                named = [MediaStyle.of(file, child.content)] if (file := child.meta.get("file")) else []
                yield _span(described(image_source(child.token), child.content), (*styles, "image", *named))
            case "link":
                yield from _spans(child, styles)
                if child.markup != "autolink":
                    yield _span(f" ({child.attrs['href']})", (*styles, "dim"))
            case "strong" if "prompt" in styles:  # A prompt is bold already.
                yield from _spans(child, (*styles, "strong", "stressed"))
            case "strong" | "em" | "s":
                yield from _spans(child, (*styles, child.type))
            case _:
                yield from _spans(child, styles)


def _maths(latex: str, styles: tuple[str, ...]) -> Line:
    from quizbank.text.maths.letters import as_typed
    from quizbank.text.maths.reader import read_formula

    formula, styles = read_formula(latex), (*styles, "maths")
    if formula.fault is not None:
        return words(formula.line, *styles)
    if "to type" in styles:
        return words(as_typed(formula.line), *styles)
    spans = formula_spans(formula.line, styles)
    return (Span(text_of(spans), styles),) if formula.tall else spans  # A screen replaces that one span.


def formula_spans(text: str, styles: tuple[str, ...]) -> Line:
    from quizbank.text.maths.letters import as_drawn

    return tuple(Span(run, (*styles, "strong") if is_bold else styles) for run, is_bold in as_drawn(text))


def _tall_formulas(node: "SyntaxTreeNode") -> tuple["Formula", ...]:
    if not (sources := [each.content for each in node.walk() if each.type.startswith("math_")]):
        return ()
    from quizbank.text.maths.reader import read_formula

    return tuple(formula for formula in map(read_formula, sources) if formula.tall)
