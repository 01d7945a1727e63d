"""`quizbank stats`."""

import json
from pathlib import Path

import click

from quizbank.cli.common import language_option, open_to_read, path_argument


@click.command()
@path_argument
@language_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def stats(path: Path | None, language: str | None, as_json: bool) -> None:
    """Show progress, the reviews to come and the weakest concepts."""
    from quizbank.plain.output import print_blocks, report_width
    from quizbank.progress.log import ProgressLog
    from quizbank.study.recorder import Recorder
    from quizbank.study.statistics import Statistics
    from quizbank.study.statistics_json import as_record

    bank, language, _ = open_to_read(path, language)
    with ProgressLog() as log:
        statistics = Statistics(Recorder(bank, log).progress(), language)
        if as_json:
            click.echo(json.dumps(as_record(statistics), indent=2, default=str))
        else:
            width = report_width()
            print_blocks(statistics.page(width), width)
