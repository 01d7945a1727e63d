"""What has been seen of the bank that holds an id, over all its editions. A file for each id."""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from quizbank.bank.bank import Bank
from quizbank.system.errors import QuizbankError
from quizbank.system.files import replacing
from quizbank.system.folders import Folders

_KEPT_EDITIONS = 20


@dataclass
class BankRecord:
    head: str = ""  # Where it was opened last.
    title: str = ""
    sizes: dict[str, int] = field(default_factory=dict)  # The author's questions then, by file digest.
    has_starter: bool = False  # Whether it still had a question from `quizbank new`.
    languages: set[str] = field(default_factory=set)
    keys: set[str] = field(default_factory=set)  # Of its items, under every id that they have had.
    traits: set[str] = field(default_factory=set)
    editions: list[str] = field(default_factory=list)


def edition_of(bank: Bank) -> str:
    """Stands for all of the bank and its place, whichever part was opened."""
    digests = [bank.head_file.digest, *(file.digest for file in bank.files)]
    return hashlib.sha256(ascii((str(bank.head), digests)).encode()).hexdigest()[:16]


def is_recorded(folders: Folders, bank: Bank) -> bool:
    """The editions have the first line to themselves, so that the usual start reads no more."""
    try:
        with _path(folders, bank).open("rb") as file:
            return edition_of(bank).encode() in file.readline().split()
    except OSError:
        return False


def read_record(folders: Folders, bank: Bank) -> BankRecord | None:
    try:
        editions, facts, traits = _path(folders, bank).read_text(encoding="ascii").splitlines()
        head, title, sizes, has_starter, languages, keys = json.loads(facts)
        sets = set(languages), set(keys), set(traits.split())
        return BankRecord(head, title, dict(sizes), has_starter, *sets, editions.split())
    except (OSError, ValueError, TypeError):
        return None


def write_record(folders: Folders, bank: Bank, record: BankRecord) -> None:
    facts = record.head, record.title, record.sizes, record.has_starter, [*record.languages], [*record.keys]
    lines = " ".join(record.editions[-_KEPT_EDITIONS:]), json.dumps(facts), " ".join(record.traits)
    # Progress can be read on a full disk, and a command that writes reports the disk itself.
    with suppress(OSError, QuizbankError):
        folders.data_file("bank-ids").mkdir(exist_ok=True)
        with replacing(_path(folders, bank)) as file:
            file.write("".join(f"{line}\n" for line in lines).encode())


def _path(folders: Folders, bank: Bank) -> Path:
    return folders.data / "bank-ids" / f"{hashlib.sha256(bank.id.encode()).hexdigest()[:16]}.txt"
