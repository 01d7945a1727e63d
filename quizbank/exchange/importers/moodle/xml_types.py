"""Each type of Moodle XML that has a counterpart here."""

import re
from collections.abc import Callable
from typing import Any

from quizbank.bank.items.variables import Spec
from quizbank.exchange.importers.answers import picking
from quizbank.exchange.importers.markup.prose import MATHJAX_AND_DOLLARS, joined
from quizbank.exchange.importers.moodle import calculated, kinds
from quizbank.exchange.importers.moodle.embedded import embedded
from quizbank.exchange.importers.moodle.texts import BLANK, converted
from quizbank.exchange.importers.moodle.xml_question import XmlQuestion, value_of
from quizbank.exchange.importers.skip import Skip
from quizbank.exchange.importers.source import Parts

_PLACE = re.compile(r"\[\[([0-9]{1,6})\]\]")


def _multichoice(question: XmlQuestion) -> Spec:
    single = question.element.get("type") == "multichoice" and question.flag("single", True)
    shuffles = question.flag("shuffleanswers", True)
    return kinds.choice(question.conversion, question.answers(question.text_of), single, shuffles)


def _truefalse(question: XmlQuestion) -> Spec:
    answers = question.answers(lambda answer: value_of(answer, "text").lower())
    if [answer.value for answer in answers] == ["false", "true"]:
        answers.reverse()  # Under any other names, the first one is true.
    if len(answers) != 2 or (answers[0].weight > 0) == (answers[1].weight > 0):
        raise Skip("It does not have one right answer and one wrong one.")
    true, false = answers
    if {true.value, false.value} != {"true", "false"}:
        return kinds.choice(question.conversion, question.answers(question.text_of), True, shuffles=False)
    return kinds.true_or_false(question.conversion, true.weight > 0, true.feedback, false.feedback)


def _shortanswer(question: XmlQuestion) -> Spec:
    answers = question.answers(lambda answer: value_of(answer, "text"))
    return kinds.short_answer(question.conversion, answers, question.flag("usecase", False))


def _numerical(question: XmlQuestion) -> Spec:
    def typed(answer: Any) -> str:
        return value_of(answer, "text") or (answer.text or "").strip() or kinds.ANYTHING

    tolerances = [value_of(answer, "tolerance") for answer in question.element.iterfind("answer")]
    answers = [
        kinds.with_margin(a, a.value, t) for a, t in zip(question.answers(typed), tolerances, strict=True)
    ]
    return kinds.numerical(question.conversion, answers, calculated.unit_of(question))


def _matching(question: XmlQuestion) -> Spec:
    def choice(answer: Any) -> str:
        if answer is not None and answer.get("format"):
            return question.text_of(answer)
        return question.conversion.plain(" ".join(question.raw(answer).split()), MATHJAX_AND_DOLLARS)

    pairs = question.element.iterfind("subquestion")
    return kinds.matching([(question.text_of(pair), choice(pair.find("answer"))) for pair in pairs])


def _ordering(question: XmlQuestion) -> Spec:
    if question.value("selecttype").upper() not in ("", "0", "ALL"):
        question.conversion.remark("All of its steps are asked, and not a selection.")
    answers = question.answers(question.text_of)
    # The weights are positions, if they are anything.
    if len({answer.weight for answer in answers}) == len(answers):
        answers.sort(key=lambda answer: answer.weight)
    return {"type": "order", "steps": [answer.value for answer in answers if answer.value]}


def _essay(question: XmlQuestion) -> Spec:
    return kinds.essay(
        question.conversion, joined([question.text("generalfeedback"), question.text("graderinfo")])
    )


def _missing_words(question: XmlQuestion) -> Parts:
    """One gap is a choice, and several are numbered and matched with their words."""
    raw, conversion = question.raw_prompt(), question.conversion
    boxes = question.element.xpath("dragbox|selectoption")
    words = [converted(conversion, question.raw(box), "moodle") for box in boxes]
    keys = [int(number) - 1 for number in _PLACE.findall(raw)]
    if not keys or not all(0 <= key < len(words) and words[key] for key in keys):
        raise Skip("It has no gap, or a gap such as `[[1]]` has no choice of that number.")
    groups = [value_of(box, "group") for box in boxes]
    used = {groups[key] for key in keys}
    offered = [word for word, group in zip(words, groups, strict=True) if word and group in used]
    if len(keys) == 1:
        options = [(word, word == words[keys[0]], "") for word in dict.fromkeys(offered)]
        choice = picking(options, shuffles=question.flag("shuffleanswers", True))
        return {"": {"prompt": question.prompt(_PLACE.sub(BLANK, raw)), **choice}}
    if len(used) > 1:
        conversion.remark("Its groups of choices became one list.")
    labels = iter(range(1, len(keys) + 1))
    prompt = question.prompt(_PLACE.sub(lambda _: f"({next(labels)}) {BLANK}", raw))
    pairs = [(f"({label})", words[key]) for label, key in enumerate(keys, 1)]
    return {"": {"prompt": prompt, **kinds.matching([*pairs, *(("", word) for word in offered)])}}


def _whole(convert: Callable[[XmlQuestion], Spec]) -> Callable[[XmlQuestion], Parts]:
    def with_prompt(question: XmlQuestion) -> Parts:
        own = convert(question)  # First, since it may set up the variables of the prompt.
        return {"": {"prompt": question.prompt(), **own}}

    return with_prompt


TYPES: dict[str, Callable[[XmlQuestion], Parts]] = {
    **dict.fromkeys(("multichoice", "multichoiceset", "oumultiresponse"), _whole(_multichoice)),
    **dict.fromkeys(("matching", "match", "ddmatch"), _whole(_matching)),
    **dict.fromkeys(("calculated", "calculatedsimple"), _whole(calculated.number_question)),
    **dict.fromkeys(("gapselect", "ddwtos"), _missing_words),
    **dict.fromkeys(("cloze", "multianswer"), embedded),
    "calculatedmulti": _whole(calculated.choice_question),
    "truefalse": _whole(_truefalse),
    "shortanswer": _whole(_shortanswer),
    "numerical": _whole(_numerical),
    "ordering": _whole(_ordering),
    "essay": _whole(_essay),
}
