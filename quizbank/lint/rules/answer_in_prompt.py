"""The prompt holds its own answer.

This is reported for a typed answer or a gap, and for a right option when no wrong one is there too. A prompt
that offers alternatives with "or" passes, and so do code, tables and `context`.

The description of a picture, a sound or a figure is printed where that cannot be shown. So it is reported,
for a card and a number too, when it is the answer, or is in the prompt and holds the answer. In `context` it
is reported only when it is the answer.
"""

import re
from collections.abc import Iterator

from quizbank.bank.findings import Finding
from quizbank.bank.items.types import Part
from quizbank.bank.parse.parsed_file import Written
from quizbank.lint.advice import warning
from quizbank.lint.prose import pieces_of
from quizbank.model.items import Pick, Reveal, TextKey, Type
from quizbank.text.blocks import as_displayed
from quizbank.text.likeness import sameness
from quizbank.text.markdown import descriptions_in

BAD = """
questions:
  - id: capital
    type: text
    prompt: Which city is home to Oslo Cathedral?
    answers: [Oslo]
"""
GOOD = """
questions:
  - id: capital
    type: text
    prompt: Which city is the capital of Norway?
    answers: [Oslo]
"""

_OFFERS_ALTERNATIVES = re.compile(r"\b(?:or|eller|ou|ή|أم|أو|oder)\b|\||\n *[-*] ")
_FILE_NAME = re.compile(r"(!\[[^\[\]]*\])\([^()]*\)")
_SHORTEST = 4


def check_question(question: Written) -> Iterator[Finding]:
    written = {
        key: question.spec[key] for key in ("context", "own_context", "prompt") if key in question.spec
    }
    for language, parts in question.parts.items():
        texts = {key: text if isinstance(text, str) else text[language] for key, text in written.items()}
        for part in parts:
            texts["prompt"] = part.prompt or texts["prompt"]
            for key, text in texts.items():
                if told := _telling_description(part, text, language, may_hold=key == "prompt"):
                    message = (
                        f"The description `{told}` gives the answer away. Say only what is seen or heard."
                    )
                    yield warning((key, language), message, quote=told)
                    return
            if answer := _given_away(part, texts["prompt"]):
                message = f"The answer `{answer}` stands in the prompt. Reword one of them."
                yield warning(("prompt", language), message, quote=answer)
                return


def _telling_description(part: Part, text: str, language: str, *, may_hold: bool) -> str | None:
    if not (descriptions := list(descriptions_in(text))):
        return None
    shown = {one: as_displayed(one) for one in descriptions if one.strip()}

    def telling(answers: list[str]) -> Iterator[str]:
        for description, words in shown.items():
            is_label = len(words) == 1 and len(shown) > 1  # As in "Which of A, B and C?"
            is_answer = not is_label and sameness(words, answers, language)
            is_searched = may_hold and not _OFFERS_ALTERNATIVES.search(words)
            long_answers = (one for one in answers if len(one) >= _SHORTEST and not one[0].isdigit())
            if is_answer or (is_searched and any(_holds(words, one) for one in long_answers)):
                yield description

    right, wrong = _answers(part)
    return None if wrong and any(telling(wrong)) else next(telling(right), None)


def _answers(part: Part) -> tuple[list[str], list[str]]:
    """The right ones, and the wrong ones that are offered."""
    match part.shape:
        case Type(TextKey(blanks)):
            return [spelling for blank in blanks for spelling in blank.spellings], []
        case Type(solution=answer) | Reveal(answer):
            return [as_displayed(answer)], []
        case Pick(options):
            right = [as_displayed(option.text) for option in options if option.correct]
            return right, [as_displayed(option.text) for option in options if not option.correct]
    return [], []


def _holds(prose: str, text: str) -> bool:
    return bool(re.search(rf"(?<![\w-]){re.escape(text.casefold())}(?![\w-])", prose.casefold()))


def _given_away(part: Part, prompt: str) -> str | None:
    match part.shape:
        case Type(TextKey(blanks)):
            right, wrong = [blank.spellings[0] for blank in blanks if not blank.exact], []
        case Pick(options, many=False) if len(options) > 2:
            right = [option.text for option in options if option.correct]
            wrong = [option.text for option in options if not option.correct]
        case _:
            return None
    folded = prompt.casefold()
    if not (suspects := [text for text in right if len(text) >= _SHORTEST and text.casefold() in folded]):
        return None
    # A gap's hint is given on purpose, and a file's name is not shown.
    prose = re.sub(r"\\\[.*?\\\]", " ", _FILE_NAME.sub(r"\1", pieces_of(prompt).prose)).casefold()
    if _OFFERS_ALTERNATIVES.search(prose) or any(_holds(prose, text) for text in wrong):
        return None
    return next((text for text in suspects if _holds(prose, text) and not text[0].isdigit()), None)
