"""Reading YAML from the C parser's events. Every scalar stays the string that was typed."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from quizbank.bank.findings import Finding, Route
from quizbank.bank.parse import yaml_errors
from quizbank.bank.parse.document import Document, decoded, place_of

MAX_ALIASED_SIZE = 50_000_000  # Characters, plus _VALUE_SIZE for each value.
_VALUE_SIZE = 50


def load(content: bytes) -> Document:
    """Raises a Finding if the file cannot be read as YAML at all."""
    try:
        document = Document(decoded(content))
    except UnicodeDecodeError as error:
        raise yaml_errors.undecodable(error) from error
    try:
        _Builder(document).build()
    except yaml.YAMLError as error:
        raise yaml_errors.explained(error, document) from error
    if document.root in (None, ""):
        raise Finding((), "empty-file", "The file is empty. Write its contents, or delete it.")
    return document


def top_level_keys(text: str) -> Iterator[str]:
    """Reads only as far as it is asked to, and raises a Finding on reaching a fault."""
    depth, is_key = 0, True
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            if depth == 0 and isinstance(event, yaml.SequenceStartEvent):
                return
            if depth == 1 and isinstance(event, yaml.NodeEvent):
                if is_key and isinstance(event, yaml.ScalarEvent):
                    yield event.value
                is_key = not is_key
            if isinstance(event, yaml.CollectionStartEvent):
                if (depth := depth + 1) > yaml_errors.MAX_DEPTH:
                    raise yaml_errors.too_deep(place_of(event.start_mark))
            elif isinstance(event, yaml.CollectionEndEvent):
                depth -= 1
    except yaml.YAMLError as error:
        raise yaml_errors.explained(error, Document(text)) from error


@dataclass(slots=True)
class _Open:
    """A dict or list that is being filled."""

    value: Any
    start: Any
    events: dict[str | int, tuple[Any, Any]]
    key: Any = None  # The event of a key that awaits its value.
    size: int = 0  # Of the contents, with aliases expanded.
    height: int = 0
    has_duplicate: bool = False


def _refusal(event: Any, rule: str, message: str) -> Finding:
    return Finding((), rule, message, place=place_of(event.start_mark))


class _Builder:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._stack = [_Open([], None, {})]
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._aliased_size = 0

    def build(self) -> None:
        stack, next_event = self._stack, yaml.CBaseLoader(self._document.text).get_event
        event: Any
        value: Any
        while (kind := type(event := next_event())) is not yaml.StreamEndEvent:
            if kind is yaml.ScalarEvent:
                value = event.value
                if not value.isascii():
                    value = event.value = unicodedata.normalize("NFC", value)
                size, height = _VALUE_SIZE + len(value), 0
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._check_depth(event, 1)
                stack.append(_Open({} if kind is yaml.MappingStartEvent else [], event, {}))
                continue
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                done = stack.pop()
                self._close(done)
                event, value, size, height = done.start, done.value, _VALUE_SIZE + done.size, done.height + 1
            elif kind is yaml.AliasEvent:
                value, size, height = self._resolve(event)
            else:
                continue

            if kind is not yaml.AliasEvent and (event.anchor or event.tag):
                self._note_properties(event, (value, size, height))
            parent = stack[-1]
            parent.size += size
            if height > parent.height:
                parent.height = height
            if type(parent.value) is list:
                parent.events[len(parent.value)] = (event, event)
                parent.value.append(value)
            elif parent.key is not None:
                self._set(parent, event, value)
            elif kind is yaml.ScalarEvent:
                parent.key = event
            else:
                message = "Text that starts with `{{`, `[` or `*` must be quoted. Put it in single quotes."
                raise _refusal(parent.start if parent.start.flow_style else event, "syntax", message)

        roots = [index for index, root in enumerate(stack[0].value) if root != ""]
        if len(roots) > 1:
            message = (
                "A second YAML document starts here. Remove the `---`, or move the rest to its own file."
            )
            raise _refusal(stack[0].events[roots[1]][0], "second-document", message)
        self._document.root = stack[0].value[roots[0]] if roots else None

    def _set(self, parent: _Open, event: Any, value: Any) -> None:
        key_event, parent.key = parent.key, None
        key = key_event.value
        if not key.isascii():
            key = self._visible_key(key_event)
        if (
            value == ""
            and parent.start.flow_style
            and yaml_errors.follows_comma(key_event, event, self._document)
        ):
            self._report(key_event, "comma-in-text", yaml_errors.comma_in_map(key))
        elif key in parent.value and parent.has_duplicate:
            pass  # After a missing dash, every key comes again.
        elif key in parent.value:
            parent.has_duplicate = True
            first_line = place_of(parent.events[key][0].start_mark)[0]
            message = f"`{key}` is already given on line {first_line}. Remove one, or add a missing dash."
            self._report(key_event, "duplicate-key", message)
        else:
            parent.value[key] = value
            parent.events[key] = (key_event, event)

    def _visible_key(self, event: Any) -> str:
        key: str = event.value
        if key[0].isspace():
            raise yaml_errors.bad_indentation(
                self._document, event.start_mark.line + 1, event.start_mark.column
            )
        # Joiners are part of Persian and Indic spelling.
        hidden = [c for c in key if unicodedata.category(c) == "Cf" and c not in "\u200c\u200d"]
        if hidden := hidden or [char for char in key[-1] if char.isspace()]:
            message = f"This key holds {yaml_errors.named(hidden[0])}. Delete it."
            self._report(event, "invisible-character", message).fix = yaml_errors.without(
                hidden, event, self._document
            )
        return "".join(char for char in key if char not in hidden)

    def _close(self, done: _Open) -> None:
        self._document.events[id(done.value)] = done.events
        if type(done.value) is list:
            # A figure's point needs two numbers, so `[[1,5], [2,5,A]]` can be read only one way.
            is_point = type(self._stack[-1].value) is list and len(self._stack) > 1
            is_point = is_point and not any(str(name)[:1].isdigit() for name in done.value[2:])
            if (
                done.start.flow_style
                and not is_point
                and (split := yaml_errors.split_number([e for e, _ in done.events.values()]))
            ):
                self._report(split[0], "comma-in-text", yaml_errors.comma_in_list(*(e.value for e in split)))
        elif "<<" in done.value:
            merged = done.value.pop("<<")
            for source in merged if isinstance(merged, list) else [merged]:
                if not isinstance(source, dict):
                    raise _refusal(
                        done.events["<<"][0], "syntax", "`<<` merges maps. Give it an alias of one."
                    )
                for key in [key for key in source if key not in done.value]:
                    done.value[key], done.events[key] = source[key], self._document.events[id(source)][key]

    def _note_properties(self, event: Any, anchored: tuple[Any, int, int]) -> None:
        if event.anchor:
            self._anchors[event.anchor] = anchored
            self._document.unused_anchors[event.anchor] = event
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:str"):
            self._report(
                event, "syntax", "Text that starts with `!` must be quoted. Put it in single quotes."
            )

    def _resolve(self, alias: Any) -> tuple[Any, int, int]:
        if alias.anchor not in self._anchors:
            message = (
                f"No anchor `&{alias.anchor}` is complete before here. If this is text, put it in quotes."
            )
            raise _refusal(alias, "syntax", message)
        value, size, height = self._anchors[alias.anchor]
        self._document.unused_anchors.pop(alias.anchor, None)
        self._check_depth(alias, height)
        self._aliased_size += size
        if self._aliased_size > MAX_ALIASED_SIZE:
            message = f"Aliases expand past the limit of {MAX_ALIASED_SIZE:,} characters. Use fewer of them."
            raise _refusal(alias, "too-large", message)
        return self._document.copy_of(value), size, height

    def _check_depth(self, event: Any, height: int) -> None:
        if len(self._stack) - 1 + height > yaml_errors.MAX_DEPTH:
            raise yaml_errors.too_deep(place_of(event.start_mark))

    def _report(self, event: Any, rule: str, message: str) -> Finding:
        route: Route = tuple(
            len(level.value) if type(level.value) is list else getattr(level.key, "value", "")
            for level in self._stack[1:]
        )
        self._document.findings.append(Finding(route, rule, message, place=place_of(event.start_mark)))
        return self._document.findings[-1]
