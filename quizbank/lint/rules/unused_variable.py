"""Nothing uses a variable.

Often the prompt still has a fixed number where the variable should stand.
"""

import re
from collections.abc import Iterator

from quizbank.bank.findings import Finding
from quizbank.bank.items.formulas import names_in, variable_name
from quizbank.bank.parse.fields import FORMULA
from quizbank.bank.parse.parsed_file import Written
from quizbank.lint.advice import warning

BAD = """
questions:
  - id: double
    type: number
    vars:
      n: {min: 1, max: 9}
      m: {min: 1, max: 9}
    prompt: What is twice {{n}}?
    answer: 2 * n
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

_NAME_IN_BRACES = re.compile(
    r"\{\{ *(\w+) *(?::[^:{}]*)?\}\}"
)  # Spaces or a format are another rule's fault.


def check_question(question: Written) -> Iterator[Finding]:
    if not (declared := question.spec.get("vars")):
        return
    used: set[str] = set()
    for field in (field for relative in question.relatives for field in relative.fields):
        if field.kind == FORMULA:
            used.update(names_in(field.value))
        else:
            used.update(
                map(variable_name, _NAME_IN_BRACES.findall(" ".join(text for _, text in field.strings())))
            )
    for name in declared:
        if variable_name(name) not in used:
            message = f"Nothing uses `{name}`. Show it with `{{{{{name}}}}}`, or remove it."
            yield warning(("vars", name), message, on_key=True)
