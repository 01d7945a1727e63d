r"""Commands that an author defines with `\newcommand`, `\def` or `\DeclareMathOperator`."""

import re
from typing import NamedTuple

from quizbank.text.maths.formula import Unshowable
from quizbank.text.maths.tokens import COMMAND, COMMENT, Tokens

DEFINITION = re.compile(r"\\(?:def|let|(?:re)?newcommand|DeclareMathOperator)(?![A-Za-z])")
_PARAMETER = re.compile("#([1-9])")
_COMMENT = re.compile(rf"(\\.)|{COMMENT}", re.DOTALL)
_TOUCHING_BRACE = re.compile(r"\}(?=\})")  # Two would end a gap that the formula stands in.
_DEEPEST, _GROWTH, _LONGEST = 20, 20, 100_000  # A definition may use itself, or double its argument.


class _Macro(NamedTuple):
    body: str
    parameters: int = 0
    default: str | None = None  # Makes the first argument optional.


class Macros:
    """A definition holds for the rest of its formula, and for those that are expanded after it."""

    def __init__(self) -> None:
        self._known: dict[str, _Macro] = {}
        self._budget = 0

    def expanded(self, latex: str) -> str:
        if DEFINITION.search(latex):
            latex = _COMMENT.sub(r"\1", latex)
        elif not self._known:
            return latex
        self._budget = _GROWTH * len(latex) + 2000
        return self._expanded(latex, 0)

    def _expanded(self, latex: str, depth: int) -> str:
        pieces, position = [], 0
        while found := COMMAND.search(latex, position):
            pieces.append(latex[position : found.start()])
            command, position = found[0], found.end()
            if DEFINITION.match(command):
                self._define(command, tokens := Tokens(latex, position))
                position = tokens.position
            elif macro := self._known.get(command):
                body = _applied(macro, tokens := Tokens(latex, position), command)
                position, self._budget = tokens.position, self._budget - len(body) - 1
                if depth > _DEEPEST or self._budget < 0:
                    raise Unshowable(command)
                pieces.append(_apart(self._expanded(body, depth + 1)))
            else:
                pieces.append(command)
        return "".join(pieces) + latex[position:]

    def _define(self, command: str, tokens: Tokens) -> None:
        tokens.skip("*")
        name = tokens.verbatim().strip()
        macro: _Macro | None
        if command == r"\DeclareMathOperator":
            macro = _Macro(rf"\operatorname{{{tokens.verbatim()}}}")
        elif command == r"\def":
            count = 0
            while tokens.skip("#") and tokens.skip(str(count + 1)):
                count += 1
            macro = _Macro(tokens.verbatim(), count) if tokens.next == "{" else None
        elif command == r"\let":
            tokens.skip("=")
            meaning = tokens.take()
            macro = self._known.get(meaning, _Macro(meaning))
        else:
            written = tokens.option().strip() or "0"
            default = tokens.option() if tokens.next == "[" else None
            macro = (
                _Macro(tokens.verbatim(), int(written), default) if re.fullmatch("[0-9]", written) else None
            )
        if not macro or not COMMAND.fullmatch(name):
            raise Unshowable(command)
        self._known[name] = macro._replace(body=_TOUCHING_BRACE.sub("} ", macro.body))


def _applied(macro: _Macro, tokens: Tokens, command: str) -> str:
    arguments = [] if macro.default is None else [tokens.option() or macro.default]
    while len(arguments) < macro.parameters:
        if tokens.next in ("", "}"):
            raise Unshowable(command)
        arguments.append(tokens.verbatim())
    by_number = {str(number): _apart(text) for number, text in enumerate(arguments, 1)}
    if len(macro.body) + macro.body.count("#") * max(map(len, arguments), default=0) > _LONGEST:
        raise Unshowable(command)
    return _PARAMETER.sub(lambda found: by_number.get(found[1], found[0]), macro.body)


def _apart(latex: str) -> str:
    r"""So that `\alpha` and a following `x` do not become `\alphax`, nor two braces the end of a gap."""
    return f" {latex} " if latex[:1].isalpha() else f"{latex} "
