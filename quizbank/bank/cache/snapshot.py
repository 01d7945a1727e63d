"""A bank without faults, cached as it was put together, so that a large one opens at once."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from quizbank.bank.bank import Bank, Chapter, Question, Topic
from quizbank.bank.cache.bank_file import BankFile, stamp_of


def folders_stamp(bank: Bank) -> str | None:
    """Stands in for the head and for all that lies in the chapters. Take it before reading them."""
    root, lines = bank.head.parent, [bank.head_file.digest]
    for chapter in bank.head_file.outline["header"].get("chapters", ()):
        try:
            with os.scandir(folder := root / chapter["folder"]) as entries:
                paths = sorted(
                    entry.path for entry in entries if entry.name.lower().endswith(("yaml", "yml"))
                )
        except (OSError, ValueError):
            return None
        if (stamp := _stamp(paths)) is None:
            return None
        lines += [os.path.realpath(folder), stamp]
    return " ".join(lines)


def store(bank: Bank, stamp: str, images: Iterable[Path]) -> None:
    image_paths = sorted(set(map(str, images)))
    if (images_stamp := _stamp(image_paths)) is None:
        return
    numbers = {file: number for number, file in enumerate(bank.files)}
    traits: dict[tuple[tuple[str, ...], ...], int] = {}  # Few questions differ in these.

    def row(question: Question) -> list[Any]:
        shared = tuple(map(tuple, (question.suffixes, question.tags, question.languages)))
        return [traits.setdefault(shared, len(traits)), question.concept, *question.ids]

    chapters = [
        (
            chapter.title,
            chapter.number,
            [
                (
                    number,
                    topic.title,
                    numbers[topic.file],
                    topic.concepts,
                    topic.steps,
                    topic.file.outline["groups"],
                    [*map(row, topic.questions)],
                )
                for number, topic in chapter.topics.items()
            ],
        )
        for chapter in bank.chapters
    ]
    files = [(str(file.path), file.digest, list(file.outline["concepts"])) for file in bank.files]
    value = (image_paths, images_stamp, files, list(traits), chapters)
    bank.head_file.cache.put(f"snapshot {bank.scope}", stamp, value)


def restore(bank: Bank, stamp: str) -> bool:
    """Fill in a bank of which only the head has been read, if nothing has changed."""
    head = bank.head_file
    if not (value := head.cache.get(f"snapshot {bank.scope}", stamp)) or _stamp(value[0]) != value[1]:
        return False
    _, _, files, traits, chapters = value
    for path, digest, concepts in files:
        is_head = path == str(head.path)
        file = (
            head
            if is_head
            else BankFile(Path(path), bank.languages, head.cache, None, head.is_locked, digest)
        )
        bank.files.append(file)
        bank.concepts.files.update(dict.fromkeys(concepts, file))
    for title, number, topics in chapters:
        bank.chapters.append(chapter := Chapter(title, number))
        for position, topic_title, file_number, concepts, steps, groups, rows in topics:
            file = bank.files[file_number]
            questions = [
                Question(tuple(row[2:]), suffixes, row[1], tags, languages, file, index)
                for index, row in enumerate(rows)
                for suffixes, tags, languages in [traits[row[0]]]
            ]
            chapter.topics[position] = topic = Topic(topic_title, file, concepts, questions, steps)
            topic.link(groups)
    return True


def _stamp(paths: list[str]) -> str | None:
    try:
        stamps = [stamp_of(os.stat(path)) for path in paths]  # noqa: PTH116  Path objects would double the time.
    except OSError:
        return None
    return hashlib.sha256(ascii((paths, stamps)).encode()).hexdigest() if all(stamps) else None
