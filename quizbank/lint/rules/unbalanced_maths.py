"""A formula's dollars or braces do not pair up, so it is shown as source.

Maths stands between `$` signs with no space just inside them. Amounts of money are left alone.
"""

import re
from collections.abc import Iterator

from quizbank.bank.findings import Finding
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.lint.advice import warning
from quizbank.lint.prose import has_paired_braces, pieces_of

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


def check_file(parsed: ParsedFile) -> Iterator[Finding]:
    for route, _, text in parsed.passages:
        if "$" not in text and "\\" not in text:
            continue
        prose, _, maths = pieces_of(text)
        stray = _DOLLAR_AT_MATHS.search(prose) or (_LATEX.search(prose) and _DOLLAR.search(prose))
        if stray:
            message = "A `$` here has no partner. Pair it, with no space inside the two, or write `\\$`."
            yield warning(route, message, quote=prose[max(stray.start() - 1, 0) :][:6].strip())
        elif other := _OTHER_DELIMITERS.search(prose):
            yield warning(route, "This is not read as maths. Put it between `$` signs.", quote=other[0])
        elif unpaired := next((formula for formula in maths if not has_paired_braces(formula)), None):
            yield warning(route, "The braces of this formula do not pair up. Close them.", quote=unpaired)
