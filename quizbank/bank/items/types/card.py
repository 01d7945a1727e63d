"""A flash card, which students grade themselves."""

from quizbank.bank.items.types import Part
from quizbank.bank.items.variables import Spec, Variables
from quizbank.model import answer_keys
from quizbank.model.items import Reveal


def build(question: Spec, variables: Variables) -> list[Part]:
    return [Part(Reveal(variables.text(question["answer"])))]


def written_keys(question: Spec, variables: Variables) -> dict[str, str]:
    return {"": answer_keys.of_accepted([variables.text(question["answer"])])}
