"""No question tests a concept.

Students read it once and are never asked about it.
"""

from collections.abc import Iterator

from quizbank.bank.bank import Bank
from quizbank.lint.advice import BankWarning, is_fully_read

BAD = """
concepts:
  seat: A capital is the seat of government.
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
"""
GOOD = """
concepts:
  seat: A capital is the seat of government.
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    concept: seat
"""


def check_bank(bank: Bank) -> Iterator[BankWarning]:
    named = {one["concept"][0] for file in bank.files for one in file.outline["questions"] if one["concept"]}
    # A misspelt name has its own error, and may be the missing use.
    if is_fully_read(bank) and named <= bank.concepts.keys():
        for file in bank.files:
            for name, (_, place) in file.outline["concepts"].items():
                if name not in named:
                    yield BankWarning(
                        file, place, f"No question has `concept: {name}`. Write one, or remove this."
                    )
