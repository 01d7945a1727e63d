"""`quizbank stats`."""

import json
from pathlib import Path

import click

from quizbank.cli.banks import language_option, notify, open_bank, path_argument


@click.command()
@path_argument
@language_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def stats(path: Path | None, language: str | None, as_json: bool) -> None:
    """Count what is new, due and answered."""
    from dataclasses import asdict

    from quizbank.progress.log import ProgressLog
    from quizbank.schedule.days import study_day
    from quizbank.study.overview import Overview, local_time
    from quizbank.study.pages import left_out_notice
    from quizbank.study.settings import choose_language
    from quizbank.text.blocks import Span, Table
    from quizbank.text.layout import stream_lines
    from quizbank.text.safety import one_line

    bank, lint_command = open_bank(path)
    language = choose_language(bank, language)
    if notice := left_out_notice(bank, lint_command, language):
        notify(notice)
    with ProgressLog() as log:
        overview = Overview(bank, log, study_day(local_time()))
        today = overview.answers_today()
    total = overview.counts(bank.entries())
    chapters = [
        (bank.text(chapter.title, language), overview.counts(chapter.entries())) for chapter in bank.chapters
    ]

    if as_json:
        report = {"bank": bank.id, **asdict(total), "answers_today": today}
        report["chapters"] = [{"title": title, **asdict(counts)} for title, counts in chapters]
        click.echo(json.dumps(report, indent=2, default=str))
        return
    rows = [("", "Items", "New", "Due", "Answers", "Right")]
    for title, counts in chapters + [("Total", total)] * (len(chapters) > 1):
        right = f"{counts.correct / counts.answers:.0%}" if counts.answers else "-"
        rows.append(
            (one_line(title), str(counts.items), str(counts.new), str(counts.due), str(counts.answers), right)
        )
    for line in stream_lines([Table(tuple(tuple((Span(cell),) for cell in row) for row in rows))]):
        click.echo(line)
    click.echo(f"\nAnswers today: {today}")
    if total.next_due:
        click.echo(f"Next review after today: {total.next_due}")
