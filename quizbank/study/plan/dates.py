"""Reading the date of an exam as a student types it."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from quizbank.system.errors import RefusedInput
from quizbank.text.translations import say

_FURTHEST = timedelta(days=5 * 365 + 2)


class BadDate(RefusedInput):
    def __init__(self, explain: Callable[[str], str]) -> None:
        super().__init__(explain("en"))
        self.in_language = explain


def read_exam_date(given: str | date, today: date) -> date:
    """Year first, a day and month that can be read one way only, or `+N` days. Raises BadDate."""
    text = given.strip() if isinstance(given, str) else f"{given:%Y-%m-%d}"
    readings = sorted(set(_readings(text, today)))
    if len(readings) != 1 or not today <= readings[0] <= today + _FURTHEST:
        raise BadDate(partial(_fault, text, readings, today))
    return readings[0]


def _fault(text: str, readings: list[date], today: date, language: str) -> str:
    match readings:
        case []:
            return say(
                language,
                "`{text}` is not a date. Write year-month-day, as in {day}, or +30 for 30 days from now.",
                text=text,
                day=today + timedelta(30),
            )
        case [first, second]:
            return say(
                language,
                "`{text}` could be {first} or {second}. Write the one that you mean.",
                text=text,
                first=first,
                second=second,
            )
        case [day] if day < today:
            return say(
                language,
                "{day} is in the past: today is {today}. Give the date of an exam to come.",
                day=day,
                today=today,
            )
    return say(language, "{day} is more than five years away. Check the year.", day=readings[0])


def _readings(text: str, today: date) -> list[date]:
    if re.fullmatch(r"\+\d{1,5}", text):
        return [today + timedelta(int(text))]
    orders = []
    if found := re.fullmatch(r"(\d{4})[-./](\d\d?)[-./](\d\d?)", text):
        orders = [found.group(1, 2, 3)]
    elif found := re.fullmatch(r"(\d\d?)[-./](\d\d?)[-./](\d{4})", text):
        orders = [found.group(3, 2, 1), found.group(3, 1, 2)]
    readings = []
    for order in orders:
        with suppress(ValueError):
            readings.append(date(*map(int, order)))
    return readings
