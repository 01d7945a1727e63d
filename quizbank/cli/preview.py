"""`quizbank preview`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizbank.cli.common import (
    announce,
    language_option,
    open_student,
    path_argument,
)

if TYPE_CHECKING:
    from quizbank.authoring.preview import Preview


@click.command()
@path_argument
@language_option
@click.option("--plain", is_flag=True, help="Print every question once. The default without a terminal.")
def preview(path: Path | None, language: str | None, plain: bool) -> None:
    """See questions as a student will, live while you edit them. Records no progress."""
    from quizbank.authoring.preview import Preview
    from quizbank.plain.console import is_interactive

    settings = open_student().settings
    walk = Preview(path or settings.default_bank())
    language = settings.language_for(walk.bank, language)
    announce(walk.bank)
    if plain or not is_interactive():
        _print(walk, language)
    else:
        from quizbank.tui.pages.preview import PreviewPage
        from quizbank.tui.toolkit.host import PageHost

        PageHost(PreviewPage(walk), language, settings).run_in_terminal()


def _print(walk: "Preview", language: str) -> None:
    from quizbank.plain.output import print_blocks
    from quizbank.text.blocks import BLANK, literal, stacked
    from quizbank.views.diagnostics import diagnostic_blocks
    from quizbank.views.lesson import titled_lesson_blocks
    from quizbank.views.solution import solved_blocks

    for slide in walk.slides:
        shown = titled_lesson_blocks(walk.bank, slide.topic, language) if slide.topic else []
        if slide.ref:
            shown = stacked(solved_blocks(walk.bank.draw(slide.ref, language, 0, slide.form), language))
        heading = literal(f"── {slide.name or slide.file.path.name}", "label")
        print_blocks([*stacked([[heading], diagnostic_blocks(slide.diagnostics, 120), shown]), BLANK], 120)
