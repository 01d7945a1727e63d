"""A loaded bank: its chapters, topics and valid questions."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from quizbank.bank.cache.bank_file import BankFile
from quizbank.bank.lock.file import NOTHING, Lock, form_name
from quizbank.bank.lock.fingerprints import Fingerprint, short_hash
from quizbank.bank.media import image_path, may_have_media, with_media
from quizbank.bank.parse.outline import Group
from quizbank.model.diagnostics import Diagnostic
from quizbank.model.items import Item, NumberKey, Type
from quizbank.text.figures.references import without_geometry
from quizbank.text.markdown import images_in

Text = str | dict[str, str]


@dataclass(eq=False, slots=True)  # Not frozen, which would triple the time to make 50,000.
class Question:
    ids: tuple[str, ...]  # Oldest first.
    suffixes: list[str]
    concept: str | None
    tags: list[str]
    languages: list[str]  # Those in which it is complete, the source first.
    file: BankFile
    index: int
    parts: Sequence["Question"] = ()  # All the parts of the question that this is one of.
    reverse: "Question | None" = None  # The same card the other way.

    @property
    def spec(self) -> dict[str, Any]:
        return self.file.question(self.index)

    @property
    def forms(self) -> range:
        """Their numbers."""
        return range(1, len(self.spec.get("forms", ())) + 2)

    def languages_of_form(self, form: int) -> list[str]:
        return self.languages if form == 1 else self.spec["forms"][form - 2]["languages"]

    @property
    def whole(self) -> "Question":
        """Stands for it and for all that are written as one question with it."""
        if self.reverse and self.reverse.index < self.index:
            return self.reverse
        return self.parts[0] if self.parts else self

    @property
    def place_among_parts(self) -> tuple[int, int]:
        """From 1, and their number."""
        return self.parts.index(self) + 1, len(self.parts)

    @property
    def shares_forms(self) -> bool:
        """Whether it is a part, and its forms are those of the whole question."""
        return any(form.get("case", 1) > 1 for form in self.spec.get("forms", ()))

    def siblings(self) -> list["ItemRef"]:
        """Its items and those of its reverse, any of which would give the others away."""
        return _refs([self, self.reverse] if self.reverse else [self])

    @property
    def fingerprint(self) -> Fingerprint:
        return self.file.fingerprint(self.index)

    def fingerprint_of(self, form: int) -> Fingerprint:
        return self.fingerprint if form == 1 else self.fingerprint["forms"][form - 2]

    def item_refs(self) -> list["ItemRef"]:
        return _refs([self])


class ItemRef(NamedTuple):
    """An item before it is drawn."""

    question: Question
    suffix: str
    key: str

    @property
    def all_keys(self) -> list[str]:
        """Every key that the item's history may be under, oldest first."""
        return [name + self.suffix for name in self.question.ids]


def _refs(questions: list[Question]) -> list[ItemRef]:
    # A named tuple's own constructor is written in Python, and takes twice as long.
    return [
        tuple.__new__(ItemRef, (one, gap, one.ids[-1] + gap)) for one in questions for gap in one.suffixes
    ]


class LessonStep(NamedTuple):
    title: str  # Empty where a topic's concepts are its lesson.
    text: str


@dataclass(eq=False)
class Topic:
    title: Text
    file: BankFile
    concepts: list[str]
    questions: list[Question] = field(default_factory=list)
    steps: list[int] = field(default_factory=list)  # Those of its `lesson` that have no errors.

    @property
    def has_lesson(self) -> bool:
        return bool(self.steps or self.concepts)

    def concepts_of_step(self, step: int) -> list[str]:
        return [name for name, _ in self.file.outline["lesson"][step]["concepts"]]

    def link(self, groups: Sequence[Group]) -> None:
        """Tell each part of the others, and each card of its reverse."""
        by_index = {question.index: question for question in self.questions} if groups else {}
        for group in groups:
            members = [by_index[index] for index in group["indexes"] if index in by_index]
            if group["is_parts"]:
                for member in members:
                    member.parts = members
            elif len(members) == 2:
                members[0].reverse, members[1].reverse = members[1], members[0]

    def item_refs(self, tag: str | None = None) -> list[ItemRef]:
        """The caller must not change the list."""
        if tag is None:
            return self._all_refs
        return [ref for ref in self._all_refs if tag in ref.question.tags]

    @cached_property
    def _all_refs(self) -> list[ItemRef]:
        return _refs(self.questions)


