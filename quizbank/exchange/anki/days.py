"""The day, by Anki's calendar, on which each review was done."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from enum import IntEnum

from quizbank.exchange.anki.note_type import EXPORTED_FACTOR
from quizbank.exchange.anki.package_reader.records import Clock, Review

_EPOCH = datetime.fromtimestamp(0, UTC)
_HOUR, _DAY = timedelta(hours=1), timedelta(days=1)
_USUAL_START = 4 * _HOUR
_STARTS = [hour * _HOUR for hour in range(-26, 50)]  # Any hour, in any zone, by this machine's clock.


class Evidence(IntEnum):
    """What a review's day rests on. The best comes last."""

    NONE = 0
    OTHER_CARDS = 1
    SETTING = 2
    DUE_DATE = 3


def time_of(review: Review) -> datetime:
    return _EPOCH + timedelta(milliseconds=review.id)


class Calendar:
    """A deck package does not say when Anki's day starts, but each due date shows the day of one review."""

    def __init__(
        self, clock: Clock, scheduled: dict[int, tuple[int, int]], reviews: Sequence[Review]
    ) -> None:
        self._known: dict[int, date] = {}  # By the review's id.
        hours: list[timedelta] = []  # How long after its day's midnight each of those was.
        # Without an offset, Anki counts from the day of creation in the present zone.
        west = -_offset(datetime.now(UTC)) // 60 if clock.creation_offset is None else clock.creation_offset
        first_day = (clock.created - 60 * west) // 86_400
        for review in {review.card: review for review in reviews}.values():
            number, interval = scheduled.get(review.card, (0, None))
            is_near = abs(first_day + number - review.id // 86_400_000) <= 2
            if review.ease and review.interval == interval and review.factor != EXPORTED_FACTOR and is_near:
                self._known[review.id] = day = _EPOCH.date() + timedelta(first_day + number)
                hours.append(_local(review) - datetime.combine(day, time()))
        hours.sort()

        def fit(start: timedelta) -> tuple[int, timedelta]:
            return bisect_left(hours, start + _DAY) - bisect_left(hours, start), -abs(start - _USUAL_START)

        self._start, self._evidence = max(_STARTS, key=fit), Evidence.OTHER_CARDS if hours else Evidence.NONE
        if clock.rollover is not None and 0 <= clock.rollover < 24 and reviews:
            self._start, self._evidence = clock.rollover * _HOUR, Evidence.SETTING
            if clock.local_offset is not None and abs(clock.local_offset) < 24 * 60:
                self._start += timedelta(seconds=60 * clock.local_offset + _offset(time_of(reviews[-1])))

    def day_of(self, review: Review) -> tuple[date, Evidence]:
        if known := self._known.get(review.id):
            return known, Evidence.DUE_DATE
        return (_local(review) - self._start).date(), self._evidence


def _local(review: Review) -> datetime:
    return time_of(review).astimezone().replace(tzinfo=None)


def _offset(at: datetime) -> int:
    """This machine's, in seconds east of UTC."""
    return int((at.astimezone().utcoffset() or timedelta()).total_seconds())
