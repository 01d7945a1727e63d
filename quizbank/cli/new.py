"""`quizbank new`."""

import shlex
from pathlib import Path

import click

from quizbank.cli.common import ANY_PATH


@click.command()
@click.argument("path", type=ANY_PATH)
def new(path: Path) -> None:
    """Start a small bank in the folder PATH, or in one file if PATH ends with .yaml."""
    from quizbank.bank.new_bank import start_bank
    from quizbank.text.safety import one_line

    topic, quoted = start_bank(path), shlex.quote(str(path))
    click.echo(one_line(f"Started a bank. Edit {topic}, and try:"))
    for command in ("preview", "lint", "study"):
        click.echo("  " + one_line(f"quizbank {command} {quoted}"))
