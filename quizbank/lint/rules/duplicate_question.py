"""Two questions have nearly the same words and the same right answer.

Students would drill one fact twice. They count as alike when over 90% of their words agree, in order and in
the source language, and all their numbers do. Only questions with a sample of words in common are compared,
so a pair near that limit may be missed.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from quizbank.bank.bank import Bank
from quizbank.bank.cache.bank_file import BankFile
from quizbank.bank.lock.fingerprints import marked_right
from quizbank.bank.parse.parsed_file import Written
from quizbank.lint.advice import BankWarning, about_question, notes, where_is

BAD = """
questions:
  - id: capital
    type: card
    prompt: What is the capital city of Norway?
    answer: Oslo
  - id: second
    type: card
    prompt: What is the capital of Norway?
    answer: Oslo
"""
GOOD = """
questions:
  - id: capital
    type: card
    prompt: What is the capital city of Norway?
    answer: Oslo
  - id: second
    type: card
    prompt: What is the capital of Greece?
    answer: Athens
"""

_TOKEN = re.compile(r"\w+|[-+*/^<>=%]")
_FIGURES = re.compile(r"\d+|[+*/^<>=%]")
_SALTS = (0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D, 0x27D4EB2F, 0x165667B1, 0x2545F491)
_SAMPLE_SIZE = 3
_COMPARED_PER_SAMPLE = 8  # Keeps a bank of questions from one template from being compared pair by pair.


class _Note(NamedTuple):
    asked: str  # Its tokens, in order.
    answer: str
    choices: str
    samples: list[int]  # Hashes of a few sets of its tokens, one of which a near twin is likely to share.


def note(question: Written) -> _Note:
    source, shapes = next(iter(question.parts)), [part.shape for part in question.source_parts]
    texts = [question.spec.get("context", ""), question.spec["prompt"]]
    if figures := question.spec.get(
        "figures"
    ):  # Another figure makes another question, as another number does.
        texts.append(str(zlib.crc32(ascii(figures).encode())))
    asked = _tokens(text if isinstance(text, str) else text[source] for text in texts)
    answer = _tokens(text for shape in shapes for text in marked_right(shape))
    hashes = [zlib.crc32(token.encode()) for token in {*asked, *answer}]
    samples = [sorted([value * salt & 0xFFFFFFFF for value in hashes])[:_SAMPLE_SIZE] for salt in _SALTS]
    choices = sorted(set(_tokens(getattr(shapes[0], "choices", ()))))
    return _Note(" ".join(asked), " ".join(answer), " ".join(choices), [sum(sample) for sample in samples])


def check_bank(bank: Bank) -> Iterator[BankWarning]:
    found = [(file, index, _Note(*kept)) for file, index, kept in notes(bank, __name__)]
    holders: dict[int, list[int]] = defaultdict(list)
    for number, (file, index, own) in enumerate(found):
        for earlier in sorted({n for sample in own.samples for n in holders[sample][-_COMPARED_PER_SAMPLE:]}):
            other_file, other_index, other = found[earlier]
            is_relative = other_file is file and _position(file, index) == _position(file, other_index)
            if not is_relative and _are_alike(own, other):
                pair = [(file, index), (other_file, other_index)]
                here, there = pair if bank.covers(file) else reversed(pair)
                degree = "the same" if own[:3] == other[:3] else "nearly the same"
                yield about_question(*here, f"This is {degree} as {where_is(*there)}. Remove or change one.")
                break
        else:
            for sample in own.samples:
                holders[sample].append(number)


def _position(file: BankFile, index: int) -> int:
    return file.outline["questions"][index]["position"]


def _are_alike(one: _Note, other: _Note) -> bool:
    needed = 0.95 if one.choices.count(" ") == 1 else 0.9  # Half of all statements share the answer "true".
    return (
        _overlap(one.answer, other.answer) >= 0.8
        and _overlap(one.asked, other.asked) >= 0.75
        and _overlap(one.choices, other.choices) >= 0.5
        and _FIGURES.findall(one.asked) == _FIGURES.findall(other.asked)
        and SequenceMatcher(None, one.asked.split()[:500], other.asked.split()[:500], autojunk=False).ratio()
        > needed
    )


def _overlap(first: str, second: str) -> float:
    return (
        1
        if first == second
        else len(_set_of(first) & _set_of(second)) / len(_set_of(first) | _set_of(second))
    )


@lru_cache(maxsize=4096)
def _set_of(tokens: str) -> frozenset[str]:
    return frozenset(tokens.split())


def _tokens(texts: Iterable[str]) -> list[str]:
    return _TOKEN.findall(" ".join(texts).casefold())
