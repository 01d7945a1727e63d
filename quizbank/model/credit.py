"""Partial credit, which exams give and study does not. Guessing earns little or nothing on average."""

from itertools import combinations

from quizbank.model.events import Rating
from quizbank.model.grading import Response, Unreadable, Verdict, grade
from quizbank.model.items import Item, Pair, Pick, TextKey, Type
from quizbank.model.typed_text import filled
from quizbank.text.likeness import Likeness


def lenient_verdict(item: Item, response: Response) -> Verdict:
    """In an exam it is too late to ask again, so a response that is unfinished or unreadable is wrong."""
    try:
        return grade(item, response)
    except Unreadable:
        return Verdict(Rating.AGAIN)


def credit(item: Item, response: Response) -> float:
    """From 0 to 1, and 1 only for a right answer."""
    if lenient_verdict(item, response).correct:
        return 1.0
    match item.shape, response:
        case Pick(options, many=True), tuple(chosen):
            # The share of the right options that were chosen, less the share of the wrong ones.
            right = {index for index, option in enumerate(options) if option.correct}
            wrong = len(set(chosen) - right) / max(len(options) - len(right), 1)
            return max(len(right & set(chosen)) / len(right) - wrong, 0.0)
        case Pair(solution=solution) as pair, tuple(chosen) if pair.is_sequence:
            # The pairs of steps that are in order, less those that are not.
            places = [solution.index(index) for index in chosen]
            balance = sum(1 if first < second else -1 for first, second in combinations(places, 2))
            return max(balance / len(list(combinations(solution, 2))), 0.0)
        case Pair(solution=solution), tuple(chosen):
            # A choice that is given for more rows than it fits is a guess in each of them.
            rows = zip(chosen, solution, strict=False)
            right_rows = [given for given, key in rows if given == key]
            return sum(chosen.count(given) <= solution.count(given) for given in right_rows) / len(solution)
        case Type(TextKey(blanks)), str(text) if len(blanks) > 1:
            return sum(fit > Likeness.CLOSE for fit in filled(blanks, text, item.language)) / len(blanks)
    return 0.0
