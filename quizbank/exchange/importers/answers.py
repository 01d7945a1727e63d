"""Options, typed answers and feedback, as every format that has them needs them."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from quizbank.bank.items.variables import Spec
from quizbank.exchange.importers.markup.prose import joined
from quizbank.exchange.importers.markup.scripts import as_typed
from quizbank.text.blocks import as_displayed
from quizbank.text.markdown import has_markup
from quizbank.text.translations import say

_ABOUT_THE_REST = re.compile(
    r"(?i)\W*(?:(?:all|none|both|neither|any)(?: of)? (?:the )?(?:above|(?:\w+ )?(?:options|answers|choices))"
    r"|(?:all|none|both|neither|any) of (?:these|them)"
    r"|(?:alle|ingen|keine?) (?:av|der) (?:de over|disse|alternativene|(?:oben )?genannten)"
    r"|(?:toutes|aucune) (?:les|des|de ces) réponses|(?:todas|ninguna de) las anteriores"
    r"|(?:όλα τα|κανένα από τα) παραπάνω|(?:كل|جميع|لا شيء) م?ما (?:سبق|ذكر))\b"
)
_ABOUT_LABELS = re.compile(
    r"(?i)(?:(?:both|only|neither|either|options|answers) )?"
    r"\(?[a-f]\)?(?:, ?\(?[a-f]\)?)*,? (?:and|&|or|nor) \(?[a-f]\b.{0,15}"
    r"|(?:both|neither|options|answers) \(?[1-6]\)? (?:and|&|nor) \(?[1-6]\)?"
)


def picking(options: Iterable[tuple[Any, bool, Any]], many: bool = False, shuffles: bool = True) -> Spec:
    """From each option's text, whether it is right, and its feedback."""
    written, right, keeps_order = [], set(), not shuffles
    for text, correct, feedback in options:
        option: Spec = {"text": text}
        if correct:
            option["correct"] = True
            right.add(str(text))
        if feedback:
            option["feedback"] = feedback
        # Shuffling would make `None of the above` and `Both A and B` mean something else.
        words = text if type(text) is str else next(iter(text.values()), "")
        if _ABOUT_THE_REST.match(words):
            option["pin"] = True
        keeps_order = keeps_order or bool(_ABOUT_LABELS.fullmatch(words))
        written.append(option)
    if keeps_order:
        written = [option | {"pin": True} for option in written]
    return {"type": "multi" if many or len(right) > 1 else "choice", "options": written}


def spellings(answers: Iterable[str]) -> list[str]:
    """What a student may type for answers in Markdown."""
    shown = (
        " ".join(as_displayed(answer, to_type=True).split()) if has_markup(answer) else answer
        for answer in answers
    )
    return list(dict.fromkeys(typed for text in shown if text for typed in as_typed(text)))


def after_verdicts(language: str, right: Sequence[str], wrong: Sequence[str]) -> str:
    """Feedback that depends on the verdict, as an explanation that is shown after either."""
    if not any(right) and not any(wrong):
        return ""
    labelled = (
        (say(language, "After a right answer:"), right),
        (say(language, "After a wrong answer:"), wrong),
    )
    return joined(
        f"*{label}*" + (f"\n\n{text}" if "\n" in text or text.startswith("$$") else f" {text}")
        for label, texts in labelled
        for text in dict.fromkeys(filter(None, texts))
    )
