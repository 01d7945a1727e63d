"""`quizbank export`."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizbank.cli.common import ANY_PATH, check_tag, open_bank, path_argument
from quizbank.cli.messages import counted, notify
from quizbank.system.errors import QuizbankError
from quizbank.text.safety import one_line

if TYPE_CHECKING:
    from quizbank.bank.bank import Bank
    from quizbank.exchange.anki.export.history import AnkiProgress


@click.group()
def export() -> None:
    """Write a deck for another program."""


@export.command()
@path_argument
@click.option("-o", "--output", metavar="FILE", required=True, type=ANY_PATH, help="The .apkg to write.")
@click.option(
    "--lang",
    "asked",
    metavar="L",
    multiple=True,
    help="A language, or `all`; may be repeated. Default: the last choice, the locale's, or the source.",
)
@click.option("--tag", metavar="T", help="Only the questions with this tag.")
@click.option("--progress", is_flag=True, help="Take your reviews, due dates and suspensions along.")
@click.option("--force", is_flag=True, help="Make Anki update every note, changed or not.")
@click.option("--overwrite", is_flag=True, help="Replace FILE even if it is not this bank's earlier package.")
def anki(
    path: Path | None,
    output: Path,
    asked: Sequence[str],
    tag: str | None,
    progress: bool,
    force: bool,
    overwrite: bool,
) -> None:
    """Write an Anki package of a bank, a chapter or a file, with a note for each item."""
    from quizbank.exchange.anki.export.notes import WITHDRAWN_TAG
    from quizbank.exchange.anki.export.package import export_package

    bank, _ = open_bank(path, must_be_whole=True)
    languages = _languages(bank, asked)
    check_tag(bank, tag)
    if progress and len(languages) > 1:
        raise QuizbankError(
            "An item's history fits one card, so --progress takes one language. Give one --lang."
        )
    with ExitStack() as stack:
        schedule = _progress(bank, stack).schedule if progress else None
        exported = export_package(
            bank,
            languages,
            output,
            int(time.time()),
            tag=tag,
            force=force,
            overwrite=overwrite,
            schedule=schedule,
        )
    click.echo(
        f"Wrote {counted(exported.notes, 'note')} in {', '.join(languages)} to {one_line(str(output))}"
    )
    if exported.withdrawn:
        notify(f"It marks {counted(exported.withdrawn, 'note')} as withdrawn, with the tag {WITHDRAWN_TAG}.")
    if exported.is_lock_behind:
        notify("Run `quizbank lock` and commit the lock, so that other machines date these notes alike.")
    if progress:
        notify(
            'When you import it, tick "Import any learning progress". '
            "Anki takes progress only for the cards that it does not have yet."
        )


def _languages(bank: "Bank", asked: Sequence[str]) -> list[str]:
    """In the bank's order, so that the order of the options does not change the package."""
    from quizbank.study.defaults import choose_language

    chosen = {choose_language(bank, tag) for tag in asked or ("",) if tag != "all"}
    return [language for language in bank.languages if language in chosen or "all" in asked]


def _progress(bank: "Bank", stack: ExitStack) -> "AnkiProgress":
    from quizbank.exchange.anki.export.history import AnkiProgress
    from quizbank.progress.log import ProgressLog
    from quizbank.schedule.days import study_day
    from quizbank.study.bank_progress import BankProgress, local_time

    progress = BankProgress(bank, stack.enter_context(ProgressLog()), study_day(local_time()))
    return AnkiProgress(
        progress.log, bank.id, progress.states, progress.suspended, progress.preferences.target_recall
    )
