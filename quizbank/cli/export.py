"""`quizbank export`."""

import time
from pathlib import Path

import click

from quizbank.cli.banks import ANY_PATH, language_option, open_bank, path_argument


@click.group()
def export() -> None:
    """Write a deck for another program."""


@export.command()
@path_argument
@click.option("-o", "--output", metavar="FILE", required=True, type=ANY_PATH, help="The .apkg to write.")
@language_option
def anki(path: Path | None, output: Path, language: str | None) -> None:
    """Write an Anki package, with a note for each item."""
    from quizbank.exchange.anki.package import export_package
    from quizbank.study.settings import choose_language

    bank, _ = open_bank(path, must_be_whole=True)
    language = choose_language(bank, language)
    count = export_package(bank, language, output, int(time.time()))
    click.echo(f"Wrote {count} note{'s' * (count != 1)} in {language} to {output}")
