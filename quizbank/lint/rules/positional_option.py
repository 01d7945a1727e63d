"""An option refers to others by their place, but the options are shuffled.

They are also numbered, not lettered. Name what is meant, or give every option `pin: true`.
"""

import re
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
      - {text: Both A and B, correct: true}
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

_AND = r"(?:and|or|nor|&|og|eller|et|ou|ni|και|ή|ούτε|و|أو|und|oder|y)"
_LETTER = r"\(?\b[A-EΑΒΓΔأبجد]\b\)?|\([a-e1-6]\)|\b[a-c]\b"
_FILLER = r"(?:both|either|neither|only|både|bare|verken|à la fois|ni|seulement|και|μόνο|το|τα|كل من|فقط)"
_LETTERS = re.compile(
    rf"(?:(?i:{_FILLER}) )*(?:{_LETTER})(?:, ?(?:{_LETTER}))*,? {_AND} ?(?:το )?(?:{_LETTER})"
    r"(?: (?:only|are (?:correct|true|right)|فقط))?\.?"
)
_OPTION = (
    r"(?:options?|answers?|choices?|alternativ(?:et|ene)?|réponses?|επιλογ\w+|απ[αά]ντ[ηή]σ\w+|الخيار\w*)"
)
_PLACE = (
    r"(?:first|second|third|last|previous|next|above|første|andre|siste|forrige|première|dernière|précédente"
    r"|πρώτη|δεύτερη|τελευταία|προηγούμενη)"
)
_POSITION = re.compile(
    rf"\b(?:{_OPTION} (?:(?-i:[A-EΑΒΓΔ])\b|\([a-e]\)|above\b|below\b"
    r"|ovenfor\b|ci-dessus|précédente|الأول|الثاني|السابق)"
    rf"|(?:options?|alternativ|επιλογ\w+) [1-6]\b"
    rf"|{_PLACE} (?:two |to )?(?:options?|alternativ(?:et|ene)|επιλογή)\b(?! (?:that|which|in|of|to|som)\b)"
    r"|(?:both|either|neither|two|one) of the above\b|^(?:same )?as above\b)",
    re.IGNORECASE,
)


def check_question(question: Written) -> Iterator[Finding]:
    if all(option.get("pin") for option in question.spec.get("options", ())):
        return
    for texts in option_texts(question):
        for route, text in texts:
            if len(text) <= 80 and (_POSITION.search(text) or _LETTERS.fullmatch(text)):
                if not is_catch_all(text) and not _are_letters_defined(question):
                    yield warning(
                        route, "This names a place among options that are shuffled. Say what it means."
                    )
                break


def _are_letters_defined(question: Written) -> bool:
    """As in "Model A beats model B", or where the options are vitamins or notes."""
    asked = f"{question.spec['prompt']} {question.spec.get('context')}"
    firsts = [texts[0][1] for texts in option_texts(question)]
    others = [text for text in firsts if len(text) > 1 and not _LETTERS.fullmatch(text)]
    return bool(re.search(r"\b[BΒb]\b|\(2\)", asked)) or (len(others) < 2 and len(firsts) > 2)
