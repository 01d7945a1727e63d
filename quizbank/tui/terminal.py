"""Switching off a terminal's own right-to-left reordering, since the app has already done it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress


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
