"""A typed answer's key, prepared so that the card's script has only to compare.

A key is a list of cases, of which the first that fits decides. Their order is the grader's.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from quizbank.model.items import Blank, NumberKey, TextKey, Type
from quizbank.model.typed_number import roundings
from quizbank.model.typed_text import same_as
from quizbank.model.units import unit_patterns
from quizbank.text.folding import fold_near, fold_words, joined
from quizbank.text.languages import number_marks
from quizbank.text.likeness import Likeness, split_article
from quizbank.text.numbers import significant

_DIGITS = 20  # More than the script's floats can tell apart.


def prepared_key(shape: Type, language: str) -> dict[str, Any]:
    key = shape.key
    cases = [{"verdict": "right", **_accepted(key, language, Likeness.RIGHT)}]
    cases += (
        {"verdict": "wrong", "mistake": index, **_accepted(mistake.key, language, Likeness.RIGHT)}
        for index, mistake in enumerate(shape.mistakes)
    )
    if isinstance(key, NumberKey):
        if close := roundings(key):
            cases.append({"verdict": "unsure", **_ranges((value, value) for value in sorted(close))})
        # A collection may keep an earlier script, which knows a number by its `units`.
        units = {"units": [key.unit], "patterns": unit_patterns(key)} if key.unit else {"units": []}
        return {"cases": cases, **units, "point": number_marks(language).decimal}
    # A listed mistake may itself be a near spelling, which only the grader can weigh.
    for verdict, least in () if shape.mistakes else (("right", Likeness.NEAR), ("near", Likeness.MISSPELT)):
        if (accepted := _accepted(key, language, least))["blanks"] != cases[-1]["blanks"]:
            cases.append({"verdict": verdict, **accepted})
    return {"cases": cases, "exact": [blank.exact for blank in key.blanks]}


def _accepted(key: TextKey | NumberKey, language: str, least: Likeness) -> dict[str, Any]:
    if isinstance(key, NumberKey):
        return _ranges(key.ranges)
    return {"blanks": [_forms(blank, language, least) for blank in key.blanks]}


def _ranges(ranges: Iterable[tuple[Fraction, Fraction]]) -> dict[str, Any]:
    return {"ranges": [[str(significant(end, _DIGITS)) for end in ends] for ends in ranges]}


def _forms(blank: Blank, language: str, least: Likeness) -> list[str]:
    """The spellings, and those of their usual variants that the grader takes."""
    variants: list[str] = []
    for spelling in () if blank.exact else blank.spellings:
        words = fold_words(spelling, language)
        variants += [words, words.replace("-", " "), joined(words)]
        if least < Likeness.RIGHT:
            bare = split_article(words, language)[1]
            variants += [bare, fold_near(words, language), fold_near(bare, language)]
    known = {spelling.lower() for spelling in blank.spellings}
    fresh = (form for form in dict.fromkeys(variants) if form not in known)
    return [*blank.spellings, *(form for form in fresh if same_as(blank, form, language) >= least)]
