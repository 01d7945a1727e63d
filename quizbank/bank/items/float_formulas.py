"""A formula as a function of `x` on floats. A curve needs hundreds of values, and none of them exactly."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from quizbank.bank.items.formula_functions import FUNCTIONS, OPERATORS, PI
from quizbank.bank.items.formulas import syntax_tree

_Function = Callable[[float], Any]

# Only for speed. Whatever is not here is worked out exactly.
_QUICK: dict[object, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    "abs": abs,
    "ln": math.log,
    **{name: getattr(math, name) for name in ("sqrt", "exp", "log10", "log2", "sin", "cos", "tan")},
}
_LARGEST = 1e300


def function_of_x(source: str, values: Mapping[str, Any]) -> Callable[[float], float | None]:
    """It gives None where the formula has no number. `x` hides a variable of that name."""
    compiled = _compiled(syntax_tree(source), {"pi": PI, **values})

    def value_at(x: float) -> float | None:
        try:
            value = compiled(x)
        except (ArithmeticError, ValueError, TypeError, RecursionError):
            return None
        return value if type(value) is float and abs(value) <= _LARGEST else None

    return value_at


def _compiled(node: ast.expr, values: Mapping[str, Any]) -> _Function:
    def applied(name: Any, *operands: ast.expr) -> _Function:
        function = _QUICK.get(name) or _exactly(FUNCTIONS.get(name) or OPERATORS[name])
        parts = [_compiled(operand, values) for operand in operands]
        return lambda x: function(*[part(x) for part in parts])

    match node:
        case ast.Name("x"):
            return lambda x: x
        case ast.Name() | ast.Constant():
            value = _as_float(values[node.id] if isinstance(node, ast.Name) else node.value)
            return lambda _: value
        case ast.BinOp(left, sign, right):
            return applied(type(sign), left, right)
        case ast.UnaryOp(unary, operand):
            return applied(type(unary), operand)
        case ast.Call(ast.Name(name), arguments):
            return applied(name, *arguments)
        case ast.Compare(left, signs, rights):
            links = [applied(type(s), a, b) for s, a, b in zip(signs, [left, *rights], rights, strict=False)]
            return lambda x: all(link(x) for link in links)
    parts = [_compiled(child, values) for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
    match node:
        case ast.IfExp():
            condition, then, otherwise = parts
            return lambda x: then(x) if condition(x) else otherwise(x)
        case ast.BoolOp(joint):
            holds = all if isinstance(joint, ast.And) else any
            return lambda x: holds(part(x) for part in parts)
    return lambda x: [part(x) for part in parts]


def _exactly(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *operands: _as_float(function(*map(_as_exact, operands)))


def _as_float(value: Any) -> Any:
    if isinstance(value, list):
        return [*map(_as_float, value)]
    if type(value) in (int, Fraction):
        return float(value) if abs(value) <= _LARGEST else math.nan
    return value


def _as_exact(value: Any) -> Any:
    if isinstance(value, list):
        return [*map(_as_exact, value)]
    return Fraction(repr(value)) if type(value) is float else value
