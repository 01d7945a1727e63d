"""Switching off a terminal's own right-to-left reordering, since the app has already done it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from quizbank.text.terminal.reordering import REORDERINGS, Reordering


def name() -> str:
    """Tells apart the terminals of one user, as far as the environment does."""
    marks = [
        mark for mark in ("KITTY_WINDOW_ID", "KONSOLE_VERSION", "VTE_VERSION", "TMUX") if mark in os.environ
    ]
    return " ".join([*marks, os.environ.get("TERM_PROGRAM", "")]).strip() or "other"


def reordering(found: str) -> Reordering:
    """What this terminal does in spite of the switch: as the student `found` it, or as it is known to."""
    known: Reordering = "lines" if "Apple_Terminal" in name() else "words" if "KITTY" in name() else "none"
    return next((each for each in REORDERINGS if each == found), known)


def _switch(*, on: bool) -> str:
    if "KONSOLE_VERSION" in os.environ:
        sequence = f"\x1b]50;BidiRenderingEnabled={str(on).lower()}\x07"
    elif "VTE_VERSION" in os.environ:
        sequence = "\x1b[8h" if on else "\x1b[8l"
    else:
        return ""
    if "TMUX" in os.environ:
        return "\x1bPtmux;" + sequence.replace("\x1b", "\x1b\x1b") + "\x1b\\"
    return sequence


@contextmanager
def without_reordering() -> Iterator[None]:
    print(_switch(on=False), end="", flush=True)
    try:
        yield
    finally:
        with suppress(OSError):  # The terminal may be gone.
            print(_switch(on=True), end="", flush=True)
