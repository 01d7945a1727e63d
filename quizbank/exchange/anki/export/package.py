"""Writing an .apkg: a zip of one SQLite collection and its media."""

import json
import re
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from quizbank.bank.bank import Bank, ItemRef
from quizbank.bank.lock.compare import may_be_renamed, vanished_ids
from quizbank.exchange.anki.export.earlier_package import EarlierPackage
from quizbank.exchange.anki.export.media import Media
from quizbank.exchange.anki.export.modified_times import record_versions
from quizbank.exchange.anki.export.notes import notes_of
from quizbank.exchange.anki.export.tables import Schedule, collection
from quizbank.exchange.anki.export.withdrawals import withdrawn_notes
from quizbank.lint.rules import changed_bank_id, changed_first_id, renumbered_gap, vanished_id
from quizbank.system.errors import QuizbankError, RefusedInput
from quizbank.system.files import check_replaceable, replacing
from quizbank.system.folders import Folders, shown_path
from quizbank.text.safety import one_line

if TYPE_CHECKING:
    from quizbank.progress.log import ProgressLog

_WHOLE_COLLECTION = re.compile(r"collection\.apkg|backup-.*\.apkg|.*\.(colpkg|anki2)", re.IGNORECASE)
_UNIX = 3
_HARMS = {
    changed_bank_id: "Anki would get a second copy of every note.",
    changed_first_id: "Anki would get a second copy of this note.",
    vanished_id: "Anki might get a second copy of a renamed question.",
    renumbered_gap: "Anki would put history on the wrong gap.",
}


class Exported(NamedTuple):
    languages: Sequence[str]
    notes: int
    withdrawn: int  # Besides those.
    is_lock_behind: bool  # So that Anki might skip what another machine exports later.


def export_package(
    bank: Bank,
    languages: Sequence[str],
    target: Path,
    now: int,
    *,
    folders: Folders,
    open_log: Callable[[], "ProgressLog"],
    tag: str | None = None,
    force: bool = False,
    overwrite: bool = False,
    schedule: Callable[[ItemRef], Schedule] | None = None,
) -> Exported:
    """Without a `schedule`, every card is new."""
    if _WHOLE_COLLECTION.fullmatch(target.name):
        raise QuizbankError(
            f"Anki takes a file named {target.name} for a whole collection, and would replace the student's "
            "own with it. Use another name, such as deck.apkg."
        )
    _check_ids(bank)
    earlier = EarlierPackage(target, bank, now, open_log)
    check_replaceable(target, lambda _: earlier.loss, overwrite=overwrite)
    media = Media(bank.head.parent)
    withdrawn = withdrawn_notes(folders, bank, languages, tag, earlier.items)
    notes = notes_of(bank, languages, tag, media) + withdrawn
    schedules = [schedule(note.ref) if schedule and note.ref else Schedule() for note in notes]
    with replacing(target) as file, zipfile.ZipFile(file, "w") as archive:
        versions = record_versions(folders, bank, notes, earlier.versions, now, force)
        _add(archive, "collection.anki21", collection(notes, [one.modified for one in versions], schedules))
        names = sorted(media.files)
        _add(archive, "media", json.dumps(dict(enumerate(names))).encode())
        for number, name in enumerate(names):
            _add(archive, str(number), media.files[name].read_bytes())
    is_behind = bank.lock.format == 1 or any(
        version.is_ahead and (note.changed_at is None or not note.is_corrected)
        for note, version in zip(notes, versions, strict=True)
        if note.ref
    )
    return Exported(
        languages, len(notes) - len(withdrawn), len(withdrawn), is_behind and bool(bank.lock.format)
    )


def _check_ids(bank: Bank) -> None:
    """Refuses what the lock shows would cut a note off from its question."""
    for rule, harm in _HARMS.items():
        if rule is vanished_id and not any(may_be_renamed(bank, name) for name in vanished_ids(bank)):
            continue  # Those questions were removed, and their notes are withdrawn.
        for remark in rule.check_bank(bank):
            path = remark.file if isinstance(remark.file, Path) else remark.file.path
            raise RefusedInput(f"{shown_path(path)}: {harm} {one_line(remark.message)}")


def _add(archive: zipfile.ZipFile, name: str, content: bytes) -> None:
    """With a fixed date and system, so that the same notes give the same bytes."""
    member = zipfile.ZipInfo(name)
    member.create_system = _UNIX
    archive.writestr(member, content, zipfile.ZIP_DEFLATED, compresslevel=1)
