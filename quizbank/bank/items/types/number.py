"""A number to work out."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import count
from typing import Any, NamedTuple

from quizbank.bank.findings import Finding, Route
from quizbank.bank.items.formula_functions import settled
from quizbank.bank.items.formulas import constant, names_in, variable_name
from quizbank.bank.items.types import Part
from quizbank.bank.items.variables import PLACEHOLDER, Rounded, Spec, Variables, formula_of, is_drawn, listed
from quizbank.model import answer_keys
from quizbank.model.items import Mistake, NumberKey, Type
from quizbank.model.units import unit_identity
from quizbank.text.blocks import as_displayed
from quizbank.text.numbers import (
    LARGEST_IN_FULL,
    PERCENT_SIGNS,
    SHOWN_DIGITS,
    as_shown,
    is_scientific,
    magnitude,
    rounded,
    significant,
)
from quizbank.text.regions import Region, escape_markdown

SHOWS_ANSWER = True
_ROUNDING = ("decimals", "significant")
_USUAL_DIGITS = 3  # For a computed number that cannot be shown exactly.


class _WorkedOut(NamedTuple):
    solution: Rounded  # To the digits that are asked for.
    answer: Rounded  # For `{{answer}}`. Where the author gave no precision, it may have more.
    right: NumberKey  # Without its unit, which depends on the language.
    wrong: list[NumberKey]  # For each mistake.


def build(question: Spec, variables: Variables) -> list[Part]:
    units = _units(question, variables)
    unit = units[0] if units else ""
    if unit in PERCENT_SIGNS and isinstance(question.get("tolerance"), str):
        message = "Under `unit: '%'` a tolerance in % is ambiguous. Give it in points, without the sign."
        raise Finding(("tolerance",), "ambiguous-tolerance", message)
    solution, answer, right, wrong = variables.once("ranges", lambda: _worked_out(question, variables))
    telling = variables.with_answer(answer)
    mistakes = tuple(
        Mistake(_in(units, key), telling.text(mistake["feedback"]))
        for key, mistake in zip(wrong, question.get("mistakes", []), strict=True)
    )

    def with_unit(value: Rounded) -> str:
        return f"{variables.show(value, Region.PROSE)} {escape_markdown(unit)}".strip()

    locked = "" if answer is solution else with_unit(answer)
    return [Part(Type(_in(units, right), with_unit(solution), mistakes), answer=answer, locked=locked)]


def _units(question: Spec, variables: Variables) -> list[str]:
    return [as_displayed(variables.text(each)) for each in listed(variables.local(question.get("unit", [])))]


def _in(units: list[str], key: NumberKey) -> NumberKey:
    return replace(key, unit=units[0], other_units=tuple(units[1:])) if units else key


def _worked_out(question: Spec, variables: Variables) -> _WorkedOut:
    if "decimals" in question and "significant" in question:
        message = "A number is rounded by `decimals` or by `significant`. Remove one of them."
        raise Finding(("significant",), "bad-value", message, on_key=True)

    def values_of(formulas: Any, route: Route, draw: Variables = variables) -> list[_Value]:
        return [
            _value(draw.number(formula, (*route, index)), not isinstance(formula, str), question)
            for index, formula in enumerate(listed(formulas))
        ]

    right = values_of(question["answer"], ("answer",))
    if any(each.exact and not each.shown.value for each in right):
        message = (
            "The answer rounds to 0, so 0 would be graded right. Raise `decimals`, or use `significant`."
        )
        raise Finding(("decimals",), "rounds-to-zero", message)
    key, answer, wrong = _key(right, question), right[0].shown, []
    if key.significant and "significant" not in question:  # The student is told so, for all of the answers.
        asked = {"significant": key.significant}
        right = [_value(each.exact, False, asked) for each in right]
        key = _key(right, asked)
    for index, mistake in enumerate(question.get("mistakes", [])):
        values = values_of(mistake["answer"], route := ("mistakes", index, "answer"))
        if any(key.accepts(each.exact) or key.accepts(each.shown.value) for each in values):
            message = "This mistake would be graded right. Change or remove it."
            raise Finding(route, "mistake-is-right", message)
        wrong.append(_key(values, question))
    with suppress(Finding):  # With the rounded values there may be no answer at all.
        if as_read := _as_read(question, variables):
            key = _taking(values_of(question["answer"], ("answer",), as_read), key, question)
    return _WorkedOut(right[0].shown, answer, key, wrong)


def _as_read(question: Spec, variables: Variables) -> Variables | None:
    """The draw as a student has it from the question's text, if that shows any value rounded."""
    read = {name: _read(value) for name, value in variables.to_show().items()}
    if read == variables.values:
        return None
    texts = f"{question.get('context')} {question.get('prompt')} {question.get('hint')}"  # In all languages.
    shown = {variable_name(name) for name in PLACEHOLDER.findall(texts)} & read.keys()
    if all(read[name] == variables.values[name] for name in shown):
        return None
    values = {**variables.values, **{name: read[name] for name in shown}}
    draw = Variables("", values, 0)
    for name, variable in question["vars"].items():
        if not is_drawn(variable) and variable_name(name) not in shown:
            values[variable_name(name)] = draw.computed(name, variable)
    return draw


