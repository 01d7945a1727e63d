"""Drawing an item, several times if it has forms or variables, and rendering it as a card."""

import zlib
from functools import cache, partial
from typing import NamedTuple

from quizbank.bank.bank import Bank, ItemRef
from quizbank.bank.items.corrections import key_fingerprint
from quizbank.exchange.anki.export import sides, sounds
from quizbank.exchange.anki.export.media import Media
from quizbank.model.items import Item, Pair, Pick
from quizbank.text.html import to_html
from quizbank.text.languages import is_right_to_left

VARIANTS = 5  # The draws tried for a question with variables. Those that read alike count once.


class RenderedCard(NamedTuple):
    """The fields that depend on the question alone."""

    front: str
    back: str
    data: str  # The script's words, and the other variants.
    shape: str
    language: str  # The source, if the question is not translated.
    forms: list[int]  # Those that it holds.
    images: dict[str, str]  # The name of each source.
    key: str  # Its fingerprint.


def card_of(bank: Bank, ref: ItemRef, language: str, media: Media) -> RenderedCard:
    images: dict[str, str] = {}

    def image_name(source: str) -> str:
        return images.setdefault(source, media.name(ref.question.file.path, source))

    variants = _variants(bank, ref, language)
    shown, shape = variants[0].language, type(variants[0].shape).__name__.lower()
    render: sides.Render = partial(to_html, image_name=image_name)
    if is_right_to_left(shown):
        render = sides.isolating(render)
    if len(variants) > 1:
        render = cache(render)
    (front, back), *others = [
        (sides.inert(sides.front(item, language, render)), sides.inert(sides.back(item, render)))
        for item in variants
    ]
    # Anki plays the first variant's sounds, whichever one the script shows.
    alike = (other for other in others if sounds.played_by(*other) == sounds.played_by(front, back))
    templates = "".join(f"<template>{sounds.on_request(''.join(other))}</template>" for other in alike)
    front, back = sounds.playing(front), sounds.playing(back)
    # Tells the back whether a saved answer was given to this very text.
    edition = zlib.crc32(f"{front}{back}{templates}".encode())
    data = f"""<div data-words='{sides.script_words(shown)}' data-edition="{edition}">{templates}</div>"""
    return RenderedCard(
        front,
        back,
        data,
        shape,
        shown,
        bank.forms_in(ref.question, language),
        images,
        key_fingerprint(ref, language),
    )


def _variants(bank: Bank, ref: ItemRef, language: str) -> list[Item]:
    from quizbank.bank.items.build import forms_of  # An export with nothing changed needs no formulas.

    question = ref.question
    # Fixed seeds, so that an unchanged question gives an unchanged note.
    seed = zlib.crc32(ref.all_keys[0].encode())
    variants: dict[object, Item] = {}
    forms = bank.forms_in(question, language)
    draws = max(VARIANTS // len(forms), 2)
    for form, draw in ((form, draw) for form in forms for draw in range(draws)):
        if draw and "vars" not in forms_of(question.spec)[form - 1]:
            continue
        item = bank.draw(ref, language, seed + draw, form)
        choices = frozenset(item.shape.choices) if isinstance(item.shape, Pick | Pair) else None
        slots = item.shape.slots if isinstance(item.shape, Pair) else None
        variants.setdefault((item.context, item.prompt, choices, slots), item)
    return list(variants.values())
