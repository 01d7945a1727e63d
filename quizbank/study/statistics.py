"""A bank's statistics: how far a student has come, and where they are weakest."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property
from math import log1p
from typing import Any, NamedTuple

from quizbank.bank.bank import Chapter, ItemRef
from quizbank.schedule.forecast import evenly
from quizbank.study.bank_progress import BankProgress, Counts
from quizbank.text.safety import one_line

_SUMMED = ("items", "new", "due", "answers", "correct")
_MASTERED_DAYS = 30
_FRESH_RECALL = 0.9
_FEWEST_ANSWERS = 3
_FORECAST_DAYS = 30
_WEAKEST = 10


class WeakConcept(NamedTuple):
    concept: str
    misses: int
    answers: int


class Statistics:
    def __init__(self, progress: BankProgress) -> None:
        self.progress, self.bank = progress, progress.bank
        self.chapters = [(chapter, chapter.item_refs()) for chapter in self.bank.chapters]
        self.refs = [ref for _, refs in self.chapters for ref in refs]

    @cached_property
    def total(self) -> Counts:
        parts = [counts for _, counts in self.by_chapter]
        sums = {name: sum(getattr(part, name) for part in parts) for name in _SUMMED}
        return Counts(**sums, next_due=min((part.next_due for part in parts if part.next_due), default=None))

    @cached_property
    def by_chapter(self) -> list[tuple[Chapter, Counts]]:
        return [(chapter, self.progress.counts(refs)) for chapter, refs in self.chapters]

    @property
    def mastery(self) -> float:
        return mastery(self.progress, self.refs)

    @property
    def recall(self) -> float | None:
        """The share of reviews that were right at the first try; None before any review."""
        days = self.progress.days.values()
        reviews = sum(day.reviews for day in days)
        return sum(day.remembered for day in days) / reviews if reviews else None

    @property
    def minutes(self) -> int:
        return round(sum(day.duration_ms for day in self.progress.days.values()) / 60_000)

    def weakest_concepts(self, count: int) -> list[WeakConcept]:
        """The most often missed first."""
        misses: dict[str, int] = defaultdict(int)
        answers: dict[str, int] = defaultdict(int)
        states = self.progress.states
        for ref in self.refs:
            if (name := ref.question.concept) and (state := states.get(ref.key)):
                misses[name] += state.misses
                answers[name] += state.reviews
        known = (name for name in misses if misses[name] and name in self.bank.concepts)
        # As if each had a few right answers already, so that one slip does not top the list.
        ranked = sorted(known, key=lambda name: -misses[name] / (answers[name] + _FEWEST_ANSWERS))
        return [WeakConcept(name, misses[name], answers[name]) for name in ranked[:count]]

    def as_record(self, language: str) -> dict[str, Any]:
        """What `stats --json` prints."""
        progress, refs = self.progress, self.refs
        return {
            "bank": self.bank.id,
            **asdict(self.total),
            "answers_today": progress.answers_today(refs),
            "chapters": [
                {"title": one_line(self.bank.text(chapter.title, language)), **asdict(counts)}
                for chapter, counts in self.by_chapter
            ],
            "streak": progress.streak(),
            "mastery": round(self.mastery, 4),
            "forecast": progress.due_forecast(refs, _FORECAST_DAYS),
            "days": [{"day": day, **totals._asdict()} for day, totals in progress.days.items()],
            "weakest_concepts": [weak._asdict() for weak in self.weakest_concepts(_WEAKEST)],
            "failing": [ref.key for ref in progress.failing(refs)],
        }


def mastery(progress: BankProgress, refs: Sequence[ItemRef], most: int = 400) -> float:
    """An item counts in full once its memory lasts a month, and fades when it is overdue.

    Recall alone would not do, since it is near 100% for anything that was seen today. Of more than `most`
    items, an even sample is taken.
    """
    sample = refs if len(refs) <= most else evenly(refs, most)
    total = 0.0
    for state in progress.states_of(sample):
        growth = min(log1p(state.stability) / log1p(_MASTERED_DAYS), 1)
        total += growth * min(progress.calibration.recall(state, progress.today) / _FRESH_RECALL, 1)
    return total / max(len(sample), 1)
