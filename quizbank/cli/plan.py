"""`quizbank plan`."""

import json
from pathlib import Path

import click

from quizbank.cli.common import (
    choose_to_read,
    language_option,
    open_student,
    path_argument,
)
from quizbank.schedule.preferences import HIGHEST_TARGET, LOWEST_TARGET
from quizbank.study.limits import MOST_PER_DAY
from quizbank.system.errors import RefusedInput

_ANSWERS = click.IntRange(1, MOST_PER_DAY)


def _share(_context: click.Context, _option: click.Parameter, typed: str | None) -> float | None:
    if typed is None:
        return None
    try:
        number = float(typed.removesuffix("%").replace(",", "."))
    except ValueError:
        number = 0
    share = number / 100 if number > 1 else number
    if not LOWEST_TARGET <= share <= HIGHEST_TARGET:
        raise click.BadParameter(f"give a percentage from {LOWEST_TARGET:.0%} to {HIGHEST_TARGET:.0%}.")
    return share


@click.command()
@path_argument
@click.option("--exam", metavar="DATE", help="Year-month-day, or +N for N days from now.")
@click.option("--per-day", metavar="N", type=_ANSWERS, help="Answers a day. Default: a pace that fits.")
@click.option("--final-per-day", metavar="N", type=_ANSWERS, help="Answers on each of the last two days.")
@click.option("--chapter", "chapters", metavar="C", multiple=True, help="A number or a folder. Repeatable.")
@click.option("--clear", is_flag=True, help="End the plan.")
@click.option("--recall", metavar="PERCENT", callback=_share, help="Target recall when no exam is planned.")
@click.option(
    "--new-per-day", metavar="N", type=click.IntRange(0, MOST_PER_DAY), help="New questions a day, likewise."
)
@language_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def plan(
    path: Path | None,
    exam: str | None,
    per_day: int | None,
    final_per_day: int | None,
    chapters: tuple[str, ...],
    clear: bool,
    recall: float | None,
    new_per_day: int | None,
    language: str | None,
    as_json: bool,
) -> None:
    """Schedule toward an exam, and forecast the result.

    With --exam, a PATH that is a chapter or a file limits the plan to it. With no option, show the plan.
    """
    from quizbank.plain.output import print_blocks, report_width
    from quizbank.study.plan.planning import NOTHING_COVERED
    from quizbank.views.plan import plan_blocks

    if clear and (exam is not None or per_day or final_per_day or chapters):
        raise click.UsageError("--clear ends the plan, so it cannot go with an option that makes one.")
    with open_student() as student:
        bank, language = choose_to_read(student, path, language)
        if clear:
            student.end_plan(bank)
        # First, since it alone can be refused, and then nothing is stored.
        report = student.plan(
            bank, exam=exam, per_day=per_day, final_per_day=final_per_day, chapters=chapters
        )
        if recall is not None or new_per_day is not None:
            whole = report.progress.bank
            if recall is not None:
                student.set_target_recall(whole, recall)
            if new_per_day is not None:
                student.set_new_per_day(whole, new_per_day)
            report = student.plan(whole)
        elif report.plan and not report.forecast:
            raise RefusedInput(NOTHING_COVERED)
        if as_json:
            click.echo(json.dumps(report.as_record(language), indent=2))
        else:
            print_blocks(plan_blocks(report, language), report_width())
