"""A number to work out."""

from fractions import Fraction
from typing import Any

from quizbank.bank.findings import Finding, Route
from quizbank.bank.hand import Hand, Rounded, Spec, listed
from quizbank.bank.types import Part
from quizbank.model.items import Mistake, NumberKey, Type
from quizbank.text.layout import as_displayed
from quizbank.text.numbers import PERCENT_SIGNS, as_shown, rounded, significant
from quizbank.text.regions import Region, escape_markdown


def deal(question: Spec, hand: Hand) -> list[Part]:
    unit, decimals = as_displayed(hand.text(question.get("unit"))), question.get("decimals")
    decimals = None if decimals is None else int(decimals)
    if unit in PERCENT_SIGNS and isinstance(question.get("tolerance"), str):
        message = "Under `unit: '%'` a tolerance in % is ambiguous. Give it in points, without the sign."
        raise Finding(("tolerance",), "ambiguous-tolerance", message)

    def shown(value: Fraction) -> Fraction:
        return as_shown(value) if decimals is None else rounded(value, decimals)

    def values_of(formulas: Any, route: Route) -> list[Fraction]:
        return [hand.number(formula, (*route, index)) for index, formula in enumerate(listed(formulas))]

    def key_for(values: list[Fraction]) -> NumberKey:
        margins = [(value, _margin(value, question.get("tolerance"), decimals)) for value in values]
        # The answer as it is shown is right, however tight the tolerance.
        margins += [(shown(value), Fraction(0)) for value in values]
        return NumberKey(tuple((value - margin, value + margin) for value, margin in margins), unit, decimals)

    right = values_of(question["answer"], ("answer",))
    key, answer = key_for(right), Rounded(right[0], decimals)
    telling = hand.with_answer(answer)
    mistakes = []
    for index, mistake in enumerate(question.get("mistakes", [])):
        route = ("mistakes", index, "answer")
        wrong = values_of(mistake["answer"], route)
        if any(key.accepts(value) or key.accepts(shown(value)) for value in wrong):
            raise Finding(
                route, "mistake-is-right", "This mistake would be graded right. Change or remove it."
            )
        mistakes.append(Mistake(key_for(wrong), telling.text(mistake["feedback"])))

    solution = f"{hand.show(answer, Region.PROSE)} {escape_markdown(unit)}".strip()
    return [Part(Type(key, solution, tuple(mistakes)), answer=answer)]


def _margin(value: Fraction, tolerance: str | float | None, decimals: int | None) -> Fraction:
    if isinstance(tolerance, str):
        return abs(value) * Fraction(tolerance.rstrip("% \n")) / 100
    if tolerance is not None:
        return Fraction(str(tolerance))
    if decimals is not None:
        return Fraction(1, 2 * 10**decimals)
    if as_shown(value) == value:
        return Fraction(0)
    third_digit = significant(value, 30).adjusted() - 2
    return Fraction(10) ** third_digit / 2
