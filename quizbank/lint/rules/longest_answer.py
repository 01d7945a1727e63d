"""The right option is far longer than the others, which gives it away.

It is reported when it has four words or more and no other option reaches 75% of its length. Make the wrong
options as specific as the right one.
"""

from collections.abc import Iterator

from quizbank.bank.findings import Finding
from quizbank.bank.parse.parsed_file import Written
from quizbank.lint.advice import in_languages, warning
from quizbank.lint.options import key_route, single_picks

BAD = """
questions:
  - id: sky
    type: choice
    prompt: Why is the sky blue?
    options:
      - {text: Air scatters blue light the most, correct: true}
      - {text: Ozone}
      - {text: The sea}
"""
GOOD = """
questions:
  - id: sky
    type: choice
    prompt: Why is the sky blue?
    options:
      - {text: Air scatters blue light the most, correct: true}
      - {text: Ozone gives off a faint blue glow}
      - {text: It reflects the colour of the sea}
"""


def check_question(question: Written) -> Iterator[Finding]:
    languages = [
        language
        for language, key, others in single_picks(question)
        if len(key.split()) >= 4 and max(map(len, others)) < 0.75 * len(key)
    ]
    if languages:
        message = (
            f"The right option is far longer than any other{in_languages(languages, question.parts)}. "
            "Shorten it, or make another as specific."
        )
        yield warning(key_route(question, languages[0]), message)
