"""Diagnostics as text for people, and for other programs."""

import json
import os
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from quizbank.model.diagnostics import Diagnostic
from quizbank.text.blocks import Line, Span
from quizbank.text.safety import one_line

_JSON_KEYS = ("path", "line", "column", "rule", "severity", "message")


def as_json(diagnostics: Sequence[Diagnostic]) -> str:
    return json.dumps([{key: getattr(found, key) for key in _JSON_KEYS} for found in diagnostics], indent=2)


def as_github_command(found: Diagnostic) -> str:
    path = one_line(_in_repository(Path(found.path)).as_posix())
    path = path.replace("%", "%25").replace(":", "%3A").replace(",", "%2C")
    end = f",endColumn={found.column + found.width - 1}" if found.width else ""
    place = f"file={path},line={found.line},col={found.column}{end},title={found.rule}"
    return f"::{found.severity} {place}::{one_line(found.message).replace('%', '%25')}"


def _in_repository(path: Path) -> Path:
    """GitHub counts from the repository's root. A checkout made without git has only the workspace."""
    real = path.resolve()
    roots = [folder for folder in real.parents if os.path.lexists(folder / ".git")]
    if workspace := os.environ.get("GITHUB_WORKSPACE"):
        roots.append(Path(workspace).resolve())
    return next((real.relative_to(root) for root in roots if real.is_relative_to(root)), path)


def as_lines(diagnostics: Sequence[Diagnostic], width: int, in_visual_order: bool) -> Iterator[Line]:
    """Each diagnostic's heading and excerpt. The styles are `strong`, `dim` and the severities."""
    from quizbank.text.terminal.wrapping import wrap
    from quizbank.views.excerpts import around_place, source_lines, underlined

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
