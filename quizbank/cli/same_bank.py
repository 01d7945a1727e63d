"""`quizbank same-bank`."""

from pathlib import Path

import click

from quizbank.cli.common import (
    ANY_PATH,
    choose_bank,
    open_student,
)
from quizbank.text.safety import one_line


@click.command("same-bank")
@click.argument("path", type=ANY_PATH)
def same_bank(path: Path) -> None:
    """Confirm that a much changed bank is still the same one.

    It then gets the progress and the Anki notes that its id holds.
    """
    with open_student() as student:
        bank = choose_bank(student, path, is_confirmed=True)
    click.echo(one_line(f"{path} now has the progress and the Anki notes of `{bank.id}`."))
