"""Keeping a command's arguments from acting on the terminal, whoever prints them: a command, or click."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from quizbank.text.safety import printable

# What quizbank itself sends: styles, the modes of the cursor and of text direction, and a bar's return.
_OWN = re.compile(r"(\x1b\[[0-9;?]*[mhl]|\r)")


class _Guarded:
    def __init__(self, stream: TextIO, typed: str) -> None:
        self._stream, self._typed = stream, typed

    def write(self, text: str) -> int:
        pieces = _OWN.split(text)
        self._stream.write("".join(piece if self._is_own(piece) else printable(piece) for piece in pieces))
        return len(text)

    def _is_own(self, piece: str) -> bool:
        return bool(_OWN.fullmatch(piece)) and piece not in self._typed

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def guarded_against(arguments: Sequence[str]) -> Iterator[None]:
    """The arguments stay as they are, since a file may really have such a name."""
    typed = " ".join(arguments)
    if printable(typed) == typed:
        yield
        return
    output, errors = (cast(TextIO, _Guarded(stream, typed)) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(output), redirect_stderr(errors):
        yield
