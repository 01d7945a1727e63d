"""`quizbank exam`."""

from pathlib import Path

import click

from quizbank.cli.common import (
    choose_to_study,
    language_option,
    notify,
    open_student,
    path_argument,
    plain_option,
    seed_option,
    tag_option,
)
from quizbank.study.limits import DEFAULT_QUESTIONS, MOST_MINUTES


@click.command()
@path_argument
@language_option
@tag_option
@click.option(
    "--questions",
    metavar="N",
    type=click.IntRange(min=1),
    default=DEFAULT_QUESTIONS,
    help=f"How many. Default: {DEFAULT_QUESTIONS}.",
)
@click.option(
    "--minutes", metavar="M", type=click.IntRange(1, MOST_MINUTES), help="A time limit. Default: none."
)
@click.option("--restart", is_flag=True, help="Discard an unfinished exam instead of resuming it.")
@plain_option
@seed_option
def exam(
    path: Path | None,
    language: str | None,
    tag: str | None,
    questions: int,
    minutes: int | None,
    restart: bool,
    plain: bool,
    seed: int | None,
) -> None:
    """Take a mock exam, marked at the end.

    PATH is a bank, a chapter or a file. An unfinished exam is resumed.
    """
    from quizbank.plain.console import is_interactive
    from quizbank.views.exam import resuming_notice

    with open_student() as student:
        bank, language = choose_to_study(student, path, language, tag)
        session = student.exam(
            bank, questions=questions, minutes=minutes, language=language, tag=tag, seed=seed, restart=restart
        )
        if notice := resuming_notice(session.paper, language):
            notify(notice)
        if plain or not is_interactive():
            from quizbank.plain.exam import ExamDialogue

            ExamDialogue(session, language).run()
        else:
            from quizbank.tui.app import QuizbankApp

            QuizbankApp(student, bank, language, tag=tag, seed=seed, start_with=session).run_in_terminal()
