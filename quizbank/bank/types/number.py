"""A number to work out."""

from fractions import Fraction
from typing import Any

from quizbank.bank.findings import Finding, Route
from quizbank.bank.formulas import constant, names_in, variable_name
from quizbank.bank.hand import Hand, Rounded, Spec, listed
from quizbank.bank.types import Part
from quizbank.model import answer_keys
from quizbank.model.items import Mistake, NumberKey, Type
from quizbank.text.layout import as_displayed
from quizbank.text.numbers import PERCENT_SIGNS, as_shown, rounded, significant
from quizbank.text.regions import Region, escape_markdown

SHOWS_ANSWER = True
_Ranges = tuple[tuple[Fraction, Fraction], ...]


def deal(question: Spec, hand: Hand) -> list[Part]:
    unit, decimals = (
        as_displayed(hand.text(question["unit"])) if "unit" in question else "",
        question.get("decimals"),
    )
    decimals = None if decimals is None else int(decimals)
    if unit in PERCENT_SIGNS and isinstance(question.get("tolerance"), str):
        message = "Under `unit: '%'` a tolerance in % is ambiguous. Give it in points, without the sign."
        raise Finding(("tolerance",), "ambiguous-tolerance", message)

    first, right, wrong = hand.once("ranges", lambda: _worked_out(question, hand, decimals))
    answer = Rounded(first, decimals)
    telling = hand.with_answer(answer)
    mistakes = tuple(
        Mistake(NumberKey(ranges, unit, decimals), telling.text(mistake["feedback"]))
        for ranges, mistake in zip(wrong, question.get("mistakes", []), strict=True)
    )
    solution = f"{hand.show(answer, Region.PROSE)} {escape_markdown(unit)}".strip()
    return [Part(Type(NumberKey(right, unit, decimals), solution, mistakes), answer=answer)]


def _worked_out(question: Spec, hand: Hand, decimals: int | None) -> tuple[Fraction, _Ranges, list[_Ranges]]:
    """The answer to show, the ranges that are right, and those of each mistake."""

    def values_of(formulas: Any, route: Route) -> list[tuple[Fraction, Fraction]]:
        """Each exactly, and as it is shown."""
        values = [hand.number(formula, (*route, index)) for index, formula in enumerate(listed(formulas))]
        return [
            (value, as_shown(value) if decimals is None else rounded(value, decimals)) for value in values
        ]

    def ranges_of(values: list[tuple[Fraction, Fraction]]) -> _Ranges:
        margins = [(value, _margin(value, question.get("tolerance"), decimals)) for value, _ in values]
        # The answer as it is shown is right, however tight the tolerance.
        return (
            *((value - by, value + by) for value, by in margins),
            *((shown, shown) for _, shown in values),
        )

    right = values_of(question["answer"], ("answer",))
    key, wrong = NumberKey(ranges_of(right)), []
    for index, mistake in enumerate(question.get("mistakes", [])):
        values = values_of(mistake["answer"], route := ("mistakes", index, "answer"))
        if any(key.accepts(value) for pair in values for value in pair):
            message = "This mistake would be graded right. Change or remove it."
            raise Finding(route, "mistake-is-right", message)
        wrong.append(ranges_of(values))
    return right[0][0], key.ranges, wrong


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


def written_keys(question: Spec, hand: Hand) -> dict[str, str]:
    variables = {variable_name(name): value for name, value in question.get("vars", {}).items()}

    def spelt_out(formula: str | float) -> str:
        """With the formulas that it rests on, since the slip may have been in one of those."""
        if not isinstance(formula, str):
            return str(constant(formula))
        names, pending = set(), list(names_in(formula))
        while pending:
            if (name := pending.pop()) not in names and not isinstance(variables[name], dict):
                names.add(name)
                pending += names_in(variables[name]) if isinstance(variables[name], str) else ()
        return ";".join([formula, *(f"{name}={variables[name]}" for name in sorted(names))]).replace(" ", "")

    return {"": answer_keys.of_accepted(map(spelt_out, listed(question["answer"])), exact=True)}
