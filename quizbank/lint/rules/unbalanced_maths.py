r"""A formula's dollars are missing, or they or its braces do not pair up, so it is shown as source.

Maths stands between `$` signs with no space just inside them, and so does chemistry: `$\ce{H2O}$`. Amounts of
money, code and paths are left alone.
"""

import re
from collections.abc import Iterator

from quizbank.bank.findings import Finding
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.lint.advice import warning
from quizbank.lint.prose import as_written, has_paired_braces, pieces_of

BAD = r"""
questions:
  - id: root
    type: card
    prompt: 'What is $\sqrt{4} plus one?'
    answer: '3'
"""
GOOD = r"""
questions:
  - id: root
    type: card
    prompt: 'What is $\sqrt{4}$ plus one?'
    answer: '3'
"""

_LATEX = re.compile(r"\\[A-Za-z]{2}|\w\^[\w{]|\w_\{")
_DOLLAR = re.compile(r"(?<![\\\d])(?<!\d\s)\$(?!\d[\d.,]*(?:\s[a-z]|\.?$))")
_DOLLAR_AT_MATHS = re.compile(
    r"(?<!\\)\$(?:[a-z\\]|[A-Z]\w? ?[=+^_]|(?<!\d\$)(?<!\d \$) \w{1,3} ?[=+^_][^$]{1,60}\$)"
    r"|(?<=[a-z}])\$(?!\d)"
)
_OTHER_DELIMITERS = re.compile(r"\\\([^\n]{1,200}?\\\)|\\\[[^][\\]{0,100}\\[A-Za-z][^][]{0,200}\\\]")
# Without an argument, only a command that stands as a word, and so is no part of a path.
_COMMAND = re.compile(r"(?<!\\)\\[A-Za-z]{2,}(?=\{)|(?<![^\s(])\\[A-Za-z]{2,}(?![\w\\]|\.\w)")


def check_file(parsed: ParsedFile) -> Iterator[Finding]:
    for route, _, text in parsed.passages:
        if "$" not in text and "\\" not in text:
            continue
        prose, _, maths = pieces_of(text)
        stray = _DOLLAR_AT_MATHS.search(prose) or (_LATEX.search(prose) and _DOLLAR.search(prose))
        if stray:
            message = "A `$` here has no partner. Pair it, with no space inside the two, or write `\\$`."
            yield warning(route, message, quote=prose[max(stray.start() - 1, 0) :][:6].strip())
        elif other := _OTHER_DELIMITERS.search(prose) or _known_command(prose):
            yield warning(route, "This is not read as maths. Put it between `$` signs.", quote=other[0])
        elif unpaired := next((formula for formula in maths if not has_paired_braces(formula)), None):
            message = "The braces of this formula do not pair up. Close them."
            yield warning(route, message, quote=as_written(unpaired, text))


def _known_command(prose: str) -> re.Match[str] | None:
    for found in _COMMAND.finditer(prose):
        from quizbank.text.maths.reader import known_commands  # Slow to import, and seldom needed.

        if found[0][1:] in known_commands():
            return found
    return None
