"""A second copy of the events that no backup holds yet: a file of JSON Lines for each run that writes."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from quizbank.progress.rows import EventRow, line_of, parsed_detail


def journals_in(folder: Path, database: Path) -> list[Path]:
    return sorted(folder.glob(f"{database.stem}-recent-*.jsonl"))


def new_journal(folder: Path, database: Path) -> Path:
    return folder / f"{database.stem}-recent-{os.urandom(6).hex()}.jsonl"


def add_to_journal(journal: Path, rows: Iterable[EventRow]) -> None:
    journal.parent.mkdir(exist_ok=True, mode=0o700)
    with journal.open("ab") as file:
        # The first break ends a line that a full disk cut short.
        file.write(b"\n" + "".join(map(line_of, rows)).encode())


def latest_ids(journal: Path) -> Iterator[str]:
    """Newest first."""
    for line in reversed(_lines(journal)):
        with suppress(ValueError, LookupError, TypeError):
            yield str(parsed_detail(line.decode())[0]["id"])


def journal_rows(journal: Path) -> Iterator[EventRow]:
    """Those that are whole."""
    from quizbank.progress.event_validation import BadRecord, row_from_json

    for line in _lines(journal):
        with suppress(BadRecord, UnicodeError):
            yield row_from_json(line.decode())


def _lines(journal: Path) -> list[bytes]:
    with suppress(FileNotFoundError):  # A backup in another process has taken its place.
        return journal.read_bytes().splitlines()
    return []
