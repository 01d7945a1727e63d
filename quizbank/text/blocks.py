"""Markdown as styled paragraphs and tables, ready for any terminal front end."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from quizbank.text.markdown import has_markup, image_source, parse
from quizbank.text.safety import printable

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode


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


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[Line, ...], ...]


Block = Paragraph | Table
BLANK = Paragraph()


def literal(text: str, *styles: str) -> Paragraph:
    return Paragraph((_span(text, styles),))


def from_markdown(source: str, *styles: str) -> list[Block]:
    if not has_markup(source):
        return [literal(source.strip(), *styles)]
    from markdown_it.tree import SyntaxTreeNode

    return stacked(list(_blocks(node, styles)) for node in SyntaxTreeNode(parse(source)).children)


def stacked(sections: Iterable[list[Block]]) -> list[Block]:
    """The sections that hold anything, with a blank line between them."""
    return [block for section in sections if section for block in (BLANK, *section)][1:]


def marked(marker: Line, blocks: list[Block]) -> list[Block]:
    """Hang `blocks` after a bullet or a number."""
    indent = (Span(" " * len(text_of(marker))),)
    if not blocks or isinstance(blocks[0], Table):
        blocks = [BLANK, *blocks]
    return [
        replace(block, marker=(indent if index else marker) + block.marker)
        if isinstance(block, Paragraph)
        else block
        for index, block in enumerate(blocks)
    ]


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
            yield from (Paragraph(tuple(line)) for line in lines)
        case "fence" | "code_block":
            for line in node.content.rstrip("\n").split("\n"):
                yield Paragraph((_span(line, (*styles, "code")),), (Span("  "),), verbatim=True)
        case "math_block":
            yield Paragraph((_maths(node.content, styles),), (Span("  "),))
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


def _cell(node: "SyntaxTreeNode", styles: tuple[str, ...]) -> Line:
    return tuple(filter(None, _spans(node, (*styles, "strong") if node.type == "th" else styles)))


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
                yield _maths(child.content, styles)
            case "image" if child.token:
                yield _span(f"[{child.content} ({image_source(child.token)})]", (*styles, "em"))
            case "link":
                yield from _spans(child, styles)
                if child.markup != "autolink":
                    yield _span(f" ({child.attrs['href']})", (*styles, "dim"))
            case "strong" | "em" | "s":
                yield from _spans(child, (*styles, child.type))
            case _:
                yield from _spans(child, styles)


def _maths(latex: str, styles: tuple[str, ...]) -> Span:
    from quizbank.text.maths import maths_to_unicode

    return _span(maths_to_unicode(latex), (*styles, "maths"))
