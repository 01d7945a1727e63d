"""The prompt holds its own answer.

This is reported for a typed answer or a gap, and for a right option when no wrong one is there too. A prompt
that offers alternatives with "or" passes, and so do code, tables and `context`.
"""

import re
from collections.abc import Iterator

from quizbank.bank.findings import Finding
from quizbank.bank.items.types import Part
from quizbank.bank.parse.parsed_file import Written
from quizbank.lint.advice import warning
from quizbank.lint.prose import pieces_of
from quizbank.model.items import Pick, TextKey, Type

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
    prompts = question.spec["prompt"]
    for language, parts in question.parts.items():
        for part in parts:
            prompt = part.prompt or (prompts if isinstance(prompts, str) else prompts[language])
            if answer := _given_away(part, prompt):
                message = f"The answer `{answer}` stands in the prompt. Reword one of them."
                yield warning(("prompt", language), message, quote=answer)
                return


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

    def is_there(text: str) -> bool:
        return bool(re.search(rf"(?<![\w-]){re.escape(text.casefold())}(?![\w-])", prose))

    if _OFFERS_ALTERNATIVES.search(prose) or any(map(is_there, wrong)):
        return None
    return next((text for text in suspects if is_there(text) and not text[0].isdigit()), None)
