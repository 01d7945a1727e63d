"""Things to pair with choices."""

from quizbank.bank.items.types import Part, require_distinct
from quizbank.bank.items.variables import Spec, Variables
from quizbank.model import answer_keys
from quizbank.model.items import Pair


def build(question: Spec, variables: Variables) -> list[Part]:
    lefts = [variables.text(pair["left"]) for pair in question["pairs"]]
    rights = [variables.text(pair["right"]).strip() for pair in question["pairs"]]
    require_distinct(lefts, ("pairs",))
    extras = [variables.text(extra).strip() for extra in question.get("extras", [])]
    choices = variables.shuffled(list(dict.fromkeys(rights + extras)))
    return [Part(Pair(tuple(choices), tuple(map(choices.index, rights)), tuple(lefts)))]


def written_keys(question: Spec, variables: Variables) -> dict[str, str]:
    pairs = ((variables.text(pair["left"]), variables.text(pair["right"])) for pair in question["pairs"])
    return {"": answer_keys.of_pairs(pairs)}
