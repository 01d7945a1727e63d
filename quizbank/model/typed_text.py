"""How well a typed line fills the blanks of a text key."""

import re
from collections.abc import Sequence

from quizbank.model.items import Blank
from quizbank.text.folding import fold_exact
from quizbank.text.likeness import Likeness, likeness, sameness

_SEPARATOR = re.compile(r"\s*[,;،؛、，]\s*|\s+")
_COMMA = re.compile(r"[;،؛、，]|(?<!\d),|,(?!\d)")  # Between digits it may be a decimal mark.
_SPARE_WORDS = 12  # For each blank. A line with more is no attempt at the answer.
_WORDS_BESIDE = 4


def filled(blanks: Sequence[Blank], typed: str, language: str) -> list[Likeness]:
    """One for each blank, by the reading of the line that is best for the student."""
    if len(blanks) == 1:
        return [_fit(blanks[0], typed, language)]
    whole = _best_split(blanks, typed, _SEPARATOR, language)
    if min(whole) > Likeness.CLOSE:
        return whole
    # Where the student has parted the answers with commas, `training data` does not begin with `training`.
    has_commas = len(_COMMA.findall(typed)) >= len(blanks) - 1
    return _best_split(blanks, typed, _COMMA, language) if has_commas else whole


def same_as(blank: Blank, typed: str, language: str) -> Likeness:
    """Never CLOSE by a slip. For a listed mistake, and for what must not be one."""
    if blank.exact:
        return Likeness.RIGHT if fold_exact(typed) in map(fold_exact, blank.spellings) else Likeness.WRONG
    return sameness(typed, blank.spellings, language) or Likeness.WRONG


def with_words_beside(blank: Blank) -> list[str]:
    """Each spelling with the words that stand next to its gap, which a student may type again."""
    before, after = (re.sub("[*_]", "", text) for text in blank.beside)
    before, after = re.split(r"[^\w\s'’-]|\n", before)[-1], re.split(r"[^\w\s'’-]|\n", after)[0]
    starts = [before[word.start() :] for word in re.finditer(r"(?<!\w)\w", before)][-_WORDS_BESIDE:]
    ends = [after[: word.end()] for word in re.finditer(r"\w(?!\w)", after)][:_WORDS_BESIDE]
    return [
        start + spelling + end
        for spelling in blank.spellings
        for start in ("", *starts)
        for end in ("", *ends)
        if start or end
    ]


def _fit(blank: Blank, typed: str, language: str) -> Likeness:
    if blank.exact:
        return same_as(blank, typed, language)
    found = likeness(typed, blank.spellings, language)
    if found < Likeness.RIGHT and any(blank.beside):
        found = max(found, sameness(typed, with_words_beside(blank), language) or found)
    return found


def _best_split(
    blanks: Sequence[Blank], typed: str, separator: re.Pattern[str], language: str
) -> list[Likeness]:
    """An answer may itself hold a space or a comma, so every separator is tried as the end of each blank."""
    cuts = [*(found.span() for found in separator.finditer(typed)), (len(typed), len(typed))]
    best: dict[int, list[Likeness]] = {0: []}  # By where the next blank starts.
    for number, blank in enumerate(blanks, 1):
        # With no more commas than its answers have, or a list of guesses would earn credit.
        commas = max(len(_COMMA.findall(spelling)) for spelling in blank.spellings)
        pieces = max(len(_SEPARATOR.findall(spelling)) for spelling in blank.spellings) + _SPARE_WORDS
        following: dict[int, list[Likeness]] = {}
        for start, so_far in best.items():
            for end, after in [cut for cut in cuts if cut[0] >= start][:pieces]:
                text = typed[start:end].strip()
                if (number < len(blanks) or after == len(typed)) and len(_COMMA.findall(text)) <= commas:
                    fits = [*so_far, _fit(blank, text, language) if text else Likeness.WRONG]
                    following[after] = max(following.get(after, fits), fits, key=_worth)
        best = following
    return best.get(len(typed), [Likeness.WRONG] * len(blanks))


def _worth(fits: list[Likeness]) -> tuple[int, int, int]:
    return min(fits), sum(fit > Likeness.CLOSE for fit in fits), sum(fits)
