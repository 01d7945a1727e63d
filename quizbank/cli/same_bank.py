"""`quizbank same-bank`."""

from pathlib import Path

import click

from quizbank.cli.banks import ANY_PATH, open_bank
from quizbank.text.safety import one_line


@click.command("same-bank")
@click.argument("path", type=ANY_PATH)
def same_bank(path: Path) -> None:
    """Confirm that a much changed bank is the one that had its id before.

    From then on the two share progress and Anki notes.
    """
    bank, _ = open_bank(path, is_confirmed=True)
    click.echo(one_line(f"{path} now has the progress and the Anki notes of `{bank.id}`."))
