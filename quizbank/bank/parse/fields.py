"""One walk, led by the schema, that types a document's scalars and lists its texts and formulas."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from quizbank.bank.findings import Route
from quizbank.bank.parse.document import Document
from quizbank.bank.parse.schema import SchemaName, schema

# The schema marks these with `contentMediaType`.
MARKDOWN, SPELLINGS, FORMULA = "text/markdown", "text/plain", "text/x-formula"

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,30}(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?")


class Field(NamedTuple):
    route: Route
    kind: str
    value: Any

    def strings(self) -> list[tuple[Route, str]]:
        """Each string of the field, through its languages and lists."""
        entries = [(self.route, self.value)]
        if isinstance(self.value, dict):
            entries = [((*self.route, language), value) for language, value in self.value.items()]
        return [
            ((*route, index) if isinstance(value, list) else route, text)
            for route, value in entries
            for index, text in enumerate(value if isinstance(value, list) else [value])
            if isinstance(text, str)
        ]


@dataclass
class _Plan:
    kind: str | None = None
    types: list[str] = field(default_factory=list)
    takes_any_word: bool = False
    keys: dict[str, "_Plan"] = field(default_factory=dict)
    rest: "_Plan | None" = None  # For other keys, and for a list's entries.
    keys_by_type: dict[str, dict[str, "_Plan"]] = field(default_factory=dict)


def typed_fields(document: Document, name: SchemaName) -> list[Field]:
    """Turns strings into numbers and booleans in place, only where the schema asks for them."""
    fields: list[Field] = []
    _walk(document.root, _root_plan(name), (), fields, document)
    return fields


@cache
def _root_plan(name: SchemaName) -> _Plan:
    return _plan(schema(name), schema(name)["$defs"])


def _plan(part: dict[str, Any], definitions: dict[str, Any]) -> _Plan:
    if "$ref" in part:
        part = definitions[part["$ref"].rpartition("/")[2]]
    types = part.get("type", [])
    plan = _Plan(part.get("contentMediaType"), [types] if isinstance(types, str) else types)
    plan.takes_any_word = "string" in plan.types and not plan.kind and "pattern" not in part
    plan.keys = {
        key: _plan(sub, definitions) for key, sub in part.get("properties", {}).items() if sub is not True
    }
    if rest := part.get("items") or part.get("additionalProperties"):
        plan.rest = _plan(rest, definitions)
    for case in part.get("allOf", []):
        for type_name in case["if"]["properties"]["type"]["enum"]:
            plan.keys_by_type[type_name] = plan.keys | _plan(case["then"], definitions).keys
    return plan


def _walk(value: Any, plan: _Plan, route: Route, fields: list[Field], document: Document) -> Any:
    if plan.kind in (MARKDOWN, SPELLINGS):
        fields.append(Field(route, plan.kind, value))
    elif isinstance(value, str):
        if "boolean" in plan.types and value.lower() in _BOOLEANS:
            return _BOOLEANS[value.lower()]
        if ("number" in plan.types or "integer" in plan.types) and _NUMBER.fullmatch(value):
            if plan.takes_any_word and getattr(document.event(route), "style", None):
                return value  # Where a word will do, `'3.10'` is one.
            return int(value) if value.lstrip("+-").isdigit() else float(value)
        if plan.kind:
            fields.append(Field(route, plan.kind, value))
    elif isinstance(value, dict):
        keys = plan.keys_by_type.get(str(value.get("type")), plan.keys)
        for key, entry in value.items():
            if inner := keys.get(key, plan.rest):
                value[key] = _walk(entry, inner, (*route, key), fields, document)
    elif isinstance(value, list) and plan.rest:
        value[:] = [
            _walk(entry, plan.rest, (*route, index), fields, document) for index, entry in enumerate(value)
        ]
    return value
