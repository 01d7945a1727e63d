"""`quizbank study`."""

import sys
from pathlib import Path
from typing import Any

import click

from quizbank.cli.banks import language_option, notify, open_bank, path_argument
from quizbank.system.errors import QuizbankError


@click.command()
@path_argument
@language_option
@click.option("--tag", metavar="T", help="Only questions with this tag.")
@click.option("--limit", metavar="N", type=click.IntRange(min=1), help="Stop after this many answers.")
@click.option("--cram", is_flag=True, help="Ask everything, and leave the schedule alone.")
@click.option("--plain", is_flag=True, help="Line by line. The default without a terminal.")
@click.option("--seed", metavar="N", type=int, help="Repeat the same shuffles and numbers.")
def study(path: Path | None, language: str | None, **options: Any) -> None:
    """Drill what is due, then what is new.

    PATH is a bank, a chapter or a file.
    """
    start(path, language, **options)


def start(
    path: Path | None, language: str | None, *, at_home: bool = False, plain: bool = False, **choices: Any
) -> None:
    from quizbank.progress.log import ProgressLog
    from quizbank.study import settings
    from quizbank.study.pages import left_out_notice
    from quizbank.study.sitting import Sitting, StudyOptions

    bank, lint_command = open_bank(path)
    options = StudyOptions(settings.choose_language(bank, language), **choices)
    if not (entries := bank.entries(options.tag)):
        tags = sorted({tag for entry in bank.entries() for tag in entry.question.tags})
        raise QuizbankError(
            f"No question has the tag `{options.tag}`. Tags here: {', '.join(tags) or 'none'}."
        )
    if notice := left_out_notice(bank, lint_command, options.language):
        notify(notice)

    with ProgressLog() as log:
        log.check_writable()
        settings.remember("bank", str(bank.head))
        if language:
            settings.remember("language", options.language)
        if plain or not (sys.stdin.isatty() and sys.stdout.isatty()):
            from quizbank.plain.dialogue import Dialogue

            Dialogue(Sitting(bank, entries, log, options)).run()
        else:
            from quizbank.tui.app import QuizbankApp

            QuizbankApp(bank, log, options, notice=notice, at_home=at_home).run_in_terminal()
