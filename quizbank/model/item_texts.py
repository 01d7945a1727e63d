"""Changing every text of an item."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

_Value = TypeVar("_Value")


def with_texts(value: _Value, change: Callable[[str], str]) -> _Value:
    """`value` is an item, any part of one, or a text. What does not change stays the same object."""

    def changed(part: Any) -> Any:
        if isinstance(part, str):
            return change(part)
        if isinstance(part, tuple):
            inner = tuple(map(changed, part))
            return part if all(new is old for new, old in zip(inner, part, strict=True)) else inner
        if is_dataclass(part) and not isinstance(part, type):
            before = ((field.name, getattr(part, field.name)) for field in fields(part))
            after = {name: new for name, old in before if (new := changed(old)) is not old}
            return replace(part, **after) if after else part
        return part

    result: _Value = changed(value)
    return result
