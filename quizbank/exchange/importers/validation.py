"""Putting a converted question to the bank's own checks, and fixing it where no key changes."""

from collections.abc import Sequence

from quizbank.bank.findings import Finding
from quizbank.bank.items.variables import Spec
from quizbank.bank.parse import schema
from quizbank.bank.parse.checks import check_question, complete_languages
from quizbank.bank.parse.document import Document
from quizbank.bank.parse.fields import Field, typed_fields
from quizbank.exchange.importers.skip import Skip
from quizbank.exchange.importers.text_converter import TextConverter

MAX_ENTRIES = 200  # Of one question's options, pairs, steps or answers.
_TOO_LITTLE = {
    "prompt": "The question is empty.",
    "answer": "The answer is empty.",
    "answers": "It has no right answer that can be typed.",
    "options": "It has fewer than two options.",
    "pairs": "It has fewer than two pairs.",
    "steps": "It has fewer than two steps.",
}


def validated(question: Spec, conversion: TextConverter, languages: Sequence[str]) -> Spec:
    """The question without its empty keys, once it has no errors. Raises Skip if it cannot be fixed."""
    kept: Spec = {"id": "unnamed"}
    for key, value in question.items():
        if type(value) is list and len(value) > MAX_ENTRIES:
            raise Skip(f"It is past the limit of {MAX_ENTRIES} {key}.")
        if value or key in _TOO_LITTLE or value == 0:
            kept[key] = value
    while fault := _first_fault(kept, languages):
        conversion.remark(_fix(kept, fault))
    return kept


def _first_fault(question: Spec, languages: Sequence[str]) -> Finding | None:
    document = Document("", {"questions": [question]})
    if not schema.is_valid(document, "topic"):
        fault = min(schema.violations(document, "topic"), key=lambda fault: "prompt" not in fault.route)
        raise Skip(_TOO_LITTLE.get(str(fault.route[-1])) or _cause(fault))
    fields = []
    # The checks read the fields only for formulas and translations, and listing them is slow.
    if len(languages) > 1 or "vars" in question or question["type"] == "number":
        fields = [Field(route[2:], kind, value) for route, kind, value in typed_fields(document, "topic")]
    if (complete := complete_languages(fields, languages))[:1] != [languages[0]]:
        raise Skip(f"One of its cells is empty in `{languages[0]}`, the first language.")
    faults, _ = check_question(question, fields, complete)
    return faults[0] if faults else None


def _fix(question: Spec, fault: Finding) -> str:
    match fault.rule, fault.route:
        case "mistake-is-right", ("mistakes", int(index), *_):
            dropped = question["mistakes"].pop(index)["answer"]
            if not question["mistakes"]:
                del question["mistakes"]
            return (
                f"The feedback on the wrong answer `{dropped}` is left out, since that answer is right here."
            )
        case "duplicate-option", ("options" | "pairs" as key, *_):
            entries = question[key]
            # Only a true repeat can go: were one right and one wrong, the key would be a guess.
            keys = [{k: v for k, v in entry.items() if k not in ("feedback", "pin")} for entry in entries]
            if repeats := [index for index, entry in enumerate(keys) if entry in keys[:index]]:
                question[key] = [entry for index, entry in enumerate(entries) if index not in repeats]
                return f"One of its {key} is given twice, and is kept once."
    raise Skip(_cause(fault))


def _cause(fault: Finding) -> str:
    """A finding ends with advice on editing YAML, of which there is none yet."""
    return (fault.message.rpartition(". ")[0] or fault.message.removesuffix(".")) + "."
