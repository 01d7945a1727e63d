"""One draw of a question's variables, read in one language."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, TypeVar

from quizbank.bank.findings import Finding, Route
from quizbank.bank.items.formula_functions import settled
from quizbank.bank.items.formulas import FormulaError, evaluate, variable_name
from quizbank.text.maths.inserting import value_after
from quizbank.text.numbers import SHOWN_DIGITS, format_number, magnitude, rounded, significant, trimmed
from quizbank.text.regions import Region, escape_markdown, region_finder

Spec = dict[str, Any]  # A question as its file gives it, valid against the schema.
PLACEHOLDER = re.compile(r"\{\{([^\W\d]\w*)\}\}")
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Rounded:
    """A number that is shown to a set number of places, or of significant digits."""

    value: Fraction
    places: int | None = None
    digits: int | None = None


class Precision(NamedTuple):
    """A variable's `decimals` or its `significant`."""

    places: int | None
    digits: int | None

    def round(self, value: Any) -> Any:
        """A number, or each of a list. Raises TypeError for anything else."""
        if isinstance(value, list):
            return [self.round(entry) for entry in value]
        if not isinstance(value, Fraction):
            raise TypeError
        if self.digits:
            return Fraction(significant(settled(value), self.digits))
        return rounded(settled(value), self.places or 0)

    def with_zeros(self, value: Any) -> Any:
        """For showing."""
        return [*map(self.with_zeros, value)] if isinstance(value, list) else Rounded(value, *self)


def is_drawn(variable: Any) -> bool:
    return isinstance(variable, dict) and "formula" not in variable


def formula_of(variable: Any) -> Any:
    """Of a variable that is not drawn. It may be a plain number."""
    return variable["formula"] if isinstance(variable, dict) else variable


def precision_of(variable: Any) -> Precision | None:
    if not isinstance(variable, dict) or not ("decimals" in variable or "significant" in variable):
        return None
    return Precision(
        *(int(variable[key]) if key in variable else None for key in ("decimals", "significant"))
    )


def precisions_in(question: Spec) -> dict[str, Precision]:
    return {
        variable_name(name): precision
        for name, variable in question.get("vars", {}).items()
        if isinstance(variable, dict) and (precision := precision_of(variable))
    }


