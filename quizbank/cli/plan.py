"""`quizbank plan`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizbank.cli.common import language_option, open_to_read, path_argument
from quizbank.schedule.preferences import HIGHEST_TARGET, LOWEST_TARGET
from quizbank.study.limits import MOST_PER_DAY
from quizbank.system.errors import RefusedInput

if TYPE_CHECKING:
    from quizbank.model.events import Plan
    from quizbank.study.bank_progress import BankProgress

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
    "--new-per-day", metavar="N", type=click.IntRange(0, MOST_PER_DAY), help="New items a day, likewise."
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
    from quizbank.bank.load import load_bank
    from quizbank.model.events import Allowance, TargetRecall, Unplan
    from quizbank.plain.output import print_blocks, report_width
    from quizbank.progress.log import ProgressLog
    from quizbank.study.daily_queue import DailyQueue, part_of
    from quizbank.study.plan.planning import forecast
    from quizbank.study.recorder import Recorder
    from quizbank.views.plan import as_record, plan_blocks

    changes_plan = exam is not None or per_day or final_per_day or chapters
    if clear and changes_plan:
        raise click.UsageError("--clear ends the plan, so it cannot go with an option that makes one.")
    named, language, _ = open_to_read(path, language)
    bank = named if named.is_entire else load_bank(named.head)
    with ProgressLog() as log:
        recorder = Recorder(bank, log)
        progress = recorder.progress()
        # Nothing is stored until all of the request has been found sound.
        planned = None if clear else DailyQueue(progress).plan
        if changes_plan:
            parts = [_chapter_part(progress, name) for name in chapters]
            if exam is not None and not parts and not named.is_entire:
                parts = [part_of(bank, named.scope)]
            planned = _changed(progress, planned, exam, per_day, final_per_day, parts)
        expected = forecast(progress, planned) if planned else None
        if planned and changes_plan:
            recorder.choose(planned)
        if clear and progress.preferences.plan:
            recorder.choose(Unplan())
        if recall is not None:
            recorder.choose(TargetRecall(recall))
        if new_per_day is not None:
            recorder.choose(Allowance(new_per_day))
        # Only the settings can have changed, so the items' states need not be read again.
        progress.preferences = preferences = log.preferences(bank.id)
        work = DailyQueue(progress).workload(bank.item_refs())
    if as_json:
        click.echo(json.dumps(as_record(bank, language, preferences, work, expected), indent=2))
    else:
        print_blocks(plan_blocks(bank, language, preferences, work, expected), report_width())


def _changed(
    progress: "BankProgress",
    running: "Plan | None",
    exam: str | None,
    per_day: int | None,
    final_per_day: int | None,
    parts: list[str],
) -> "Plan":
    """A new plan, or without a date the running one with what was given changed."""
    from quizbank.study.plan.dates import read_exam_date
    from quizbank.study.plan.planning import make_plan

    if exam is None:
        if not running:
            raise RefusedInput("No exam is planned for this bank. Give its date with --exam.")
        exam, parts = running.exam, parts or running.parts
        if not per_day:
            per_day, final_per_day = running.per_day, final_per_day or running.final_per_day
    return make_plan(progress, read_exam_date(exam, progress.today), per_day, parts, final_per_day)


def _chapter_part(progress: "BankProgress", name: str) -> str:
    from quizbank.study.plan.planning import chapter_parts

    chapters = progress.bank.chapters
    folders = {str(each.number): part for each in chapters for part in chapter_parts(progress, [each])}
    if part := folders.get(name) or next((part for part in folders.values() if Path(part) == Path(name)), ""):
        return part
    known = ", ".join(f"{number} ({folder})" for number, folder in folders.items())
    raise RefusedInput(f"The bank has no chapter `{name}`. Its chapters: {known or 'none'}.")
