"""Double braces in prose are neither a variable nor a gap, so they are shown as typed.

`{{name}}` works only in a question that has `vars`, and `{{c1::answer}}` only in the prompt of a `cloze`.
Braces in code and maths are left alone, except for a format in maths. In place of `{{m:.2f}}`, give the
variable `decimals: 2`.
"""

import re
from collections.abc import Iterator

from quizbank.bank.findings import Finding
from quizbank.bank.items.gaps import OPENING
from quizbank.bank.items.variables import PLACEHOLDER
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.lint.advice import warning
from quizbank.text.regions import Region, region_finder

BAD = """
questions:
  - id: double
    type: number
    prompt: What is twice {{n}}?
    answer: 8
"""
GOOD = """
questions:
  - id: double
    type: number
    vars:
      n: {min: 1, max: 9}
    prompt: What is twice {{n}}?
    answer: 2 * n
"""

_FORMAT = re.compile(r" *: *%?[-+#,_\d]*(?:\.\d+[eEfFgG%]?|\d[defg]|,) *\}\}")  # As in `{{m:.2f}}`.
_BRACES = re.compile(rf"\{{\{{ *[^\W\d]\w*(?: *\}}\}}|(?P<format>{_FORMAT.pattern})|:+)")


def check_file(parsed: ParsedFile) -> Iterator[Finding]:
    seen = set()
    for route, _, text in parsed.passages:
        for found in _BRACES.finditer(text) if "{{" in text and route[:2] not in seen else ():
            spec = question.spec if (question := parsed.question_at(route)) else {}
            if PLACEHOLDER.fullmatch(found[0]) and (spec.get("vars") or route[0] == "figures"):
                continue
            if OPENING.match(found[0]) and spec.get("type") == "cloze" and "prompt" in route[-2:]:
                continue
            region = region_finder(text)(found.start())
            if region is Region.PROSE or (region is Region.MATHS and _has_format(found)):
                seen.add(route[:2])
                yield warning(route, f"`{found[0]}` is shown as typed. {_advice(found)}", quote=found[0])
                break


def _has_format(found: re.Match[str]) -> bool:
    """`{{c1:3.5}}` is rather a gap that lacks a colon."""
    return bool(found["format"]) and not re.match(r"\{\{ *c\d+ *: *-?[\d.]*\d *\}", found[0])


def _advice(found: re.Match[str]) -> str:
    braces = found[0]
    if _has_format(found):
        return "Remove the format, and give the variable `decimals` or `significant` under `vars`."
    if ":" in braces:
        return "A gap is written `{{c1::answer}}`, in the prompt of a `cloze`."
    return "Remove the spaces." if " " in braces else "Declare the variable under the question's `vars`."
