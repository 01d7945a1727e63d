"""The study day, which turns at 04:00 so that a late evening counts as one day."""

from datetime import date, datetime, timedelta

_DAY_STARTS_AT = timedelta(hours=4)


def study_day(local_time: datetime) -> date:
    return (local_time - _DAY_STARTS_AT).date()
