"""What a package holds, the same in every version of the format."""

from typing import NamedTuple


class Template(NamedTuple):
    name: str
    front: str
    back: str


class NoteType(NamedTuple):
    id: int
    name: str
    fields: tuple[str, ...]
    templates: tuple[Template, ...]
    is_cloze: bool
    is_image_occlusion: bool  # Such a type is a cloze type too.


class Note(NamedTuple):
    id: int
    guid: str
    note_type: int  # In a damaged collection, perhaps one that is missing.
    fields: tuple[str, ...]  # HTML. In a damaged collection, perhaps not as many as its type has.
    tags: tuple[str, ...]
    modified: int  # Epoch seconds.


class Card(NamedTuple):
    id: int
    note: int
    ordinal: int  # The template's position, or the gap's number less one.
    deck: tuple[str, ...]  # From the top down. The home deck, for a card in a filtered one.
    suspended: bool


class Clock(NamedTuple):
    """A collection's calendar. A deck package leaves out the last two."""

    created: int  # Epoch seconds. Due dates count from that day.
    creation_offset: int | None  # Minutes west of UTC, as is the next.
    local_offset: int | None
    rollover: int | None  # The hour at which a day starts.


class Review(NamedTuple):
    """A row of the review log."""

    id: int  # Epoch milliseconds.
    card: int
    ease: int  # 1 to 4 for Again to Easy; 0 where the card was rescheduled without an answer.
    interval: int  # The one chosen: days if positive, seconds if negative.
    factor: int
    duration_ms: int
    kind: int  # Learning, review, relearning, filtered, manual and rescheduled, from 0.
