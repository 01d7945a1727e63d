"""The calculator of a number question: a typed line that starts with `=` is worked out, and not graded."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import zip_longest

from quizbank.model.grading import Response
from quizbank.model.items import Item, NumberKey, Type
from quizbank.model.typed_number import number_likeness
from quizbank.system.errors import QuizbankError
from quizbank.text.languages import number_marks
from quizbank.text.numbers import (
    FROM_SUPERSCRIPTS,
    LARGEST_IN_FULL,
    PERCENT_SIGNS,
    SUPERSCRIPT,
    format_number,
    magnitude,
    plainly_typed,
    read_number,
    significant,
    trimmed,
)
from quizbank.text.regions import Region
from quizbank.text.translations import say

_DIGITS = 12
_NUMBER = r"[.,٫]?\d+(?:[.,٫٬']\d+| \d{3}(?!\d))*(?:e[-+]?\d+)?"
# Compiled on use, since every session imports this.
_TOKEN = rf"(?P<number>{_NUMBER})|\*\*|[a-z][a-z\d_]*|\S"
_LONE_NUMBER = rf"[-+]? ?{_NUMBER} ?%?"
_OVER_POWER_OF_TEN = rf"/ (?:- )?{_NUMBER} \* 10 \*\*"  # `1 / 6×10²³` is seldom meant as 10²³/6.
_SPELT = {"^": "**", "×": "*", "·": "*", "÷": "/", ":": "/", ";": ",", "؛": ",", "π": "pi"}
_SIGNS = {"+", "-", "*", "/", "**", "(", ")", ","}


class BadCalculation(QuizbankError):
    """Its message is for the student, in their language. Nothing is stored."""


@dataclass(frozen=True)
class Calculation:
    expression: str
    value: str  # As it may be typed for an answer.

    def __str__(self) -> str:
        return f"{self.expression} = {self.value}"


def is_calculation(item: Item, typed: Response) -> bool:
    """Whether the calculator would give a value for it."""
    try:
        return calculate(item, typed, item.language) is not None
    except BadCalculation:
        return False


def calculate(item: Item | None, typed: Response, language: str) -> Calculation | None:
    """None if `typed` is to be taken as an answer, as `=5` and `= 5 kg` are. `language` is the student's."""
    if not (item and isinstance(item.shape, Type) and isinstance(key := item.shape.key, NumberKey)):
        return None
    if not (isinstance(typed, str) and (line := plainly_typed(typed)).startswith("=")):
        return None
    expression = line.strip("= ")
    is_answer = number_likeness(key, typed, f"{item.context} {item.prompt}", item.language) is not None
    if is_answer and (not item.calculator or re.fullmatch(_LONE_NUMBER, expression.lower())):
        return None
    if not item.calculator:
        raise BadCalculation(say(language, "The calculator is off for this question."))
    if (value := _value(expression, key, item.language, language)) is not None:
        return Calculation(expression, _typable(value, key, item.language))
    if is_answer:
        return None
    raise BadCalculation(say(language, "That cannot be calculated. Write it like =(4+9)/2 or =comb(5; 2)"))


def _value(expression: str, key: NumberKey, notation: str, language: str) -> Fraction | None:
    """None if it is no expression. `notation` is the language whose marks the numbers have."""
    from quizbank.bank.items.formula_functions import FUNCTIONS, settled  # The home screen needs none.
    from quizbank.bank.items.formulas import FormulaError, evaluate

    tokens = list(_tokens(expression, notation))
    if "%" in tokens and (key.unit in PERCENT_SIGNS or _has_unclear_percent(tokens)):
        raise BadCalculation(say(language, "The % can be read in two ways here. Write it as a decimal."))
    if re.search(_OVER_POWER_OF_TEN, " ".join(tokens)):
        raise BadCalculation(
            say(language, "Add brackets, to show whether you divide by the power of ten too.")
        )
    formula: list[str] = []
    numbers: dict[str, Fraction] = {}  # As variables, since a float would lose digits.
    for token, following in zip_longest(tokens, tokens[1:], fillvalue=""):
        if re.fullmatch(_NUMBER, token):
            formula.append(f"n{len(numbers)}")
            numbers[formula[-1]] = _number(token, notation, language)
        elif token in ("%", "!") and formula and formula[-1] in numbers:
            formula[-1] = f"({formula[-1]}/100)" if token == "%" else f"factorial({formula[-1]})"
        elif token in _SIGNS or token == "pi" or (token in FUNCTIONS and following == "("):
            formula.append(token)
        else:
            return None
    try:
        value = settled(evaluate(" ".join(formula), numbers))
    except FormulaError as error:
        if isinstance(error.__cause__, ArithmeticError | ValueError):
            raise BadCalculation(say(language, "The result is undefined or too large.")) from error
        return None
    return value if isinstance(value, Fraction) else None


def _tokens(expression: str, notation: str) -> Iterator[str]:
    text = re.sub(
        SUPERSCRIPT, lambda power: f"^({power[0].translate(FROM_SUPERSCRIPTS)})", expression.lower()
    )
    text = re.sub(r"(?<=[\d)]) ?x ?(?=[\d(])", "*", text)
    text = re.sub(rf"√ ?({_NUMBER})", r"√(\1)", text).replace("√", " sqrt")
    # In `comb(5,2)` the comma parts two values, unless it is the decimal mark or they are parted otherwise.
    commas_part = number_marks(notation).decimal != "," and not re.search("[;؛]|, ", text)
    are_calls, last = [], ""
    for found in re.finditer(_TOKEN, text):
        token = _SPELT.get(found[0], found[0])
        if token == "(":
            are_calls.append(last[:1].isalpha())
        elif token == ")":
            del are_calls[-1:]
        if found["number"] and commas_part and any(are_calls[-1:]):
            yield from filter(None, re.split("(,)", token))
        else:
            yield token
        last = token


def _has_unclear_percent(tokens: list[str]) -> bool:
    """`200 + 10%` is 220 on some calculators, and `7 % 3` may be a remainder. `1 + 5%` is the same on all."""
    shape = "".join(each if each in _SIGNS or each in ("%", "1") else "n" for each in tokens)
    shape = re.sub(r"(?:^|(?<=[(,]))(?:1|[1n]%)(?:[-+][1n]%)+", "n", shape)
    return bool(re.search(r"[1n%)][-+][1n]%(?![*/])|%[1n(]", shape))


def _number(token: str, notation: str, language: str) -> Fraction:
    readings = read_number(token, notation)
    is_unclear = len(readings) > 1 and number_marks(notation).group in token
    if not readings or is_unclear or re.match(r"0\d", token):  # As in `max(1,000)`.
        message = say(
            language, "The number {number} is unclear. Use no grouping, and ; between values.", number=token
        )
        raise BadCalculation(message)
    return readings[-1]


def _typable(value: Fraction, key: NumberKey, notation: str) -> str:
    """With more digits than the question asks for, so that the rounding is left to the student."""
    wanted = key.significant or (magnitude(value) + 1 + key.decimals if key.decimals is not None else 0)
    if value.denominator == 1 and abs(value) < LARGEST_IN_FULL:
        wanted = magnitude(value) + 1
    digits = len(trimmed(significant(value, max(_DIGITS, wanted + 2))).as_tuple().digits)
    shown = format_number(value, notation, Region.CODE, digits=digits)
    return shown.replace(".", number_marks(notation).decimal)
