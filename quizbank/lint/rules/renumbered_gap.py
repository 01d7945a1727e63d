"""A gap's answer has moved to another number since the last `quizbank lock`.

Progress follows the number, so it would land on the wrong gap. Give a new gap a new number, wherever it
stands.
"""

from collections.abc import Iterator

from quizbank.bank.bank import Bank
from quizbank.bank.lock.compare import renumbered_gap
from quizbank.lint.advice import BankWarning, about_question

LOCKED = """
questions:
  - id: capital
    type: cloze
    prompt: The capital of Norway is {{c1::Oslo}}.
"""
BAD = """
questions:
  - id: capital
    type: cloze
    prompt: The capital of {{c1::Norway}} is {{c2::Oslo}}.
"""
GOOD = """
questions:
  - id: capital
    type: cloze
    prompt: The capital of {{c2::Norway}} is {{c1::Oslo}}.
"""


def check_bank(bank: Bank) -> Iterator[BankWarning]:
    for question in bank.questions():
        if message := renumbered_gap(bank, question):
            yield about_question(question.file, question.index, message)
