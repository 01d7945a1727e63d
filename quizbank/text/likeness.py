"""How alike a typed text and an accepted spelling are.

Nothing is accepted by edit distance: `precison` is a slip and `sulfite` for `sulfate` is not, and only the
student can tell. So whatever may be either is CLOSE.
"""

import re
import unicodedata
from collections.abc import Sequence
from enum import IntEnum

from quizbank.text.conventions import article_groups, articles, is_distinct_word
from quizbank.text.folding import fold_bare, fold_near, fold_words, joined, visible
from quizbank.text.languages import base_language
from quizbank.text.numbers import read_number

_SPACED_WORD = "[a-zà-ɏͰ-Ͽἀ-῿Ѐ-ӿ]"  # A letter of the scripts in which a space always parts two words.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7af]")
_WITHOUT_OPTIONAL_MARKS = ("ro", "vi")  # They only have two ways to write the same mark.
_SEEMING_ARTICLE = re.compile(
    r"A (?:minor|major|flat|sharp|level)\b|[Aa] (?:priori|posteriori|fortiori|cappella)"
)
_ALTERNATIVES = re.compile(r"[()/,;=،؛]| (?:or|ou|eller|oder|ή|أو|-|–) ")


class Likeness(IntEnum):
    WRONG = 0
    CLOSE = 1
    MISSPELT = 2  # Right, though not as the language spells it.
    NEAR = 3  # Right, give or take an article.
    RIGHT = 4


def likeness(typed: str, spellings: Sequence[str], language: str) -> Likeness:
    best = sameness(typed, spellings, language)
    if best is None:
        words = fold_words(typed, language)
        is_close = any(_is_close(words, fold_words(each, language), language) for each in spellings)
        best = Likeness.CLOSE if is_close else Likeness.WRONG
    parts = [part for part in _ALTERNATIVES.split(typed) if part.strip()]
    if best <= Likeness.CLOSE and len(parts) > 1 and len(spellings) > 1:  # As in `target (label)`.
        together = min(sameness(part, spellings, language) or Likeness.WRONG for part in parts)
        # A part twice may be a fraction or a list, and not two names for one thing.
        if len({fold_words(part, language) for part in parts}) == len(parts) and not re.search(
            r"\d[/,]\d", typed
        ):
            best = max(best, together)
    return best


def sameness(typed: str, spellings: Sequence[str], language: str) -> Likeness | None:
    """None unless `typed` has the letters of one of `spellings`, articles and common variants aside."""
    found = {_compared(typed, spelling, language) for spelling in spellings} - {None}
    if Likeness.WRONG in found and not found & {Likeness.RIGHT, Likeness.MISSPELT}:
        return Likeness.WRONG  # Listing `livre` beside `la livre` does not make `le livre` right.
    return max((each for each in found if each is not None), default=None)


def split_article(words: str, language: str) -> tuple[str, str]:
    """Of `fold_words`."""
    base = base_language(language)
    if base == "ar":
        # Twice, since a word may begin with the article's letters and carry the article too.
        rest = re.sub(r"\b(?:ال){1,2}(?=\w\w)", "", words)
        return ("" if rest == words else "ال"), rest
    found = re.match(r"(\w+') ?(?=\w)|(\w+) (?=\w\w)", words)
    if found and (article := found[1] or found[2]) in articles(base):
        return article, words[found.end() :]
    return "", words


def _compared(typed: str, spelling: str, language: str) -> Likeness | None:
    ours, theirs = fold_words(typed, language), fold_words(spelling, language)
    found = _same_letters(ours, theirs, language)
    if found is None:
        (article, ours), (wanted, theirs) = split_article(ours, language), split_article(theirs, language)
        if not (article or wanted) or (found := _same_letters(ours, theirs, language)) is None:
            return _same_number(typed, spelling, language)
        if article and wanted and article != wanted:
            agree = any({article, wanted} <= group for group in article_groups(base_language(language)))
            return Likeness.CLOSE if agree else Likeness.WRONG
        found = min(
            found, Likeness.CLOSE if _SEEMING_ARTICLE.match(spelling) and not article else Likeness.NEAR
        )
    if found is Likeness.MISSPELT and {"على", "الى"} & (set(ours.split()) ^ set(theirs.split())):
        return Likeness.CLOSE  # With the other ya, these are other words.
    return min(found, _by_marks(typed, spelling, language))


def _same_letters(ours: str, theirs: str, language: str) -> Likeness | None:
    found = Likeness.RIGHT
    if joined(ours) != joined(theirs):
        found, ours, theirs = Likeness.MISSPELT, fold_near(ours, language), fold_near(theirs, language)
        if joined(ours) != joined(theirs):
            return None
    is_other_words = _parts_a_word(ours, theirs, language) or _parts_a_word(theirs, ours, language)
    return Likeness.CLOSE if is_other_words else found


