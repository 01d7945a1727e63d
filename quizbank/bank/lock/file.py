"""The lock file: how each question stood, in each language, when `quizbank lock` last ran."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from quizbank.bank.parse.document import decoded
from quizbank.system.errors import QuizbankError, cause_of
from quizbank.system.folders import shown_path

# Lines that are not a question's have one of these before their id, and no first id.
CONCEPT, STEP, FORM = "concept#", "lesson#", "form#"
WITHDRAWN = "withdrawn#"  # Before the first key of an item that the bank no longer has.
NOTHING = "-"
FORMAT = 2
CONFLICT_MARKS = ("<<<<<<<", "|||||||", "=======", ">>>>>>>")
_MAX_SIZE = 200_000_000
_BANK = "# bank "
_HEADER = f"# quizbank lock {FORMAT}: id language changed shown wording source key first-id items gaps\n"
_ANY_HEADER = re.compile(r"# quizbank lock (\d{1,9}):")
_CORRECTED = "corrected"
_first_json = json.JSONDecoder().raw_decode


class LockedItem(NamedTuple):
    key: str  # Its fingerprint in the row's language; see `answer_keys`.
    is_corrected: bool = False  # Its key has been replaced at some time, or it was withdrawn and came back.


class LockLine(NamedTuple):
    id: str
    language: str
    changed: int  # When `shown` last did, in epoch seconds.
    shown: str
    wording: str  # NOTHING while the translation is incomplete.
    source: str  # The source's wording, and
    key: str  # its key, when this wording was written or accepted.
    first_id: str
    gaps: dict[str, str]
    items: dict[str, LockedItem]  # By suffix. Lock 1 has none.

    @property
    def is_question(self) -> bool:
        """Its id alone cannot tell, since `concept#reverse` may be the reverse of a card."""
        return self.first_id != NOTHING or "#" not in self.id

    @property
    def is_withdrawn(self) -> bool:
        return not self.is_question and self.id.startswith(WITHDRAWN)

    def stale_parts(self, wording: str, source: str) -> tuple[bool, bool]:
        """Whether the source has changed and this language has not: in what is asked, and in the aids."""
        if NOTHING in (wording, self.wording):
            return False, False
        own, old_own, new, old = (
            _Wording(*f"{text}..".split(".")[:3]) for text in (wording, self.wording, source, self.source)
        )
        # Moving options about is no edit, unless it was done in the source alone.
        has_changed = new.asked != old.asked or (new.order != old.order and own.order == old_own.order)
        return has_changed and own.asked == old_own.asked, new.aids != old.aids and own.aids == old_own.aids

    def source_to_keep(self, wording: str, source: str) -> str:
        """Each part of the source as it was when this language last followed it."""
        asked, aids = (self.source if is_stale else source for is_stale in self.stale_parts(wording, source))
        return ".".join([*asked.split(".")[:2], *aids.split(".")[2:]])


class _Wording(NamedTuple):
    asked: str
    order: str
    aids: str


def form_name(question_id: str, form: int) -> str:
    return question_id if form == 1 else f"{FORM}{question_id}#{form}"


def lock_text(bank_id: str, rows: Iterable[LockLine]) -> str:
    def line(row: LockLine) -> str:
        columns = list(map(str, row[:-2]))
        items = [
            [suffix, key, _CORRECTED] if is_corrected else [suffix, key]
            for suffix, (key, is_corrected) in row.items.items()
        ]
        columns += (json.dumps(value, ensure_ascii=False) for value in (items, row.gaps) if value)
        return " ".join(columns) + "\n"

    return f"{_BANK}{bank_id}\n{_HEADER}" + "".join(sorted(map(line, rows)))


class Lock:
    """Read on first use and parsed on demand, since a study session needs only a few of its lines."""

    def __init__(self, head: Path) -> None:
        self.path = head.with_suffix(".lock")
        self.exists = self.path.is_symlink() or self.path.exists()
        self._parsed: dict[str, dict[str, LockLine]] = {}

    @cached_property
    def lines(self) -> list[str]:
        return [] if self.is_foreign else self._content

    @cached_property
    def format(self) -> int | None:
        return next((int(found[1]) for found in map(_ANY_HEADER.match, self._content[:9]) if found), None)

    @cached_property
    def is_foreign(self) -> bool:
        """Whether it is another program's file, as `Cargo.lock` is beside a bank in `Cargo.yaml`."""
        if self.format:
            return False
        lines = [line for line in self._content if line.strip() and not line.startswith(CONFLICT_MARKS)]
        return bool(lines) and not any(line[0] != "#" and _row(line) for line in lines)

    @cached_property
    def _content(self) -> list[str]:
        if not self.exists:
            return []
        name = shown_path(self.path)
        try:
            if self.path.is_symlink() or not self.path.is_file() or self.path.stat().st_size > _MAX_SIZE:
                raise QuizbankError(f"{name} is not a plain file under {_MAX_SIZE // 10**6} MB. Remove it.")
            content = self.path.read_bytes()
        except OSError as error:
            raise QuizbankError(f"Cannot read {name}: {cause_of(error)}.") from error
        return decoded(content, "replace").split("\n")

    @property
    def bank_id(self) -> str | None:
        return next((line[len(_BANK) :].strip() for line in self.lines[:9] if line.startswith(_BANK)), None)

    @cached_property
    def line_numbers(self) -> dict[str, list[int]]:
        """By id, from 1."""
        numbers = defaultdict(list)
        for number, line in enumerate(self.lines, 1):
            if line.strip() and line[0] != "#" and not line.startswith(CONFLICT_MARKS):
                numbers[line.partition(" ")[0]].append(number)
        return dict(numbers)

    def rows(self, ids: Sequence[str]) -> dict[str, LockLine]:
        """By language, under the oldest of `ids` that is locked: a rename may be declared late."""
        name = next((name for name in ids if name in self.line_numbers), "")
        if name and name not in self._parsed:
            rows = filter(None, (_row(self.lines[number - 1]) for number in self.line_numbers[name]))
            # A merge can leave two lines for one language, and then the later change wins.
            self._parsed[name] = {row.language: row for row in sorted(rows, key=lambda row: row.changed)}
        return self._parsed.get(name, {})

    def unreadable_lines(self) -> list[int]:
        return sorted(
            number
            for name, numbers in self.line_numbers.items()
            if len(self.rows([name])) != len(numbers)
            for number in numbers
            if not _row(self.lines[number - 1])
        )


def _row(line: str) -> LockLine | None:
    try:
        name, language, changed, shown, wording, source, key, first_id, *rest = line.rstrip().split(" ", 8)
        tail = "".join(rest)
        listed, end = _first_json(tail) if tail.startswith("[") else ((), 0)
        items = {str(suffix): LockedItem(str(text), _CORRECTED in marks) for suffix, text, *marks in listed}
        answers = json.loads(tail[end:]) if tail[end:] else {}
        gaps = {number: str(answer) for number, answer in answers.items()}
        if not 0 <= int(changed) < 2**33:
            return None
        return LockLine(name, language, int(changed), shown, wording, source, key, first_id, gaps, items)
    except (ValueError, TypeError, AttributeError, RecursionError):
        return None
