"""Which of the keys that a student has learnt have since been replaced."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from quizbank.bank.bank import Bank, ItemRef, Topic
from quizbank.model import answer_keys


def key_fingerprint(ref: ItemRef, language: str, form: int | None = None) -> str:
    """Of one form, or of all. It has the source's key too, since a translation may lag behind it."""
    from quizbank.bank.items.build import form_keys  # Counting items needs no formulas.

    question, source = ref.question, ref.question.languages[0]

    def of_form(number: int) -> str:
        tags = [tag for tag in dict.fromkeys([source, language]) if tag in question.languages_of_form(number)]
        return form_keys(question.spec, number, tags, source)[ref.suffix]

    return of_form(form) if form else answer_keys.of_all_forms(map(of_form, question.forms))


def corrected_items(bank: Bank, learnt: Mapping[str, str]) -> Iterator[tuple[ItemRef, int]]:
    """Each with the form to ask. `learnt` has earlier fingerprints, and today's come from the cache."""
    for topic in bank.topics() if learnt else ():
        current: dict[str, dict[str, str]] = {}
        for ref in topic.item_refs():
            if not (old := learnt.get(ref.key)):
                continue
            language = answer_keys.last_language(old)
            if language not in current:
                current[language] = _fingerprints(topic, language)
            # A question is missing there if it was broken when its file was cached.
            new = current[language].get(ref.key) or key_fingerprint(ref, language)
            if old != new and (form := answer_keys.replaced_form(old, new)):
                yield ref, form


def _fingerprints(topic: Topic, language: str) -> dict[str, str]:
    def compute(_: list[Any]) -> bytes:
        return json.dumps({ref.key: key_fingerprint(ref, language) for ref in topic.item_refs()}).encode()

    fingerprints: dict[str, str] = json.loads(topic.file.derived(f"keys {language}", compute))
    return fingerprints
