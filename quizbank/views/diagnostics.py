"""Diagnostics as blocks, to be shown beside the question that they concern."""

from pathlib import Path

from quizbank.model.diagnostics import Diagnostic
from quizbank.text.blocks import Block, Paragraph, stacked, words
from quizbank.views.excerpts import around_place, source_lines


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
