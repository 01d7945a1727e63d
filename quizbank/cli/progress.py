"""`quizbank progress`."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizbank.cli.common import ANY_PATH, open_bank
from quizbank.cli.messages import counted, notify
from quizbank.cli.restore import restore
from quizbank.system.errors import RefusedInput
from quizbank.text.safety import one_line

if TYPE_CHECKING:
    from quizbank.progress.rows import EventRow

_FILE = click.Path(readable=False, allow_dash=True)


@click.group(commands=[restore])
def progress() -> None:
    """Move, merge, check, restore and restart your progress."""


@progress.command()
@click.argument("file", type=_FILE)
@click.option("--overwrite", is_flag=True, help="Replace FILE even if something in it would be lost.")
def export(file: str, overwrite: bool) -> None:
    """Write every event as JSON Lines, to FILE or to - for standard output."""
    from quizbank.progress import exporting
    from quizbank.progress.log import ProgressLog

    with ProgressLog() as log:
        if file == "-":
            exporting.write_lines(log.lines(), sys.stdout.buffer)
        else:
            count = exporting.export(log, Path(file), overwrite=overwrite)
            notify(f"Wrote {counted(count, 'event')} to {file}")


@progress.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=_FILE)
def import_(files: Sequence[str]) -> None:
    """Add events from elsewhere to the log. Nothing is counted twice.

    FILE is an export (- for standard input), another machine's progress.db, or an Anki package.
    """
    from quizbank.progress.import_sources import PendingRows
    from quizbank.progress.log import ProgressLog

    with ExitStack() as stack:
        # All are read first, so that one bad file changes nothing.
        found = [stack.enter_context(closing(PendingRows(_rows_in(file)))) for file in files]
        with ProgressLog() as log:
            counts = log.merge_rows(found)
    for file, held, added in zip(files, found, counts, strict=True):
        click.echo(one_line(f"{file}: {counted(added, 'new event')}, {held.count - added:,} known already"))


def _rows_in(file: str) -> Iterator["EventRow"]:
    import shutil
    from tempfile import TemporaryFile

    from quizbank.progress.import_sources import database_rows, exported_rows

    if file != "-" and Path(file).is_file():
        if not Path(file).stat().st_size:
            notify(f"{file} is empty. If there was progress to export, export it again.")
        with Path(file).open("rb") as content:
            start = content.peek(16)
            if start.startswith(b"PK"):
                yield from _from_anki(Path(file))
            elif start.startswith(b"SQLite format 3") or file.endswith(".db"):
                yield from database_rows(Path(file))
            else:
                yield from exported_rows(content, file)
        return
    with click.open_file(file, "rb") as pipe, TemporaryFile() as copy:
        shutil.copyfileobj(pipe, copy)
        copy.seek(0)
        yield from exported_rows(copy, "standard input" if file == "-" else file)


def _from_anki(file: Path) -> Iterator["EventRow"]:
    from quizbank.exchange.anki.reviews import returned_reviews
    from quizbank.progress.rows import row_of

    returned = returned_reviews(file)
    if returned.other_notes:
        notify(f"{file}: notes left out, since quizbank did not export them: {returned.other_notes:,}")
    if returned.own_rows:
        notify(f"{file}: reviews left out, since they came from quizbank: {returned.own_rows:,}")
    elif not returned.events:
        notify(f'{file} holds no reviews. When you export from Anki, tick "Include scheduling information".')
    return map(row_of, returned.events)


@progress.command()
def check() -> None:
    """Verify the progress file, get back what only a backup holds, and rebuild the schedule."""
    from quizbank.progress.log import ProgressLog
    from quizbank.system.databases import Damaged

    try:
        with ProgressLog() as log:
            log.verify()
            log.recover()
            log.rebuild()
            events = counted(log.event_count(), "event")
    except Damaged as damage:
        raise RefusedInput(str(damage)) from damage
    click.echo(one_line(f"{log.path} is sound. The schedule was rebuilt from its {events}."))


@progress.command()
@click.argument("path", type=ANY_PATH)
@click.option("-y", "--yes", is_flag=True, help="Do not ask for confirmation.")
def reset(path: Path, yes: bool) -> None:
    """Make the questions of a bank, a chapter or a file new again. Their answers stay in the log."""
    from quizbank.progress.log import ProgressLog
    from quizbank.study.recorder import Recorder

    bank, _ = open_bank(path, must_be_whole=True)
    with ProgressLog() as log:
        recorder = Recorder(bank, log)
        studied = len(recorder.progress().states_of(bank.item_refs()))
        items = f"{counted(studied, 'studied item')} in {path}"
        if not studied:
            click.echo(one_line(f"Every item in {path} is new already on this machine."))
            items = f"any items in {path} that you studied on another machine"
        if not yes and not _confirmed(one_line(f"Make {items} new again?")):
            raise RefusedInput("Nothing was reset. To reset without being asked, add --yes.")
        log.back_up("reset")
        recorder.reset(bank.item_refs())
    click.echo(one_line(f"Reset {items}."))


def _confirmed(question: str) -> bool:
    try:
        return click.confirm(question, err=True)
    except click.Abort:
        click.echo(err=True)
        return False
