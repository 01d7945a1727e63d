"""Common commands that Anki's MathJax lacks, rewritten for it and for the terminal alike."""

from quizbank.text.maths.macros import DEFINITION
from quizbank.text.maths.tokens import COMMAND

_ALIASES = {
    **{letter: rf"{{\mathbb{{{letter}}}}}" for letter in "CNQRZ"},
    **{name: rf"\operatorname{{{name}}}" for name in ("arcsinh", "arccosh", "arctanh", "sgn")},
    "oiint": "∯",
    "medspace": r"\:",
    "thickspace": r"\;",
    "bm": r"\boldsymbol",
    "sube": r"\subseteq",
    "supe": r"\supseteq",
    "hdots": r"\ldots",
    "AA": r"{\text{Å}}",
    "dag": r"\dagger",
    "ddag": r"\ddagger",
}


def without_aliases(latex: str) -> str:
    if DEFINITION.search(latex):  # It may give them another meaning.
        return latex
    return COMMAND.sub(lambda command: _ALIASES.get(command[0][1:], command[0]), latex)
