"""`quizbank study`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from quizbank.cli.common import check_tag, language_option, open_to_read, path_argument

if TYPE_CHECKING:
    from quizbank.bank.bank import Bank
    from quizbank.progress.log import ProgressLog
    from quizbank.study.session import StudyOptions

tag_option = click.option("--tag", metavar="T", help="Only questions with this tag.")
plain_option = click.option("--plain", is_flag=True, help="Line by line. The default without a terminal.")
seed_option = click.option("--seed", metavar="N", type=int, help="Repeat the same shuffles and numbers.")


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
    path: Path | None, language: str | None, *, at_home: bool = False, plain: bool = False, **choices: Any
) -> None:
    from quizbank.plain.console import is_interactive

    with studying(path, language, **choices) as (bank, log, options, notice):
        if plain or not is_interactive():
            from quizbank.plain.study import StudyDialogue
            from quizbank.study.session import StudySession

            StudyDialogue(StudySession(bank, bank.item_refs(options.tag), log, options)).run()
        else:
            from quizbank.tui.app import QuizbankApp

            QuizbankApp(bank, log, options, notice=notice, at_home=at_home).run_in_terminal()


@contextmanager
def studying(
    path: Path | None, language: str | None, **choices: Any
) -> Iterator[tuple["Bank", "ProgressLog", "StudyOptions", str]]:
    """The bank, a log that can be written, the options, and a notice of what was left out."""
    from quizbank.progress.log import ProgressLog
    from quizbank.study import settings
    from quizbank.study.session import StudyOptions

    bank, chosen, notice = open_to_read(path, language)
    options = StudyOptions(chosen, **choices)
    check_tag(bank, options.tag)

    with ProgressLog() as log:
        log.check_writable()
        settings.remember_bank(bank)
        if language:
            settings.remember("language", options.language)
        yield bank, log, options, notice
