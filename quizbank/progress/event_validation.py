"""What an event from outside must be. Whatever passes here can be replayed, shown and exported."""

import json
import re
from collections.abc import Callable
from datetime import date, datetime
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from quizbank.model.events import WHOLE_BANK, Mode, Rating, Setting
from quizbank.progress.rows import COLUMNS, GOING_BACK, OPTIONAL, EventRow, stored_detail, stored_time
from quizbank.schedule.preferences import HIGHEST_TARGET, LOWEST_TARGET

_YEARS = range(1969, 3000)  # Room for a clock that was wrong, and for a century's interval after it.
_NAME = re.compile("[^\x00-\x1f\x7f-\x9f\ud800-\udfff]{1,1000}")
_STORED_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6}Z")
_UPGRADE = "If a newer quizbank wrote it, upgrade this one"
_ABSENT = object()


class BadRecord(Exception):
    """Holds the cause. The reader knows the place."""


class FieldRule(NamedTuple):
    allows: Callable[[Any], object]
    wanted: str


def _whole(lowest: int, highest: int) -> FieldRule:
    wanted = f"a whole number from {lowest:,} to {highest:,}"
    return FieldRule(lambda value: type(value) is int and lowest <= value <= highest, wanted)


def _share(lowest: float, highest: float) -> FieldRule:
    wanted = f"a number from {lowest} to {highest}"
    return FieldRule(lambda value: type(value) in (float, int) and lowest <= value <= highest, wanted)


def _or_null(rule: FieldRule) -> FieldRule:
    allows = rule.allows
    return FieldRule(lambda value: value is None or allows(value), f"{rule.wanted}, or null")


@lru_cache(maxsize=2**12)
def _is_day(text: str) -> bool:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return False
    return day.year in _YEARS and day.isoformat() == text


def _is_texts(value: Any) -> bool:
    return type(value) is list and all(type(each) is str for each in value)


_ID = FieldRule(
    lambda value: type(value) is str and _NAME.fullmatch(value), "a name without control characters"
)
_IDS = FieldRule(lambda value: type(value) is list and all(map(_ID.allows, value)), "a list of ids")
_TEXT = FieldRule(lambda value: type(value) is str, "text")
_NOTE = FieldRule(
    lambda value: type(value) is str and not re.search("[\ud800-\udfff]", value), "Unicode text"
)
_DAY = FieldRule(lambda value: type(value) is str and _is_day(value), "a year-month-day from 1969 to 2999")
_GRADE = {"correct": FieldRule(lambda value: type(value) is bool, "true or false"), "rating": _whole(1, 4)}
_PACE = _whole(1, 10**6)

# In the order of the fields of each kind of event.
DETAILS: dict[str, dict[str, FieldRule]] = {
    "answer": {
        **_GRADE,
        "mode": FieldRule(get_args(Mode).__contains__, f"one of {', '.join(get_args(Mode))}"),
        "lang": _TEXT,
        "seed": _whole(0, 2**64),
        "response": _or_null(
            FieldRule(lambda value: type(value) is str or _is_texts(value), "text, a list of it")
        ),
        "chance": _share(0, 1),
        "duration_ms": _whole(0, 10**13),
        "predicted": _or_null(_share(0, 1)),
        "due": _or_null(_DAY),
        "key": _NOTE,
        "self_judged": _GRADE["correct"],
        "form": _whole(0, 1000),
    },
    "regrade": {"target": _ID, **_GRADE, "due": _or_null(_DAY)},
    "undo": {"target": _ID},
    **{name: {} for name in ("suspend", "unsuspend", "unflag", "reset", "unplan")},
    "flag": {"note": _NOTE},
    "target_recall": {"recall": _share(LOWEST_TARGET, HIGHEST_TARGET)},
    "allowance": {"new_per_day": _whole(0, 10**6)},
    "plan": {
        "start": _DAY,
        "exam": _DAY,
        "per_day": _PACE,
        "parts": FieldRule(_is_texts, "a list of paths"),
        "final_per_day": _or_null(_PACE),
    },
    "leave_out": {"targets": _IDS},
    "bring_back": {"target": _ID, "targets": _IDS},
}
_ABOUT_A_BANK = {*(kind.name for kind in get_args(Setting)), *GOING_BACK}
_HEAD = {"id": _ID, "at": _TEXT, "clock": _TEXT, "day": _DAY, "event": _TEXT, "bank": _ID}
_NO_ITEM = FieldRule(lambda value: value == WHOLE_BANK, "empty, since the event is about the whole bank")
_RULES = {
    kind: _HEAD | {"item": _NO_ITEM if kind in _ABOUT_A_BANK else _ID} | rules
    for kind, rules in DETAILS.items()
}


def row_from_json(text: str) -> EventRow:
    """Raises BadRecord, as does `checked_row`."""
    return _row_from(_object(text))


def checked_row(row: tuple[Any, ...]) -> EventRow:
    if len(row) != len(COLUMNS) + 1 or type(row[-1]) is not str:
        raise BadRecord("its details are not text")
    record = _object(row[-1])
    record.update(zip(COLUMNS, row, strict=False))
    return _row_from(record)


def _object(text: str) -> dict[str, Any]:
    try:
        record = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadRecord(
            f"this is not JSON ({error.msg.removesuffix(' at')} at column {error.colno})"
        ) from error
    except (ValueError, RecursionError) as error:
        raise BadRecord("a value is too long or too deeply nested") from error
    if type(record) is not dict:
        raise BadRecord("an event must be one JSON object")
    return record


def _row_from(record: dict[str, Any]) -> EventRow:
    kind = record.get("event")
    if type(kind) is not str:
        raise BadRecord("`event` must name the kind of event")
    if not (rules := _RULES.get(kind)):
        raise BadRecord(f"{_shown(kind)} is an unknown kind of event. {_UPGRADE}")
    for name, (allows, wanted) in rules.items():
        if not allows(value := record.get(name, _ABSENT)) and not (value is _ABSENT and name in OPTIONAL):
            cause = "is missing" if value is _ABSENT else f"is {_shown(value)}, but must be {wanted}"
            raise BadRecord(f"`{name}` {cause}")
    if not record.keys() <= rules.keys():
        raise BadRecord(f"{_shown(min(record.keys() - rules.keys()))} is an unknown field. {_UPGRADE}")
    if "rating" in rules and record["correct"] == (record["rating"] == Rating.AGAIN):
        raise BadRecord("`correct` must be false for a `rating` of 1, and true for any other")
    detail = {name: record[name] for name in DETAILS[kind] if name not in OPTIONAL or record.get(name)}
    for name in ("chance", "predicted"):
        if type(detail.get(name)) is int:  # Other programs write 0.0 as 0.
            detail[name] = float(detail[name])
    if "clock" in record:
        detail["clock"] = _time(record["clock"], "clock")
    at = _time(record["at"], "at")
    return (record["id"], at, record["day"], kind, record["bank"], record["item"], stored_detail(detail))


def _time(text: str, name: str) -> str:
    try:
        at = datetime.fromisoformat(text)
    except ValueError:
        at = datetime.min
    if at.tzinfo is None or at.year not in _YEARS:
        wanted = "a time with its zone, such as 2030-01-31T12:00:00Z, from 1969 to 2999"
        raise BadRecord(f"`{name}` is {_shown(text)}, but must be {wanted}")
    return text if _STORED_TIME.fullmatch(text) else stored_time(at)


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, default=repr)
    return text if len(text) <= 40 else f"{text[:40]}…"
