r"""A translation has other gaps, variables, figures, code or formulas than its source.

These are the same in every language, so one of the two has a slip or missed an edit. Comments in code and
words inside `\text{...}` may differ.
"""

import re
from collections.abc import Iterator

from quizbank.bank.findings import Finding
from quizbank.bank.items.gaps import OPENING
from quizbank.bank.items.variables import PLACEHOLDER, listed
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.lint.advice import warning
from quizbank.lint.prose import as_written, has_formal_text, pieces_of
from quizbank.text.figures.references import SCHEME, ids_in

BAD = """
languages: [en, nb]
questions:
  - id: length
    type: card
    prompt:
      en: What does `len([])` give?
      nb: Hva gir `len([0])`?
    answer: '0'
"""
GOOD = """
languages: [en, nb]
questions:
  - id: length
    type: card
    prompt:
      en: What does `len([])` give?
      nb: Hva gir `len([])`?
    answer: '0'
"""

_WORDS_IN_MATHS = re.compile(r"\\(?:text\w*|mathrm|operatorname)\{[^{}]*\}|\s|\\[,;! ]")
_COMMENT = re.compile(r"(?<=\s)(?:#|//) .*")
_Marks = dict[tuple[str, str], str]  # From a kind and what is compared, to what is shown.


def check_file(parsed: ParsedFile) -> Iterator[Finding]:
    source = parsed.languages[0]
    for route, _, value in parsed.valid_texts:
        if not isinstance(value, dict):
            continue
        texts = {tag: listed(text)[0] for tag, text in value.items()}  # Of a unit's spellings, the one shown.
        if not (has_formal_text(whole := "".join(texts.values())) or "{{" in whole or SCHEME in whole):
            continue
        if any("$" in pieces_of(text).prose.replace("\\$", "") for text in texts.values() if "$" in text):
            marks = {
                tag: _marks(text, with_maths=False) for tag, text in texts.items()
            }  # Money, or unbalanced.
        else:
            marks = {tag: _marks(text, with_maths=True) for tag, text in texts.items()}
        others = [
            tag for tag in parsed.languages if tag in marks and marks[tag].keys() != marks[source].keys()
        ]
        # When all translations agree with each other, it is the source that has changed.
        if len(others) == len(marks) - 1 > 1 and len({frozenset(marks[tag]) for tag in others}) == 1:
            yield _difference((*route, source), marks[source], marks[others[0]], "the translations")
        else:
            yield from (
                _difference((*route, tag), marks[tag], marks[source], f"`{source}`") for tag in others
            )


def _marks(text: str, with_maths: bool) -> _Marks:
    _, code, maths = pieces_of(text)
    numbers = [f"c{number}" for number in OPENING.findall(text)]
    marks = {("variable", name): f"{{{{{name}}}}}" for name in PLACEHOLDER.findall(text)}
    marks |= {("figure", name): name for name in ids_in(text)}
    marks |= {("gap", f"{number} {numbers[:n].count(number)}"): number for n, number in enumerate(numbers)}
    for span in code:
        marks["code", " ".join(_COMMENT.sub("", span).split())] = as_written(span, text).split("\n", 1)[-1]
    # A translation may set a number as maths, to keep its sign in place.
    for formula in [one for one in maths if with_maths and one.strip("-+0123456789.,{}")]:
        compared = _WORDS_IN_MATHS.sub("", formula).replace("{,}", ".").replace(",", ".")
        marks["formula", compared] = as_written(formula, text)
    return marks


def _difference(route: tuple[str | int, ...], own: _Marks, other: _Marks, other_name: str) -> Finding:
    def named(marks: _Marks, mark: tuple[str, str]) -> str:
        lines = marks[mark].splitlines() or [""]
        return f"{mark[0]} `{lines[0][:60]}{'…' if len(lines) > 1 or len(lines[0]) > 60 else ''}`"

    if extra := next((mark for mark in own if mark not in other), None):
        message = f"The {named(own, extra)} is not in {other_name}. Make them the same."
        return warning(route, message, quote=own[extra])
    lacking = next(mark for mark in other if mark not in own)
    return warning(route, f"This lacks the {named(other, lacking)} of {other_name}. Make them the same.")
