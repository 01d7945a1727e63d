"""Printing blocks and lines, with colour where a terminal takes it."""

import os
import shutil
from collections.abc import Iterable
from typing import Any

import click

from quizbank.text.blocks import Block, Line, text_of
from quizbank.text.terminal.layout import styled_stream_lines

_LOOKS: dict[str, dict[str, Any]] = {
    "strong": {"bold": True},
    "label": {"bold": True, "fg": "blue"},
    "dim": {"dim": True},
    "faint": {"dim": True},
    "cool": {"fg": "green"},
    "warm": {"fg": "green"},
    "good": {"fg": "green"},
    "plain": {"fg": "blue"},
    "wrong": {"fg": "red"},
    "error": {"fg": "red", "bold": True},
    "warning": {"fg": "magenta", "bold": True},
}
_WIDEST = 100


def report_width() -> int:
    return min(shutil.get_terminal_size().columns - 1, _WIDEST)


def print_blocks(blocks: Iterable[Block], width: int) -> None:
    """In logical order."""
    print_lines(styled_stream_lines(blocks, width))


def print_lines(lines: Iterable[Line]) -> None:
    looks = {} if os.environ.get("NO_COLOR") else _LOOKS
    parts = []
    for line in lines:
        left = len(text_of(line).rstrip())
        for text, styles in line:
            look = {name: value for style in styles for name, value in looks.get(style, {}).items()}
            kept, left = text[:left], max(left - len(text), 0)
            parts.append(click.style(kept, **look) if look and kept else kept)
        parts.append("\n")
    click.echo("".join(parts), nl=False)  # Which drops the colours in a pipe.
