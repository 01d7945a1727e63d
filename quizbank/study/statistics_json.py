"""The statistics for scripts."""

from dataclasses import asdict
from typing import Any

from quizbank.study.mastery import mastery, weakest_concepts
from quizbank.study.statistics import Statistics

_FORECAST_DAYS = 30
_WEAKEST = 10


def as_record(statistics: Statistics) -> dict[str, Any]:
    progress, refs = statistics.progress, statistics.refs
    return {
        "bank": statistics.bank.id,
        **asdict(statistics.total),
        "answers_today": progress.answers_today(refs),
        "chapters": [{"title": title, **asdict(counts)} for title, counts in statistics.by_chapter],
        "streak": progress.streak(),
        "mastery": round(mastery(progress, refs), 4),
        "forecast": progress.due_forecast(refs, _FORECAST_DAYS),
        "days": [{"day": day, **totals._asdict()} for day, totals in progress.days.items()],
        "weakest_concepts": [
            {"concept": name, "misses": misses, "answers": answers}
            for name, misses, answers in weakest_concepts(progress, refs, _WEAKEST)
        ],
        "failing": [ref.key for ref in progress.failing(refs)],
    }