def _read(value: Any) -> Any:
    if isinstance(value, list):
        return [_read(entry) for entry in value]
    if isinstance(value, Rounded):
        return value.value
    return as_shown(settled(value)) if isinstance(value, Fraction) else value


def _taking(values: list["_Value"], key: NumberKey, question: Spec) -> NumberKey:
    """The key, widened to any of `values` that it would mark wrong, rounded or not."""
    missed = [each for each in values if not (key.accepts(each.exact) and key.accepts(each.shown.value))]
    return replace(key, ranges=key.ranges + _key(missed, question).ranges)


class _Value(NamedTuple):
    exact: Fraction
    shown: Rounded
    margin: Fraction


def _value(exact: Fraction, is_literal: bool, question: Spec) -> _Value:
    margin = Fraction(0)
    if "decimals" in question:
        places = int(question["decimals"])
        shown, margin = Rounded(rounded(exact, places), places), Fraction(10) ** -places / 2
    elif not exact:
        shown = Rounded(exact)
    elif "significant" in question:
        digits = int(question["significant"])
        shown, margin = Rounded(Fraction(significant(exact, digits)), digits=digits), _half_of(digits, exact)
    elif is_literal:
        shown = Rounded(exact, digits=next(size for size in count(1) if significant(exact, size) == exact))
    elif exact.denominator == 1 and abs(exact) < LARGEST_IN_FULL and not is_scientific(exact):
        shown = Rounded(exact)
    else:
        shown = Rounded(Fraction(significant(exact, SHOWN_DIGITS)))
        if shown.value != exact or is_scientific(exact):
            margin = _half_of(_USUAL_DIGITS, exact)
    if isinstance(tolerance := question.get("tolerance"), str):
        margin = abs(exact) * Fraction(tolerance.rstrip("% \n")) / 100
    elif tolerance is not None:
        margin = Fraction(str(tolerance))
    return _Value(exact, shown, margin)


def _half_of(digit: int, value: Fraction) -> Fraction:
    """Half a unit of that significant digit."""
    return Fraction(10) ** (magnitude(value) + 1 - digit) / 2


def _range(value: _Value, question: Spec) -> tuple[Fraction, Fraction]:
    exact, _, margin = value
    if not margin:
        return exact, exact
    if "decimals" in question or "tolerance" in question:
        return exact - margin, exact + margin
    # Below a power of ten the last digit is ten times finer: 9.6 is not 10 to two digits.
    low, high = max(abs(exact) - margin, Fraction(10) ** magnitude(exact) - margin / 10), abs(exact) + margin
    return (-high, -low) if exact < 0 else (low, high)


def _key(values: list[_Value], question: Spec) -> NumberKey:
    ranges = [_range(value, question) for value in values]
    # The answer as it is shown is right, however tight the tolerance.
    ranges += [
        (shown.value, shown.value) for exact, shown, margin in values if abs(shown.value - exact) > margin
    ]
    decimals, digits = (None if (given := question.get(name)) is None else int(given) for name in _ROUNDING)
    is_exact = question.keys().isdisjoint((*_ROUNDING, "tolerance"))
    if is_exact and any(each.margin for each in values):
        is_exact, digits = False, _USUAL_DIGITS
    return NumberKey(
        tuple(ranges), "", decimals, digits, is_exact, values=tuple(each.exact for each in values)
    )


def written_keys(question: Spec, variables: Variables) -> dict[str, str]:
    declared = question.get("vars", {}).items()
    defined = {variable_name(name): formula_of(each) for name, each in declared if not is_drawn(each)}

    def spelt_out(formula: str | float) -> str:
        """With the formulas that it rests on, since the slip may have been in one of those."""
        if not isinstance(formula, str):
            return str(constant(formula))
        names, pending = set(), list(names_in(formula))
        while pending:
            if (name := pending.pop()) not in names and name in defined:
                names.add(name)
                pending += names_in(defined[name]) if isinstance(defined[name], str) else ()
        return ";".join([formula, *(f"{name}={defined[name]}" for name in sorted(names))]).replace(" ", "")

    units = filter(None, map(unit_identity, _units(question, variables)))
    return {"": answer_keys.of_quantity(map(spelt_out, listed(question["answer"])), units)}
