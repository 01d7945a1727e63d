"""Getting a file's outline, from the cache where that is safe."""

import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from quizbank.bank.cache import ParseCache
from quizbank.bank.findings import Finding
from quizbank.bank.outline import Adviser, Outline, empty_outline
from quizbank.system.errors import QuizbankError, cause_of

BANK_FILE = "bank.yaml"
MAX_FILE_SIZE = 100_000_000
# A file changed this recently could change again without a new time: FAT counts in two seconds.
_RECENT_NS = 3_000_000_000


@dataclass
class BankFile:
    path: Path
    languages: Sequence[str] | None  # None for the file that declares them.
    cache: ParseCache
    advise: Adviser | None = None  # With one, the content is always hashed.

    def __post_init__(self) -> None:
        self._slot = f"{self.path} {self.languages} {self.advise is not None}"
        self._digest = ""
        self._questions: list[Any] | None = None

    @cached_property
    def outline(self) -> Outline:
        try:
            return self._outline()
        except OSError as error:
            if self.languages is None:
                raise QuizbankError(f"Cannot read {self.path}: {cause_of(error)}.") from error
            message = f"Cannot read this file: {cause_of(error)}. Make it readable, or remove it."
            return empty_outline(Finding((), "unreadable-file", message))

    def question(self, index: int) -> dict[str, Any]:
        """Questions are read in full only when one is asked."""
        if self._questions is None:
            self._questions = self.cache.get(f"questions {self._slot}", self._digest) or self._read_again()
        question: dict[str, Any] = self._questions[index]
        return question

    def _outline(self) -> Outline:
        stat = self.path.stat()
        if stat.st_size > MAX_FILE_SIZE:
            message = f"The file is past the limit of {MAX_FILE_SIZE // 10**6} MB. Split it into topics."
            return empty_outline(Finding((), "too-large", message))
        stamp = f"{stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns} {stat.st_ino}"
        if not self.advise and (digest := self.cache.get(f"digest {self._slot}", stamp)):
            self._digest = digest
            if outline := self._cached_outline():
                return outline

        content = self.path.read_bytes()
        self._digest = hashlib.sha256(content).hexdigest()
        if not self.advise and time.time_ns() - max(stat.st_mtime_ns, stat.st_ctime_ns) > _RECENT_NS:
            self.cache.put(f"digest {self._slot}", stamp, self._digest)
        if not (outline := self._cached_outline()):
            outline, questions = self._parse(content)
            self.cache.put(f"outline {self._slot}", self._digest, outline)
            if not self.advise:
                self._questions = questions
                self.cache.put(f"questions {self._slot}", self._digest, questions)
        return outline

    def _cached_outline(self) -> Outline | None:
        outline: Outline | None = self.cache.get(f"outline {self._slot}", self._digest)
        return outline

    def _read_again(self) -> list[Any]:
        try:
            content = self.path.read_bytes()
        except OSError:
            content = b""
        if hashlib.sha256(content).hexdigest() != self._digest:
            raise QuizbankError(
                f"{self.path} changed while it was in use. Your answers are saved; start again."
            )
        return self._parse(content)[1]

    def _parse(self, content: bytes) -> tuple[Outline, list[Any]]:
        from quizbank.bank.reading import read  # A warm start needs no parser.

        is_bank_file = self.languages is None and self.path.name == BANK_FILE
        return read(content, "bank" if is_bank_file else "topic", self.languages, self.advise)
