"""Moodle's question types, from the weighted answers that GIFT, XML and embedded questions share.

Marks are all or nothing here, so an answer that earned part of the mark is wrong.
"""

import re
from collections.abc import Sequence
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from quizbank.bank.items.variables import Spec
from quizbank.exchange.importers.answers import after_verdicts, picking
from quizbank.exchange.importers.markup.prose import joined
from quizbank.exchange.importers.skip import Skip
from quizbank.exchange.importers.text_converter import TextConverter
from quizbank.text.numbers import is_short
from quizbank.text.translations import say

ANYTHING = "*"
_PARTIAL = "An answer that earned part of the mark counts as wrong."


class MoodleAnswer(NamedTuple):
    value: Any  # Markdown for an option; else what is typed, a number or a formula.
    weight: Decimal  # Percent.
    feedback: str = ""
    tolerance: float | str = 0


@lru_cache(maxsize=256)
def number(text: str) -> Decimal:
    typed = text.strip().replace("−", "-")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", typed):
        raise Skip(f"The comma in `{typed}` could mark decimals or thousands.")
    try:
        value = Decimal(typed.replace(",", "."))
    except InvalidOperation:
        raise Skip(f"`{typed[:40]}` is not a number.") from None
    if not value.is_finite() or (value and abs(value.adjusted()) > 90):
        raise Skip(f"The number `{typed[:40]}` is out of range.")
    return value


def plain_number(value: Decimal) -> float:
    return int(value) if value == int(value) and abs(value) < 10**29 else float(value)


def with_margin(answer: MoodleAnswer, value: str, tolerance: str = "") -> MoodleAnswer:
    if value.strip() == ANYTHING:
        return answer._replace(value=ANYTHING)
    margin = abs(number(tolerance.strip() or "0"))
    return answer._replace(value=plain_number(number(value)), tolerance=plain_number(margin))


def choice(
    conversion: TextConverter, answers: Sequence[MoodleAnswer], single: bool, shuffles: bool = True
) -> Spec:
    if any(answer.weight > 0 and not answer.value for answer in answers):
        raise Skip("A right option is empty.")
    answers = [answer for answer in answers if answer.value]
    right = _best(conversion, answers) if single else [answer for answer in answers if answer.weight > 0]
    question = picking(((a.value, a in right, a.feedback) for a in answers), not single, shuffles)
    if single and question["type"] == "multi":
        conversion.remark("Any one of several options was right, and now all of them are asked for.")
    return question


def true_or_false(conversion: TextConverter, is_true: bool, if_true: str, if_false: str) -> Spec:
    """Only options can have feedback of their own."""
    if not if_true and not if_false:
        return {"type": "truefalse", "answer": is_true}
    true, false = say(conversion.language, "True"), say(conversion.language, "False")
    return picking([(true, is_true, if_true), (false, not is_true, if_false)], shuffles=False)


def short_answer(conversion: TextConverter, answers: Sequence[MoodleAnswer], exact: bool = False) -> Spec:
    def literal(answer: MoodleAnswer) -> str:
        if re.search(r"(?<!\\)\*", answer.value):
            conversion.remark(f"The wildcard in `{answer.value}` no longer stands for any text.")
        return " ".join(re.sub(r"^\*+|(?<!\\)\*+$", "", answer.value).replace("\\*", "*").split())

    right, wrong, explanation = _sorted(conversion, [a for a in answers if a.value.strip()])
    if any(re.search(r"(?<!\\)\*", answer.value.strip().strip("*")) for answer in right):
        conversion.remark("A right answer has the wildcard `*` inside it, so it became a card.")
        shown = dict.fromkeys(conversion.plain(answer.value.replace("\\*", "*")) for answer in right)
        return {"type": "card", "answer": " / ".join(shown), "explanation": explanation}
    question = {"type": "text", "answers": list(dict.fromkeys(filter(None, map(literal, right))))}
    mistakes = [{"answer": text, "feedback": a.feedback} for a in wrong if (text := literal(a))]
    return question | {"exact": exact or "", "mistakes": mistakes, "explanation": explanation}


