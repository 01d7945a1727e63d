"""The file that an export is about to replace: whether it may, and which notes it held."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from quizbank.bank.bank import Bank
from quizbank.exchange.anki.export.modified_times import LEAD, Version
from quizbank.exchange.anki.export.notes import digest_of
from quizbank.exchange.anki.package_reader.package import Package, open_package
from quizbank.exchange.anki.reviews import identity
from quizbank.system.errors import RefusedInput
from quizbank.text.safety import one_line

if TYPE_CHECKING:
    from quizbank.progress.log import ProgressLog

_SAME_MOMENT = 1000  # Milliseconds. A review's id is its time, moved on if another has that id.


class EarlierPackage:
    def __init__(self, path: Path, bank: Bank, now: int, open_log: Callable[[], "ProgressLog"]) -> None:
        self._open_log = open_log
        self.loss: str | None = "it is not a package that quizbank wrote."
        self.versions: dict[str, Version] = {}  # By guid.
        self.items: set[tuple[str, str]] = set()  # First keys and languages.
        if path.is_file():
            with suppress(RefusedInput), open_package(path) as package:
                self.loss = self._read(package, bank, now)

    def _read(self, package: Package, bank: Bank, now: int) -> str | None:
        if package.was_written_by_anki():
            return "quizbank did not write this package, and it may hold reviews."
        keys = {}
        for note in package.notes():
            if not (found := identity(package, note)):
                return "it holds notes that quizbank did not write."
            if found.bank != bank.id:
                return f"it holds another bank, `{one_line(found.bank)}`."
            digest = digest_of("\x1f".join(note.fields), " ".join(note.tags))
            self.versions[note.guid] = Version(digest, note.modified, note.modified > now + LEAD // 2)
            self.items.add((found.item, found.language))
            keys[note.id] = found.item
        # A card that we write has its note's id.
        latest = {keys[review.card]: review.id for review in package.reviews() if review.card in keys}
        if latest and not _are_in_log(self._open_log(), bank, latest):
            return "it holds reviews that your progress here does not have."
        return None


def _are_in_log(log: "ProgressLog", bank: Bank, reviews: dict[str, int]) -> bool:
    ids = {
        found["ids"][0][0]: [name for name, _ in found["ids"]]
        for file in bank.files
        for found in file.outline["questions"]
        if found["ids"]
    }
    for key, at in reviews.items():
        first_id, mark, gap = (key, "", "") if key in ids else key.rpartition("#")
        events = log.history(bank.id, [name + mark + gap for name in ids.get(first_id, [first_id])])
        # A withdrawn question's later ids are unknown, so its answers cannot be looked up.
        is_held = any(abs(event.at.timestamp() * 1000 - at) < _SAME_MOMENT for event in events)
        if not is_held and first_id in ids:
            return False
    return True
