"""A bank's faults: as lint prints them, and beside a question in the preview."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from quizbank.model.diagnostics import Diagnostic
from quizbank.text.blocks import Block, Line, Paragraph, Span, stacked, words
from quizbank.text.safety import one_line
from quizbank.text.terminal.wrapping import wrap
from quizbank.views.excerpts import around_place, source_lines, underlined


def diagnostic_blocks(diagnostics: list[Diagnostic], width: int) -> list[Block]:
    """Set like code, so left to right in any language. The place is marked in the excerpt itself."""
    blocks: list[list[Block]] = []
    for found in diagnostics:
        style = "wrong" if found.severity == "error" else "warning"
        message = (
            words(f"{found.severity}: ", style) + words(found.message) + words(f" [{found.rule}]", "dim")
        )
        blocks.append([Paragraph(message, verbatim=True)])
        if parts := around_place(
            found, source_lines(Path(found.path)), width - len(Path(found.path).name) - 8
        ):
            before, marked, after = parts
            source = words(before.lstrip()) + words(marked, style, "differs") + words(after)
            place = words(f"{Path(found.path).name}:{found.line} │ ", "dim")
            blocks[-1].append(Paragraph(place + source, verbatim=True))
    return stacked(blocks)


def diagnostic_lines(diagnostics: Sequence[Diagnostic], width: int, in_visual_order: bool) -> Iterator[Line]:
    """Each diagnostic's heading and excerpt. The styles are `strong`, `dim` and the severities."""

    for path, group in groupby(diagnostics, lambda found: found.path):
        lines = source_lines(Path(path))
        for found in group:
            message: Line = (Span(one_line(found.message)),)
            yield (
                Span(f"{one_line(path)}:{found.line}:{found.column}: ", ("strong",)),
                Span(f"{found.severity}: ", (found.severity,)),
                *(wrap(message, len(found.message) * 2, False)[0] if in_visual_order else message),
                Span(f" [{found.rule}]", ("dim",)),
            )
            if parts := around_place(found, lines, width - 8):
                shown = underlined(parts, in_visual_order)
                yield Span(f"{found.line:5} | ", ("dim",)), Span(shown[0])
                yield Span(f"{' ' * len(str(found.line)):5} | ", ("dim",)), Span(shown[1], (found.severity,))
            yield ()
