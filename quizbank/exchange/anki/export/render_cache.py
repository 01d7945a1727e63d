"""Rendering only the cards that have changed since the last export, on every core."""

import hashlib
import marshal
import zlib
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from quizbank.bank.bank import Bank, ItemRef
from quizbank.exchange.anki.export import sides, sounds
from quizbank.exchange.anki.export.cards import RenderedCard, card_of
from quizbank.exchange.anki.export.media import Media
from quizbank.system.workers import in_parallel
from quizbank.text.html import to_html
from quizbank.text.translations import CATALOGUES

_CARDS_WORTH_A_PROCESS = 100


class Batch:
    """Some items of one file, in one language, and those of their cards that are still good."""

    def __init__(self, bank: Bank, refs: list[ItemRef], language: str, media: Media) -> None:
        self.refs, self.language = refs, language
        self.cards: dict[ItemRef, tuple[str, RenderedCard]] = {}  # Each with the hash of its question.
        self._file = file = refs[0].question.file
        self._slot = f"anki {file.path} {language}"
        kept: Any = file.cache.get(self._slot, _renderer_stamp()) or ("", {})
        digest, stored = kept
        for ref in refs:
            if found := stored.get(ref.key):
                source, card = found[0], RenderedCard._make(found[1])
                if (
                    (digest == file.digest or source == _source_hash(ref))
                    and card.language == bank.shown_language(ref.question, language)
                    and (
                        language == bank.languages[0]
                        or not bank.lock.exists
                        or card.forms == bank.forms_in(ref.question, language)
                    )
                    and all(media.name(file.path, image) == name for image, name in card.images.items())
                ):
                    self.cards[ref] = source, card
        self._is_kept = digest == file.digest and len(self.cards) == len(refs)

    def keep(self) -> None:
        if not self._is_kept:
            stored = {ref.key: found for ref, found in self.cards.items()}
            self._file.cache.put(self._slot, _renderer_stamp(), (self._file.digest, stored))


class RenderedConcepts:
    """Rendered apart from the cards, since a concept may stand in another file than its questions."""

    def __init__(self, bank: Bank, media: Media) -> None:
        self._bank, self._media, self._slot = bank, media, f"anki concepts {bank.head}"
        self._kept: dict[str, str] = bank.head_file.cache.get(self._slot, _renderer_stamp()) or {}
        self._used: dict[str, str] = {}  # By their text. Those with images are rendered each time.

    def html(self, name: str | None, language: str) -> str:
        if not name:
            return ""
        text = self._bank.text(self._bank.concepts[name], language)
        if not (html := self._used.get(text) or self._kept.get(text)):
            image_name = partial(self._media.name, self._bank.concepts.path_of(name))
            html = sounds.playing(sides.inert(sides.box("concept", to_html(text, image_name))))
        if "![" not in text:
            self._used[text] = html
        return html

    def keep(self) -> None:
        if self._used != self._kept:
            self._bank.head_file.cache.put(self._slot, _renderer_stamp(), self._used)


def complete(bank: Bank, batches: Sequence[Batch], media: Media) -> None:
    """Renders the missing cards, and adds their images to `media`."""
    missing = [(batch, ref) for batch in batches for ref in batch.refs if ref not in batch.cards]
    # Read here, since the cache's connection must stay in this process.
    for batch, (question, *_) in missing:
        question.file.question(question.index)
        bank.forms_in(question, batch.language)

    def render(task: tuple[Batch, ItemRef]) -> tuple[str, RenderedCard]:
        batch, ref = task
        return _source_hash(ref), card_of(bank, ref, batch.language, media)

    results = (in_parallel if len(missing) >= _CARDS_WORTH_A_PROCESS else map)(render, missing)
    for (batch, ref), (source, card) in zip(missing, results, strict=True):
        batch.cards[ref] = source, card
        for image in card.images:
            media.name(ref.question.file.path, image)
    for batch in batches:
        batch.keep()


def _source_hash(ref: ItemRef) -> str:
    question = ref.question
    # Much quicker than JSON. Version 2 writes equal values alike, shared or not.
    return hashlib.sha256(marshal.dumps([one.spec for one in question.parts or [question]], 2)).hexdigest()[
        :32
    ]


@cache
def _renderer_stamp() -> str:
    """What the cache's own stamp of the product leaves out."""
    stats = [
        file.stat() for file in sorted([*Path(__file__).parents[1].rglob("*.py"), *CATALOGUES.rglob("*.mo")])
    ]
    return str(zlib.crc32(repr([(stat.st_size, stat.st_mtime_ns) for stat in stats]).encode()))
