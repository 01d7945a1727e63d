"""Moodle's embedded answers, such as `{1:SHORTANSWER:=Paris~Lyon#No}`."""

import re
from decimal import Decimal
from html import unescape

from quizbank.bank.items.variables import Spec
from quizbank.exchange.importers.moodle import kinds
from quizbank.exchange.importers.moodle.kinds import MoodleAnswer
from quizbank.exchange.importers.moodle.texts import BLANK
from quizbank.exchange.importers.moodle.xml_question import XmlQuestion
from quizbank.exchange.importers.skip import Skip
from quizbank.exchange.importers.source import Parts
from quizbank.exchange.importers.text_converter import check_length

MAX_PARTS = 100
_PART = re.compile(r"\{\d*:([A-Z_]+):((?:\\.|(?!\{\d*:[A-Z])[^\\}])++)\}", re.DOTALL)
_ALTERNATIVE = re.compile(r"\s*(?:(=)|%(-?\d+(?:[.,]\d*)?)%)?((?:\\.|&(?:amp;)?#|[^\\#])*)#?(.*)", re.DOTALL)


def embedded(question: XmlQuestion) -> Parts:
    """Words to type become gaps. Otherwise each part is a question, asked with the others filled in."""
    raw = question.raw_prompt()
    check_length(raw)
    found = _PART.findall(raw)
    if not 0 < len(found) <= MAX_PARTS:
        raise Skip(f"It must have from 1 to {MAX_PARTS} embedded answers, and has {len(found)}.")
    parts = [_part(question, kind, body) for kind, body in found]

    def prompt(fillings: list[str]) -> str:
        remaining = iter(fillings)
        return question.prompt(_PART.sub(lambda _: next(remaining), raw))

    # A gap has no feedback, and its case counts only in code.
    if all(
        part["type"] == "text" and not (part["exact"] or part["mistakes"] or part["explanation"])
        for part in parts
    ):
        gaps = [question.conversion.gap(number, part["answers"]) for number, part in enumerate(parts, 1)]
        if all(gaps):
            return {"": {"type": "cloze", "prompt": prompt([gap for gap in gaps if gap])}}
    solved = [_solution(question, part) for part in parts]
    return {
        (f"-{index + 1}" if len(parts) > 1 else ""): {
            "prompt": prompt([*solved[:index], BLANK, *solved[index + 1 :]]),
            **part,
        }
        for index, part in enumerate(parts)
    }


def _part(question: XmlQuestion, kind: str, body: str) -> Spec:
    def text(raw: str) -> str:
        return question.prompt(re.sub(r"\\([}#~/\"])", r"\1", raw.strip()))

    def typed(raw: str) -> str:
        return unescape(re.sub(r"\\([}#~/\"\\])", r"\1", raw)).strip()

    answers, conversion = [], question.conversion
    for alternative in re.findall(r"(?:\\.|[^\\~])+", body, re.DOTALL):
        if fields := _ALTERNATIVE.match(alternative):
            is_right, percent, value, feedback = fields.groups()
            weight = Decimal(100 if is_right else (percent or "0").replace(",", "."))
            answers.append(MoodleAnswer(value, weight, text(feedback)))
    if kind in ("NUMERICAL", "NM"):
        return kinds.numerical(
            conversion, [kinds.with_margin(a, *typed(a.value).split(":", 1)) for a in answers]
        )
    if kind in ("SHORTANSWER", "SA", "MW", "SHORTANSWER_C", "SAC", "MWC"):
        return kinds.short_answer(
            conversion, [a._replace(value=typed(a.value)) for a in answers], kind[-1] == "C"
        )
    if shape := re.fullmatch(r"(?:(MULTICHOICE_?|MC)|MULTIRESPONSE_?|MR)[VH]?S?", kind):
        return kinds.choice(
            conversion, [a._replace(value=text(a.value)) for a in answers], single=bool(shape[1])
        )
    raise Skip(f"Its embedded type `{kind}` has no counterpart here.")


def _solution(question: XmlQuestion, part: Spec) -> str:
    """A stand-in for the part's right answer."""
    if "options" in part:
        shown = ", ".join(option["text"] for option in part["options"] if "correct" in option)
    elif part["type"] == "card":
        shown = part["answer"]
    else:
        right = part.get("answers", part.get("answer"))
        shown = question.conversion.plain(str(next(iter(right), "") if isinstance(right, list) else right))
    return question.conversion.held.hold(" ".join(shown.replace("\\\n", " ").split()))
