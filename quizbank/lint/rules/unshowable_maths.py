"""The terminal cannot show a formula, and shows its LaTeX instead.

Usually a command is misspelt, lacks an argument, or comes from a package or a preamble that is not there.
A few real ones, such as commutative diagrams, are typeset only by Anki.
"""

from collections.abc import Collection, Iterator

from quizbank.bank.findings import Finding, closest
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.lint.advice import warning
from quizbank.lint.prose import as_written, has_paired_braces, pieces_of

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
                if has_paired_braces(formula) and (message := _why_unshowable(formula)):
                    yield warning(route, message, quote=as_written(formula, text))


def _why_unshowable(formula: str) -> str | None:
    # Slow to import, and many banks have no maths.
    from quizbank.text.maths.grids import ENVIRONMENTS
    from quizbank.text.maths.reader import DEEPEST, TOO_DEEP, known_commands, read_formula

    if (fault := read_formula(formula).fault) is None:
        return None
    if fault == TOO_DEEP:
        return f"The terminal cannot show a formula that is nested more than {DEEPEST} deep. Simplify it."
    if fault == "%":
        return "In a formula, `%` hides the rest of the line. Write `\\%`."
    if fault.startswith("\\\\"):
        return f"`{fault}` starts a new row. For the command, write `{fault[1:]}`, with one backslash."
    if fault.startswith("\\begin{"):
        likely = _likely(fault[7:-1], ENVIRONMENTS, "\\begin{{{}}}")
    elif fault[1:].isalpha() and fault[1:] not in known_commands():
        likely = _likely(fault[1:], known_commands(), "\\{}")
    else:
        return f"The terminal cannot show `{fault}` as it is used here. Check what follows it."
    return f"The terminal does not know `{fault}`. {likely}"


def _likely(name: str, known: Collection[str], written: str) -> str:
    # Two letters that changed places are likelier than any other slip.
    swaps = (name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in range(min(len(name), 30) - 1))
    meant = next((swap for swap in swaps if swap in known), None) or closest(name, known)
    if meant and name.istitle() and meant.title() in known:
        meant = meant.title()
    return (
        f"Did you mean `{written.format(meant)}`?"
        if meant
        else "Check its spelling, or write it another way."
    )
