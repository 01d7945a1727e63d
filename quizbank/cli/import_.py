"""`quizbank import`."""

import json
import re
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizbank.cli.common import (
    ANY_PATH,
    counted,
    notify,
    open_student,
)
from quizbank.system.errors import QuizbankError, RefusedInput
from quizbank.text.safety import one_line

if TYPE_CHECKING:
    from quizbank.exchange.importers.run import Report

_FORMATS = ("csv", "tsv", "anki", "gift", "aiken", "moodle-xml")


@click.command("import")
@click.argument("file", type=ANY_PATH)
@click.option("-o", "--output", metavar="FOLDER", required=True, type=ANY_PATH, help="Where to put the bank.")
@click.option(
    "--format", "format_name", type=click.Choice(_FORMATS), help="Default: recognised from the file."
)
@click.option("--lang", "language", metavar="L", help="The questions' language. Default: en.")
@click.option("--encoding", metavar="NAME", help="For text that is not Unicode, such as cp1252.")
@click.option("--force", is_flag=True, help="Replace an earlier import, and keep its bank id.")
@click.option(
    "--progress", "with_progress", is_flag=True, help="Bring the review history of an Anki package."
)
@click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON.")
@click.option("--question", metavar="COLUMN", help="Sheets: the questions' column, by name or number.")
@click.option("--answer", metavar="COLUMN", help="Sheets: the answers' column.")
@click.option("--options", "option", metavar="COLUMNS", help="Sheets: the options, such as 2-5 or A,B,C.")
@click.option("--explanation", metavar="COLUMNS", help="Sheets: what to show after the answer.")
@click.option("--tags", metavar="COLUMNS", help="Sheets: the tags.")
@click.option("--chapter", metavar="COLUMNS", help="Sheets: the chapter, and then any topic.")
@click.option("--header/--no-header", default=None, help="Sheets: whether the first row names the columns.")
@click.option("--delimiter", metavar="CHARACTER", help="Sheets: what parts the cells, or `tab`.")
@click.option(
    "--answer-as",
    type=click.Choice(["letter", "number", "index", "text"]),
    help="Sheets: how an answer names its option. A number counts from 1, and an index from 0.",
)
@click.option(
    "--markup", type=click.Choice(["plain", "html", "markdown"]), help="Sheets: how cells are written."
)
def import_(
    file: Path,
    output: Path,
    format_name: str | None,
    language: str | None,
    encoding: str | None,
    force: bool,
    with_progress: bool,
    as_json: bool,
    header: bool | None,
    delimiter: str | None,
    answer_as: str | None,
    markup: str | None,
    **columns: str | None,
) -> None:
    """Turn another program's questions into a bank.

    FILE is a CSV or TSV sheet, an Anki package or text export, or Moodle's GIFT, Aiken or XML.
    """
    from quizbank.cli.progress_bar import ProgressBar
    from quizbank.exchange.importers.formats import opened, recognise
    from quizbank.exchange.importers.output.earlier import Earlier
    from quizbank.exchange.importers.run import import_bank
    from quizbank.exchange.importers.source import SheetOptions, Source
    from quizbank.system.reporting import Reporter

    earlier = Earlier(output, force)
    named = {role: typed for role, typed in columns.items() if typed}
    sheet = SheetOptions(
        named, header, delimiter or ("tab" if format_name == "tsv" else None), answer_as, markup
    )
    source = Source(file, encoding, _language_tag(language) or earlier.language, sheet)
    format_name = recognise(source, format_name)
    if with_progress and format_name != "anki":
        raise QuizbankError(f"Only an Anki package has progress, and {file} is read as {format_name}.")
    if sheet != SheetOptions() and format_name not in ("csv", "tsv"):
        raise QuizbankError(f"The options for sheets do not apply, since {file} is read as {format_name}.")

    with opened(source, format_name) as contents:
        contents.entries = Reporter(notify, ProgressBar()).track(
            contents.entries, contents.count, "Importing"
        )
        report = import_bank(source, contents, earlier, force)
    reviews = None
    if with_progress and report.bank:
        from quizbank.exchange.importers.anki.history import bring_history

        with open_student() as student:
            reviews = bring_history(file, report, student.log)
    (_print_json if as_json else _print_text)(report, reviews, output)
    if not report.bank:
        raise RefusedInput(
            f"{file}, read as {format_name}, holds no question to import. No bank was written."
        )


def _language_tag(typed: str | None) -> str | None:
    from quizbank.bank.parse.schema import schema

    tag = typed and typed.replace("_", "-")
    if tag and not re.fullmatch(schema("bank")["$defs"]["language"]["pattern"], tag):
        raise QuizbankError(f"`{typed}` is not a language tag. Give one such as en or pt-BR.")
    return tag


def _print_json(report: "Report", reviews: int | None, _: Path) -> None:
    summary = {
        "imported": len(report.imported),
        "skipped": [remark._asdict() for remark in report.skipped],
        "simplified": [remark._asdict() for remark in report.simplified],
        "notices": report.notices,
        "bank": report.bank or None,
        "questions": report.question_count,
    }
    click.echo(json.dumps(summary | ({} if reviews is None else {"reviews": reviews}), indent=2))


def _print_text(report: "Report", reviews: int | None, output: Path) -> None:
    lines = list(report.notices)
    for verb, remarks in (("Simplified", report.simplified), ("Skipped", report.skipped)):
        lines += (
            f"{verb} {place}{f' ({name})' if name else ''}: {reason}" for place, name, reason in remarks
        )
    imported = len(report.imported)
    became = f", as {report.question_count:,} questions" if report.question_count != imported else ""
    lines.append(
        f"Imported {imported:,} of {imported + len(report.skipped):,}{became}: "
        f"{len(report.simplified):,} simplified, {len(report.skipped):,} skipped."
    )
    if reviews is not None:
        lines.append(f"Added {counted(reviews, 'review')} to your progress.")
    click.echo("\n".join(map(one_line, lines)))
    if report.bank:
        notify(f"Bank: {report.bank}. Study it with `quizbank study {shlex.quote(str(output))}`.")
