"""Moodle's calculated questions: wildcards become variables, and PHP's formulas become ours."""

import ast
import keyword
import re
import warnings
from decimal import Decimal
from html import unescape
from typing import Any

from quizbank.bank.items.formulas import MAX_FORMULA_LENGTH
from quizbank.bank.items.variables import Spec
from quizbank.exchange.importers.moodle import kinds
from quizbank.exchange.importers.moodle.kinds import ANYTHING, number, plain_number
from quizbank.exchange.importers.moodle.xml_question import XmlQuestion, value_of
from quizbank.exchange.importers.skip import Skip

_WILDCARD = re.compile(r"\{([^\W\d][^{}<>\"']*)\}")
_IN_TEXT = re.compile(rf"\{{=((?:[^{{}}]|\{{[^{{}}]*\}})++)\}}|{_WILDCARD.pattern}")
_FUNCTIONS = {
    ("pi", 0): "pi",
    ("pow", 2): "({}) ** ({})",
    ("fmod", 2): "({0}) - ({1}) * (floor(({0}) / ({1})) if ({0}) * ({1}) > 0 else ceil(({0}) / ({1})))",
    ("log", 1): "ln({})",
    ("log", 2): "ln({}) / ln({})",
    ("log1p", 1): "ln(1 + ({}))",
    ("expm1", 1): "exp({}) - 1",
    ("deg2rad", 1): "({}) * pi / 180",
    ("rad2deg", 1): "({}) * 180 / pi",
}
_NOMINAL, _GEOMETRIC, _DECIMALS = "2", "3", "1"


def number_question(question: XmlQuestion) -> Spec:
    variables, answers = _Variables(question), []
    elements = question.element.findall("answer")
    for answer, element in zip(question.answers(lambda a: value_of(a, "text")), elements, strict=True):
        margin, kind = abs(number(value_of(element, "tolerance") or "0")), value_of(element, "tolerancetype")
        if margin and kind == _GEOMETRIC:
            question.conversion.remark("Its geometric tolerance became a relative one.")
        tolerance = (
            plain_number(margin) if kind == _NOMINAL or not margin else f"{(margin * 100).normalize():f}%"
        )
        formula = ANYTHING if answer.value == ANYTHING else variables.formula(answer.value)
        answers.append(answer._replace(value=formula, tolerance=tolerance))
    return kinds.numerical(question.conversion, answers, unit_of(question))


def choice_question(question: XmlQuestion) -> Spec:
    variables = _Variables(question)

    def option(answer: Any) -> str:
        places = value_of(answer, "correctanswerlength")
        variables.places = places if value_of(answer, "correctanswerformat") == _DECIMALS else ""
        text, variables.places = question.text_of(answer), ""
        return text

    single, shuffles = question.flag("single", True), question.flag("shuffleanswers", True)
    return kinds.choice(question.conversion, question.answers(option), single, shuffles)


def unit_of(question: XmlQuestion) -> str:
    """The first unit is the one that the answers are given in."""
    first, *others = [value_of(unit, "unit_name") for unit in question.element.iterfind("units/unit")] or [""]
    if others := [name for name in others if name]:
        question.conversion.remark(f"Answers in {', '.join(others)} are not converted to {first}.")
    return question.conversion.plain(first)


class _Variables:
    def __init__(self, question: XmlQuestion) -> None:
        self._question = question
        self._names: dict[str, str] = {}  # From a wildcard or a formula to its variable.
        self._variables: dict[str, Any] = {}
        self.places = ""  # To which the formulas in a text are rounded.
        for definition in question.element.iterfind("dataset_definitions/dataset_definition"):
            wildcard = value_of(definition, "name/text")
            self._declare(wildcard, wildcard, self._range(definition, wildcard))
        question.prepare = lambda text: _IN_TEXT.sub(self._shown, text)
        question.variables = lambda: {"vars": self._variables}

    def formula(self, source: str) -> str:
        def name(wildcard: re.Match[str]) -> str:
            if wildcard[1] not in self._names:
                raise Skip(f"Its wildcard `{wildcard[0]}` has no values.")
            return self._names[wildcard[1]]

        text = " ".join(_WILDCARD.sub(name, unescape(source)).split())
        if len(text) > MAX_FORMULA_LENGTH:
            raise Skip(f"A formula is past the limit of {MAX_FORMULA_LENGTH} characters.")
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.unparse(_Translation(self._variables).visit(ast.parse(text, mode="eval")))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise Skip(f"Its formula `{source}` cannot be read.") from None

    def _shown(self, found: re.Match[str]) -> str:
        key = found[2]
        if found[1]:
            key = f"round({self.formula(found[1])}, {self.places})" if self.places else self.formula(found[1])
            if key not in self._names:
                self._declare(key, "result", key)
        return (
            self._question.conversion.held.hold(f"{{{{{self._names[key]}}}}}")
            if key in self._names
            else found[0]
        )

    def _declare(self, key: str, wanted: str, variable: Any) -> None:
        stem = re.sub(r"^[^A-Za-z]+", "", re.sub(r"\W", "_", wanted, flags=re.ASCII)) or "value"
        name, number = stem, 1
        while name in self._variables or name in ("pi", "answer") or keyword.iskeyword(name):
            name = f"{stem}{(number := number + 1)}"
        self._names[key], self._variables[name] = name, variable

    def _range(self, definition: Any, wildcard: str) -> dict[str, Any]:
        low, high = sorted(
            number(value_of(definition, f"{end}/text") or "0") for end in ("minimum", "maximum")
        )
        step = Decimal(10) ** -min(abs(int(number(value_of(definition, "decimals/text") or "0"))), 15)
        values = [
            number(value.text or "") for value in definition.iterfind("dataset_items/dataset_item/value")
        ]
        if all(low <= value <= high for value in values):
            return {"min": plain_number(low), "max": plain_number(high), "step": plain_number(step)}
        # The author set these apart from the range.
        self._question.conversion.remark(
            f"`{wildcard}` is drawn from its listed values, apart from the others."
        )
        return {"choose": [plain_number(value) for value in sorted(set(values))]}


class _Translation(ast.NodeTransformer):
    def __init__(self, variables: dict[str, Any]) -> None:
        self._variables = variables

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        """PHP's `%` cuts off decimals first, and keeps the sign."""
        self.generic_visit(node)
        if not isinstance(node.op, ast.Mod) or self._is_natural(node):
            return node
        left, right = ast.unparse(node.left), ast.unparse(node.right)
        return _parsed(f"floor(abs({left})) % floor(abs({right})) * (-1 if ({left}) < 0 else 1)")

    def _is_natural(self, node: ast.AST) -> bool:
        match node:
            case ast.BinOp(left, ast.Add() | ast.Mult() | ast.Pow() | ast.Mod(), right):
                return self._is_natural(left) and self._is_natural(right)
            case ast.Name(name) if isinstance(variable := self._variables.get(name), dict):
                return all(type(n) is int and n >= 0 for n in variable.get("choose", variable.values()))
        return isinstance(node, ast.Constant) and type(node.value) is int

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = ast.unparse(node.func).lower()
        if (form := _FUNCTIONS.get((name, len(node.args)))) is None:
            return ast.Call(ast.Name(name), node.args, node.keywords)
        return _parsed(form.format(*map(ast.unparse, node.args)))


def _parsed(formula: str) -> ast.AST:
    if len(formula) > 2 * MAX_FORMULA_LENGTH:  # A form may repeat its arguments, at each level.
        raise ValueError
    return ast.parse(formula, mode="eval").body
