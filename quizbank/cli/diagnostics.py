"""Printing diagnostics, each with its excerpt."""

import shutil
import sys
from contextlib import nullcontext

from quizbank.model.diagnostics import Diagnostic
from quizbank.plain.output import print_lines
from quizbank.tui.toolkit.terminal_bidi import without_reordering
from quizbank.views.diagnostics import diagnostic_lines


def print_diagnostics(diagnostics: list[Diagnostic]) -> None:
    is_screen = sys.stdout.isatty()
    width = max(shutil.get_terminal_size().columns, 60) if is_screen else 120
    with without_reordering() if is_screen else nullcontext():
        print_lines(diagnostic_lines(diagnostics, width, in_visual_order=is_screen))
