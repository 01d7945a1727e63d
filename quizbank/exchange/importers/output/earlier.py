"""What the output folder holds already, and which of it an earlier import wrote."""

import hashlib
import json
import re
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from quizbank.bank.cache.bank_file import BANK_FILE
from quizbank.bank.find import YAML_SUFFIXES
from quizbank.bank.parse.parse_file import read
from quizbank.system.errors import QuizbankError

RECORD = ".import/record.json"
_ID = re.compile(r"[^\s#\0-\x1f\x7f-\x9f]{1,100}")


class IdRecord(NamedTuple):
    ids: dict[str, str]  # Every id that was ever given, by its question's key.
    traits: dict[str, tuple[str, str]]  # Fingerprints of category and content, for the last import's keys.


def fingerprint(content: bytes) -> str:
    """Git may change line ends, which is no edit."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def record_of(files: dict[str, bytes], given: IdRecord) -> bytes:
    record = {"files": {path: fingerprint(content) for path, content in files.items()}}
    return json.dumps(record | given._asdict(), indent=0, ensure_ascii=False).encode() + b"\n"


class Earlier:
    def __init__(self, folder: Path, force: bool) -> None:
        self.folder, head = folder, folder / BANK_FILE
        self.header: dict[str, Any] = {}
        if head.exists():
            if not force:
                raise QuizbankError(f"{folder} holds a bank already. Name another folder, or add --force.")
            self.header = read(head.read_bytes(), "bank", None, None)[0]["header"]
            if "bank" not in self.header:
                raise QuizbankError(f"Cannot read the bank's id in {head}. Fix that file, or remove it.")
        self.language: str | None = self.header.get("languages", [None])[0]
        try:
            record = json.loads((folder / RECORD).read_bytes())
            self._fingerprints: dict[str, str] = dict(record["files"])
            ids = {key: name for key, name in record["ids"].items() if _ID.fullmatch(name)}
            traits = record.get("traits", {}).items()
            self.given = IdRecord(ids, {key: (str(a), str(b)) for key, (a, b) in traits if key in ids})
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            # Then no file counts as ours, and none is removed.
            self._fingerprints, self.given = {}, IdRecord({}, {})

    @cached_property
    def _chapter_folders(self) -> set[str]:
        listed = {chapter["folder"] for chapter in self.header.get("chapters", [])}
        return listed | {path.partition("/")[0] for path in self._fingerprints}

    def other_names(self) -> list[str]:
        """What lies in the folder and is no chapter, so that no chapter may take its name."""
        names = [path.name for path in self.folder.iterdir()] if self.folder.is_dir() else []
        return [name.lower() for name in names if name not in self._chapter_folders]

    @cached_property
    def topics(self) -> list[str]:
        root = self.folder.resolve()
        return [
            f"{name}/{path.name}"
            for name in sorted(self._chapter_folders)
            if not name.startswith(".") and (root / name).is_dir()
            if (root / name).resolve().parent.is_relative_to(root)
            for path in sorted((root / name).iterdir())
            if path.suffix.lower() in YAML_SUFFIXES and not path.name.startswith(".") and path.is_file()
        ]

    def authors_topics(self, replaced: Collection[str]) -> list[str]:
        """Those that no import wrote, which stay in the bank."""
        return [path for path in self.topics if path not in self._fingerprints and path not in replaced]

    def ids_in(self, topics: list[str]) -> set[str]:
        outlines = (read((self.folder / path).read_bytes(), "topic", ["en"], None)[0] for path in topics)
        return {name for outline in outlines for found in outline["questions"] for name, _ in found["ids"]}

    def is_as_imported(self, path: str) -> bool:
        return self._fingerprints.get(path) == fingerprint((self.folder / path).read_bytes())
