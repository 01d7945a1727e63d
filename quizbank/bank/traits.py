"""Hashes by which a question is recognised in another edition of its bank."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from quizbank.bank.cache.bank_file import BankFile
from quizbank.bank.cache.store import packed

_WORD = re.compile(r"\w+")
_GAP = re.compile(r"\{\{c\d+::(.*?)\}\}", re.DOTALL)
_NUMBERING = re.compile(
    r"(?:questions?|quiz|card|item|test|task|problem|exercise|chapter|topic|part|first|second|third|fourth"
    r"|fifth|one|two|three|four|five|six|seven|eight|nine|ten|[a-z]{1,2}|[ivx]+|[\W\d_])",
    re.IGNORECASE,
)
_SHORTEST_SENTENCE = 12


class Traits(NamedTuple):
    """Each list has an entry for every language or former id."""

    ids: list[str]
    has_telling_id: bool  # Unlike `q1`, which any bank may have.
    whole: list[str]  # The prompt with the answer, under any id.
    prompt: list[str]  # With the id, so it outlasts a correction.
    answer: list[str]  # Or the explanation. With the id, so it outlasts a rewording.


def traits_of(file: BankFile, languages: Sequence[str]) -> list[Traits]:
    """Of the author's own questions, broken ones too. Those that every new bank starts with tell nothing."""
    return [Traits(*row) for row in json.loads(file.derived("traits", partial(_packed_traits, languages)))]


@cache
def starter_prompts() -> dict[str, str]:
    """By id."""
    from quizbank.bank.parse.yaml_events import load

    topic: Any = load(Path(__file__).with_name("first-topic.yaml").read_bytes()).root
    return {question["id"]: question["prompt"] for question in topic["questions"]}


def is_telling(name: str) -> bool:
    """Whether an id says what its question is about."""
    words = re.findall(r"[^\W\d_]+", name)
    is_numbered = bool(re.search(r"\d", name)) and len(words) < 2
    return not is_numbered and name not in starter_prompts() and not all(map(_NUMBERING.fullmatch, words))


def _packed_traits(languages: Sequence[str], questions: list[Any]) -> bytes:
    own = [
        (ids, {_texts(question, language) for language in languages})
        for question in questions
        if isinstance(question, dict) and "is_reverse" not in question and (ids := _ids(question))
        if starter_prompts().get(ids[-1]) != _in_language(question.get("prompt"), languages[0])
    ]
    # "Which is true?" and "Yes" are found in any bank, and give themselves away by being repeated.
    uses = Counter(
        text
        for _, versions in own
        for text in {text for texts in versions for text in (*texts, *_ends(*texts[:2]))}
    )

    def rare(*texts: str) -> list[str]:
        return [text for text in texts if text and uses[text] == 1]

    def traits(ids: list[str], versions: set[tuple[str, str, str]]) -> Traits:
        whole, prompts, answers = [], set(), set()
        for prompt, answer, explanation in versions:
            whole.append(_hash("", prompt, answer))
            prompts.update(rare(prompt))
            # Word lists of two languages have the same answers, and neither rewords the other.
            telling = rare(answer, explanation) if _is_sentence(prompt) else []
            answers.update(telling if answer in telling else telling + rare(*_ends(prompt, answer)))
        with_ids = ([_hash(name, text) for name in ids for text in texts] for texts in (prompts, answers))
        return Traits(ids, is_telling(ids[-1]), whole, *with_ids)

    return packed([traits(*question) for question in own])


def _ends(prompt: str, answer: str) -> tuple[str, str]:
    """For an answer that tells nothing by itself. A rewording mostly spares one end of the prompt."""
    words = prompt.split()
    return f"{' '.join(words[:3])} … {answer}", f"… {' '.join(words[-2:])} {answer}"


def _ids(question: dict[str, Any]) -> list[str]:
    if not isinstance(name := question.get("id"), str):
        return []
    return [*map(str, former), name] if isinstance(former := question.get("was"), list) else [name]


def _texts(question: dict[str, Any], language: str) -> tuple[str, str, str]:
    """The prompt, the answer and the explanation, without case and punctuation."""
    prompt = _in_language(question.get("prompt"), language)
    options = options if isinstance(options := question.get("options"), list) else []
    right = [option.get("text") for option in options if isinstance(option, dict) and option.get("correct")]
    keys = [question.get(key) for key in ("answer", "answers", "steps", "pairs")]
    answer = _in_language([*right, *keys, *_GAP.findall(prompt)], language)
    explanation = _in_language(question.get("explanation"), language)
    return _words(prompt), _words(answer), _words(explanation)


def _in_language(value: Any, language: str) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        value = [value[language]] if language in value else list(value.values())
    if isinstance(value, list):
        return " ".join([_in_language(part, language) for part in value if part is not None])
    return "" if value is None or isinstance(value, bool) else str(value)


def _words(text: str) -> str:
    return " ".join(_WORD.findall(text.casefold())) or text.strip()


def _is_sentence(prompt: str) -> bool:
    return len(prompt) >= _SHORTEST_SENTENCE or prompt.count(" ") > 1


def _hash(*texts: str) -> str:
    return hashlib.blake2b("\x1f".join(texts).encode(errors="surrogatepass"), digest_size=5).hexdigest()