@dataclass(eq=False)
class Chapter:
    title: Text
    number: int  # Its place in the whole bank, from 1; 0 in a one-file bank.
    topics: dict[int, Topic] = field(default_factory=dict)  # By their place in the whole chapter.

    def item_refs(self, tag: str | None = None) -> list[ItemRef]:
        return [ref for topic in self.topics.values() for ref in topic.item_refs(tag)]


class Concepts(Mapping[str, Text]):
    """The texts of a whole bank's concepts, read when they are asked for."""

    def __init__(self) -> None:
        self.files: dict[str, BankFile] = {}

    def __getitem__(self, name: str) -> Text:
        text: Text = self.files[name].outline["concepts"][name][0]
        return text

    def path_of(self, name: str) -> Path:
        """Of the file that defines it, from which its images are counted."""
        return self.files[name].path

    def __contains__(self, name: object) -> bool:
        return name in self.files

    def __iter__(self) -> Iterator[str]:
        return iter(self.files)

    def __len__(self) -> int:
        return len(self.files)


@dataclass(eq=False)
class Bank:
    """The part of a bank that a path names."""

    id: str  # Empty if the bank's head is too broken to go on.
    title: Text
    languages: list[str]
    head_file: BankFile  # bank.yaml, or the one file.
    lock: Lock
    scope: Path  # The folder or file that was named.
    files: list[BankFile] = field(default_factory=list)  # Every topic, even outside the scope.
    chapters: list[Chapter] = field(default_factory=list)
    concepts: Concepts = field(default_factory=Concepts)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    broken_questions: int = 0
    broken_files: int = 0

    @property
    def head(self) -> Path:
        return self.head_file.path

    @property
    def is_entire(self) -> bool:
        return self.scope in (self.head, self.head.parent)

    def covers(self, file: BankFile) -> bool:
        return self.is_entire or file is self.head_file or file.path.is_relative_to(self.scope)

    @property
    def errors(self) -> list[Diagnostic]:
        return [diagnostic for diagnostic in self.diagnostics if diagnostic.severity == "error"]

    def topics(self) -> Iterator[Topic]:
        return (topic for chapter in self.chapters for topic in chapter.topics.values())

    def questions(self) -> Iterator[Question]:
        return (question for topic in self.topics() for question in topic.questions)

    def item_refs(self, tag: str | None = None) -> list[ItemRef]:
        return [ref for topic in self.topics() for ref in topic.item_refs(tag)]

    def topic_of(self, ref: ItemRef) -> Topic:
        return self._topics_by_file[ref.question.file]

    def topic_in(self, file: BankFile) -> Topic | None:
        """None if the file is outside the part that was opened."""
        return self._topics_by_file.get(file)

    def holds(self, ref: ItemRef) -> bool:
        return ref.question.file in self._topics_by_file

    @cached_property
    def _topics_by_file(self) -> dict[BankFile, Topic]:
        return {topic.file: topic for topic in self.topics()}

    def lesson(self, topic: Topic, language: str, steps: Sequence[int] = ()) -> list[LessonStep]:
        """All of it, or only `steps`, as Markdown."""
        if not topic.steps:
            return [LessonStep("", self.concept(name, language)) for name in topic.concepts]
        chosen = (topic.file.outline["lesson"][step] for step in steps or topic.steps)
        return [
            LessonStep(
                self._shown(step["title"], topic.file, language),
                self._shown(step["text"], topic.file, language),
            )
            for step in chosen
        ]

    def concept(self, name: str, language: str) -> str:
        return self._shown(self.concepts[name], self.concepts.files[name], language)

    def _shown(self, text: Text, file: BankFile, language: str) -> str:
        return with_media(self.text(text, language), file.path, self.head.parent)

    def text(self, text: Text, language: str) -> str:
        return text if isinstance(text, str) else text.get(language) or text[self.languages[0]]

    def draw(self, ref: ItemRef, language: str, seed: int, form: int = 1) -> Item:
        from quizbank.bank.items.build import build_items, forms_of  # Counting items needs no formulas.

        question = ref.question
        shown, spec = self.shown_language(question, language, form), forms_of(question.spec)[form - 1]
        together = [
            one for part in question.parts for one in forms_of(part.spec) if one["case"] == spec["case"]
        ]
        item = build_items(spec, shown, seed, together, self.languages[0])[
            question.suffixes.index(ref.suffix)
        ]
        if may_have_media(spec):
            item = with_media(item, question.file.path, self.head.parent)
        concept = self.concept(name, shown) if (name := question.concept or "") in self.concepts else ""
        calculator = self._has_calculator(item, spec, question.file)
        return replace(
            item, concept=concept, form=form, untranslated=shown != language, calculator=calculator
        )

    def _has_calculator(self, item: Item, spec: Mapping[str, object], file: BankFile) -> bool:
        """The nearest `calculator` wins: the question's, its topic's or the bank's."""
        if not (isinstance(item.shape, Type) and isinstance(item.shape.key, NumberKey)):
            return False
        keys = {**self.head_file.outline["header"], **file.outline["header"], **spec}
        return bool(keys.get("calculator", True))

    def forms_in(self, question: Question, language: str) -> list[int]:
        """Those that can be shown in the same language as the first: a new form hides no translation."""
        shown = self.shown_language(question, language)
        return [form for form in question.forms if self.shown_language(question, shown, form) == shown]

    def shown_language(self, question: Question, language: str, form: int = 1) -> str:
        """The source stands in for a translation that is incomplete, or was made against another key."""
        source = question.languages[0]
        if language == source or language not in question.languages_of_form(form):
            return source
        if form > 1 and self.shown_language(question, language) == source:
            return source
        if locked := self.lock.rows([form_name(name, form) for name in question.ids]).get(language):
            prints = question.fingerprint_of(form)
            wording = prints["wording"]
            if locked.key != prints["key"] and locked.stale_parts(wording[language], wording[source])[0]:
                return source
        return language

    def languages_of(self, question: Question, form: int = 1) -> list[str]:
        """Those in which it can be shown, the source first."""
        return [tag for tag in question.languages if self.shown_language(question, tag, form) == tag]

    def shown_hash(self, question: Question, language: str) -> str:
        """Of all that a student of `language` is shown."""
        shown, prints = self.shown_language(question, language), question.fingerprint
        forms = (
            [question.fingerprint_of(form) for form in self.forms_in(question, shown)[1:]]
            if prints["forms"]
            else []
        )
        sources = (source for each in (prints, *forms) for source in each["images"].get(shown, ()))
        images = [(source, question.file.path) for source in sources]
        concept = NOTHING
        if question.concept and question.concept in self.concepts:
            concept = without_geometry(self.text(self.concepts[question.concept], shown))
            images += [(source, self.concepts.path_of(question.concept)) for source in images_in(concept)]
        contents = (image_path(source, file.parent, self.head.parent).read_bytes() for source, file in images)
        return short_hash(
            shown,
            prints["shown"][shown],
            concept,
            *(form["shown"][shown] for form in forms),
            *(hashlib.sha256(c).hexdigest() for c in contents),
        )

    def changed_at(self, ref: ItemRef, language: str) -> int | None:
        """The epoch second at which what the item shows last changed, if the lock is current for it."""
        locked = self.lock.rows(ref.question.ids).get(language)
        # The times of lock 1 may be older than decks that were made without it.
        if locked and locked.items and locked.shown == self.shown_hash(ref.question, language):
            return locked.changed
        return None
