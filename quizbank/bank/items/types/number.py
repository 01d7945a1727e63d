"""A number to work out."""

from dataclasses import replace
from fractions import Fraction
from itertools import count
from typing import Any, NamedTuple

from quizbank.bank.findings import Finding, Route
from quizbank.bank.items.formulas import constant, names_in, variable_name
from quizbank.bank.items.types import Part
from quizbank.bank.items.variables import Rounded, Spec, Variables, listed
from quizbank.model import answer_keys
from quizbank.model.items import Mistake, NumberKey, Type
from quizbank.text.blocks import as_displayed
from quizbank.text.numbers import PERCENT_SIGNS, as_shown, magnitude, rounded
from quizbank.text.regions import Region, escape_markdown

SHOWS_ANSWER = True
_ROUNDING = ("decimals", "significant")
_USUAL_DIGITS = 3  # For a computed number that cannot be shown exactly.


class _WorkedOut(NamedTuple):
    answer: Rounded  # The one to show.
    right: NumberKey  # Without its unit, which depends on the language.
    wrong: list[NumberKey]  # For each mistake.


def build(question: Spec, variables: Variables) -> list[Part]:
    unit = as_displayed(variables.text(question["unit"])) if "unit" in question else ""
    if unit in PERCENT_SIGNS and isinstance(question.get("tolerance"), str):
        message = "Under `unit: '%'` a tolerance in % is ambiguous. Give it in points, without the sign."
        raise Finding(("tolerance",), "ambiguous-tolerance", message)
    answer, right, wrong = variables.once("ranges", lambda: _worked_out(question, variables))
    telling = variables.with_answer(answer)
    mistakes = tuple(
        Mistake(_in(unit, key), telling.text(mistake["feedback"]))
        for key, mistake in zip(wrong, question.get("mistakes", []), strict=True)
    )
    solution = f"{variables.show(answer, Region.PROSE)} {escape_markdown(unit)}".strip()
    return [Part(Type(_in(unit, right), solution, mistakes), answer=answer)]


def _in(unit: str, key: NumberKey) -> NumberKey:
    return replace(key, unit=unit) if unit else key


def _worked_out(question: Spec, variables: Variables) -> _WorkedOut:
    if "decimals" in question and "significant" in question:
        message = "A number is rounded by `decimals` or by `significant`. Remove one of them."
        raise Finding(("significant",), "bad-value", message, on_key=True)

    def values_of(formulas: Any, route: Route) -> list[_Value]:
        return [
            _value(variables.number(formula, (*route, index)), not isinstance(formula, str), question)
            for index, formula in enumerate(listed(formulas))
        ]

    right = values_of(question["answer"], ("answer",))
    if any(each.exact and not each.shown.value for each in right):
        message = (
            "The answer rounds to 0, so 0 would be graded right. Raise `decimals`, or use `significant`."
        )
        raise Finding(("decimals",), "rounds-to-zero", message)
    key, wrong = _key(right, question), []
    for index, mistake in enumerate(question.get("mistakes", [])):
        values = values_of(mistake["answer"], route := ("mistakes", index, "answer"))
        if any(key.accepts(each.exact) or key.accepts(each.shown.value) for each in values):
            message = "This mistake would be graded right. Change or remove it."
            raise Finding(route, "mistake-is-right", message)
        wrong.append(_key(values, question))
    return _WorkedOut(right[0].shown, key, wrong)


class _Value(NamedTuple):
    exact: Fraction
    shown: Rounded
    margin: Fraction


def _value(exact: Fraction, is_literal: bool, question: Spec) -> _Value:
    places, margin = question.get("decimals"), Fraction(0)
    if "significant" in question:
        places = question["significant"] - 1 - magnitude(exact) if exact else 0
    if places is not None:
        shown = Rounded(rounded(exact, int(places)), max(int(places), 0))
        margin = Fraction(10) ** -int(places) / 2 if exact or "decimals" in question else margin
    elif is_literal:
        shown = Rounded(exact, next(size for size in count() if 10**size % exact.denominator == 0))
    else:
        shown = Rounded(as_shown(exact), None)
        if shown.value != exact:
            margin = Fraction(10) ** (magnitude(exact) + 1 - _USUAL_DIGITS) / 2
    if isinstance(tolerance := question.get("tolerance"), str):
        margin = abs(exact) * Fraction(tolerance.rstrip("% \n")) / 100
    elif tolerance is not None:
        margin = Fraction(str(tolerance))
    return _Value(exact, shown, margin)


def _key(values: list[_Value], question: Spec) -> NumberKey:
    ranges = [(exact - margin, exact + margin) for exact, _, margin in values]
    # The answer as it is shown is right, however tight the tolerance.
    ranges += [
        (shown.value, shown.value) for exact, shown, margin in values if abs(shown.value - exact) > margin
    ]
    decimals, digits = (None if (given := question.get(name)) is None else int(given) for name in _ROUNDING)
    is_exact = question.keys().isdisjoint((*_ROUNDING, "tolerance"))
    if is_exact and any(each.margin for each in values):
        is_exact, digits = False, _USUAL_DIGITS
    return NumberKey(tuple(ranges), "", decimals, digits, is_exact)


def written_keys(question: Spec, variables: Variables) -> dict[str, str]:
    defined = {variable_name(name): value for name, value in question.get("vars", {}).items()}

    def spelt_out(formula: str | float) -> str:
        """With the formulas that it rests on, since the slip may have been in one of those."""
        if not isinstance(formula, str):
            return str(constant(formula))
        names, pending = set(), list(names_in(formula))
        while pending:
            if (name := pending.pop()) not in names and not isinstance(defined[name], dict):
                names.add(name)
                pending += names_in(defined[name]) if isinstance(defined[name], str) else ()
        return ";".join([formula, *(f"{name}={defined[name]}" for name in sorted(names))]).replace(" ", "")

    return {"": answer_keys.of_accepted(map(spelt_out, listed(question["answer"])), exact=True)}
