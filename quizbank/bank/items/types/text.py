"""A word or a phrase to type."""

from typing import Any

from quizbank.bank.findings import Finding
from quizbank.bank.items.types import Part
from quizbank.bank.items.variables import Spec, Variables, listed
from quizbank.model import answer_keys
from quizbank.model.items import Blank, Mistake, TextKey, Type
from quizbank.model.typed_text import same_as
from quizbank.text.likeness import Likeness
from quizbank.text.regions import code_span, escape_markdown

SHOWS_ANSWER = True


def build(question: Spec, variables: Variables) -> list[Part]:
    exact = question.get("exact", False)

    def blank(answers: Any) -> Blank:
        # Exact answers are code, where numbers are never localised: the last spelling.
        spellings = (
            variables.spellings(answer)[-1 if exact else 0 :] for answer in listed(variables.local(answers))
        )
        return Blank(tuple(spelling.strip() for group in spellings for spelling in group), exact)

    right = blank(question["answers"])
    solution = (code_span if exact else escape_markdown)(right.spellings[0])
    key = TextKey((right,))

    variables = variables.with_answer(right.spellings[0])
    mistakes = []
    for index, mistake in enumerate(question.get("mistakes", [])):
        wrong = blank(mistake["answer"])
        for spelling in wrong.spellings:
            if same_as(right, spelling, variables.language) is Likeness.RIGHT:
                message = f"The mistake `{spelling}` would be graded right. Change or remove it."
                raise Finding(("mistakes", index, "answer"), "mistake-is-right", message)
        mistakes.append(Mistake(TextKey((wrong,)), variables.text(mistake["feedback"])))
    return [Part(Type(key, solution, tuple(mistakes)), answer=right.spellings[0])]


def written_keys(question: Spec, variables: Variables) -> dict[str, str]:
    answers = listed(variables.local(question["answers"]))
    return {"": answer_keys.of_accepted(answers, exact=question.get("exact", False))}
