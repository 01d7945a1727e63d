"""A question's oldest id is not the one in the lock.

Anki knows a note by that id, and would import a second one. Keep every old id under `was`, oldest first.
"""

import shlex
from collections.abc import Iterator

from quizbank.bank.bank import Bank
from quizbank.lint.advice import BankWarning, about_question

LOCKED = """
questions:
  - id: norway
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    was: [capital]
"""
BAD = """
questions:
  - id: oslo
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    was: [norway]
"""
GOOD = """
questions:
  - id: oslo
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    was: [capital, norway]
"""


def check_bank(bank: Bank) -> Iterator[BankWarning]:
    for question in bank.questions() if bank.lock.exists else ():
        locked = next(iter(bank.lock.rows(question.ids).values()), None)
        if locked and locked.first_id != question.ids[0]:
            message = (
                f"This question's first id was `{locked.first_id}` and is now `{question.ids[0]}`. "
                f"Undo that in `was`, or run `quizbank lock --accept {shlex.quote(question.ids[-1])}`."
            )
            yield about_question(question.file, question.index, message)
