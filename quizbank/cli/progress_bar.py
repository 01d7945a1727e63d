"""A bar on standard error for the engine's long work."""

import sys
from contextlib import ExitStack
from time import monotonic
from typing import Any

import click

_UNNOTICED_SECONDS = 0.3


class ProgressBar:
    """Shown only in a terminal, and only once the work has taken a while."""

    def __init__(self) -> None:
        self._shown = ExitStack()
        self._bar: Any = None
        self._began: float | None = None

    def __call__(self, label: str, done: int, total: int) -> None:
        self._began = self._began or monotonic()
        is_slow = monotonic() - self._began > _UNNOTICED_SECONDS
        if not self._bar and is_slow and done < total and sys.stderr.isatty():
            self._bar = self._shown.enter_context(
                click.progressbar(length=total, label=label, file=sys.stderr)
            )
        if self._bar:
            self._bar.update(done - self._bar.pos)
        if done >= total:
            self._shown.close()
            self._bar = self._began = None
