"""Getting a file's outline, from the cache where that is safe."""

import hashlib
import json
import os
import threading
import time
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

from quizbank.bank.cache.store import ParseCache, packed
from quizbank.bank.findings import Finding
from quizbank.bank.parse.outline import Outline, empty_outline
from quizbank.system.errors import QuizbankError, cause_of

if TYPE_CHECKING:
    from quizbank.bank.lock.fingerprints import Fingerprint
    from quizbank.bank.parse.parsed_file import Adviser

BANK_FILE = "bank.yaml"
MAX_FILE_SIZE = 100_000_000
# A file changed this recently could change again without a new time: FAT counts in two seconds.
_RECENT_NS = 3_000_000_000
_BATCH_SIZE = 16_000_000  # Bytes of YAML that are parsed before their results go to the cache.


def stamp_of(stat: os.stat_result) -> str | None:
    """What stands in for a file's content, as in git, or None if it is too new to be trusted."""
    if time.time_ns() - max(stat.st_mtime_ns, stat.st_ctime_ns) <= _RECENT_NS:
        return None
    return f"{stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns} {stat.st_ino}"


def read_outlines(files: Sequence["BankFile"]) -> None:
    """Parse the files that are not in the cache, on every core."""
    batch: list[tuple[BankFile, bytes]] = []
    size = 0
    for file in files:
        if (content := file.content_to_parse()) is not None:
            batch.append((file, content))
            size += len(content)
        if batch and (size > _BATCH_SIZE or file is files[-1]):
            for (parsed, _), parts in zip(batch, _parse_all(batch), strict=True):
                parsed.keep(parts)
            batch, size = [], 0


def _parse_all(batch: list[tuple["BankFile", bytes]]) -> list[dict[str, bytes]]:
    from quizbank.bank.parse import parse_file  # noqa: F401  Once, and not in each process.
    from quizbank.system.workers import in_parallel

    return in_parallel(lambda task: task[0].parse(task[1]), batch)


@dataclass(eq=False)
class BankFile:
    path: Path
    languages: Sequence[str] | None  # None for the file that declares them.
    cache: ParseCache
    advise: "Adviser | None" = None  # With one, the content is always hashed.
    is_locked: bool = False  # Fingerprints will be wanted, so they are taken during the first parse.
    digest: str = ""  # Of the content, once the outline has been read.

    def __post_init__(self) -> None:
        self._parts: dict[str, Any] = {}
        self._source: bytes | None = None  # Compressed, if the cache could not take it.
        self._filling = threading.Lock()  # Threads that want the same part wait for one parse.

    @property
    def outline(self) -> Outline:
        if "outline" not in self._parts and not self.digest:
            read_outlines([self])
        outline: Outline = self._part("outline")
        return outline

    def question(self, index: int) -> dict[str, Any]:
        """Questions are read in full only when one is asked."""
        question: dict[str, Any] = self._part("questions")[index]
        return question

    def fingerprint(self, index: int) -> "Fingerprint":
        self.is_locked = True
        fingerprint: Fingerprint = self._part("fingerprints")[str(index)]
        return fingerprint

    def derived(self, name: str, compute: Callable[[list[Any]], bytes]) -> bytes:
        """What is computed from all the file's questions, broken ones too, and cached beside them."""
        if (value := self._get(f"derived {name}")) is None:
            is_read = "questions" in self._parts
            value = compute(self._parts["questions"] if is_read else self._stored("questions"))
            self._put(f"derived {name}", value)
        return value

    def content(self) -> bytes:
        """The bytes that the outline was made from, whatever has become of the file since."""
        if source := self._source or self._get("source"):
            return zlib.decompress(source)
        try:
            content = self.path.read_bytes()
        except OSError:
            content = b""
        if hashlib.sha256(content).hexdigest() != self.digest:
            raise QuizbankError(f"{self.path} changed while it was in use. Nothing is lost; start again.")
        return content

    def content_to_parse(self) -> bytes | None:
        """None if the outline can be had without parsing."""
        try:
            return None if "outline" in self._parts else self._uncached_content()
        except OSError as error:
            if self.languages is None:
                raise QuizbankError(f"Cannot read {self.path}: {cause_of(error)}.") from error
            self._refuse(
                "unreadable-file",
                f"Cannot read this file: {cause_of(error)}. Make it readable, or remove it.",
            )
            return None

    def parse(self, content: bytes, with_questions: bool = False) -> dict[str, bytes]:
        """The parts to cache, as JSON. This may run in another process."""
        from quizbank.bank.lock.fingerprints import fingerprint
        from quizbank.bank.parse.parse_file import read  # A warm start needs no parser.

        name: Any = "bank" if self.languages is None and self.path.name == BANK_FILE else "topic"
        outline, questions, valid = read(content, name, self.languages, self.advise)
        parts: dict[str, Any] = {}
        if with_questions or not self.advise:
            parts["questions"] = questions
        if self.is_locked:
            parts["fingerprints"] = {
                index: fingerprint(list(forms)) for index, forms in groupby(valid, lambda one: one.index)
            }
        # Lint and the preview are about the file as it is now, so they keep no copy.
        source = {} if self.advise else {"source": zlib.compress(content, 1)}
        parts["outline"] = outline  # Last, so that a cached outline vouches for the rest.
        return source | {part: packed(value) for part, value in parts.items()}

    def keep(self, parts: dict[str, bytes]) -> None:
        for part, value in parts.items():
            is_cached = self._put(part, value)
            if part == "source":
                self._source = None if is_cached else value
            elif not is_cached or part == "outline":
                self._parts[part] = json.loads(value)

    def _uncached_content(self) -> bytes | None:
        stat = self.path.stat()
        if stat.st_size > MAX_FILE_SIZE:
            self._refuse(
                "too-large",
                f"The file is past the limit of {MAX_FILE_SIZE // 10**6} MB. Split it into topics.",
            )
            return None
        stamp = None if self.advise else stamp_of(stat)
        self.digest = (stamp and self.cache.get(self._slot("digest"), stamp)) or ""
        if self.digest and self._take_cached_outline():
            return None
        content = self.path.read_bytes()
        self.digest = hashlib.sha256(content).hexdigest()
        if not self.advise:
            self.cache.mark_current(self._name, self.digest)
        if stamp:
            self.cache.put(self._slot("digest"), stamp, self.digest)
        return None if self._take_cached_outline() else content

    def _take_cached_outline(self) -> bool:
        if outline := self._get("outline"):
            self._parts["outline"] = json.loads(outline)
        return bool(outline)

    def _refuse(self, rule: str, message: str) -> None:
        self._parts = {"outline": empty_outline(Finding((), rule, message)), "questions": []}

    def _part(self, part: str) -> Any:
        if part not in self._parts:
            with self._filling:
                if part not in self._parts:
                    self._parts[part] = self._stored(part)
        return self._parts[part]

    def _stored(self, part: str) -> Any:
        if (value := self._get(part)) is None:
            parts = self.parse(self.content(), with_questions=part == "questions")
            self.keep(parts)
            value = parts[part]
        return json.loads(value)

    def _get(self, part: str) -> bytes | None:
        if self.advise:
            return self.cache.get_packed(self._slot(part), self.digest)
        return self.cache.get_part(self._name, self.digest, part)

    def _put(self, part: str, value: bytes) -> bool:
        if self.advise:
            return self.cache.put_packed(self._slot(part), self.digest, value)
        return self.cache.put_part(self._name, self.digest, part, value)

    @property
    def _name(self) -> str:
        return f"{self.path} {self.languages}"

    def _slot(self, part: str) -> str:
        return f"{part} {self._name} {self.advise is not None}"
