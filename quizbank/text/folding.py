"""Reducing typed text to what matters, so that equal folds mean the same spelling."""

import re
import unicodedata
from functools import lru_cache

from quizbank.text.conventions import lenient_letters
from quizbank.text.languages import base_language, number_marks
from quizbank.text.numbers import western_digits
from quizbank.text.safety import without_invisible_marks

_PUNCTUATION = str.maketrans("’‘ʼ´׳“”„«»״‐‑–—−־،、؛؟٫٬٪", '\'\'\'\'\'""""""------,,;?.,%')
# One letter in two encodings or on two keyboards.
_SAME_LETTERS = str.maketrans(
    {"œ": "oe", "ĳ": "ij", "ς": "σ", "ș": "ş", "ț": "ţ", "ی": "ي", "ک": "ك", "ہ": "ه"}
    | dict(zip("₀₁₂₃₄₅₆₇₈₉", "0123456789", strict=True))
)
GREEK_LOOKALIKES = str.maketrans("ABEZHIKMNOPTYXo", "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧο")
_CYRILLIC_LOOKALIKES = str.maketrans("ABCEHKMOPTXaceopxy", "АВСЕНКМОРТХасеорху")
_GREEK_WORD = re.compile("[Ͱ-Ͽἀ-῿]+")
_GREEK_ACCENTS = dict.fromkeys(map(ord, "\u0300\u0301\u0308\u0342"))
# Reading aids, which everyday writing has none of: Arabic vowels, Hebrew points and Cyrillic stress.
_READING_AIDS = re.compile(
    "[\u064b-\u0652\u0670\u0640\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]|(?<=[Ѐ-ӿ])[\u0300\u0301]"
)
_ARABIC_ALIFS = str.maketrans("أإآٱ", "اااا")
_WIDTH_AND_SHAPE_FORMS = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\uff01-\uff9f]+")
_POWER = re.compile("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_MINUS = re.compile(
    r"(?<= )-(?=\d)|- ?(?=(?:ln|log|exp|sqrt|sin|cos|tan)(?![^\W\d]))(?:(?<=\d-)|(?<= -)|(?<=- ))"
)

_SEARCH_MARKS = re.compile("[\u0300-\u036f\u064b-\u065f\u0670\u0640\u200b-\u200f]+")
_SEARCH_FORMS = {"œ": "oe", "æ": "ae", "ø": "o", "’": "'", "ٱ": "ا", "ة": "ه", "ى": "ي", "ی": "ي", "ک": "ك"}
_SEARCH_LETTERS = re.compile(f"[{''.join(_SEARCH_FORMS)}]")
_BARE_LETTERS = str.maketrans("łđıð", "ldid") | {
    kana: kana - 0x60 for kana in range(ord("ァ"), ord("ヶ") + 1)
}


def fold_exact(text: str) -> str:
    """For code: case and punctuation count, and spaces only between letters or digits."""
    return re.sub(r"(?<!\w) | (?!\w)", "", visible(text))


@lru_cache(maxsize=1024)
def fold_words(text: str, language: str) -> str:
    """Equal folds have the same letters, in any case. Spaces and hyphens are kept, for `joined` to drop."""
    # NFKC only where it cannot change the meaning: it would turn 10² into 102.
    text = _WIDTH_AND_SHAPE_FORMS.sub(lambda forms: unicodedata.normalize("NFKC", forms[0]), visible(text))
    text = _POWER.sub(lambda power: "^" + unicodedata.normalize("NFKC", power[0]), text)
    text = _READING_AIDS.sub("", western_digits(text).translate(_PUNCTUATION))
    base = base_language(language)
    if base == "el":
        text = re.sub(r"\w*[Ͱ-Ͽ]\w*", lambda word: word[0].translate(GREEK_LOOKALIKES), text)
        text = _without_greek_accents(text)  # Capitals carry none, so they cannot be asked for.
    elif base == "ar":
        text = text.translate(_ARABIC_ALIFS)
    elif base == "vi":  # Both places of the tone mark in `oa`, `oe` and `uy` are in use.
        tones = unicodedata.normalize("NFD", text.lower())
        text = unicodedata.normalize(
            "NFC", re.sub("([ou])([\u0300\u0301\u0303\u0309\u0323])([aey])", r"\1\3\2", tones)
        )
    elif base in {"ru", "uk", "bg", "be"}:
        text = re.sub(r"\w*[Ѐ-ӿ]\w*", lambda word: word[0].translate(_CYRILLIC_LOOKALIKES), text)
    elif base in {"tr", "az"}:
        text = text.replace("I", "ı").replace("İ", "i")
    text = text.casefold().translate(_SAME_LETTERS)
    return _without_sentence_marks(text) or text


@lru_cache(maxsize=1024)
def fold_near(words: str, language: str) -> str:
    """Takes `fold_words`, and leaves off the accents and a number's marks that writers commonly do."""
    text = _without_greek_accents(words).translate(lenient_letters(base_language(language)))
    if base_language(language) == "it":  # A keyboard without accents has `città` as `citta'`.
        text = re.sub(r"(?<=\w\w[aeiou])'(?!\w)", "", text)
    marks = number_marks(language)
    groups = rf"(?<![\d.,])[1-9]\d{{0,2}}(?:[ {marks.group}]\d{{3}})+(?!\d)"
    text = re.sub(groups, lambda number: re.sub(r"\D", "", number[0]), text)
    return re.sub(r"(?<=\d),(?=\d)", ".", text) if marks.decimal == "," else text


def fold_bare(words: str) -> str:
    """Takes `fold_words`, and leaves off every mark, even where that makes another letter."""
    return fold_search(words.translate(_BARE_LETTERS))


def fold_search(text: str) -> str:
    """For finding, in any language: no case, accents or vowel marks."""
    if text.isascii():
        return text.lower()
    text = _SEARCH_MARKS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return western_digits(_SEARCH_LETTERS.sub(lambda found: _SEARCH_FORMS[found[0]], text))


@lru_cache(maxsize=1024)
def joined(words: str) -> str:
    """Drop spaces, except between digits, and hyphens inside words. `a-b` and `n-1` keep their minus."""
    text = re.sub(" ?- ?", "-", _MINUS.sub("−", words))
    text = re.sub(r"(?<=[^\W\d]{2})-(?=\w)|(?<=\w)-(?=[^\W\d]{2})", " ", text)
    return re.sub(r"(?<!\d) | (?!\d)", "", text.replace("−", "-"))


def visible(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", without_invisible_marks(text)).split())


def _without_greek_accents(text: str) -> str:
    def bare(word: re.Match[str]) -> str:
        letters = unicodedata.normalize("NFD", word[0].casefold())
        return unicodedata.normalize("NFC", letters.translate(_GREEK_ACCENTS))

    return _GREEK_WORD.sub(bare, text)


def _without_sentence_marks(text: str) -> str:
    text = text.rstrip(" .。।॥۔։").lstrip("¿¡")
    if quoted := re.fullmatch(r"([\"'`]) ?(.+?) ?\1|[「『《](.+)[」』》]", text):
        text = quoted[2] or quoted[3]
    # After a digit or a lone letter the mark may be the point, as in `5!` and `n!`.
    return re.sub(r"(?:(?<=[^\W\d]{2})|(?<=[\u0900-\u0eff\u3040-\ud7ff]))[ .,;:!?]+$", "", text)
