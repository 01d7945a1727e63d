"""Carrying an answer over to the same item in another language."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from quizbank.model.grading import Response, Unreadable, Verdict, grade
from quizbank.model.items import Item, Pair, Shape
from quizbank.study.session_steps import Outcome


def grade_in_any(versions: Sequence[Item], response: Response) -> tuple[Item, Verdict]:
    """Words or a number may be typed in any language that the item was seen in. Raises Unreadable."""
    graded = []
    for item in versions if isinstance(response, str) else versions[:1]:
        with suppress(Unreadable):
            graded.append((item, grade(item, response)))
    if not graded:
        raise Unreadable
    return max(graded, key=lambda each: (each[1].correct, not each[1].near, each[1].close))


def translated(outcome: Outcome, item: Item) -> Outcome:
    """The same verdict, about the same item drawn in another language."""
    if item.language == outcome.item.language:
        return outcome
    if not isinstance(outcome.response, tuple):
        return replace(outcome, item=item)
    if not is_alike(outcome.item.shape, item.shape):
        return replace(outcome, item=item, response=())
    verdict = outcome.verdict
    if verdict.feedback or verdict.missed or verdict.extra:
        verdict = replace(grade(item, outcome.response), rating=verdict.rating)
    return replace(outcome, item=item, verdict=verdict)


def is_alike(one: Shape, other: Shape) -> bool:
    """Whether their choices correspond. Two matches that read alike in one language are one choice there."""
    if isinstance(one, Pair) and isinstance(other, Pair):
        return (one.solution, len(one.choices)) == (other.solution, len(other.choices))
    return True
