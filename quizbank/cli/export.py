"""`quizbank export`."""

from collections.abc import Sequence
from pathlib import Path

import click

from quizbank.cli.common import ANY_PATH, choose_bank, counted, notify, open_student, path_argument
from quizbank.text.safety import one_line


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
    """Write an Anki package of a bank, a chapter or a file, with a note for each question or gap."""
    from quizbank.exchange.anki.export.notes import WITHDRAWN_TAG

    with open_student() as student:
        bank = choose_bank(student, path, must_be_valid=True)
        exported = student.export_anki(
            bank, output, languages=asked, tag=tag, with_progress=progress, force=force, overwrite=overwrite
        )
    languages = ", ".join(exported.languages)
    click.echo(f"Wrote {counted(exported.notes, 'note')} in {languages} to {one_line(str(output))}")
    if exported.withdrawn:
        notify(f"It marks {counted(exported.withdrawn, 'note')} as withdrawn, with the tag {WITHDRAWN_TAG}.")
    if exported.is_lock_behind:
        notify("Run `quizbank lock` and commit the lock, so that other machines date these notes alike.")
    if progress:
        notify(
            'When you import it, tick "Import any learning progress". '
            "Anki takes progress only for the cards that it does not have yet."
        )
