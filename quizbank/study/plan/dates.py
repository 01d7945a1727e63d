"""Reading the date of an exam as a student types it."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal

from quizbank.system.errors import RefusedInput

_FURTHEST = timedelta(days=5 * 365 + 2)

Problem = Literal["unreadable", "ambiguous", "past", "distant"]
_MESSAGES: dict[Problem, str] = {
    "unreadable": "`{text}` is not a date. Write year-month-day, as in {0}, or +30 for 30 days from now.",
    "ambiguous": "`{text}` could be {0} or {1}. Write the one that you mean.",
    "past": "{0} is in the past: today is {1}. Give the date of an exam to come.",
    "distant": "{0} is more than five years away. Check the year.",
}


class BadDate(RefusedInput):
    def __init__(self, problem: Problem, text: str, *dates: date) -> None:
        super().__init__(_MESSAGES[problem].format(*dates, text=text))
        self.problem, self.dates = problem, dates


def read_exam_date(text: str, today: date) -> date:
    """Year first, a day and month that can be read one way only, or `+N` days. Raises BadDate."""
    text = text.strip()
    readings = sorted(set(_readings(text, today)))
    if not readings:
        raise BadDate("unreadable", text, today + timedelta(30))
    if len(readings) > 1:
        raise BadDate("ambiguous", text, *readings)
    [exam] = readings
    if exam < today:
        raise BadDate("past", text, exam, today)
    if exam > today + _FURTHEST:
        raise BadDate("distant", text, exam)
    return exam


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
