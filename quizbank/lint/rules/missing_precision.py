"""A number with many digits has no precision, so only those very digits are right.

A student who rounds it correctly has to judge their own answer. Say how to round, or write `tolerance: 0`.
"""

from collections.abc import Iterator

from quizbank.bank.findings import Finding
from quizbank.bank.items.formulas import constant
from quizbank.bank.items.variables import listed
from quizbank.bank.parse.parsed_file import Written
from quizbank.lint.advice import warning
from quizbank.model.items import NumberKey, Type
from quizbank.text.numbers import is_short

BAD = """
questions:
  - id: gravity
    type: number
    prompt: What is standard gravity, in m/s²?
    answer: 9.80665
"""
GOOD = """
questions:
  - id: gravity
    type: number
    prompt: What is standard gravity, in m/s²?
    answer: 9.80665
    significant: 3
"""


def check_question(question: Written) -> Iterator[Finding]:
    shape = question.source_parts[0].shape
    if isinstance(shape, Type) and isinstance(shape.key, NumberKey) and shape.key.is_exact:
        for answer in listed(question.spec["answer"]):
            if isinstance(answer, float) and not is_short(constant(answer)):
                message = "Only these very digits are right. Add `decimals`, `significant` or `tolerance`."
                yield warning(("answer",), message)
                return
