"""The bank's id is not the one in its lock.

All progress and every Anki note hang on it. Change it only to start a separate bank from a copy.
"""

import shlex
from collections.abc import Iterator

from quizbank.bank.bank import Bank
from quizbank.lint.advice import BankWarning

LOCKED = {
    "bank.yaml": """
bank: geography
chapters: [{folder: europe}]
""",
    "europe/north.yaml": """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
""",
}
BAD = {
    "bank.yaml": """
bank: world
chapters: [{folder: europe}]
""",
    "europe/north.yaml": """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
""",
}
GOOD = {
    "bank.yaml": """
bank: geography
title: World
chapters: [{folder: europe}]
""",
    "europe/north.yaml": """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
""",
}


def check_bank(bank: Bank) -> Iterator[BankWarning]:
    if bank.lock.bank_id not in (None, bank.id):
        message = (
            f"The bank's id was `{bank.lock.bank_id}`, and students' progress is under that. Change it back, "
            f"or run `quizbank lock --accept {shlex.quote(bank.id)}`."
        )
        yield BankWarning(bank.head_file, (1, 1), message)
