"""`quizbank study`."""

from pathlib import Path
from typing import Any

import click

from quizbank.cli.common import (
    choose_to_study,
    language_option,
    open_student,
    path_argument,
    plain_option,
    seed_option,
    tag_option,
)


@click.command()
@path_argument
@language_option
@tag_option
@click.option("--limit", metavar="N", type=click.IntRange(min=1), help="Stop after this many answers.")
@click.option("--cram", is_flag=True, help="Ask everything, and leave the schedule alone.")
@plain_option
@seed_option
def study(path: Path | None, language: str | None, **options: Any) -> None:
    """Drill what is due, then what is new.

    PATH is a bank, a chapter or a file.
    """
    start(path, language, **options)


def start(
    path: Path | None,
    language: str | None,
    *,
    at_home: bool = False,
    plain: bool = False,
    tag: str | None = None,
    seed: int | None = None,
    **choices: Any,
) -> None:
    from quizbank.plain.console import is_interactive

    with open_student() as student:
        bank, language = choose_to_study(student, path, language, tag)
        is_plain = plain or not is_interactive()
        session = None
        if is_plain or not at_home:
            session = student.study(bank, language=language, tag=tag, seed=seed, **choices)
        if session and is_plain:
            from quizbank.plain.study import StudyDialogue

            StudyDialogue(session).run()
        else:
            from quizbank.tui.app import QuizbankApp

            QuizbankApp(student, bank, language, tag=tag, seed=seed, start_with=session).run_in_terminal()