@dataclass(slots=True)
class Variables:
    language: str
    values: Mapping[str, Any]
    seed: int
    worked_out: dict[object, Any] = field(default_factory=dict)  # Shared by the languages of one draw.
    precisions: Mapping[str, Precision] = field(default_factory=dict)  # Of the variables that have one.

    def once(self, name: object, compute: Callable[[], _Result]) -> _Result:
        """For work that gives the same in every language."""
        if name not in self.worked_out:
            self.worked_out[name] = compute()
        result: _Result = self.worked_out[name]
        return result

    def shuffled(self, entries: list[_Result], attempt: int = 0) -> list[_Result]:
        return [entries[index] for index in _permutation(self.seed, attempt, len(entries))]

    def with_answer(self, answer: object) -> "Variables":
        """Lets `{{answer}}` be shown, in a question that has variables and none of that name."""
        if not self.values or answer is None:
            return self
        values = {"answer": answer, **self.values}
        return Variables(self.language, values, self.seed, self.worked_out, self.precisions)

    def to_show(self) -> Mapping[str, Any]:
        """The values, with those that have a precision as `Rounded`."""
        if not self.precisions:
            return self.values
        precise = {name: each.with_zeros(self.values[name]) for name, each in self.precisions.items()}
        return {**self.values, **precise}

    def local(self, text: Any) -> Any:
        return text[self.language] if isinstance(text, dict) else text

    def text(self, text: Any, region: Region | None = None) -> str:
        """A text with its variables filled in. `region` overrides what its Markdown implies."""
        source: str = self.local(text or "")
        if not self.values or "{{" not in source:
            return source
        from quizbank.bank.items.signs import set_after  # Slow to import, and many banks have no variables.

        region_at = _regions_around_variables(source)
        filled, done, values = "", 0, self.to_show()
        for found in PLACEHOLDER.finditer(source):
            if (name := variable_name(found[1])) not in values:
                continue
            value, where = values[name], region or region_at(found.start())
            filled, shown = set_after(
                filled + source[done : found.start()],
                self.show(value, where),
                source[found.end() :],
                where,
                is_number=isinstance(value, Fraction | Rounded),
            )
            if region is None and where is Region.PROSE:
                shown = escape_markdown(shown)
            filled += value_after(filled, shown) if where is Region.MATHS else shown
            done = found.end()
        return filled + source[done:]

    def spellings(self, text: str) -> tuple[str, ...]:
        """A typed answer with its numbers as prose shows them, written out, and last as code has them."""
        if not self.values:
            return (text,)
        written_out = {name: _written_out(value) for name, value in self.to_show().items()}
        short = replace(self, values=written_out, precisions={})
        prose, code = (self.text(text, region) for region in (Region.PROSE, Region.CODE))
        others = [short.text(text, region) for region in (Region.PROSE, Region.CODE)]
        return tuple(dict.fromkeys([prose, *(other for other in others if other != code), code]))

    def show(self, value: Any, region: Region) -> str:
        match value:
            case Rounded(number, places, digits):
                return format_number(number, self.language, region, places, digits=digits)
            case Fraction():
                return format_number(settled(value), self.language, region)
            case list():
                shown = [self.show(entry, region) for entry in value]
                return ("; " if any("," in entry for entry in shown) else ", ").join(shown)
        return str(value)

    def evaluate(self, formula: str | float, route: Route) -> Any:
        try:
            return evaluate(formula, self.values)
        except FormulaError as error:
            raise Finding(route, "bad-formula", f"{error} Fix the formula or its variables.") from error

    def computed(self, name: str, variable: Any) -> Any:
        """The value of a variable that is not drawn."""
        if not isinstance(variable, dict):
            return self.evaluate(variable, ("vars", name))
        value = self.evaluate(formula := variable["formula"], route := ("vars", name, "formula"))
        try:
            return precision.round(value) if (precision := precision_of(variable)) else value
        except TypeError:
            message = f"`{formula}` does not give a number, so it cannot be rounded. Write one that does."
            raise Finding(route, "bad-variable", message) from None

    def number(self, formula: str | float, route: Route) -> Fraction:
        value = settled(self.evaluate(formula, route))
        if not isinstance(value, Fraction):
            raise Finding(route, "bad-formula", f"`{formula}` does not give a number. Write one that does.")
        return value

    def holds(self, condition: str | float, route: Route) -> bool:
        value = condition if isinstance(condition, bool) else self.evaluate(condition, route)
        if not isinstance(value, bool):
            message = f"`{condition}` is neither true nor false. Write a comparison, such as `a > b`."
            raise Finding(route, "bad-formula", message)
        return value


def _written_out(value: Any) -> Any:
    """With no power of ten, and unless it is whole, no more digits than a student would type."""
    if isinstance(value, Rounded) and value.digits and value.value:
        return Rounded(value.value, max(value.digits - 1 - magnitude(value.value), 0))
    if not isinstance(value, Fraction):
        return value
    if value.denominator == 1:
        return Rounded(value, 0)
    short = trimmed(significant(settled(value), SHOWN_DIGITS))
    return Rounded(Fraction(short), max(-int(short.as_tuple().exponent), 0))


@lru_cache(maxsize=256)
def _regions_around_variables(source: str) -> Callable[[int], Region]:
    # As digits, since the parser reads `$5-$9` as money and not as maths.
    return region_finder(PLACEHOLDER.sub(lambda found: "0" * len(found[0]), source))


@lru_cache(maxsize=64)
def _permutation(seed: int, attempt: int, size: int) -> list[int]:
    return Random(f"shuffle {seed}{' again' * attempt}").sample(range(size), size)


def listed(value: Any) -> list[Any]:
    """For keys that take one value or a list of them."""
    return value if isinstance(value, list) else [value]
