"""A text is in a language that the bank does not list, so it is never shown."""

from collections.abc import Iterator

from quizbank.bank.findings import Finding
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.lint.advice import warning

BAD = """
languages: [en, nb]
questions:
  - id: capital
    type: card
    prompt:
      en: Capital of Norway?
      no: Hovedstaden i Norge?
    answer: Oslo
"""
GOOD = """
languages: [en, nb]
questions:
  - id: capital
    type: card
    prompt:
      en: Capital of Norway?
      nb: Hovedstaden i Norge?
    answer: Oslo
"""


def check_file(parsed: ParsedFile) -> Iterator[Finding]:
    seen = set(parsed.languages)
    for route, _, texts in parsed.texts:
        if isinstance(texts, dict) and not seen.issuperset(texts):
            for language in [tag for tag in texts if tag not in seen]:
                missing = next((tag for tag in parsed.languages if tag not in texts), None)
                advice = f"Did you mean `{missing}`?" if missing else "List it there, or remove it."
                message = f"`{language}` is not one of the bank's `languages`. {advice}"
                yield warning((*route, language), message, on_key=True)
            seen.update(texts)
