"""Putting a bank together from its files, and finding the faults that lie between them."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from quizbank.bank.bank import Bank, Chapter, Question, Topic
from quizbank.bank.cache import snapshot
from quizbank.bank.cache.bank_file import BANK_FILE, BankFile, read_outlines
from quizbank.bank.cache.store import ParseCache
from quizbank.bank.find import YAML_SUFFIXES, head_of
from quizbank.bank.findings import Place, did_you_mean
from quizbank.bank.lock.file import Lock
from quizbank.bank.media import check_media
from quizbank.model.diagnostics import Diagnostic
from quizbank.system.errors import QuizbankError, RefusedInput, cause_of
from quizbank.system.folders import shown_path

if TYPE_CHECKING:
    from quizbank.bank.parse.parsed_file import Adviser


def load_bank(
    path: Path, *, use_cache: bool = True, advise: "Adviser | None" = None, with_fingerprints: bool = False
) -> Bank:
    """The part of a bank at `path`. All of it is read, since ids and concepts span the bank."""
    head_path, scope = head_of(path)
    lock = Lock(head_path)
    cache = ParseCache(use_cache, holds_versions=not advise)
    head = BankFile(head_path, None, cache, advise, with_fingerprints or lock.exists)
    header = head.outline["header"]
    name = header.get("bank", "")
    scope = head_path.parent if scope == head_path and head_path.name == BANK_FILE else scope
    bank = Bank(name, header.get("title", name), header.get("languages", ["en"]), head, lock, scope)

    stamp = snapshot.folders_stamp(bank) if use_cache and not advise else None
    if not (stamp and snapshot.restore(bank, stamp)):
        images = _Assembly(bank, path).images
        if stamp and not bank.diagnostics:
            snapshot.store(bank, stamp, images)
    return bank


class _Assembly:
    """Fills in a bank of which only the head has been read."""

    def __init__(self, bank: Bank, path: Path) -> None:
        self.bank, self._head = bank, bank.head_file
        self.images: list[Path] = []
        head, head_path, header = self._head, bank.head, self._head.outline["header"]
        if head_path.name == BANK_FILE:
            self._take_findings(head)
            placed = list(self._chapter_files())
            if "chapters" not in header:
                self.bank.id = ""
            elif not bank.is_entire and not any(self.bank.covers(file) for *_, file in placed):
                raise QuizbankError(
                    f"{path} holds no topic of {shown_path(head_path)}. "
                    "A topic is a YAML file in a folder listed under `chapters`."
                )
        else:
            placed = [(Chapter(self.bank.title, 0), 1, head)]

        self.bank.files = files = [file for *_, file in placed]
        read_outlines(files)
        self._all_concepts_known = all(file.outline["is_whole"] for file in files)
        self._take_concepts(files)
        self._id_owners: dict[str, tuple[BankFile, Place]] = {}
        self._shared_ids: set[str] = set()
        for file in files:
            self._take_ids(file)
        self._check_whole_ids(files)
        for chapter, number, file in placed:
            if self.bank.covers(file):
                chapter.topics[number] = self._topic(file)
                if chapter not in self.bank.chapters:
                    self.bank.chapters.append(chapter)
        self.bank.diagnostics = sorted(set(self.bank.diagnostics))

    def _chapter_files(self) -> Iterator[tuple[Chapter, int, BankFile]]:
        head, root = self._head, self._head.path.parent
        seen = set()
        listed = zip(head.outline["header"].get("chapters", []), head.outline["chapter_places"], strict=True)
        for number, (entry, place) in enumerate(listed, 1):
            folder = root / entry["folder"]
            try:
                if (real := folder.resolve()) in seen or not real.is_relative_to(root):
                    fault = "is listed twice" if real in seen else "is outside the bank"
                    self._report(
                        head, place, "bad-chapter", f"The folder `{entry['folder']}` {fault}. Remove it."
                    )
                    continue
                seen.add(real)
                paths = sorted(real.iterdir(), key=lambda path: path.name)
            except (OSError, ValueError, RuntimeError) as error:
                message = (
                    f"Cannot read the folder `{entry['folder']}`: {cause_of(error)}. Create it or correct it."
                )
                self._report(head, place, "bad-chapter", message)
                continue
            chapter = Chapter(entry.get("title", entry["folder"]), number)
            topics = [path for path in paths if self._is_topic(path, place)]
            for position, path in enumerate(topics, 1):
                yield (
                    chapter,
                    position,
                    BankFile(path, self.bank.languages, head.cache, head.advise, head.is_locked),
                )

    def _is_topic(self, path: Path, chapter_place: Place) -> bool:
        # Editors and macOS leave hidden files with the same suffix.
        if path.suffix.lower() not in YAML_SUFFIXES or path.name.startswith(".") or path == self._head.path:
            return False
        is_outside = path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(
            self._head.path.parent
        )
        if is_outside or not path.is_file():
            message = f"`{path.name}` in this chapter is not a file inside the bank. Replace it with one."
            self._report(self._head, chapter_place, "bad-chapter", message)
            return False
        return True

    def _take_concepts(self, files: list[BankFile]) -> None:
        owners: dict[str, tuple[BankFile, Place]] = {}
        for file in files:
            for name, (_, place) in file.outline["concepts"].items():
                if name in owners:
                    self._report_twice(
                        "duplicate-concept", f"The concept `{name}`", owners[name], (file, place)
                    )
                else:
                    owners[name], self.bank.concepts.files[name] = (file, place), file

    def _take_ids(self, file: BankFile) -> None:
        for question in file.outline["questions"]:
            for name, place in question["ids"]:
                if name in self._id_owners:
                    self._shared_ids.add(name)
                    self._report_twice(
                        "duplicate-id", f"The id `{name}`", self._id_owners[name], (file, place)
                    )
                else:
                    self._id_owners[name] = (file, place)

    def _check_whole_ids(self, files: list[BankFile]) -> None:
        """A question with parts has no item of its own, but its id must be its own, as must a gap's."""
        wholes = [
            (file, group["id"]) for file in files for group in file.outline["groups"] if group["is_parts"]
        ]
        if not wholes and not any("#" in name for name in self._id_owners):
            return
        questions = [(file, one) for file in files for one in file.outline["questions"] if one["ids"]]
        owners = {one["ids"][-1][0]: (file, one["ids"][-1][1]) for file, one in questions}
        for file, (name, place) in wholes:
            if (owner := owners.setdefault(name, (file, place))) != (file, place):
                self._report_twice("duplicate-id", f"The id `{name}`", owner, (file, place))
        for file, one in questions:
            gaps = (
                (name + suffix, place) for name, place in one["ids"] for suffix in one["suffixes"] if suffix
            )
            for key, place in gaps:
                if key in self._id_owners:
                    self._shared_ids.add(key)
                    self._report_twice("duplicate-id", f"The id `{key}`", (file, place), self._id_owners[key])

    def _topic(self, file: BankFile) -> Topic:
        outline = file.outline
        self._take_findings(file)
        lacking_images = set()
        for source, route, place in outline["images"]:
            try:
                check_media(source, file.path.parent, self._head.path.parent, opens_it=bool(file.advise))
                self.images.append(file.path.parent / source)
            except RefusedInput as error:
                self._report(file, place, "bad-image", str(error))
                lacking_images.add(tuple(route))

        topic = Topic(outline["header"].get("title", file.path.stem), file, list(outline["concepts"]))
        for index, found in enumerate(outline["questions"]):
            ids = tuple(name for name, _ in found["ids"])
            # Of two questions with one id, neither can be trusted with its history.
            is_valid = self._is_known(file, found["concept"]) and self._shared_ids.isdisjoint(ids)
            if is_valid and found["suffixes"] and ("questions", found["position"]) not in lacking_images:
                concept = found["concept"][0] if found["concept"] else None
                topic.questions.append(
                    Question(ids, found["suffixes"], concept, found["tags"], found["languages"], file, index)
                )
        topic.link(outline["groups"])
        for step, written in enumerate(outline["lesson"]):
            known = [self._is_known(file, concept) for concept in written["concepts"]]
            if all(known) and ("lesson", written["position"]) not in lacking_images:
                topic.steps.append(step)
        self.bank.broken_questions += len(outline["questions"]) - len(topic.questions)
        self.bank.broken_files += not outline["is_whole"] and not outline["questions"]
        return topic

    def _is_known(self, file: BankFile, concept: tuple[str, Place] | None) -> bool:
        # A concept may well be in a file that could not be read, and that file has its own error.
        if not concept or not self._all_concepts_known:
            return True
        name, place = concept
        if name not in self.bank.concepts:
            advice = did_you_mean(name, self.bank.concepts, "Add it under `concepts`, or correct the name.")
            self._report(file, place, "unknown-concept", f"Unknown concept `{name}`. {advice}")
        return name in self.bank.concepts

    def _take_findings(self, file: BankFile) -> None:
        if findings := file.outline["findings"]:
            path = shown_path(file.path)
            self.bank.diagnostics += (Diagnostic(path, *found) for found in findings)

    def _report_twice(
        self, rule: str, subject: str, first: tuple[BankFile, Place], second: tuple[BankFile, Place]
    ) -> None:
        here, other = (second, first) if self.bank.covers(second[0]) else (first, second)
        where = f"{shown_path(other[0].path)}:{other[1][0]}"
        self._report(*here, rule, f"{subject} is also used at {where}. Give one of them another.")

    def _report(self, file: BankFile, place: Place, rule: str, message: str) -> None:
        if self.bank.covers(file):
            self.bank.diagnostics.append(Diagnostic(shown_path(file.path), *place, rule, "error", message))
