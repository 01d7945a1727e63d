"""From a question and a seed to items. Variables, shuffling and gaps end here."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from quizbank.bank.findings import Finding
from quizbank.bank.items.formulas import constant, variable_name
from quizbank.bank.items.types import Part, question_type
from quizbank.bank.items.variables import Spec, Variables, is_drawn, listed, precision_of, precisions_in
from quizbank.model import answer_keys
from quizbank.model.items import Item

MAX_DRAWS = 1000
CHECKED_SEED = 0
_CONTEXTS = ("context", "own_context")


def build_items(
    question: Spec, language: str, seed: int, together: Sequence[Spec] = (), source: str = ""
) -> list[Item]:
    """The question must have passed its checks, and be complete in `language`."""
    try:
        parts, values = first_valid_draw(question, [language], seed, together, source)
    except Finding:
        # Good draws may be rare, but loading has shown that this seed has one.
        try:
            parts, values = first_valid_draw(question, [language], CHECKED_SEED, together, source)
        except Finding:
            parts, values = first_valid_draw(question, [language], CHECKED_SEED)
    items = []
    for part in parts[language]:
        variables = Variables(language, values, seed, {}, precisions_in(question)).with_answer(part.answer)
        item = Item(
            key=question["id"] + part.suffix,
            seed=seed,
            language=language,
            prompt=part.prompt or variables.text(question["prompt"]),
            shape=part.shape,
            solved_prompt=part.solved_prompt,
            context="\n\n".join(variables.text(question[key]) for key in _CONTEXTS if key in question),
            points=question.get("points", 1),
            hint=variables.text(question.get("hint")),
            explanation=variables.text(question.get("explanation")),
        )
        if "figures" in question:
            from quizbank.bank.items.figures import with_figures

            item = with_figures(item, question, variables)
        items.append(item)
    return items


def first_valid_draw(
    question: Spec, languages: Sequence[str], seed: int, together: Sequence[Spec] = (), source: str = ""
) -> tuple[dict[str, list[Part]], dict[str, Any]]:
    """The first draw from `seed` that can be asked in all of `languages`.

    It must also suit the parts that it is `together` with, in the `source` language, so that all get it.
    """
    is_random = any(map(_has_random_variables, together or [question]))
    random = Random(seed) if is_random else None
    failures: list[Finding] = []
    for _ in range(MAX_DRAWS if is_random else 1):
        try:
            values = _values(question, _common_draw(together, source, seed, random) if together else random)
            return _built(question, languages, values, seed), values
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


def _built(
    question: Spec, languages: Sequence[str], values: dict[str, Any], seed: int
) -> dict[str, list[Part]]:
    """Raises unless the question can be asked with these values, and its figures drawn."""
    build, precisions = question_type(question["type"]).build, precisions_in(question)
    if "figures" in question:
        from quizbank.bank.items.figures import drawn_figure, shown_ids

        variables = Variables(languages[0], values, seed, {}, precisions)
        for name in shown_ids(question):
            drawn_figure(question, name, variables)
    worked_out: dict[object, Any] = {}
    return {tag: build(question, Variables(tag, values, seed, worked_out, precisions)) for tag in languages}


def _has_random_variables(question: Spec) -> bool:
    return any(map(is_drawn, question.get("vars", {}).values()))


def _common_draw(parts: Sequence[Spec], language: str, seed: int, random: Random | None) -> Random | None:
    """Gives each part the same shared values, since those come first. Raises unless they suit all."""
    if not random:
        return None
    start = random.getrandbits(32)
    for part in parts:
        _built(part, [language], _values(part, Random(start)), seed)
    return Random(start)


def value_count(variable: Spec) -> int:
    if "choose" in variable:
        return len(variable["choose"])
    return (
        int((constant(variable["max"]) - constant(variable["min"])) // constant(variable.get("step", 1))) + 1
    )


def nth_value(variable: Spec, position: int) -> Any:
    if "choose" in variable:
        value = constant(variable["choose"][position])
    else:
        value = constant(variable["min"]) + constant(variable.get("step", 1)) * position
    return precision.round(value) if (precision := precision_of(variable)) else value


def fill_values(question: Spec, values: dict[str, Any], random: Random | None) -> None:
    """Sets the variables in order. Without `random`, those that are drawn must be in `values` already."""
    variables = Variables("", values, 0)
    for name, variable in question.get("vars", {}).items():
        if not is_drawn(variable):
            values[variable_name(name)] = variables.computed(name, variable)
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


def forms_of(question: Spec) -> list[Spec]:
    return [question, *question.get("forms", ())]


def form_keys(question: Spec, form: int, languages: Sequence[str], source: str) -> dict[str, str]:
    """As `written_keys`, for one form in some `languages`."""
    forms = forms_of(question)
    spec, keys = forms[form - 1], {tag: written_keys(forms[form - 1], tag) for tag in languages}
    joined = {
        suffix: answer_keys.joined({tag: keys[tag][suffix] for tag in languages})
        for suffix in keys[languages[0]]
    }
    if len(forms) == 1:
        return joined
    texts = (spec.get(key, "") for key in (*_CONTEXTS, "prompt"))
    asked = " ".join(text if isinstance(text, str) else text[source] for text in texts)
    return {suffix: answer_keys.of_form(form, len(forms), asked, key) for suffix, key in joined.items()}
