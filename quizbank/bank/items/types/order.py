"""Steps to put in order."""

from itertools import count

from quizbank.bank.items.types import Part, require_distinct
from quizbank.bank.items.variables import Spec, Variables
from quizbank.model import answer_keys
from quizbank.model.items import Pair


def build(question: Spec, variables: Variables) -> list[Part]:
    steps = [variables.text(step) for step in question["steps"]]
    require_distinct(steps, ("steps",))
    shuffles = (variables.shuffled(steps, attempt) for attempt in count())
    # Two steps may come up solved, or else the answer would always be to swap them.
    shown = next(shown for shown in shuffles if shown != steps or len(steps) == 2)
    return [Part(Pair(tuple(shown), tuple(map(shown.index, steps))))]


def written_keys(question: Spec, variables: Variables) -> dict[str, str]:
    return {"": answer_keys.of_steps(map(variables.text, question["steps"]))}
