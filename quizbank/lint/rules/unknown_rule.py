"""`ignore` names something that is not a warning.

Errors cannot be switched off, since a question that has one cannot be asked or marked.
"""

from collections.abc import Iterator
from functools import reduce
from operator import getitem

from quizbank.bank.findings import Finding, Route, did_you_mean
from quizbank.bank.parse.parsed_file import ParsedFile
from quizbank.lint.advice import warning
from quizbank.lint.catalogue import rules

BAD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    ignore: [longest-anwser]
"""
GOOD = """
questions:
  - id: capital
    type: card
    prompt: Capital of Norway?
    answer: Oslo
    ignore: [longest-answer]
"""


def check_file(parsed: ParsedFile) -> Iterator[Finding]:
    root = parsed.document.root
    lists: list[tuple[Route, object]] = [((), root.get("ignore"))] if isinstance(root, dict) else []
    holders = {
        route[:end]
        for one in parsed.questions
        for route in [one.route]
        for end in range(2, len(route) + 1, 2)
    }
    lists += ((route, reduce(getitem, route, root).get("ignore")) for route in holders)
    for route, names in lists:
        for index, name in enumerate(names if isinstance(names, list) else []):
            if not isinstance(name, str) or not name:
                continue
            if name not in rules():
                advice = did_you_mean(name, rules(), "`quizbank lint --explain all` lists them.")
                yield warning((*route, "ignore", index), f"There is no rule `{name}`. {advice}")
            elif rules()[name].severity == "error":
                yield warning((*route, "ignore", index), f"`{name}` is an error, so it stays on. Remove it.")
