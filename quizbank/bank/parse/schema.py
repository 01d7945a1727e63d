"""Checking a document against its JSON Schema, which alone states the files' structure."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from quizbank.bank.findings import Finding, Route, closest, did_you_mean
from quizbank.bank.parse.document import Document
from quizbank.system.folders import bundled

SchemaName = Literal["bank", "topic"]


@cache
def schema(name: SchemaName) -> dict[str, Any]:
    loaded: dict[str, Any] = json.loads((bundled("schemas") / f"{name}.schema.json").read_bytes())
    return loaded


# Two validators of one schema: the first is a hundred times faster, and the second tells more.
@cache
def _fast_validator(name: SchemaName) -> Any:
    import jsonschema_rs

    return jsonschema_rs.Draft202012Validator(schema(name))


def _errors(document: Document, name: SchemaName) -> list[Any]:
    import jsonschema

    return list(jsonschema.Draft202012Validator(schema(name)).iter_errors(document.root))


def is_valid(document: Document, name: SchemaName) -> bool:
    return bool(_fast_validator(name).is_valid(document.root))


def fix_keys(document: Document, name: SchemaName) -> Iterator[Finding]:
    """Report unknown keys, and correct or drop them so that the checks after this see no echo of them."""
    while unknown := [
        (tuple(error.absolute_path), error.instance, key, list(error.schema["properties"]))
        for error in _errors(document, name)
        if error.validator == "additionalProperties"
        for key in error.instance
        if key not in error.schema["properties"]
    ]:
        for route, mapping, key, known in unknown:
            unused = [other for other in known if other not in mapping]
            advice = did_you_mean(key, unused, f"The keys here are {', '.join(known)}.")
            place = document.place((*route, key), on_key=True)
            yield Finding((*route, key), "unknown-key", f"Unknown key `{key}`. {advice}", place=place)
            if meant := closest(key, unused):
                document.rename(mapping, key, meant)
            else:
                del mapping[key]


def violations(document: Document, name: SchemaName) -> Iterator[Finding]:
    for error in _errors(document, name):
        yield from _explained(error, tuple(error.absolute_path))


def _explained(error: Any, route: Route) -> Iterator[Finding]:
    value, wanted = error.instance, error.schema.get("title", "something else")
    names = [step for step in route if isinstance(step, str)]
    subject = f"`{names[-1]}`" if names else "The file"
    subject = f"This entry of {subject}" if route and isinstance(route[-1], int) else subject

    if error.validator == "required":
        if isinstance(value, dict):
            for key in [key for key in error.validator_value if key not in value]:
                yield Finding(route, "missing-key", f"`{key}` is missing here. Add it.")
    elif error.validator == "enum":
        advice = did_you_mean(
            str(value), error.validator_value, f"Use one of {', '.join(error.validator_value)}."
        )
        rule = "unknown-type" if names[-1] == "type" else "bad-figure"
        yield Finding(route, rule, f"Unknown {names[-1]} `{value}`. {advice}")
    elif "propertyNames" in error.absolute_schema_path:
        yield Finding(
            (*route, value), "bad-key", f"`{value}` cannot be a key here. Write {wanted}.", on_key=True
        )
    elif value in ("", [], {}):
        yield Finding(route, "empty-value", f"{subject} is empty. Write {wanted}.", on_key=True)
    elif error.validator == "uniqueItems":
        yield Finding(route, "bad-value", f"{subject} lists the same value twice. Remove one.")
    else:
        message = f"{subject} must be {wanted}."
        if isinstance(value, dict | list) and wanted.startswith("text"):
            message += " If it is text that starts with a bracket or holds `: `, put it in single quotes."
        elif isinstance(value, dict) and wanted.startswith("a list"):
            message += " To translate it, give each entry its own map of languages."
        yield Finding(route, "bad-value", message)
