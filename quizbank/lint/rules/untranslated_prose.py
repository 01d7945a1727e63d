"""A bank with several languages gives prose as one string.

Every student is shown it as it is. One string suits names, numbers, code and formulas.
"""

from collections.abc import Iterator

from quizbank.bank.findings import Finding
from quizbank.bank.parse.fields import MARKDOWN
from quizbank.bank.parse.parsed_file import ParsedFile, Written
from quizbank.lint.advice import warning
from quizbank.lint.prose import count_common, prose_words

BAD = """
languages: [en, nb]
questions:
  - id: capital
    type: card
    prompt: What is the capital of Norway?
    answer: Oslo
"""
GOOD = """
languages: [en, nb]
questions:
  - id: capital
    type: card
    prompt:
      en: What is the capital of Norway?
      nb: Hva er hovedstaden i Norge?
    answer: Oslo
"""


def check_file(parsed: ParsedFile) -> Iterator[Finding]:
    seen = set()
    for route, language, text in parsed.passages if len(parsed.languages) > 1 else ():
        if language or route[:2] in seen:
            continue
        if _is_prose(text):
            seen.add(route[:2])
            message = (
                f"All languages are shown this text. Put it under `{parsed.languages[0]}`, and translate it."
            )
            yield warning(route, message)


def note(question: Written) -> bool:
    """For the summary, where such a question does not count as translated."""
    shared = (value for _, kind, value in question.fields if kind == MARKDOWN and isinstance(value, str))
    return len(question.parts) > 1 and any(map(_is_prose, shared))


def _is_prose(text: str) -> bool:
    words = prose_words(text) if " " in text else []
    return len(words) >= 2 and count_common([word for word in words if len(word) > 2]) > 0
