"""An option says "all of the above" or "none of the above".

Knowing two options settles the first, and picking the second shows no knowledge of the truth. Use `multi`, or
write the true statement. The phrases are known in the course's five languages, German and Spanish.
"""

from collections.abc import Iterator

from quizbank.bank.findings import Finding
from quizbank.bank.parse.parsed_file import Written
from quizbank.lint.advice import warning
from quizbank.lint.options import is_catch_all, option_texts

BAD = """
questions:
  - id: rings
    type: choice
    prompt: Which planet has rings?
    options:
      - {text: The planet Saturn}
      - {text: The planet Uranus}
      - {text: All of the above, correct: true}
"""
GOOD = """
questions:
  - id: rings
    type: multi
    prompt: Which planets have rings?
    options:
      - {text: Saturn, correct: true}
      - {text: Uranus, correct: true}
      - {text: Mars}
"""


def check_question(question: Written) -> Iterator[Finding]:
    for texts in option_texts(question):
        if route := next((route for route, text in texts if is_catch_all(text)), None):
            yield warning(route, "This option only sums up the others. Replace it with an answer of its own.")
