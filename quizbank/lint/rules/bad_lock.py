"""The lock holds a merge conflict or a line that cannot be read, or is another program's file.

`quizbank lock` resolves a conflict by keeping the later of two lines. Restore any other line from version
control. A one-file bank shares its name with its lock, so rename the bank's file if that name is taken.
"""

from collections.abc import Iterator

from quizbank.bank.bank import Bank
from quizbank.bank.lock.file import CONFLICT_MARKS
from quizbank.lint.advice import BankWarning

BAD = {
    "capitals.yaml": """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
""",
    "capitals.lock": """
<<<<<<< HEAD
=======
>>>>>>> translations
""",
}
GOOD = {
    "capitals.yaml": """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
""",
}


def check_bank(bank: Bank) -> Iterator[BankWarning]:
    lock = bank.lock
    marks = [number for number, line in enumerate(lock.lines, 1) if line.startswith(CONFLICT_MARKS)]
    if lock.is_foreign:
        yield BankWarning(
            lock.path, (1, 1), "This is not quizbank's lock. Move it, or rename the bank's file."
        )
    elif unreadable := lock.unreadable_lines():
        yield BankWarning(
            lock.path, (unreadable[0], 1), "This line cannot be read. Restore it, or delete it."
        )
    elif marks:
        yield BankWarning(lock.path, (marks[0], 1), "A merge left a conflict here. Run `quizbank lock`.")
