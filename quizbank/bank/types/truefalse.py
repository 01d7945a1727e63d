"""A statement to judge."""

from quizbank.bank.hand import Hand, Spec
from quizbank.bank.types import Part
from quizbank.model import answer_keys
from quizbank.model.items import Option, Pick
from quizbank.text.translations import say


def deal(question: Spec, hand: Hand) -> list[Part]:
    true = Option(say(hand.language, "True"), question["answer"], pinned=True)
    false = Option(say(hand.language, "False"), not question["answer"], pinned=True)
    return [Part(Pick((true, false)))]


def written_keys(question: Spec, hand: Hand) -> dict[str, str]:
    return {"": answer_keys.of_accepted([str(question["answer"])])}
