"""When each note last changed. Anki updates a note only if it is newer, and then wipes the learner's tags.

Tagging a note makes the learner's copy newer, and Anki itself tags the card that they keep failing. So a
note whose key was replaced, or that was withdrawn, is dated years ahead, as is every later version of it.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from sqlite3 import Connection, connect
from typing import TYPE_CHECKING, NamedTuple

from quizbank.model.answer_keys import is_replaced
from quizbank.system.databases import explaining_failure
from quizbank.system.folders import Folders

if TYPE_CHECKING:
    from quizbank.bank.bank import Bank
    from quizbank.exchange.anki.export.notes import ExportedNote

# Raise this whenever unchanged questions give other fields, so that locked notes are updated too.
RENDERING = 2
LEAD = 10 * 365 * 86_400  # Seconds by which a corrected note is ahead.

_FILE = "anki-exports.db"
# In raw SQL, since sqlite-utils makes a warm export 21% slower at 500 questions, and 7% at 5,000.
_TABLES = (
    "exported (guid TEXT PRIMARY KEY, digest TEXT, mod INTEGER)",
    "items (guid TEXT PRIMARY KEY, bank TEXT, head TEXT, item TEXT, language TEXT, key TEXT, is_ahead INT)",
)


class Version(NamedTuple):
    """Of a note that was exported."""

    digest: str = ""
    modified: int = 0
    is_ahead: bool = False
    key: str = ""  # The fingerprint of its key, if that is known.


def exported_items(folders: Folders, bank: "Bank") -> list[tuple[str, str]]:
    """The first key and the language of each note that was last exported from this very folder or file."""
    with _opened(folders) as db:
        query = "SELECT item, language FROM items WHERE bank = ? AND head = ?"
        return db.execute(query, (bank.id, _head_of(bank))).fetchall()


def exported_guids(folders: Folders) -> set[str]:
    if not (folders.data / _FILE).exists():
        return set()
    with _opened(folders) as db:
        return {guid for (guid,) in db.execute("SELECT guid FROM exported")}


def exported_corrections(folders: Folders, bank_id: str) -> dict[tuple[str, str], int]:
    """For each note that left here dated ahead, the time in a lock that gives it that date."""
    if not (folders.data / _FILE).exists():
        return {}
    with _opened(folders) as db:
        query = "SELECT item, language, mod FROM items JOIN exported USING (guid) WHERE bank = ? AND is_ahead"
        return {(item, tag): mod - LEAD - RENDERING for item, tag, mod in db.execute(query, (bank_id,))}


def record_versions(
    folders: Folders,
    bank: "Bank",
    notes: Sequence["ExportedNote"],
    earlier: Mapping[str, Version],
    now: int,
    force: bool,
) -> list[Version]:
    """Before any package can carry them. `earlier` has those of the package that is being replaced."""
    query = (
        "SELECT digest, mod, coalesce(is_ahead, 0), coalesce(key, ''), head "
        "FROM exported LEFT JOIN items USING (guid) WHERE guid = ?"
    )
    versions, head = [], _head_of(bank)
    with _opened(folders) as db:
        for note in notes:
            *stored, last_head = db.execute(query, (note.guid,)).fetchone() or (None,)
            last = recorded = Version(*stored)
            if (packed := earlier.get(note.guid)) and packed.modified > last.modified:
                last = packed._replace(key=last.key, is_ahead=packed.is_ahead or last.is_ahead)
            version = _next_version(note, last, now, force)
            if (version, head) != (recorded, last_head):
                digest, modified, is_ahead, key = version
                db.execute("REPLACE INTO exported VALUES (?, ?, ?)", (note.guid, digest, modified))
                row = (note.guid, bank.id, head, note.first_key, note.language, key, is_ahead)
                db.execute("REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?, ?)", row)
            versions.append(version)
    return versions


def _next_version(note: "ExportedNote", last: Version, now: int, force: bool) -> Version:
    has_new_key = bool(last.key and note.key) and last.key != note.key and is_replaced(last.key, note.key)
    is_ahead = bool(note.is_corrected or last.is_ahead or has_new_key)
    lead, digest = LEAD if is_ahead else 0, note.digest
    locked = 0 if note.changed_at is None else note.changed_at + RENDERING + lead
    modified = max(locked, last.modified)
    # A revert brings back an old stamp, and Anki would keep the text that was taken back.
    if force or ((digest, is_ahead) != (last.digest, last.is_ahead) and locked <= last.modified):
        modified = max(now + lead, locked, last.modified + 1)
    return Version(digest, modified, is_ahead, note.key)


def _head_of(bank: "Bank") -> str:
    return bank.head.as_uri()  # A path need not be valid Unicode.


@contextmanager
def _opened(folders: Folders) -> Iterator[Connection]:
    path = folders.data_file(_FILE)
    with explaining_failure(path), closing(connect(path, timeout=30)) as db, db:
        db.execute("BEGIN IMMEDIATE")
        for table in _TABLES:
            db.execute(f"CREATE TABLE IF NOT EXISTS {table}")
        yield db
