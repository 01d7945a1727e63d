"""From a response to a verdict."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from quizbank.model.events import Rating
from quizbank.model.items import Item, Pair, Pick, Reveal, Shape, TextKey, Type
from quizbank.model.typed_number import number_likeness
from quizbank.model.typed_text import filled, same_as
from quizbank.text.likeness import Likeness

# Positions from 0 for Pick and Pair, text for Type, a rating for Reveal, and None for "I don't know".
Response = tuple[int, ...] | str | Rating | None


@dataclass(frozen=True)
class Feedback:
    text: str
    about: str = ""  # The option concerned, where several may be chosen.


@dataclass(frozen=True)
class Verdict:
    rating: Rating
    near: bool = False  # Right, but worth showing the spelling.
    misspelt: bool = False  # Near, and by more than an article.
    close: bool = False  # A slip, or another answer. It is a miss until the student says that it is the same.
    feedback: tuple[Feedback, ...] = ()
    missed: tuple[str, ...] = ()  # Where several options are right, those that were not chosen,
    extra: tuple[str, ...] = ()  # and the wrong ones that were.

    @property
    def correct(self) -> bool:
        return self.rating is not Rating.AGAIN

    @property
    def name(self) -> Literal["right", "near", "close", "wrong"]:
        if self.correct:
            return "near" if self.near else "right"
        return "close" if self.close else "wrong"


class Unreadable(Exception):
    """The response is not an answer at all, so it is asked for again and not stored."""


def grade(item: Item, response: Response) -> Verdict:
    match item.shape, response:
        case _, None:
            return Verdict(Rating.AGAIN)
        case Pick() as pick, tuple(chosen):
            return _grade_pick(pick, set(chosen))
        case Pair() as pair, tuple(chosen):
            return _grade_pair(pair, chosen)
        case Type() as typed, str(text) if text.strip():
            return _grade_typed(item, typed, text)
        case Reveal(), Rating() as rating:
            return Verdict(rating)
    raise Unreadable


def chance_of_guessing(shape: Shape) -> float:
    match shape:
        case Pick(options, many):
            return 1 / (2 ** len(options) - 1 if many else len(options))
        case Pair(choices, solution):
            reuses_choices = len(set(solution)) < len(solution)
            ways = len(choices) ** len(solution) if reuses_choices else math.perm(len(choices), len(solution))
            return float(Fraction(1, ways))
    return 0.0


def _rating(correct: bool) -> Rating:
    return Rating.GOOD if correct else Rating.AGAIN


def _grade_pick(pick: Pick, chosen: set[int]) -> Verdict:
    if not chosen or not chosen <= set(range(len(pick.options))) or (len(chosen) > 1 and not pick.many):
        raise Unreadable
    options = [pick.options[index] for index in sorted(chosen)]
    return Verdict(
        _rating(chosen == {index for index, option in enumerate(pick.options) if option.correct}),
        feedback=tuple(Feedback(o.feedback, o.text if pick.many else "") for o in options if o.feedback),
        missed=tuple(o.text for o in pick.options if pick.many and o.correct and o not in options),
        extra=tuple(o.text for o in options if pick.many and not o.correct),
    )


def _grade_pair(pair: Pair, chosen: tuple[int, ...]) -> Verdict:
    if len(chosen) != len(pair.solution) or not set(chosen) <= set(range(len(pair.choices))):
        raise Unreadable
    if pair.is_sequence and len(set(chosen)) < len(chosen):
        raise Unreadable
    return Verdict(_rating(chosen == pair.solution))


def _grade_typed(item: Item, shape: Type, typed: str) -> Verdict:
    key, language = shape.key, item.language
    if isinstance(key, TextKey):
        found = min(filled(key.blanks, typed, language))
    elif (number := number_likeness(key, typed, f"{item.context} {item.prompt}", language)) is None:
        raise Unreadable
    else:
        found = number
    # A listed mistake outranks a near spelling: the author may be teaching just that accent or article.
    for mistake in shape.mistakes if found < Likeness.RIGHT else ():
        if isinstance(mistake.key, TextKey):
            as_mistake: Likeness | None = same_as(mistake.key.blanks[0], typed, language)
        else:
            as_mistake = number_likeness(mistake.key, typed, f"{item.context} {item.prompt}", language)
        if as_mistake and as_mistake > max(found, Likeness.CLOSE):
            return Verdict(Rating.AGAIN, feedback=(Feedback(mistake.feedback),))
    return Verdict(
        _rating(found > Likeness.CLOSE),
        near=found in (Likeness.NEAR, Likeness.MISSPELT),
        misspelt=found is Likeness.MISSPELT,
        close=found is Likeness.CLOSE,
    )
