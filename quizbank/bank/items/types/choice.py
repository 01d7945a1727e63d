"""One right option."""

from quizbank.bank.findings import Finding
from quizbank.bank.items.types import Part
from quizbank.bank.items.types.multi import shuffled_options, written_keys
from quizbank.bank.items.variables import Spec, Variables
from quizbank.model.items import Pick

__all__ = ["build", "written_keys"]


def build(question: Spec, variables: Variables) -> list[Part]:
    options = shuffled_options(question, variables)
    if sum(option.correct for option in options) > 1:
        message = "A `choice` has one correct option, and this has more. Keep one, or use `type: multi`."
        raise Finding(("options",), "several-correct-options", message, on_key=True)
    return [Part(Pick(options))]
