"""The study day, which turns at 04:00 so that a late evening counts as one day."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

_DAY_STARTS_AT = timedelta(hours=4)
TRAVEL = timedelta(days=1)  # How far a flight west can turn the study day back.


def study_day(local_time: datetime) -> date:
    return (local_time - _DAY_STARTS_AT).date()


def in_sequence(days: Sequence[date]) -> Sequence[date]:
    """The days of an item's answers, in the order given, fixed so that they never run backward.

    Where a clock was wrong, the longest rising run that ends at the latest answer is believed. Any other
    answer joins the believed day before it, so that no time which never passed strengthens a memory.
    """
    if sorted(days) == list(days):
        return days
    levelled = [days[0]]
    for day in days[1:]:
        levelled.append(levelled[-1] if levelled[-1] - day == TRAVEL else day)
    runs: list[tuple[int, date, int]] = []  # For each answer: its run's distinct days, its day, its place.
    previous: list[int | None] = []
    for place, day in enumerate(levelled):
        options = ((length + (end < day), end, at) for length, end, at in runs if end <= day)
        length, _, before = max(options, default=(1, day, None))
        runs.append((length, day, place))
        previous.append(before)
    believed = [len(days) - 1]
    while (before := previous[believed[-1]]) is not None:
        believed.append(before)
    fixed = [levelled[believed[-1]]]
    for place in range(1, len(days)):
        fixed.append(levelled[place] if place in believed else fixed[-1])
    return fixed
