"""From a question and a seed to items. Variables, shuffling and gaps end here."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from quizbank.bank.findings import Finding
from quizbank.bank.items.formulas import constant, variable_name
from quizbank.bank.items.types import Part, question_type
from quizbank.bank.items.variables import Spec, Variables, listed
from quizbank.model.items import Item

MAX_DRAWS = 1000
CHECKED_SEED = 0


def build_items(question: Spec, language: str, seed: int) -> list[Item]:
    """The question must have passed its checks, and be complete in `language`."""
    try:
        parts, values = first_valid_draw(question, [language], seed)
    except Finding:
        # Good draws may be rare, but loading has shown that this seed has one.
        parts, values = first_valid_draw(question, [language], CHECKED_SEED)
    items = []
    for part in parts[language]:
        variables = Variables(language, values, seed).with_answer(part.answer)
        items.append(
            Item(
                key=question["id"] + part.suffix,
                seed=seed,
                language=language,
                prompt=part.prompt or variables.text(question["prompt"]),
                shape=part.shape,
                solved_prompt=part.solved_prompt,
                context=variables.text(question.get("context")),
                hint=variables.text(question.get("hint")),
                explanation=variables.text(question.get("explanation")),
            )
        )
    return items


def first_valid_draw(
    question: Spec, languages: Sequence[str], seed: int
) -> tuple[dict[str, list[Part]], dict[str, Any]]:
    """The first draw from `seed` that can be asked in all of `languages`."""
    build_parts = question_type(question["type"]).build
    is_random = any(isinstance(variable, dict) for variable in question.get("vars", {}).values())
    random = Random(seed) if is_random else None
    failures: list[Finding] = []
    for _ in range(MAX_DRAWS if is_random else 1):
        try:
            values = _values(question, random)
            worked_out: dict[object, Any] = {}
            return {
                tag: build_parts(question, Variables(tag, values, seed, worked_out)) for tag in languages
            }, values
        except Finding as failure:
            failures.append(failure)
    # The draw that came furthest says most about what is wrong.
    failure_to_show = min(
        failures, key=lambda found: (found.rule == "no-valid-draw", found.rule == "bad-formula")
    )
    if is_random and failure_to_show.rule != "bad-gap":
        raise replace(
            failure_to_show, message=f"None of {MAX_DRAWS:,} draws works. {failure_to_show.message}"
        )
    raise failure_to_show


def value_count(variable: Spec) -> int:
    if "choose" in variable:
        return len(variable["choose"])
    return (
        int((constant(variable["max"]) - constant(variable["min"])) // constant(variable.get("step", 1))) + 1
    )


def nth_value(variable: Spec, position: int) -> Any:
    if "choose" in variable:
        return constant(variable["choose"][position])
    return constant(variable["min"]) + constant(variable.get("step", 1)) * position


def fill_values(question: Spec, values: dict[str, Any], random: Random | None) -> None:
    """Sets the variables in order. Without `random`, those that are drawn must be in `values` already."""
    variables = Variables("", values, 0)
    for name, variable in question.get("vars", {}).items():
        if not isinstance(variable, dict):
            values[variable_name(name)] = variables.evaluate(variable, ("vars", name))
        elif random:
            values[variable_name(name)] = nth_value(variable, random.randrange(value_count(variable)))


def _values(question: Spec, random: Random | None) -> dict[str, Any]:
    values: dict[str, Any] = {}
    fill_values(question, values, random)
    variables = Variables("", values, 0)
    for index, condition in enumerate(listed(question.get("require", []))):
        if not variables.holds(condition, ("require", index)):
            message = f"`{condition}` does not hold. Loosen it, or change the variables."
            raise Finding(("require", index), "no-valid-draw", message)
    return values


def written_keys(question: Spec, language: str) -> dict[str, str]:
    """The fingerprint of each item's key in one language, by the item's suffix."""
    keys: dict[str, str] = question_type(question["type"]).written_keys(question, Variables(language, {}, 0))
    return keys
