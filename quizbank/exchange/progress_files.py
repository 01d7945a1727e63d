"""Reading events from any file that `progress import` takes: an export, a progress.db or an Anki package."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO, NamedTuple

from quizbank.progress.import_sources import PendingRows, database_rows, exported_rows
from quizbank.progress.rows import EventRow, row_of
from quizbank.system.folders import Folders
from quizbank.system.reporting import Reporter


class Merged(NamedTuple):
    added: int
    known: int


def read_all(
    sources: Sequence[Path | BinaryIO], folders: Folders, reporter: Reporter, stack: ExitStack
) -> list[PendingRows]:
    """All are read before any is merged, so that one bad file changes nothing. `stack` closes them."""
    return [
        stack.enter_context(closing(PendingRows(_rows_in(source, folders, reporter), reporter)))
        for source in sources
    ]


def _rows_in(source: Path | BinaryIO, folders: Folders, reporter: Reporter) -> Iterator[EventRow]:
    if not isinstance(source, Path):
        yield from _piped_rows(source, "standard input", reporter)
        return
    with source.open("rb") as content:
        if not source.is_file():
            yield from _piped_rows(content, str(source), reporter)
            return
        if not (start := content.peek(16)):
            reporter.notify(f"{source} is empty. If there was progress to export, export it again.")
        if start.startswith(b"PK"):
            yield from _anki_rows(source, reporter)
        elif start.startswith(b"SQLite format 3") or source.suffix == ".db":
            yield from database_rows(source, folders, reporter)
        else:
            yield from exported_rows(content, str(source), reporter)


def _piped_rows(pipe: BinaryIO, name: str, reporter: Reporter) -> Iterator[EventRow]:
    with TemporaryFile() as copy:
        shutil.copyfileobj(pipe, copy)
        copy.seek(0)
        yield from exported_rows(copy, name, reporter)


def _anki_rows(file: Path, reporter: Reporter) -> Iterator[EventRow]:
    from quizbank.exchange.anki.reviews import returned_reviews

    returned, notify = returned_reviews(file), reporter.notify
    if returned.other_notes:
        notify(f"{file}: notes left out, since quizbank did not export them: {returned.other_notes:,}")
    if returned.own_rows:
        notify(f"{file}: reviews left out, since they came from quizbank: {returned.own_rows:,}")
    elif not returned.events:
        notify(f'{file} holds no reviews. When you export from Anki, tick "Include scheduling information".')
    return map(row_of, returned.events)
