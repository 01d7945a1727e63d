"""A formula cannot be written as a line of Unicode, so the terminal shows its LaTeX.

A command is misspelt, or it needs two dimensions, as a matrix does. Anki typesets the second kind.
"""

from collections.abc import Iterator

from quizbank.bank.findings import Finding
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.lint.advice import warning
from quizbank.lint.prose import has_paired_braces, pieces_of

BAD = r"""
questions:
  - id: half
    type: card
    prompt: 'What is $\farc{1}{2}$ of 4?'
    answer: '2'
"""
GOOD = r"""
questions:
  - id: half
    type: card
    prompt: 'What is $\frac{1}{2}$ of 4?'
    answer: '2'
"""


def check_file(parsed: ParsedFile) -> Iterator[Finding]:
    seen = set()
    for route, language, text in parsed.passages:
        for formula in pieces_of(text).maths if "$" in text else ():
            if (mark := (route[:-1] if language else route, formula)) not in seen:
                seen.add(mark)
                if has_paired_braces(formula) and not _can_be_shown(formula):
                    message = "The terminal cannot show this formula. Check its commands, or simplify it."
                    yield warning(route, message, quote=formula)


def _can_be_shown(formula: str) -> bool:
    from quizbank.text.maths import converted  # Slow to import, and many banks have no maths.

    return converted(formula) is not None
