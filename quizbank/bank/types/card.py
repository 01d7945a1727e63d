"""A flash card, which students grade themselves."""

from quizbank.bank.hand import Hand, Spec
from quizbank.bank.types import Part
from quizbank.model import answer_keys
from quizbank.model.items import Reveal


def deal(question: Spec, hand: Hand) -> list[Part]:
    return [Part(Reveal(hand.text(question["answer"])))]


def written_keys(question: Spec, hand: Hand) -> dict[str, str]:
    return {"": answer_keys.of_accepted([hand.text(question["answer"])])}
