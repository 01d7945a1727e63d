"""Things to pair with choices."""

from quizbank.bank.hand import Hand, Spec
from quizbank.bank.types import Part, require_distinct
from quizbank.model import answer_keys
from quizbank.model.items import Pair


def deal(question: Spec, hand: Hand) -> list[Part]:
    lefts = [hand.text(pair["left"]) for pair in question["pairs"]]
    rights = [hand.text(pair["right"]).strip() for pair in question["pairs"]]
    require_distinct(lefts, ("pairs",))
    extras = [hand.text(extra).strip() for extra in question.get("extras", [])]
    choices = hand.shuffled(list(dict.fromkeys(rights + extras)))
    return [Part(Pair(tuple(choices), tuple(map(choices.index, rights)), tuple(lefts)))]


def written_keys(question: Spec, hand: Hand) -> dict[str, str]:
    pairs = ((hand.text(pair["left"]), hand.text(pair["right"])) for pair in question["pairs"])
    return {"": answer_keys.of_pairs(pairs)}
