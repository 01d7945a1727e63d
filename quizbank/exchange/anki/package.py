"""Writing an .apkg: a zip of one SQLite collection and its media."""

import json
import re
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

from quizbank.bank.contents import Bank, Entry
from quizbank.bank.standings import renumbered_gap
from quizbank.exchange.anki.ledger import modification_times
from quizbank.exchange.anki.media import Media
from quizbank.exchange.anki.notes import notes_of
from quizbank.exchange.anki.tables import Schedule, collection
from quizbank.system.errors import QuizbankError, RefusedInput
from quizbank.system.files import check_replaceable, replacing
from quizbank.system.folders import shown_path

_WHOLE_COLLECTION = re.compile(r"collection\.apkg|backup-.*\.apkg|.*\.(colpkg|anki2)", re.IGNORECASE)
_UNIX = 3


def export_package(
    bank: Bank,
    languages: Sequence[str],
    target: Path,
    now: int,
    *,
    tag: str | None = None,
    force: bool = False,
    schedule: Callable[[Entry], Schedule] | None = None,
) -> int:
    """Returns the number of notes. Without a `schedule`, every card is new."""
    if _WHOLE_COLLECTION.fullmatch(target.name):
        raise QuizbankError(
            f"Anki takes a file named {target.name} for a whole collection, and would replace the student's "
            "own with it. Use another name, such as deck.apkg."
        )
    for question in bank.questions():
        if fault := renumbered_gap(bank, question):
            raise RefusedInput(
                f"{shown_path(question.file.path)}: Anki would put history on the wrong gap. {fault}"
            )
    check_replaceable(target, lambda _: None, overwrite=False)
    media = Media(bank.head.parent)
    notes = notes_of(bank, languages, tag, media)
    schedules = [schedule(note.entry) if schedule else Schedule() for note in notes]
    with replacing(target) as file, zipfile.ZipFile(file, "w") as archive:
        times = modification_times(notes, now, force)
        _add(archive, "collection.anki21", collection(notes, times, schedules))
        names = sorted(media.files)
        _add(archive, "media", json.dumps(dict(enumerate(names))).encode())
        for number, name in enumerate(names):
            _add(archive, str(number), media.files[name].read_bytes())
    return len(notes)


def _add(archive: zipfile.ZipFile, name: str, content: bytes) -> None:
    """With a fixed date and system, so that the same notes give the same bytes."""
    member = zipfile.ZipInfo(name)
    member.create_system = _UNIX
    archive.writestr(member, content, zipfile.ZIP_DEFLATED, compresslevel=1)
