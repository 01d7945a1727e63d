"""An id in the lock belongs to no question.

Students' progress and Anki notes hang on it. If the question was renamed, list the old id under `was`. If it
was removed, confirm that with `quizbank lock --accept ID`, and the next Anki export marks its cards as
withdrawn.
"""

import shlex
from collections.abc import Iterator

from quizbank.bank.bank import Bank
from quizbank.bank.lock.compare import vanished_ids
from quizbank.lint.advice import BankWarning, about_question, is_fully_read

LOCKED = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
"""
BAD = """
questions:
  - id: norway
    type: card
    prompt: Capital of Norway?
    answer: Oslo
"""
GOOD = """
questions:
  - id: norway
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    was: [capital]
"""


def check_bank(bank: Bank) -> Iterator[BankWarning]:
    if not bank.lock.exists or not is_fully_read(bank) or not (vanished := vanished_ids(bank)):
        return
    source = bank.languages[0]
    newcomers = [] if bank.errors else [one for one in bank.questions() if not bank.lock.rows(one.ids)]
    twins = {bank.shown_hash(question, source): question for question in newcomers}
    for name in vanished:
        row = bank.lock.rows([name]).get(source)
        if row and (twin := twins.get(row.shown)):
            message = f"This question was `{name}`. Add that id to its `was`, or its progress is lost."
            yield about_question(twin.file, twin.index, message)
        else:
            message = (
                f"No question has the id `{name}` any more. If it was renamed, add this to its `was`; "
                f"if it was removed, run `quizbank lock --accept {shlex.quote(name)}`."
            )
            yield BankWarning(bank.lock.path, (bank.lock.line_numbers[name][0], 1), message)
