"""Lines in and out."""

import io
import re
import sys
from collections.abc import Iterable

from quizbank.model.credit import lenient_verdict
from quizbank.model.items import Item, Type
from quizbank.plain.media import ShownMedia
from quizbank.text.blocks import Block
from quizbank.text.terminal.layout import stream_lines


class Quit(Exception):
    """The input has ended, or the student has asked to stop."""


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def start_reading() -> None:
    """Answers may be piped from a file with a byte order mark, and with any line ends."""
    media.forget()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)


def tell(line: str = "") -> None:
    print(line, flush=True)


media = ShownMedia(tell)


def show(blocks: Iterable[Block], indent: str = "  ") -> None:
    media.note(blocks := list(blocks))
    # Indented, so that no text of an author's can pass for a verdict line.
    for line in stream_lines(blocks):
        tell(f"{indent}{line}".rstrip())


def read_line() -> str:
    try:
        return input("> " if is_interactive() else "").strip()
    except (EOFError, KeyboardInterrupt):
        raise Quit from None


def read_with_media(item: Item | None, language: str) -> str:
    """A line, while the sounds that were just shown play. `:open` and `:play` are obeyed here."""
    media.offer(language, plays=is_interactive())
    try:
        while is_command(line := read_line(), item) and media.obey(line.lower(), language):
            pass
    finally:
        media.stop()
    return line


def is_command(line: str, item: Item | None) -> bool:
    """A question about an editor may have `:quit` as its answer."""
    if not re.fullmatch(r":[A-Za-z]+|:(flag|go) .*", line):
        return False
    return not (item and isinstance(item.shape, Type) and lenient_verdict(item, line).correct)
