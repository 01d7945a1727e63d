"""Reviews and resets done in Anki, as events for the progress log."""

import hashlib
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from html import unescape
from pathlib import Path
from typing import NamedTuple

from quizbank.exchange.anki import codes
from quizbank.exchange.anki.days import Calendar, time_of
from quizbank.exchange.anki.note_type import EXPORTED_FACTOR, guid
from quizbank.exchange.anki.package_reader.package import Package, open_package
from quizbank.exchange.anki.package_reader.records import Note, Review
from quizbank.model.events import Answer, Event, Rating, Reset
from quizbank.system.errors import RefusedInput

Target = tuple[str, str, str]  # A bank's id, an item's key, and the language that the card is in.

_TIMES = range(10**11, 10**13)  # From 1973 to 2286, in milliseconds.
_LONGEST_INTERVAL, _DAY = 36_500, 86_400


def event_id(*parts: str) -> str:
    """The same at every import, so that the log takes each event once."""
    return hashlib.sha256("\x1f".join(parts).encode()).hexdigest()[:32]


def review_events(
    package: Package, targets: Mapping[int, Target], own_factors: Container[int] = ()
) -> Iterator[Event]:
    """The answers and resets of the cards whose ids are in `targets`. A row's event id never changes."""
    reviews = [review for review in package.reviews() if review.id in _TIMES]
    calendar = Calendar(package.clock(), package.scheduled_days(), reviews)
    studied: set[int] = set()
    for review in reviews:
        if review.card not in targets:
            continue
        bank, key, language = targets[review.card]
        day, evidence = calendar.day_of(review)
        detail: Answer | Reset
        # Neither a card that was rescheduled by hand nor one that was previewed has been answered.
        if 1 <= review.ease <= 4 and not (review.kind == codes.FILTERED and review.factor == 0):
            studied.add(review.card)
            detail = _answer(review, day, language)
        # To reset a card that is new in Anki says nothing about what was learnt here.
        elif review.kind == codes.MANUAL and review.factor == 0 and review.card in studied:
            studied.remove(review.card)
            detail = Reset()
        else:
            continue
        if review.factor not in own_factors:
            # Of two versions of an event a log keeps the earlier, which is thus the one with the surer day.
            at = time_of(review) - timedelta(microseconds=evidence)
            yield Event(event_id("anki", bank, key, str(review.id)), at, day, bank, key, detail)


def _answer(review: Review, day: date, language: str) -> Answer:
    days = review.interval if review.interval > 0 else -review.interval // _DAY
    return Answer(
        correct=review.ease != Rating.AGAIN,
        rating=review.ease,
        mode="anki",
        lang=language,
        seed=0,
        response=None,
        chance=0.0,
        duration_ms=min(max(0, review.duration_ms), 1000 * _DAY),
        predicted=None,
        due=(day + timedelta(min(days, _LONGEST_INTERVAL))).isoformat() if review.interval else None,
    )


@dataclass(frozen=True)
class Returned:
    events: list[Event]
    own_rows: int  # Answers that `--progress` put there, which are no reviews in Anki.
    other_notes: int


def returned_reviews(path: Path) -> Returned:
    """What was done in Anki with the notes that quizbank exported."""
    with open_package(path) as package:
        notes = {note.id: found[:3] for note in package.notes() if (found := identity(package, note))}
        if not notes:
            raise RefusedInput(
                f"{path} holds no notes that quizbank exported. "
                "For another deck, use `quizbank import FILE -o FOLDER --progress`."
            )
        targets = {
            card.id: notes[card.note] for card in package.cards() if card.note in notes and not card.ordinal
        }
        own = sum(review.card in targets and review.factor == EXPORTED_FACTOR for review in package.reviews())
        events = list(review_events(package, targets, [EXPORTED_FACTOR]))
        return Returned(events, own, package.note_count - len(notes))


class Identity(NamedTuple):
    bank: str
    item: str  # Its first key.
    shown_language: str
    language: str


def identity(package: Package, note: Note) -> Identity | None:
    """The guid vouches for the fields: a student may have copied a note and made another question of it."""
    note_type = package.note_types.get(note.note_type)
    fields = dict(zip(note_type.fields, note.fields, strict=False)) if note_type else {}
    key, bank, item, shown = (unescape(fields.get(name, "")) for name in ("Key", "Bank", "Item", "Language"))
    language = key.rpartition(" ")[2]
    return Identity(bank, item, shown, language) if note.guid == guid(bank, item, language) else None
