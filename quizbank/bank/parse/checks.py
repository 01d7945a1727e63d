"""The faults of one question that a schema cannot see."""

import keyword
import re
from collections.abc import Iterator, Sequence

from quizbank.bank.findings import Finding, Route, did_you_mean
from quizbank.bank.items.build import CHECKED_SEED, first_valid_draw
from quizbank.bank.items.formulas import FormulaError, names_in, variable_name
from quizbank.bank.items.types import Part, question_type
from quizbank.bank.items.variables import PLACEHOLDER, Spec, precision_of
from quizbank.bank.parse.fields import FORMULA, Field

_NEVER_WITH_ANSWER = {"answers", "answer", "unit"}


def complete_languages(fields: Sequence[Field], languages: Sequence[str]) -> list[str]:
    maps = [field.value for field in fields if field.kind != FORMULA and isinstance(field.value, dict)]
    return [language for language in languages if all(language in texts for texts in maps)]


def check_question(
    question: Spec, fields: Sequence[Field], languages: Sequence[str]
) -> tuple[list[Finding], dict[str, list[Part]]]:
    """The faults, and one draw in each language. Routes start at the question."""
    for name in filter(_is_unusable, question.get("vars", ())):
        # Until it is renamed, a formula with it could only give the same fault in other words.
        in_use = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
        fields = [field for field in fields if not (field.kind == FORMULA and in_use.search(field.value))]
    figure_faults: list[Finding] = []
    if "figures" in question:
        from quizbank.bank.parse.figures import question_faults

        figure_faults += question_faults(question, fields)
        fields = [field for field in fields if field.route[0] != "figures"]
    faults = [*_bad_variables(question), *_bad_formulas(question, fields), *_bad_names(question, fields)]
    if faults := faults + figure_faults:
        return faults, {}
    try:
        parts, _ = first_valid_draw(question, languages, CHECKED_SEED)
    except Finding as fault:
        return [fault], {}
    suffixes = {language: [part.suffix for part in parts[language]] for language in languages}
    source = suffixes[languages[0]]
    for language, own in suffixes.items():
        if own != source:
            wanted = ", ".join(suffix[1:] for suffix in source)
            message = f"The gaps in `{language}` differ from those in `{languages[0]}`. Number them {wanted}."
            faults.append(Finding(("prompt", language), "bad-gap", message))
    return faults, parts


def _is_unusable(name: str) -> bool:
    return keyword.iskeyword(name) or not name.isidentifier() or name == "pi"


def _bad_variables(question: Spec) -> Iterator[Finding]:
    for name, variable in question.get("vars", {}).items():
        if _is_unusable(name):
            message = f"A formula cannot use the name `{name}`. Rename the variable."
            yield Finding(("vars", name), "bad-variable", message, on_key=True)
        elif isinstance(variable, dict) and "min" in variable and variable["min"] > variable["max"]:
            yield Finding(("vars", name, "min"), "bad-variable", "`min` is above `max`. Swap them.")
        elif precision_of(variable) and any(isinstance(each, str) for each in variable.get("choose", ())):
            message = "A word cannot be rounded. Write only numbers here, without quotes."
            yield Finding(("vars", name, "choose"), "bad-variable", message)


def _bad_formulas(question: Spec, fields: Sequence[Field]) -> Iterator[Finding]:
    declared = [variable_name(name) for name in question.get("vars", {})]
    for route, kind, source in fields:
        if kind != FORMULA:
            continue
        known = declared[: declared.index(variable_name(str(route[1])))] if route[0] == "vars" else declared
        try:
            unknown = [name for name in dict.fromkeys(names_in(source)) if name not in known]
        except FormulaError as error:
            yield Finding(route, "bad-formula", str(error))
            continue
        for name in unknown:
            if name in declared:
                yield Finding(route, "unknown-variable", f"`{name}` is used before it is set. Move it up.")
            else:
                yield _unknown(name, known, route)


def _bad_names(question: Spec, fields: Sequence[Field]) -> Iterator[Finding]:
    if not (declared := [variable_name(name) for name in question.get("vars", {})]):
        return
    shows_answer = hasattr(question_type(question["type"]), "SHOWS_ANSWER")
    for field in fields:
        has_answer = shows_answer and field.route[-1] not in _NEVER_WITH_ANSWER
        known = [*declared, "answer"] if has_answer else declared
        for route, text in field.strings():
            for name in dict.fromkeys(PLACEHOLDER.findall(text)):
                if variable_name(name) not in known:
                    yield _unknown(name, known, route)


def _unknown(name: str, known: Sequence[str], route: Route) -> Finding:
    advice = did_you_mean(name, known, "Declare it under `vars`, or correct the name.")
    return Finding(route, "unknown-variable", f"Unknown variable `{name}`. {advice}")