def numerical(conversion: TextConverter, answers: Sequence[MoodleAnswer], unit: str = "") -> Spec:
    right, wrong, explanation = _sorted(conversion, answers)
    if not right:
        raise Skip("No number is marked right.")
    right = [answer for answer in right if not any(_is_within(answer, other) for other in right)]
    tolerance: Any = right[0].tolerance
    if any(answer.tolerance != tolerance for answer in right):
        conversion.remark("Its right answers had different tolerances, and now share the first one's.")
    elif any(answer.tolerance != tolerance and answer.value != right[0].value for answer in wrong):
        conversion.remark("Its wrong answers get their feedback within the right answer's tolerance.")
    values = list(dict.fromkeys(answer.value for answer in right))
    if not tolerance and all(type(v) is not str and is_short(Fraction(str(v))) for v in values):
        tolerance = ""  # Exact already, and nobody would round it.
    if unit == "%" and isinstance(tolerance, str) and tolerance:
        unit = ""
        conversion.remark("Its unit % is left out, since its tolerance is a percentage.")
    return {
        "type": "number",
        "answer": values if len(values) > 1 else values[0],
        "tolerance": tolerance,
        "unit": unit,
        "mistakes": [{"answer": answer.value, "feedback": answer.feedback} for answer in wrong],
        "explanation": explanation,
    }


def matching(pairs: Sequence[tuple[str, str]]) -> Spec:
    if any(left and not right for left, right in pairs):
        raise Skip("One of its pairs has no right side.")
    rights = {right for left, right in pairs if left}
    return {
        "type": "match",
        "pairs": [{"left": left, "right": right} for left, right in pairs if left],
        "extras": list(dict.fromkeys(right for _, right in pairs if right and right not in rights)),
    }


def essay(conversion: TextConverter, model_answer: str) -> Spec:
    if not model_answer:
        raise Skip("An essay with no model answer cannot be marked.")
    conversion.remark("The essay became a card, with its feedback as the answer.")
    return {"type": "card", "answer": model_answer}


def explained(question: Spec, *texts: str) -> Spec:
    return question | {"explanation": joined([*texts, question.get("explanation", "")])}


def _best(conversion: TextConverter, answers: Sequence[MoodleAnswer]) -> list[MoodleAnswer]:
    weights = {answer.weight for answer in answers}
    top = max(weights, default=Decimal(0))
    if any(0 < weight < top for weight in weights):
        conversion.remark(_PARTIAL)
    if 0 < top < 99:
        conversion.remark("No answer earned the full mark, so the best one counts as right.")
    return [answer for answer in answers if answer.weight == top > 0]


def _is_within(answer: MoodleAnswer, other: MoodleAnswer) -> bool:
    """As `10 ± 0` is within `10 ± 2`, where only the feedback differs."""
    if str in map(type, (answer.value, other.value, answer.tolerance, other.tolerance)):
        return False
    spare = float(other.tolerance) - float(answer.tolerance)
    return spare > 0 and abs(answer.value - other.value) <= spare


def _sorted(
    conversion: TextConverter, answers: Sequence[MoodleAnswer]
) -> tuple[list[MoodleAnswer], list[MoodleAnswer], str]:
    """The right answers, the wrong ones that have feedback, and the feedback that fits neither list."""
    best = _best(conversion, answers)
    if any(answer.value == ANYTHING for answer in best):
        raise Skip("It accepts any answer.")
    wrong = [answer for answer in answers if answer not in best and answer.feedback]
    on_the_rest = [answer.feedback for answer in wrong if answer.value == ANYTHING]
    explanation = after_verdicts(conversion.language, [answer.feedback for answer in best], on_the_rest)
    return best, [answer for answer in wrong if answer.value != ANYTHING], explanation
