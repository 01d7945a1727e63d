"""Parsing and evaluating formulas. They can name variables and the listed functions, and nothing else."""

import ast
import keyword
import re
import threading
import unicodedata
import warnings
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from simpleeval import InvalidExpression, SimpleEval

from quizbank.bank.items.formula_functions import FUNCTIONS, OPERATORS, PI, bounded

MAX_FORMULA_LENGTH = 500
_SIGNS = str.maketrans("−×·÷\n", "-**/ ")
_STRUCTURE = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Name, ast.List, ast.Load)
_ALLOWED = (*_STRUCTURE, ast.And, ast.Or, *OPERATORS)
_OWN_WORDS = ("and", "or", "not", "if", "else", "True", "False")
# The warning filters belong to the process, so two threads that swap them at once leave the wrong ones.
_WARNING_FILTERS = threading.Lock()


class FormulaError(Exception):
    pass


def variable_name(name: str) -> str:
    """A name as Python's parser spells it, which reads `µ` as `μ`."""
    return unicodedata.normalize("NFKC", name)


@lru_cache(maxsize=4096)
def syntax_tree(source: str) -> ast.expr:
    if len(source) > MAX_FORMULA_LENGTH:
        raise FormulaError(f"A formula may have {MAX_FORMULA_LENGTH} characters. Split this one into `vars`.")
    if "{{" in source:
        raise FormulaError("A formula names variables without braces. Remove the `{{` and `}}`.")
    try:
        with _WARNING_FILTERS, warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source.translate(_SIGNS).strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise FormulaError(_unparsable(source)) from error
    for node in ast.walk(tree):
        _check(node, source)
    return tree


def _unparsable(source: str) -> str:
    if re.fullmatch(r"[-+\d.,\s]+", source):
        return f"`{source}` is not a number. Write it with a decimal point and no grouping."
    for word in re.findall(r"\w+", re.sub(r"(['\"]).*?\1", " ", source)):
        if keyword.iskeyword(word) and word not in _OWN_WORDS:
            return f"`{source}` is not a formula, since `{word}` is a reserved word. Write it without that."
    return f"`{source}` is not a formula. Check its brackets, and write `*` to multiply and `==` to compare."


def _check(node: ast.AST, source: str) -> None:
    match node:
        case ast.BitXor():
            raise FormulaError("`^` is not a power. Write `**`.")
        case ast.Call(func=ast.Name("log")):
            raise FormulaError("`log` has no agreed base. Write `ln`, `log10` or `log2`.")
        case ast.Call(func=ast.Name(name)) if name not in FUNCTIONS:
            raise FormulaError(f"There is no function `{name}`. Use one of {', '.join(FUNCTIONS)}.")
        case ast.Call(ast.Name("normal_cdf" | "normal_inv" as name), given) if len(given) not in (1, 3):
            raise FormulaError(
                f"`{name}` takes one argument, or three: that one, the mean and the standard deviation. "
                f"Here it has {len(given)}."
            )
        case ast.Call(func=ast.Name()) | ast.Constant(int() | float() | str()):
            pass
        case _ if not isinstance(node, _ALLOWED):
            raise FormulaError(_unparsable(source))


@lru_cache(maxsize=4096)
def names_in(source: str) -> tuple[str, ...]:
    """The variables that a formula reads. Raises FormulaError if it is malformed."""
    nodes = list(ast.walk(syntax_tree(source)))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    return tuple(
        node.id for node in nodes if isinstance(node, ast.Name) and node not in called and node.id != "pi"
    )


@lru_cache(maxsize=4096, typed=True)
def constant(value: Any) -> Any:
    """A number as it was written: 0.1 is one tenth."""
    return value if isinstance(value, str | bool) else bounded(Fraction(str(value)))


class _PerThread(threading.local):
    """An evaluator holds the variables of the formula that it is working on, so each thread has its own."""

    def __init__(self) -> None:
        with _WARNING_FILTERS:  # Its constructor swaps them.
            self.evaluator = evaluator = SimpleEval(OPERATORS, FUNCTIONS)
        evaluator.nodes[ast.Constant] = lambda node: constant(node.value)
        evaluator.nodes[ast.List] = lambda node: [evaluator.eval("", entry) for entry in node.elts]


_THIS_THREAD = _PerThread()


def evaluate(source: str | float, values: Mapping[str, Any]) -> Any:
    """A fraction, a truth value, a word or a list."""
    if not isinstance(source, str):
        return constant(source)
    evaluator = _THIS_THREAD.evaluator
    evaluator.names = {"pi": PI, **values}
    try:
        return evaluator.eval(source, syntax_tree(source))
    except ZeroDivisionError as error:
        raise FormulaError(f"`{source}` divides by zero.") from error
    except (TypeError, InvalidExpression) as error:
        raise FormulaError(f"`{source}` gives an operator or function the wrong arguments.") from error
    except (ArithmeticError, ValueError, RecursionError) as error:
        raise FormulaError(f"`{source}` is undefined or too large.") from error
