"""The order in which an item's events happened, where a wrong clock makes their stamps say otherwise.

An event is never stamped before one that its machine knew of. So one stamp from the future drags that
machine's later ones along, past all that other machines do meanwhile. Each dragged event tells what its own
clock said, and that is used to put them back.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

from quizbank.model.events import Answer, Event, Reset
from quizbank.schedule.days import TRAVEL

_ZONES = timedelta(days=2)  # The furthest that a study day lies behind the date in UTC.
_UNNOTICED = timedelta(seconds=1)


def in_order(events: Sequence[Event], today: date | None = None) -> Sequence[Event]:
    """`events` are in the order of their stamps. With `today`, those of days yet to come are put back too."""
    ahead = [event for event in events if event.day - today > TRAVEL] if today else []
    if not ahead and not any(event.clock or _is_dragged(event) for event in events):
        return events
    # Whatever is stamped from `doubted` on had happened by `latest`.
    doubted = latest = datetime.max.replace(tzinfo=UTC)
    if today and ahead:
        doubted, latest = ahead[0].at, _late_on(today, events)
    times = {}
    for event in reversed(events):
        at = min(event.at, latest) if event.at >= doubted else event.at
        clock = event.clock or (_late_on(event.day, events) if _is_dragged(event) else event.at)
        if clock < event.at:
            at = latest = min(at, clock)
            # Either clock may be the wrong one. Other events go with the one that they are nearer to, so
            # a clock in the past moves them all and changes nothing.
            doubted = min(doubted, at + (event.at - at) / 2)
        times[event.id] = at
    ordered = sorted(events, key=lambda event: times[event.id])
    return _with_resets_last(ordered, times)


def stamped_last(event: Event, known: Sequence[Event]) -> Event:
    """A new event, stamped so that it follows the `known` ones of its item whatever the clock says."""
    if not known or event.at > known[-1].at:
        return event
    stamped = replace(event, at=known[-1].at + timedelta(microseconds=1))
    if stamped.at - event.at < _UNNOTICED:
        return stamped
    stamped = replace(stamped, clock=event.at)
    if in_order([*known, stamped])[-1] is stamped:
        return stamped
    return replace(stamped, clock=stamped.at)  # Several events speak against this clock.


def _is_dragged(event: Event) -> bool:
    return event.at.date() - event.day > _ZONES


def _late_on(day: date, events: Sequence[Event]) -> datetime:
    """For what is known only by its day: after the other events of that day."""
    others = (event.at for event in events if event.day <= day and not _is_dragged(event))
    return max([datetime.combine(day, time(12), UTC), *others])


def _with_resets_last(ordered: list[Event], times: dict[str, datetime]) -> list[Event]:
    """An answer from the future was given at no known time, so it does not outlive a recent reset."""
    for place, event in enumerate(ordered):
        lead = event.at - times[event.id]
        if isinstance(event.detail, Answer) and lead > TRAVEL and not (event.clock or _is_dragged(event)):
            for before in reversed(ordered[:place]):
                if isinstance(before.detail, Answer) or times[before.id] != before.at:
                    break
                if isinstance(before.detail, Reset) and times[event.id] - before.at < lead:
                    ordered.remove(event)
                    ordered.insert(ordered.index(before), event)
    return ordered
