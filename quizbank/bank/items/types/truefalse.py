"""A statement to judge."""

from quizbank.bank.items.types import Part
from quizbank.bank.items.variables import Spec, Variables
from quizbank.model import answer_keys
from quizbank.model.items import Option, Pick
from quizbank.text.translations import say


def build(question: Spec, variables: Variables) -> list[Part]:
    true = Option(say(variables.language, "True"), question["answer"], pinned=True)
    false = Option(say(variables.language, "False"), not question["answer"], pinned=True)
    return [Part(Pick((true, false)))]


def written_keys(question: Spec, variables: Variables) -> dict[str, str]:
    return {"": answer_keys.of_accepted([str(question["answer"])])}
