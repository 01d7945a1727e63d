"""A text is not in its language's script.

It was pasted under the wrong tag, or copied from the source and never translated. Names, code and short
English terms pass.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from quizbank.bank.findings import Finding
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.lint.advice import warning
from quizbank.lint.prose import count_common, prose_words
from quizbank.text.languages import base_language

BAD = """
languages: [en, el]
questions:
  - id: capital
    type: card
    prompt:
      en: What is the capital of Norway?
      el: What is the capital of Norway?
    answer: Oslo
"""
GOOD = """
languages: [en, el]
questions:
  - id: capital
    type: card
    prompt:
      en: What is the capital of Norway?
      el: Ποια είναι η πρωτεύουσα της Νορβηγίας;
    answer: Oslo
"""

_SCRIPTS = {
    "Latin": (
        "A-Za-zÀ-ɏ",
        "ca cs da de en es et fi fr hr hu id is it lt lv nb nl nn pl pt ro sk sl sv tr vi",
    ),
    "Greek": ("Ͱ-Ͽἀ-῿", "el"),
    "Arabic": ("\u0600-\u06ff\u0750-\u077f", "ar ckb fa ps ur"),
    "Hebrew": ("\u0590-\u05ff", "he yi"),
    "Cyrillic": ("Ѐ-ӿ", "be bg mk ru uk"),
    "Devanagari": ("\u0900-\u097f", "hi mr ne"),
    "Thai": ("\u0e00-\u0e7f", "th"),
    "Chinese": ("\u4e00-\u9fff", "zh"),
    "Japanese": ("\u3040-\u30ff\u4e00-\u9fff", "ja"),
    "Korean": ("\uac00-\ud7af", "ko"),
}


def check_file(parsed: ParsedFile) -> Iterator[Finding]:
    for route, language, text in parsed.passages:
        if not (script := _script_of(language)) or script[1].search(text, 0, 1):
            continue
        if script[0] != "Latin" and script[1].search(text):
            continue
        words = [word for word in prose_words(text) if len(word) > 2]
        if not words or any(map(script[1].match, words)):
            continue
        found = unicodedata.name(words[0][0], "").partition(" ")[0]
        # Every script borrows terms from English, and a word or two may be what the question is about.
        is_sentence = len(words) >= 3 and count_common(words) >= 2
        if is_sentence or "LATIN" not in (found, script[0].upper()):
            yield warning(
                route, f"This `{language}` text has no {script[0]} words. Translate it, or move it."
            )


@cache
def _script_of(language: str) -> tuple[str, re.Pattern[str]] | None:
    if re.search(r"-[A-Za-z]{4}\b", language):  # The tag names a script of its own.
        return None
    base = base_language(language)
    return next(
        (
            (name, re.compile(f"[{letters}]"))
            for name, (letters, tags) in _SCRIPTS.items()
            if base in tags.split()
        ),
        None,
    )
