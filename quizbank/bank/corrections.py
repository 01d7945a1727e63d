"""Which of the keys that a student has learnt have since been replaced."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from quizbank.bank.contents import Bank, Entry, Topic
from quizbank.model import answer_keys


def key_fingerprint(entry: Entry, language: str) -> str:
    """Of the source's key too, since a translation may lag behind its correction."""
    languages = entry.question.languages
    parts = {tag: _part(entry, tag) for tag in dict.fromkeys([languages[0], language]) if tag in languages}
    return answer_keys.joined(parts)


def corrected_entries(bank: Bank, learnt: Mapping[str, str]) -> Iterator[Entry]:
    """`learnt` has an earlier `key_fingerprint` for some items. Today's come from the cache."""
    for topic in bank.topics() if learnt else ():
        current: dict[str, dict[str, str]] = {}
        for entry in topic.entries():
            if not (old := learnt.get(entry.key)):
                continue
            language = old.rpartition(";")[2].partition(":")[0]
            if language not in current:
                current[language] = _fingerprints(topic, language)
            # A question is missing there if it was broken when its file was cached.
            new = current[language].get(entry.key) or key_fingerprint(entry, language)
            if old != new and answer_keys.is_replaced(old, new):
                yield entry


def _fingerprints(topic: Topic, language: str) -> dict[str, str]:
    def compute(_: list[Any]) -> bytes:
        return json.dumps({entry.key: key_fingerprint(entry, language) for entry in topic.entries()}).encode()

    fingerprints: dict[str, str] = json.loads(topic.file.derived(f"keys {language}", compute))
    return fingerprints


def _part(entry: Entry, language: str) -> str:
    from quizbank.bank.dealing import written_keys  # Counting items needs no formulas.

    question = entry.question
    return written_keys(question.file.question(question.index), language)[entry.suffix]
