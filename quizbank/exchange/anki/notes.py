"""From a bank's items to Anki notes: one for each item."""

import hashlib
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from html import escape
from pathlib import Path

from quizbank.bank.contents import Bank, Chapter, Entry, Text, Topic
from quizbank.bank.media import image_path
from quizbank.exchange.anki import sides
from quizbank.exchange.anki.note_type import FIELDS_WITH_SPARES, guid
from quizbank.text.html import to_html
from quizbank.text.languages import is_right_to_left
from quizbank.text.safety import one_line


@dataclass(frozen=True)
class Note:
    guid: str
    fields: str  # Joined as Anki stores them.
    tags: str
    deck: str

    @property
    def digest(self) -> str:
        """Of all that an import would update."""
        return hashlib.sha256(f"{self.fields}\x1f{self.tags}".encode()).hexdigest()


class NoteWriter:
    def __init__(self, bank: Bank, language: str) -> None:
        self._bank, self._language = bank, language
        self.media: dict[str, bytes] = {}

    def notes(self) -> Iterator[Note]:
        for chapter in self._bank.chapters:
            for number, topic in chapter.topics.items():
                deck = self._deck(chapter, number, topic)
                yield from (self._note(entry, deck) for entry in topic.entries())

    def _deck(self, chapter: Chapter, number: int, topic: Topic) -> str:
        def title(text: Text) -> str:
            name = one_line(self._bank.text(text, self._language))
            return re.sub(":+", ":", name).strip(":")  # `::` nests.

        top = title(self._bank.title) + (f" ({self._language})" if len(self._bank.languages) > 1 else "")
        if not chapter.number:
            return top
        # Anki sorts decks by name, so numbers keep the teaching order.
        return f"{top}::{chapter.number:02} {title(chapter.title)}::{number:02} {title(topic.title)}"

    def _note(self, entry: Entry, deck: str) -> Note:
        bank, first_key = self._bank, entry.all_keys[0]
        # A fixed seed, so that an unchanged question gives an unchanged note.
        item = bank.deal(entry, self._language, zlib.crc32(first_key.encode()))
        render = self._renderer(entry.question.file.path)
        render_concept = self._renderer(bank.concept_files.get(entry.question.concept or "", bank.head))
        fields = {
            "Key": escape(f"{bank.id} {first_key} {self._language}"),
            "Front": sides.front(item, self._language, render),
            "Back": sides.back(item, render, render_concept),
            "Bank": escape(bank.id),
            "Item": escape(first_key),
            "Language": item.language,
            "Direction": "rtl" if is_right_to_left(item.language) else "ltr",
            "Shape": type(item.shape).__name__.lower(),
        }
        return Note(
            guid(bank.id, first_key, self._language),
            "\x1f".join(sides.inert(fields.get(name, "")) for name in FIELDS_WITH_SPARES),
            " ".join("_".join(one_line(tag).split()) for tag in entry.question.tags),
            deck,
        )

    def _renderer(self, file: Path) -> sides.Render:
        """Images are counted from the file that holds the text."""
        return partial(to_html, image_name=partial(self._image, file))

    def _image(self, file: Path, source: str) -> str:
        path = image_path(source, file.parent, self._bank.head.parent)
        content = path.read_bytes()
        name = f"quizbank-{hashlib.sha256(content).hexdigest()[:24]}{path.suffix.lower()}"
        self.media[name] = content
        return name
