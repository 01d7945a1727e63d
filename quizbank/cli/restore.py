"""`quizbank progress restore`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from quizbank.cli.common import (
    counted,
    notify,
    open_student,
)
from quizbank.system.errors import QuizbankError
from quizbank.text.safety import one_line

if TYPE_CHECKING:
    from quizbank.progress.recovery.backups import Backup
    from quizbank.progress.recovery.restoring import Restored

_LATEST = "latest"


@click.command()
@click.argument("backup", required=False)
@click.option("--exact", is_flag=True, help="Leave out newer events, as to take back an import or a reset.")
def restore(backup: str | None, exact: bool) -> None:
    """List the backups, or restore one.

    BACKUP is a number from the list, or `latest` for the newest valid one. The present file is kept, and
    every newer event that can be read from it is merged in.
    """
    from quizbank.plain.console import is_interactive
    from quizbank.progress.recovery import restoring
    from quizbank.progress.recovery.backups import Backups
    from quizbank.system.folders import LOG_FILE

    student = open_student()
    path = student.folders.data_file(LOG_FILE)
    backups = Backups(path)
    listed = backups.listed()
    if not backups.files() and not any(path.parent.glob(f"{path.name}*")):
        raise QuizbankError(f"There is no progress and no backup in {path.parent}.")
    if backup is None:
        notify(
            f"Backups in {backups.folder}:" if listed else "There is no backup, but events can be salvaged."
        )
        for each in listed:
            click.echo(_described(each))
        if not is_interactive():
            notify(f"Run `quizbank progress restore {_LATEST}`{', or give a number' if listed else ''}.")
            return
        backup = click.prompt(f"Restore which? A number or {_LATEST}; Enter leaves", "", show_default=False)
    if backup:
        _report(restoring.restore(path, _named(backup, listed), student.reporter, exact=exact), exact)


def _described(backup: "Backup") -> str:
    count = backup.event_count()
    events = "unreadable" if count is None else counted(count, "event")
    reason = backup.reason if backup.reason == "automatic" else f"before {backup.reason}"
    return f"{backup.number:4}  {backup.at.astimezone():%Y-%m-%d %H:%M}  {events:>16}  {reason}"


def _named(name: str, listed: Sequence["Backup"]) -> "Backup | None":
    if name == _LATEST:
        return None
    for backup in listed:
        if name.lstrip("0") == str(backup.number) or name.endswith(backup.path.name):
            return backup
    raise QuizbankError(
        f"There is no backup `{name}`. `quizbank progress restore` lists them, "
        "and `quizbank progress import` takes any other copy."
    )


def _report(restored: "Restored", exact: bool) -> None:
    base = f"Restored backup {restored.backup.number}" if restored.backup else "Found no valid backup"
    newer = "left out all newer events" if exact else f"merged in {counted(restored.newer_events, 'event')}"
    click.echo(f"{base}, and {newer}. The log holds {counted(restored.events, 'event')}.")
    if restored.was_damaged and not exact:
        click.echo("Any newer event in the damaged part is lost, unless you can import it from elsewhere.")
    if restored.kept:
        click.echo(one_line(f"The file that was replaced is kept as {restored.kept}"))
