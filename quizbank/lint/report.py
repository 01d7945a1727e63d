"""Diagnostics for other programs."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from quizbank.model.diagnostics import Diagnostic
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
