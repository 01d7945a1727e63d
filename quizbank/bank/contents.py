"""A loaded bank: its chapters, topics and sound questions."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from quizbank.bank.files import BankFile
from quizbank.model.diagnostics import Diagnostic
from quizbank.model.items import Item

Text = str | dict[str, str]


@dataclass(frozen=True, eq=False, slots=True)
class Question:
    ids: tuple[str, ...]  # Oldest first.
    suffixes: list[str]
    concept: str | None
    tags: list[str]
    languages: list[str]  # Those in which it is complete, the source first.
    file: BankFile
    index: int


class Entry(NamedTuple):
    """An item before it is dealt."""

    question: Question
    suffix: str

    @property
    def key(self) -> str:
        return self.question.ids[-1] + self.suffix

    @property
    def all_keys(self) -> list[str]:
        """Every key that the item's history may be under, oldest first."""
        return [name + self.suffix for name in self.question.ids]


@dataclass(eq=False)
class Topic:
    title: Text
    questions: list[Question] = field(default_factory=list)

    def entries(self, tag: str | None = None) -> list[Entry]:
        return [
            Entry(question, suffix)
            for question in self.questions
            if tag is None or tag in question.tags
            for suffix in question.suffixes
        ]


@dataclass(eq=False)
class Chapter:
    title: Text
    number: int  # Its place in the whole bank, from 1; 0 in a one-file bank.
    topics: dict[int, Topic] = field(default_factory=dict)  # By their place in the whole chapter.

    def entries(self, tag: str | None = None) -> list[Entry]:
        return [entry for topic in self.topics.values() for entry in topic.entries(tag)]


@dataclass(eq=False)
class Bank:
    """The part of a bank that a path names."""

    id: str  # Empty if the bank's head is too broken to go on.
    title: Text
    languages: list[str]
    head: Path  # bank.yaml, or the one file.
    chapters: list[Chapter] = field(default_factory=list)
    concepts: dict[str, Text] = field(default_factory=dict)
    concept_files: dict[str, Path] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    broken_questions: int = 0
    broken_files: int = 0

    @property
    def errors(self) -> list[Diagnostic]:
        return [diagnostic for diagnostic in self.diagnostics if diagnostic.severity == "error"]

    def topics(self) -> Iterator[Topic]:
        return (topic for chapter in self.chapters for topic in chapter.topics.values())

    def entries(self, tag: str | None = None) -> list[Entry]:
        return [entry for topic in self.topics() for entry in topic.entries(tag)]

    def text(self, text: Text, language: str) -> str:
        return text if isinstance(text, str) else text.get(language) or text[self.languages[0]]

    def deal(self, entry: Entry, language: str, seed: int) -> Item:
        from quizbank.bank.dealing import deal  # Counting items needs no formulas.

        question = entry.question
        shown = language if language in question.languages else question.languages[0]
        items = deal(question.file.question(question.index), shown, seed)
        concept = self.text(self.concepts.get(question.concept or "", ""), shown)
        return replace(
            items[question.suffixes.index(entry.suffix)], concept=concept, untranslated=shown != language
        )
