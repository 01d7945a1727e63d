"""A flash card, which students grade themselves."""

from quizbank.bank.hand import Hand, Spec
from quizbank.bank.types import Part
from quizbank.model.items import Reveal


def deal(question: Spec, hand: Hand) -> list[Part]:
    return [Part(Reveal(hand.text(question["answer"])))]
