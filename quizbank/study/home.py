"""What the home page shows. A chapter or a topic is counted only when it comes into view."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial
from typing import Literal

from quizbank.bank.bank import Chapter, ItemRef, Topic
from quizbank.study.bank_progress import BankProgress, Counts
from quizbank.study.daily_queue import DailyQueue
from quizbank.study.plan.forecast import readiness_today
from quizbank.study.statistics import mastery


@dataclass(eq=False)
class Scope:
    kind: Literal["exam", "all", "mistakes", "tags", "chapter", "topic"]
    find: Callable[[], Sequence[ItemRef]]
    part: Chapter | Topic | None = None

    @property
    def is_crammed(self) -> bool:
        """Mistakes are due again soon in any case, so asking them now leaves the schedule alone."""
        return self.kind == "mistakes"

    @cached_property
    def refs(self) -> Sequence[ItemRef]:
        return self.find()


class Home:
    def __init__(
        self, progress: BankProgress, refs: Sequence[ItemRef], tag: str | None, has_exam: bool
    ) -> None:
        daily = DailyQueue(progress)
        self.progress, self.work = progress, daily.workload(refs)
        self.answers, self.streak = progress.answers_today(refs), progress.streak()
        plan = daily.plan
        self.days_to_exam = (date.fromisoformat(plan.exam) - progress.today).days if plan else None
        self.readiness = readiness_today(progress, plan) if plan else 0.0
        self.scopes = list(self._scopes(refs, tag, has_exam))
        self._standings: dict[Scope, tuple[Counts, float]] = {}

    def place_of(self, earlier: Scope | None) -> int:
        """Where a row of an earlier count is now, since rows come and go above it."""
        if earlier is None:
            return 0
        same = (
            at
            for at, scope in enumerate(self.scopes)
            if (scope.kind, scope.part) == (earlier.kind, earlier.part)
        )
        return next(same, 0)

    def standing(self, scope: Scope) -> tuple[Counts, float]:
        """Its counts and its mastery."""
        if scope not in self._standings:
            self._standings[scope] = (
                self.progress.counts(scope.refs),
                mastery(self.progress, scope.refs),
            )
        return self._standings[scope]

    def _scopes(self, refs: Sequence[ItemRef], tag: str | None, has_exam: bool) -> Iterator[Scope]:
        progress, bank = self.progress, self.progress.bank
        if has_exam:
            yield Scope("exam", lambda: refs)
        yield Scope("all", lambda: refs)
        if mistakes := progress.active(progress.mistakes(refs)):
            yield Scope("mistakes", lambda: mistakes)
        if tag is None and any(ref.question.tags for ref in refs):
            yield Scope("tags", lambda: refs)
        for chapter in bank.chapters:
            topics = [
                topic
                for topic in chapter.topics.values()
                if any(tag is None or tag in question.tags for question in topic.questions)
            ]
            if topics and chapter.number:
                yield Scope("chapter", partial(chapter.item_refs, tag), chapter)
                yield from (Scope("topic", partial(topic.item_refs, tag), topic) for topic in topics)