def _parts_a_word(spaced: str, other: str, language: str) -> bool:
    """`over fitting` is one word typed as two, but `a symmetric` and `in correct` may be two words."""
    if spaced == other:
        return False
    breaks, count = set(), 0
    for piece in re.split("[ -]", other):
        breaks.add(count := count + len(piece))
    count = 0
    for found in re.finditer(r"([^ -]+)(?=( [^ -]+))?", spaced):
        count += len(found[1])
        pair = (found[1], (found[2] or "").strip())
        if count not in breaks and all(re.fullmatch(f"{_SPACED_WORD}+", word) for word in pair):
            is_small = min(map(len, pair)) <= 2 or pair[0] in articles(base_language(language))
            if is_small and len("".join(pair)) > 3:
                return True
    return False


def _by_marks(typed: str, spelling: str, language: str) -> Likeness:
    """Marks may be left off. Other marks, or none where they tell two words apart, may be another word."""
    found, base = Likeness.RIGHT, base_language(language)
    if (typed.isascii() and spelling.isascii()) or base in _WITHOUT_OPTIONAL_MARKS:
        return found
    ours, theirs = (
        re.findall(r"[^\s\-'’.,;:!?¿¡\"«»()]+", visible(text))[::-1] for text in (typed, spelling)
    )
    for one, other in zip(ours, theirs, strict=False):  # From the end, since an article may be missing.
        (letters, marks), (other_letters, other_marks) = _marks_of(one), _marks_of(other)
        if letters != other_letters or one.lower() == other.lower():
            continue
        if marks == other_marks:  # Capitals have no ß.
            if ("ß" in one) == ("ß" in other) or one.isupper() or other.isupper():
                continue
            found = Likeness.MISSPELT
        is_distinct = any(is_distinct_word(word.lower(), base) for word in (one, other))
        if is_distinct or not (marks <= other_marks or other_marks <= marks):
            return Likeness.CLOSE
    return found


def _marks_of(word: str) -> tuple[str, set[tuple[int, str]]]:
    letters, marks = "", set()
    for character in unicodedata.normalize("NFD", word.casefold()):
        if unicodedata.combining(character):
            marks.add((len(letters), character))
        else:
            letters += character
    return letters, marks


def _same_number(typed: str, spelling: str, language: str) -> Likeness | None:
    """Only for a key that is written as a plain quantity: `1.10` and `007` are names."""
    if not re.fullmatch(r"[-−]?(?:0|[1-9]\d*)(?:[.,/]\d*[1-9])?", spelling):
        return None
    if not set(read_number(typed, language)) & set(read_number(spelling, language)):
        return None
    # `3.10` may be another version than `3.1`, and `2/4` may have been what was to be simplified.
    is_decimal = re.fullmatch(r"[-−+]?(?:0|[1-9]\d*)?[.,]\d+", typed.strip())
    is_quantity = re.fullmatch(r"[-−]?(?:\d+|0[.,]\d+)", spelling)
    return Likeness.RIGHT if is_decimal and is_quantity else Likeness.CLOSE


def _is_close(ours: str, theirs: str, language: str) -> bool:
    bare_pair = (split_article(ours, language)[1], split_article(theirs, language)[1])
    return any(_is_a_slip(*pair) for pair in {(ours, theirs), bare_pair}) or _is_among(ours, bare_pair[1])


def _is_a_slip(ours: str, theirs: str) -> bool:
    from rapidfuzz.distance import OSA  # A right answer never needs it.

    if _figures(ours) != _figures(theirs):
        return False
    ours, theirs = joined(ours), joined(theirs)
    if fold_bare(ours) == fold_bare(theirs):
        return True
    # Korean is typed a letter at a time, though written in syllables.
    ours, theirs = (re.sub("[가-힣]+", lambda word: fold_bare(word[0]), text) for text in (ours, theirs))
    longest = max(len(ours), len(theirs))
    allowed = 0 if longest < 3 else 1 if longest < 5 else 2
    return any(
        OSA.distance(*pair, score_cutoff=allowed) <= allowed
        for pair in ((ours, theirs), (fold_bare(ours), fold_bare(theirs)))
    )


def _figures(words: str) -> list[str]:
    """Digits and signs, in which no difference is a slip of spelling."""
    return re.findall(
        r"\d+(?:[.,]\d+)*|[+−=<>#*/%]|(?<=\d)[\^!]|(?<![^\W\d]{2})-(?![^\W\d]{2})", joined(words)
    )


def _is_among(ours: str, theirs: str) -> bool:
    """The key with other words around it, or with its own in another order."""
    if _UNSPACED.search(theirs):
        return joined(theirs) in joined(ours)
    said, wanted = (
        [
            fold_bare(word)
            for word in re.split(r"[\s()\";:?،؛]+|[.,!/'](?!\d)|(?<=\w\w)-(?=\w\w)", text)
            if word
        ]
        for text in (ours, theirs)
    )
    return bool(wanted) and len(said) > 1 and all(word in said for word in wanted)
