"""`quizbank stats`."""

import json
from pathlib import Path

import click

from quizbank.cli.common import (
    choose_to_read,
    language_option,
    open_student,
    path_argument,
)


@click.command()
@path_argument
@language_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def stats(path: Path | None, language: str | None, as_json: bool) -> None:
    """Show progress, the reviews to come and the weakest concepts."""
    from quizbank.plain.output import print_blocks, report_width
    from quizbank.views.statistics import statistics_blocks

    with open_student() as student:
        bank, language = choose_to_read(student, path, language)
        statistics = student.statistics(bank)
        if as_json:
            click.echo(json.dumps(statistics.as_record(language), indent=2, default=str))
        else:
            width = report_width()
            print_blocks(statistics_blocks(statistics, language, width), width)
