"""`quizbank progress`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from quizbank.cli.common import (
    ANY_PATH,
    choose_bank,
    counted,
    notify,
    open_student,
)
from quizbank.cli.restore import restore
from quizbank.system.errors import RefusedInput
from quizbank.text.safety import one_line

_FILE = click.Path(readable=False, allow_dash=True)


@click.group(commands=[restore])
def progress() -> None:
    """Move, merge, check, restore and restart your progress."""


@progress.command()
@click.argument("file", type=_FILE)
@click.option("--overwrite", is_flag=True, help="Replace FILE even if something in it would be lost.")
def export(file: str, overwrite: bool) -> None:
    """Write every event as JSON Lines, to FILE or to - for standard output."""
    from quizbank.progress.exporting import write_lines

    with open_student() as student:
        if file == "-":
            write_lines(student.log.lines(), sys.stdout.buffer)
        else:
            notify(f"Wrote {counted(student.export_progress(file, overwrite=overwrite), 'event')} to {file}")


@progress.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=_FILE)
def import_(files: Sequence[str]) -> None:
    """Add events from elsewhere to the log. Nothing is counted twice.

    FILE is an export (- for standard input), another machine's progress.db, or an Anki package.
    """
    with open_student() as student:
        merged = student.import_progress(*(sys.stdin.buffer if file == "-" else file for file in files))
    for file, (added, known) in zip(files, merged, strict=True):
        click.echo(one_line(f"{file}: {counted(added, 'new event')}, {known:,} known already"))


@progress.command()
def check() -> None:
    """Verify the progress file, get back what only a backup holds, and rebuild the schedule."""
    from quizbank.system.databases import Damaged

    try:
        with open_student() as student:
            events, path = counted(student.check_progress(), "event"), student.log.path
    except Damaged as damage:
        raise RefusedInput(str(damage)) from damage
    click.echo(one_line(f"{path} is valid. The schedule was rebuilt from its {events}."))


@progress.command()
@click.argument("path", type=ANY_PATH)
@click.option("-y", "--yes", is_flag=True, help="Do not ask for confirmation.")
def reset(path: Path, yes: bool) -> None:
    """Make the questions of a bank, a chapter or a file new again. Their answers stay in the log."""
    with open_student() as student:
        bank = choose_bank(student, path, must_be_valid=True)
        studied = len(student.progress(bank).states_of(bank.item_refs()))
        items = f"{counted(studied, 'studied question')} in {path}"
        if not studied:
            click.echo(one_line(f"Every question in {path} is new already on this machine."))
            items = f"any questions in {path} that you studied on another machine"
        if not yes and not _confirmed(one_line(f"Make {items} new again?")):
            raise RefusedInput("Nothing was reset. To reset without being asked, add --yes.")
        student.reset(bank)
    click.echo(one_line(f"Reset {items}."))


def _confirmed(question: str) -> bool:
    try:
        return click.confirm(question, err=True)
    except click.Abort:
        click.echo(err=True)
        return False
