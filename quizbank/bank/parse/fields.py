"""One walk, led by the schema, that types a document's scalars and lists its texts and formulas."""

import re
from collections import defaultdict
from functools import cache, cached_property, reduce
from operator import getitem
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


class _Plan:
    """What the parts of the schema that apply to one value say of it. Lazy, since the schema is recursive."""

    def __init__(self, parts: list[Any], root: dict[str, Any]) -> None:
        self._root, self._parts = root, [each for part in parts for each in _with_references(part, root)]
        self.kind: str | None = self._first("contentMediaType")
        types = self._first("type") or []
        self.types: list[str] = [types] if isinstance(types, str) else types
        self.takes_any_word = "string" in self.types and not self.kind and not self._first("pattern")

    @cached_property
    def keys(self) -> dict[str, "_Plan"]:
        found = defaultdict(list)
        for part in self._parts:
            for key, inner in part.get("properties", {}).items():
                found[key].append(inner)
        return {key: _Plan(inners, self._root) for key, inners in found.items()}

    @cached_property
    def rest(self) -> "_Plan | None":
        """For other keys, and for a list's entries."""
        inners = [
            inner for part in self._parts if (inner := part.get("items") or part.get("additionalProperties"))
        ]
        return _Plan(inners, self._root) if inners else None

    @cached_property
    def entries(self) -> dict[int, "_Plan"]:
        """For a list whose entries mean different things."""
        return {at: _Plan([inner], self._root) for at, inner in enumerate(self._first("prefixItems") or ())}

    @cached_property
    def keys_by_type(self) -> dict[str, dict[str, "_Plan"]]:
        return {
            name: _Plan([*self._parts, case["then"]], self._root).keys
            for part in self._parts
            for case in part.get("allOf", [])
            for name in case["if"]["properties"]["type"]["enum"]
        }

    def _first(self, keyword: str) -> Any:
        return next((part[keyword] for part in self._parts if keyword in part), None)


def _with_references(part: Any, root: dict[str, Any]) -> list[dict[str, Any]]:
    if not isinstance(part, dict):
        return []
    if "$ref" not in part:
        return [part]
    own = {keyword: value for keyword, value in part.items() if keyword != "$ref"}
    return [own, *_with_references(reduce(getitem, part["$ref"].split("/")[1:], root), root)]


def typed_fields(document: Document, name: SchemaName) -> list[Field]:
    """Turns strings into numbers and booleans in place, only where the schema asks for them."""
    fields: list[Field] = []
    _walk(document.root, _root_plan(name), (), fields, document)
    return fields


@cache
def _root_plan(name: SchemaName) -> _Plan:
    return _Plan([schema(name)], schema(name))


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
    elif isinstance(value, list):
        for index, entry in enumerate(value):
            if inner := plan.entries.get(index, plan.rest):
                value[index] = _walk(entry, inner, (*route, index), fields, document)
    return value
