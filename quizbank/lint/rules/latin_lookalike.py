"""A Greek word holds a Latin letter that looks like a Greek one.

Nobody can see it, but searches miss the word and screen readers spell it out. The fix replaces only letters
that look exactly alike.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from quizbank.bank.findings import Finding, Route
from quizbank.bank.parse.fields import Field
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.lint.advice import warning
from quizbank.lint.prose import pieces_of
from quizbank.text.folding import GREEK_LOOKALIKES
from quizbank.text.languages import base_language

BAD = """
# The first letter of the answer is a Latin A
languages: [el]
questions:
  - id: capital
    type: card
    prompt: Πρωτεύουσα της Ελλάδας;
    answer: Aθήνα
"""
GOOD = """
languages: [el]
questions:
  - id: capital
    type: card
    prompt: Πρωτεύουσα της Ελλάδας;
    answer: Αθήνα
"""
FIXED = True

_GREEK = "Α-ώ"
_TWINS = GREEK_LOOKALIKES | {ord("ó"): ord("ό")}
_COUSINS = str.maketrans("aikpuvx", "αικρυνχ")
_MIXED = re.compile(f"[{_GREEK}](?:(?<=[A-Za-zó].)|[A-Za-zó])")
_SHORT_WORDS = {"το", "οι", "τα", "τη", "τι", "αν", "να", "με", "μη"}


def check_file(parsed: ParsedFile) -> Iterator[Finding]:
    if not _MIXED.search(parsed.document.text):
        return
    suspects = [field for field in parsed.texts if _MIXED.search(str(field.value))]
    for route, text in (string for field in suspects for string in _in_greek(field, parsed.languages[0])):
        words = re.findall(r"[^\W\d_]+", pieces_of(text).prose) if _MIXED.search(text) else []
        for word in dict.fromkeys(filter(_MIXED.search, words)):
            greek = word.translate(_TWINS).translate(_COUSINS)
            # Δx and ΔKE are symbols, and not words.
            is_mostly_greek = 2 * len(re.findall(f"[{_GREEK}]", word)) > len(word)
            is_word = is_mostly_greek and re.fullmatch(f"[{_GREEK}]{{3,}}", greek)
            if not is_word and greek.lower() not in _SHORT_WORDS:
                continue
            latin = next(char for char, wanted in zip(word, greek, strict=True) if char != wanted)
            found = warning(
                route, f"The `{latin}` in this word is a Latin letter. Write `{greek}`.", quote=word
            )
            line, column, width = parsed.document.extent(found)
            is_in_view = parsed.document.lines[line - 1][column - 1 :].startswith(word) and width == len(word)
            if is_in_view and greek == word.translate(_TWINS) and text.count(word) == words.count(word):
                found = replace(found, fix=(line, column, line, column + width, greek))
            yield found


def _in_greek(field: Field, source: str) -> list[tuple[Route, str]]:
    is_map = isinstance(field.value, dict)
    return [
        (route, text)
        for route, text in field.strings()
        if base_language(str(route[len(field.route)]) if is_map else source) == "el"
    ]
