"""A formula has no value for some draws.

Such a draw is repeated, so students never see it, but the range is seldom what was meant. Narrow it, or rule
the case out with `require`. Up to 60 draws are tried, the ends of each range first.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product
from math import prod
from random import Random
from typing import Any

from quizbank.bank.findings import Finding
from quizbank.bank.items.build import fill_values, nth_value, value_count
from quizbank.bank.items.formulas import FormulaError, evaluate, variable_name
from quizbank.bank.items.variables import Spec, Variables, formula_of, is_drawn, listed
from quizbank.bank.parse.fields import FORMULA
from quizbank.bank.parse.parsed_file import Written
from quizbank.lint.advice import warning
from quizbank.text.regions import Region

BAD = """
questions:
  - id: speed
    type: number
    vars:
      km: {min: 10, max: 90}
      hours: {min: 0, max: 5}
    prompt: What speed covers {{km}} km in {{hours}} h?
    answer: km / hours
    decimals: 1
"""
GOOD = """
questions:
  - id: speed
    type: number
    vars:
      km: {min: 10, max: 90}
      hours: {min: 1, max: 5}
    prompt: What speed covers {{km}} km in {{hours}} h?
    answer: km / hours
    decimals: 1
"""

_DRAWS = 60
_STATISTICS = r"|(?:comb|factorial|normal_\w+|sd\w*|var\w*) *\("
_MAY_BE_UNDEFINED = re.compile(
    r"[/%÷](?! *[1-9][0-9.]* *(?:$|[-+*),]))|sqrt|ln|log|exp|tan|asin|acos|\*\*(?! *[1-9]\b(?!\.))"
    + _STATISTICS
)
_MAY_LEAVE_POSITIVES = re.compile(
    r"[-−%<>=]|//|\*\*|exp|ln|log|round|floor|sin|cos|tan|\b0(?![.\d])" + _STATISTICS
)


def check_question(question: Written) -> Iterator[Finding]:
    variables = question.spec.get("vars", {})
    drawn = {name: variable for name, variable in variables.items() if is_drawn(variable)}
    formulas = [(route, source) for route, kind, source in question.fields if kind == FORMULA and drawn]
    formulas = [(route, source) for route, source in formulas if route[0] != "require"]
    # A curve is only broken where it has no value.
    formulas = [
        (route, source) for route, source in formulas if (route[0], route[-1]) != ("figures", "curve")
    ]
    risky = [(route, source) for route, source in formulas if _MAY_BE_UNDEFINED.search(source)]
    feeding = [source for route, source in formulas if route[0] == "vars" or (route, source) in risky]
    if not risky or (_are_positive(variables) and not any(map(_MAY_LEAVE_POSITIVES.search, feeding))):
        return
    for draw in _draws(drawn):
        values = {variable_name(name): value for name, value in draw.items()}
        trial = Variables("en", values, 0)
        try:
            fill_values(question.spec, values, None)
            for route, source in risky:
                if route[0] != "vars":
                    trial.evaluate(source, route)
        except Finding as failure:
            if failure.__cause__ and not _is_ruled_out(question.spec, values):
                shown = ", ".join(f"{name} = {trial.show(draw[name], Region.CODE)}" for name in draw)
                message = f"With {shown}, {failure.__cause__} Narrow the ranges, or add a `require`."
                yield warning(failure.route, message)
                return


def _are_positive(variables: Spec) -> bool:
    """Then sums, products and quotients are too, and no draw need be tried."""
    if any(isinstance(v, dict) and "decimals" in v for v in variables.values()):
        return False  # It may be rounded to zero.
    lows = [v.get("choose") or [v["min"]] if is_drawn(v) else [formula_of(v)] for v in variables.values()]
    return all(isinstance(low, str) or low > 0 for values in lows for low in values)


def _draws(drawn: Spec) -> Iterator[dict[str, Any]]:
    counts = [value_count(variable) for variable in drawn.values()]
    if prod(counts) <= _DRAWS:
        positions = list(product(*map(range, counts)))
    else:
        random = Random(0)
        positions = list(islice(product(*map(_edges, drawn.values(), counts)), _DRAWS // 2))
        positions += (tuple(map(random.randrange, counts)) for _ in range(_DRAWS - len(positions)))
    for position in positions:
        yield {name: nth_value(drawn[name], nth) for name, nth in zip(drawn, position, strict=True)}


def _edges(variable: Spec, count: int) -> list[int]:
    """The positions of the ends, and of zero."""
    zero = round(-variable.get("min", 0) / variable.get("step", 1))
    return sorted({0, count - 1, min(max(zero, 0), count - 1)})


def _is_ruled_out(question: Spec, values: dict[str, Any]) -> bool:
    for condition in listed(question.get("require", [])):
        with suppress(FormulaError):
            if not evaluate(condition, values):
                return True
    return False
