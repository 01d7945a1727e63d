"""Which of the keys that a student has learnt have since been replaced."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from quizbank.bank.bank import Bank, ItemRef, Topic
from quizbank.model import answer_keys


def key_fingerprint(ref: ItemRef, language: str) -> str:
    """Of the source's key too, since a translation may lag behind its correction."""
    languages = ref.question.languages
    parts = {tag: _part(ref, tag) for tag in dict.fromkeys([languages[0], language]) if tag in languages}
    return answer_keys.joined(parts)


def corrected_items(bank: Bank, learnt: Mapping[str, str]) -> Iterator[ItemRef]:
    """`learnt` has an earlier `key_fingerprint` for some items. Today's come from the cache."""
    for topic in bank.topics() if learnt else ():
        current: dict[str, dict[str, str]] = {}
        for ref in topic.item_refs():
            if not (old := learnt.get(ref.key)):
                continue
            language = old.rpartition(";")[2].partition(":")[0]
            if language not in current:
                current[language] = _fingerprints(topic, language)
            # A question is missing there if it was broken when its file was cached.
            new = current[language].get(ref.key) or key_fingerprint(ref, language)
            if old != new and answer_keys.is_replaced(old, new):
                yield ref


def _fingerprints(topic: Topic, language: str) -> dict[str, str]:
    def compute(_: list[Any]) -> bytes:
        return json.dumps({ref.key: key_fingerprint(ref, language) for ref in topic.item_refs()}).encode()

    fingerprints: dict[str, str] = json.loads(topic.file.derived(f"keys {language}", compute))
    return fingerprints


def _part(ref: ItemRef, language: str) -> str:
    from quizbank.bank.items.build import written_keys  # Counting items needs no formulas.

    question = ref.question
    return written_keys(question.file.question(question.index), language)[ref.suffix]
