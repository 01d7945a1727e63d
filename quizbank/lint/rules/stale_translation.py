"""The source has changed since the last `quizbank lock`, and a translation has not.

Edit the translation, or confirm it with `quizbank lock --accept ID`. If the right answer changed too, the
translation could mark the truth wrong, so students get the source language meanwhile.
"""

import shlex
from collections.abc import Iterator

from quizbank.bank.bank import Bank
from quizbank.bank.lock.compare import (
    concept_standings,
    form_standings,
    question_standings,
    step_name,
    step_standings,
)
from quizbank.lint.advice import BankWarning, about_question, quoted

LOCKED = """
languages: [en, nb]
questions:
  - id: capital
    type: card
    prompt:
      en: Capital of Norway?
      nb: Hovedstaden i Norge?
    answer: Oslo
"""
BAD = """
languages: [en, nb]
questions:
  - id: capital
    type: card
    prompt:
      en: Largest city in Norway?
      nb: Hovedstaden i Norge?
    answer: Oslo
"""
GOOD = """
languages: [en, nb]
questions:
  - id: capital
    type: card
    prompt:
      en: Largest city in Norway?
      nb: Største by i Norge?
    answer: Oslo
"""


def check_bank(bank: Bank) -> Iterator[BankWarning]:
    if not bank.lock.exists:
        return
    for question in bank.questions():
        if question.reverse and question.whole is not question:
            continue  # Its texts are those of the card.
        for form in range(1, len(question.fingerprint["forms"]) + 2):
            standings = (
                form_standings(bank, question, form) if form > 1 else question_standings(bank, question)
            )
            if stale := [one.now.language for one in standings if one.is_stale]:
                is_withheld = any(bank.shown_language(question, tag, form) != tag for tag in stale)
                change = "The source and the right answer have" if is_withheld else "The source has"
                warning = about_question(
                    question.file, question.index, _message(change, stale, standings[0].now.id)
                )
                places = question.file.outline["questions"][question.index]["form_places"]
                yield warning._replace(place=places[form - 2]) if form > 1 else warning
    for topic in bank.topics():
        for step in topic.steps:
            if stale := [one.now.language for one in step_standings(bank, topic, step) if one.is_stale]:
                message = _message("The source has", stale, step_name(bank, topic, step))
                yield BankWarning(topic.file, topic.file.outline["lesson"][step]["place"], message)
    for file in bank.files:
        for name, (_, place) in file.outline["concepts"].items():
            if stale := [one.now.language for one in concept_standings(bank, name) if one.is_stale]:
                yield BankWarning(file, place, _message("The source has", stale, name))


def _message(change: str, languages: list[str], name: str) -> str:
    return (
        f"{change} changed since the text in {quoted(languages)} was written. "
        f"Edit that, or run `quizbank lock --accept {shlex.quote(name)}`."
    )
