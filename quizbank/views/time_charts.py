"""Pictures of time: the calendar of work done, the reviews to come, and recall so far."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import groupby

from quizbank.model.events import DayTotals
from quizbank.text.blocks import Block, Cell, Span, columns, literal, words
from quizbank.text.numbers import percent
from quizbank.text.terminal.charts import AXIS_WIDTH, HEAT_LEVELS, axis_label, column_chart, shade
from quizbank.text.translations import say

_MOST_WEEKS = 53
_CHART_HEIGHT = 5
_LOWEST_RECALL = 0.5
_STEP = 2  # Cells for each day or week.


def heat_map(days: Mapping[date, DayTotals], today: date, width: int, language: str) -> list[Block]:
    weeks = max(min((width - AXIS_WIDTH) // _STEP, _MOST_WEEKS), 1)
    mondays = [today - timedelta(today.weekday() + 7 * back) for back in reversed(range(weeks))]
    counts = {day: done.answers + done.crammed for day, done in days.items() if mondays[0] <= day <= today}
    most = max(counts.values(), default=0)
    blocks = [_month_axis(mondays, language)]
    names = say(language, "Mon Tue Wed Thu Fri Sat Sun").split()
    for weekday, name in enumerate(names):
        row = (day for monday in mondays if (day := monday + timedelta(weekday)) <= today)
        picture = Cell(tuple(shade(counts.get(day, 0), most) for day in row), weeks * _STEP)
        blocks.append(columns(axis_label("" if weekday % 2 else name), Cell(width=1), picture))
    if most:
        scale = Cell(
            tuple(shade(level, HEAT_LEVELS - 1) for level in range(HEAT_LEVELS)), HEAT_LEVELS * _STEP
        )
        blocks.append(columns(axis_label("0"), Cell(width=1), scale, Cell(words(str(most), "dim"), 9)))
    return blocks


def due_chart(dues: Sequence[int], today: date, language: str) -> list[Block]:
    most = max(*dues, 1)
    chart = column_chart([due / most for due in dues], _STEP, _CHART_HEIGHT, str(most), "0", "plain")
    return [*chart, _day_axis([today + timedelta(ahead) for ahead in range(len(dues))], language)]


def days_in_view(width: int) -> int:
    return max((width - AXIS_WIDTH) // _STEP // 7, 1) * 7


def recall_chart(days: Mapping[date, DayTotals], today: date, width: int, language: str) -> list[Block]:
    """A column holds as many days as it takes to fit the whole history."""
    reviewed = {day: done for day, done in days.items() if done.reviews and day <= today}
    if not reviewed:
        return [literal(say(language, "Nothing has been reviewed yet."), "dim")]
    count = days_in_view(width)
    span = (today - min(reviewed)).days // count + 1
    starts = [today - timedelta(span * back - 1) for back in range(count, 0, -1)]
    shares: list[float | None] = []
    for start in starts:
        period = [reviewed[day] for ahead in range(span) if (day := start + timedelta(ahead)) in reviewed]
        recall = sum(done.remembered for done in period) / max(sum(done.reviews for done in period), 1)
        shares.append((recall - _LOWEST_RECALL) / (1 - _LOWEST_RECALL) if period else None)
    top, bottom = percent(1, language), percent(_LOWEST_RECALL, language)
    return [*column_chart(shares, _STEP, _CHART_HEIGHT, top, bottom, "good"), _day_axis(starts, language)]


def _month_name(day: date, language: str) -> str:
    return say(language, "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]


def _month_axis(weeks: Sequence[date], language: str) -> Block:
    months = groupby(weeks, lambda week: _month_name(week, language))
    return _axis([(name, len(list(run))) for name, run in months])


def _day_axis(days: Sequence[date], language: str) -> Block:
    return _axis([(f"{day.day} {_month_name(day, language)}", 7) for day in days[::7]])


def _axis(labels: Sequence[tuple[str, int]]) -> Block:
    """Each label with its number of columns. One that does not fit is left out."""
    cells = (
        Cell((Span((text if len(text) < size * _STEP else ""), ("dim",)),), size * _STEP)
        for text, size in labels
    )
    return columns(Cell(width=AXIS_WIDTH), *cells)
