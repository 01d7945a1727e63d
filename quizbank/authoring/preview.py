"""An author's walk through files that are being edited: a lesson, then each question, broken or not."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from quizbank.bank.bank import Bank, ItemRef, Topic
from quizbank.bank.cache.bank_file import BankFile
from quizbank.lint.checking import check_bank
from quizbank.model.diagnostics import Diagnostic
from quizbank.system.errors import QuizbankError
from quizbank.system.folders import shown_path


@dataclass
class Slide:
    """An item, a broken question, or a lesson with the diagnostics that belong to no question."""

    file: BankFile
    name: str  # Empty for a lesson.
    line: int
    content: object  # Tells whether an edit has changed it.
    ref: ItemRef | None = None
    form: int = 1
    topic: Topic | None = None  # For a lesson.
    diagnostics: list[Diagnostic] = field(default_factory=list)

    @property
    def identity(self) -> tuple[Path, str]:
        return self.file.path, self.name


class Preview:
    def __init__(self, path: Path) -> None:
        self._path, self.at, self.failure = path, 0, ""
        self.bank = check_bank(path, with_fingerprints=True)
        self._stamps = self._file_stamps()
        self.slides = _slides(self.bank)
        self._contents = {slide.identity: slide.content for slide in self.slides}
        self._chosen: tuple[Path, str] | None = None

    @property
    def slide(self) -> Slide:
        return self.slides[self.at]

    def go_to(self, index: int) -> None:
        self.at = index % len(self.slides)
        self._chosen = self.slide.identity

    def next_with_diagnostics(self) -> int | None:
        order = [*range(self.at + 1, len(self.slides)), *range(self.at + 1)]
        return next((index for index in order if self.slides[index].diagnostics), None)

    def reload_if_saved(self) -> bool:
        """Moves to what the save changed, or else stays with the same question."""
        if (stamps := self._file_stamps()) == self._stamps:
            return False
        self._stamps = stamps
        try:
            bank = check_bank(self._path, with_fingerprints=True)
            self.bank, self.slides, self.failure = bank, _slides(bank), ""
        except QuizbankError as error:  # Some editors save by removing the file first.
            self.failure = str(error)
            return True
        changed = [n for n, one in enumerate(self.slides) if self._contents.get(one.identity) != one.content]
        same = [n for n, one in enumerate(self.slides) if one.identity == self._chosen]
        self._contents.update((slide.identity, slide.content) for slide in self.slides)
        self.at = [*(n for n in same if n in changed), *changed, *same, min(self.at, len(self.slides) - 1)][0]
        if self.slide.name:  # A syntax error hides a file's questions, but only until it is fixed.
            self._chosen = self.slide.identity
        return True

    def _file_stamps(self) -> list[object]:
        files = {self.bank.head, self.bank.lock.path, *(file.path for file in self.bank.files)}
        stamps: list[object] = []
        for path in sorted(map(str, files | {file.parent for file in files})):
            with suppress(OSError):
                stat = os.stat(path)  # noqa: PTH116  This runs twice a second.
                stamps.append((path, stat.st_mtime_ns, stat.st_size, stat.st_ino))
        return stamps


def _slides(bank: Bank) -> list[Slide]:
    by_path = {shown_path(topic.file.path): [*_topic_slides(bank, topic)] for topic in bank.topics()}
    slides = [slide for own in by_path.values() for slide in own] or [Slide(bank.head_file, "", 1, None)]
    for found in bank.diagnostics:
        own = by_path.get(found.path, slides[:1])
        start = max((slide.line for slide in own if slide.line <= found.line), default=0)
        for slide in [slide for slide in own if slide.line == start] if found.path in by_path else own:
            slide.diagnostics.append(found)
    return [
        one for one in slides if one.name or one.diagnostics or (one.topic and one.topic.has_lesson)
    ] or slides


def _topic_slides(bank: Bank, topic: Topic) -> Iterator[Slide]:
    file, valid = topic.file, {question.index: question for question in topic.questions}
    is_read = bool(file.outline["questions"]) or file.outline["is_whole"]
    steps = [(step["title"], step["text"]) for step in file.outline["lesson"]]
    yield Slide(
        file, "", 0, [*steps, *map(bank.concepts.get, topic.concepts)] if is_read else None, topic=topic
    )
    for index, outline in enumerate(file.outline["questions"]):
        if question := valid.get(index):
            prints = [question.fingerprint, *question.fingerprint["forms"]]
            lines = [outline["line"], *(line for line, _ in outline["form_places"])]
            for form, (own, line) in enumerate(zip(prints, lines, strict=True), 1):
                for ref in question.item_refs():
                    name = ref.key if form == 1 else f"{ref.key} ({form})"
                    yield Slide(file, name, line, own["shown"], ref, form)
        else:
            yield Slide(
                file, outline["ids"][-1][0] if outline["ids"] else str(index + 1), outline["line"], "broken"
            )
