"""An Anki package: `.apkg` or `.colpkg`."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from html import escape

from quizbank.exchange.anki.package_reader.package import Package, open_package
from quizbank.exchange.anki.package_reader.records import Card, Note, NoteType, Template
from quizbank.exchange.importers.anki.notes import note_parts, suffix_of
from quizbank.exchange.importers.anki.templates import field_names, is_empty
from quizbank.exchange.importers.markup.stand_ins import clean
from quizbank.exchange.importers.naming import without_tags
from quizbank.exchange.importers.source import Contents, Parts, Source, SourceQuestion, broken
from quizbank.exchange.importers.text_converter import TextConverter


@contextmanager
def read(source: Source) -> Iterator[Contents]:
    with open_package(source.path) as package:
        notices: list[str] = []
        yield Contents(
            package.note_count,
            _entries(package, notices),
            find_image={name: name for name in package.media_names()}.get,
            read_image=lambda name: package.media(name) or b"",
            notices=notices,
        )


def _entries(package: Package, notices: list[str]) -> Iterator[SourceQuestion]:
    cards: dict[int, list[Card]] = defaultdict(list)
    for card in package.cards():
        cards[card.note].append(card)
    note_types = {key: cleaned(note_type) for key, note_type in package.note_types.items()}
    unshown = {key: _unshown_fields(note_type) for key, note_type in note_types.items()}
    for note in package.notes():
        name, own = without_tags(note.fields[0]), cards.pop(note.id, [])
        if (note_type := note_types.get(note.note_type)) is None or not own:
            yield SourceQuestion(
                place_of(note), broken("The package has lost its note type or its cards."), name
            )
            continue
        for index, field in list(unshown[note.note_type].items()):
            if not is_empty("".join(note.fields[index : index + 1])):
                del unshown[note.note_type][index]
                notices.append(f"The field `{field}` of `{note_type.name}` is on no card, and is left out.")
        yield SourceQuestion(
            place_of(note), partial(_parts, note_type, note, own), name, own[0].deck, guid=note.guid
        )


def _parts(note_type: NoteType, note: Note, cards: list[Card], conversion: TextConverter) -> Parts:
    values = _deck_names(cards[0].deck) | {"Tags": escape(clean(" ".join(note.tags)))}
    values |= zip(note_type.fields, map(clean, note.fields), strict=False)
    ordinals = (card.ordinal for card in cards if 0 <= card.ordinal < len(note_type.templates))
    return note_parts(
        note_type, values, {n: suffix_of(note_type, n) for n in ordinals}, note.tags, conversion
    )


@lru_cache(maxsize=256)
def _deck_names(deck: tuple[str, ...]) -> dict[str, str]:
    return {"Deck": escape(clean("::".join(deck))), "Subdeck": escape(clean("".join(deck[-1:])))}


def place_of(note: Note) -> str:
    return f"note {note.id}"


def cleaned(note_type: NoteType) -> NoteType:
    templates = tuple(Template(*map(clean, template)) for template in note_type.templates)
    return note_type._replace(fields=tuple(map(clean, note_type.fields)), templates=templates)


def _unshown_fields(note_type: NoteType) -> dict[int, str]:
    shown = field_names("".join(template.front + template.back for template in note_type.templates))
    fields = () if note_type.is_image_occlusion else note_type.fields
    return {index: name for index, name in enumerate(fields) if name not in shown}
