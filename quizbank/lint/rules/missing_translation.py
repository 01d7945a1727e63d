"""A text lacks one of the bank's languages.

One missing text makes its whole question appear in the source language.
"""

from collections import defaultdict
from collections.abc import Iterator

from quizbank.bank.findings import Finding, Route
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.lint.advice import quoted, warning

BAD = """
languages: [en, nb]
questions:
  - id: capital
    type: card
    prompt:
      en: Capital of Norway?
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
    wanted = set(parsed.languages)
    maps = [text for text in parsed.texts if isinstance(text.value, dict)]
    lacking: dict[Route, list[tuple[Route, set[str]]]] = defaultdict(list)
    for route, _, texts in maps:
        # Beside an unknown language, the missing one is likely the same slip.
        if wanted > texts.keys():
            lacking[route[:2]].append((route, wanted - texts.keys()))

    absent = wanted.difference(*(text.value for text in maps)) if len(lacking) > 1 else set()
    if absent:
        names = quoted(tag for tag in parsed.languages if tag in absent)
        yield warning(maps[0].route, f"Nothing in this file is translated into {names}.", on_key=True)
    for texts in lacking.values():
        if routes := [route for route, missing in texts if missing - absent]:
            tags = [tag for tag in parsed.languages if any(tag in missing - absent for _, missing in texts)]
            subject = f"The {quoted(tags)} translation" + ("s are" if tags[1:] else " is")
            more = f", here and in {len(routes) - 1} more of this question's texts" if routes[1:] else ""
            yield warning(
                routes[0], f"{subject} missing{more}. Add {'them' if tags[1:] else 'it'}.", on_key=True
            )
