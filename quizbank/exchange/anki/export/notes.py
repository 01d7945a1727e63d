"""From a bank's items to Anki notes: one for each item and language."""

import hashlib
import re
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from quizbank.bank.bank import Bank, Chapter, ItemRef, Text, Topic
from quizbank.bank.lock.compare import is_corrected
from quizbank.exchange.anki.export import sides
from quizbank.exchange.anki.export.cards import RenderedCard
from quizbank.exchange.anki.export.media import Media
from quizbank.exchange.anki.export.render_cache import Batch, RenderedConcepts, complete
from quizbank.exchange.anki.note_type import FIELDS_WITH_SPARES, guid
from quizbank.text.html import as_text, direction
from quizbank.text.safety import one_line, printable
from quizbank.text.translations import say

WITHDRAWN_TAG = "quizbank-withdrawn"


class ExportedNote(NamedTuple):
    ref: ItemRef | None  # None once it is withdrawn.
    first_key: str
    language: str
    guid: str
    fields: str  # Joined as Anki stores them.
    tags: str
    deck: str
    changed_at: int | None  # By the lock, if that is current.
    is_corrected: bool  # By the lock, or because it is withdrawn.
    key: str  # Its fingerprint.

    @property
    def digest(self) -> str:
        return digest_of(self.fields, self.tags)


def digest_of(fields: str, tags: str) -> str:
    """Of all that an import would update."""
    return hashlib.sha256(f"{fields}\x1f{tags}".encode()).hexdigest()


def notes_of(bank: Bank, languages: Sequence[str], tag: str | None, media: Media) -> list[ExportedNote]:
    """In teaching order, a language at a time. Their images are added to `media`."""
    decks = {
        Batch(bank, refs, language, media): _deck(bank, language, chapter, number, topic)
        for language in languages
        for chapter in bank.chapters
        for number, topic in chapter.topics.items()
        if (refs := topic.item_refs(tag))
    }
    complete(bank, list(decks), media)
    concepts = RenderedConcepts(bank, media)
    notes = [
        _note(bank, ref, batch.language, card, concepts.html(ref.question.concept, card.language), deck)
        for batch, deck in decks.items()
        for ref in batch.refs
        for _, card in [batch.cards[ref]]
    ]
    concepts.keep()
    return notes


def withdrawn_note(bank: Bank, first_key: str, language: str, changed_at: int | None) -> ExportedNote:
    """A package cannot delete or suspend a card, but it can make the card say that it should go."""
    notice = as_text(say(language, "This question has been withdrawn."))
    advice = say(language, "Delete the notes that have the tag {tag}.", tag=WITHDRAWN_TAG)
    front = sides.box("prompt", notice) + sides.box("aside", as_text(advice))
    back = f'<code dir="ltr">{_name(first_key)}</code>'
    fields = _fields(
        bank, first_key, language, RenderedCard(front, back, "", "withdrawn", language, [], {}, ""), ""
    )
    name = guid(bank.id, first_key, language)
    return ExportedNote(
        None, first_key, language, name, fields, WITHDRAWN_TAG, "Default", changed_at, True, ""
    )


def _note(
    bank: Bank, ref: ItemRef, language: str, card: RenderedCard, concept: str, deck: str
) -> ExportedNote:
    first_key = ref.all_keys[0]
    return ExportedNote(
        ref,
        first_key,
        language,
        guid(bank.id, first_key, language),
        _fields(bank, first_key, language, card, concept),
        " ".join("_".join(one_line(tag).split()) for tag in ref.question.tags),
        deck,
        bank.changed_at(ref, language),
        bank.lock.exists and is_corrected(bank, ref.question, ref.suffix, language),
        card.key,
    )


def _fields(bank: Bank, first_key: str, language: str, card: RenderedCard, concept: str) -> str:
    fields = {
        "Key": _name(f"{bank.id} {first_key} {language}"),
        "Front": card.front,
        "Back": card.back + concept,
        "Bank": _name(bank.id),
        "Item": _name(first_key),
        "Language": card.language,
        "Direction": direction(card.language),
        "Shape": card.shape,
        "Data": card.data,
    }
    return "\x1f".join([fields.get(name, "") for name in FIELDS_WITH_SPARES])


def _name(text: str) -> str:
    return sides.inert(escape(printable(text)))


def _deck(bank: Bank, language: str, chapter: Chapter, number: int, topic: Topic) -> str:
    def title(text: Text) -> str:
        return re.sub(":+", ":", one_line(bank.text(text, language))).strip(":")  # `::` nests.

    top = (title(bank.title) or bank.id) + (f" ({language})" if len(bank.languages) > 1 else "")
    if not chapter.number:
        return top
    return (
        f"{top}::{_sorting(chapter.number)} {title(chapter.title)}::{_sorting(number)} {title(topic.title)}"
    )


def _sorting(number: int) -> str:
    """Anki sorts decks by name, and would put 100 before 11. Widening all would rename every deck."""
    return f"{number:02}" if number < 100 else f"№{number:04}"
