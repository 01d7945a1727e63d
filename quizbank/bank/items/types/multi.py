"""Any number of right options."""

from quizbank.bank.findings import Finding
from quizbank.bank.items.types import Part, require_distinct
from quizbank.bank.items.variables import Spec, Variables
from quizbank.model import answer_keys
from quizbank.model.items import Option, Pick


def build(question: Spec, variables: Variables) -> list[Part]:
    return [Part(Pick(shuffled_options(question, variables), many=True))]


def shuffled_options(question: Spec, variables: Variables) -> tuple[Option, ...]:
    options = [
        Option(
            variables.text(option["text"]),
            variables.holds(option.get("correct", False), ("options", index, "correct")),
            variables.text(option.get("feedback")),
            option.get("pin", False),
        )
        for index, option in enumerate(question["options"])
    ]
    if not any(option.correct for option in options):
        message = "No option is correct. Add `correct: true` to the right one."
        raise Finding(("options",), "no-correct-option", message, on_key=True)
    require_distinct((option.text for option in options), ("options",))

    free = iter(variables.shuffled([option for option in options if not option.pinned]))
    return tuple([option if option.pinned else next(free) for option in options])


def written_keys(question: Spec, variables: Variables) -> dict[str, str]:
    options = (
        (variables.text(option["text"]), option.get("correct", False)) for option in question["options"]
    )
    return {"": answer_keys.of_options(options)}
