"""Steps to put in order."""

from quizbank.bank.hand import Hand, Spec
from quizbank.bank.types import Part, require_distinct
from quizbank.model.items import Pair


def deal(question: Spec, hand: Hand) -> list[Part]:
    steps = [hand.text(step) for step in question["steps"]]
    require_distinct(steps, ("steps",))
    shown = hand.random.sample(steps, len(steps))
    # Two steps may come up solved, or else the answer would always be to swap them.
    while shown == steps and len(steps) > 2:
        hand.random.shuffle(shown)
    return [Part(Pair(tuple(shown), tuple(map(shown.index, steps))))]
