"""One right option."""

from quizbank.bank.findings import Finding
from quizbank.bank.hand import Hand, Spec
from quizbank.bank.types import Part
from quizbank.bank.types.multi import shuffled_options, written_keys
from quizbank.model.items import Pick

__all__ = ["deal", "written_keys"]


def deal(question: Spec, hand: Hand) -> list[Part]:
    options = shuffled_options(question, hand)
    if sum(option.correct for option in options) > 1:
        message = "A `choice` has one correct option, and this has more. Keep one, or use `type: multi`."
        raise Finding(("options",), "several-correct-options", message, on_key=True)
    return [Part(Pick(options))]
