"""A mock exam: a paper drawn evenly across topics, answered in any order, and marked at the end."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from itertools import islice, zip_longest
from random import Random
from typing import Any

from quizbank.bank.bank import Bank, ItemRef, Question
from quizbank.model.credit import lenient_verdict
from quizbank.model.events import Rating
from quizbank.model.grading import Response, Unreadable, grade
from quizbank.model.items import Item, Reveal, Type


@dataclass
class Task:
    """One question of the paper. It is drawn when it is first needed."""

    bank: Bank
    ref: ItemRef
    language: str
    seed: int
    response: Response = None  # For a card, the student's own words.
    rating: Rating | None = None  # The student's own mark, where the grader can give none.
    seconds: float = 0.0
    form: int = 1

    @cached_property
    def item(self) -> Item:
        item, question = self.bank.draw(self.ref, self.language, self.seed, self.form), self.ref.question
        return replace(item, part=question.place_among_parts) if len(question.parts) > 1 else item

    @cached_property
    def fingerprint(self) -> int:
        """Changes if an edit could have changed what the response means."""
        item = self.item
        asked = (
            item.context,
            item.prompt,
            getattr(item.shape, "choices", ()),
            getattr(item.shape, "slots", ()),
        )
        return zlib.crc32(repr((type(item.shape).__name__, asked)).encode())

    @property
    def is_unreadable(self) -> bool:
        """Something is typed, but it is not the number that was asked for."""
        try:
            if isinstance(self.item.shape, Type):
                grade(self.item, self.response)
        except Unreadable:
            return True
        return False

    @property
    def awaits_rating(self) -> bool:
        """A card, a close answer, or a number that was still unreadable when time ran out."""
        if self.response is None or self.rating is not None:
            return False
        is_card = isinstance(self.item.shape, Reveal)
        return is_card or self.is_unreadable or lenient_verdict(self.item, self.response).close


@dataclass
class Paper:
    bank: Bank
    tasks: list[Task]
    started: datetime
    minutes: int | None = None
    position: int = 0
    is_handed_in: bool = False
    is_resumed: bool = False
    voided: int = 0  # Answers whose questions were edited or removed before it was resumed.
    absent: list[dict[str, Any]] = field(
        default_factory=list
    )  # Stored tasks, in case their questions return.
    holder: str = ""  # Tells this window's saves from another's.
    _last_moment: datetime | None = field(default=None, init=False)

    @property
    def task(self) -> Task:
        return self.tasks[self.position]

    @property
    def answered(self) -> int:
        return sum(task.response is not None for task in self.tasks)

    @property
    def blank(self) -> list[int]:
        """The positions that have no answer."""
        return [position for position, task in enumerate(self.tasks) if task.response is None]

    @property
    def seconds_used(self) -> float:
        return sum(task.seconds for task in self.tasks)

    @property
    def seconds_left(self) -> float | None:
        return None if self.minutes is None else max(self.minutes * 60 - self.seconds_used, 0)

    def count_time(self, now: datetime) -> None:
        """Charge the time since the last call to the present task. The paper is in when time is up."""
        if self._last_moment and not self.is_handed_in:
            passed, left = max((now - self._last_moment).total_seconds(), 0), self.seconds_left
            self.task.seconds += passed if left is None else min(passed, left)
            self.is_handed_in = left is not None and passed >= left
        self._last_moment = now


def question_count(refs: Sequence[ItemRef]) -> int:
    """The most that a paper can hold."""
    return len({ref.question.whole for ref in refs})


def draw_paper(
    bank: Bank,
    refs: Sequence[ItemRef],
    count: int,
    language: str,
    seed: int | None,
    next_form: Callable[[ItemRef, str, int], int] = lambda *_: 1,
) -> list[Task]:
    """A question from each topic in turn, with all its parts. Only one of its gaps or directions is asked."""
    random = Random(seed)
    topics: dict[int, list[ItemRef]] = {}
    for ref in refs:
        topics.setdefault(id(ref.question.file), []).append(ref)
    piles = []
    for topic in random.sample(list(topics.values()), min(len(topics), count)):
        questions: dict[Question, dict[Question, ItemRef]] = {}
        for ref in random.sample(topic, len(topic)):
            whole = ref.question.whole
            questions.setdefault(whole, {})[ref.question if whole.parts else whole] = ref
        piles.append(random.sample(list(questions.values()), len(questions)))
    drawn = list(islice((parts for turn in zip_longest(*piles) for parts in turn if parts), count))
    random.shuffle(drawn)
    tasks = []
    for parts in drawn:
        shared_seed, form = random.getrandbits(32), 0
        for ref in sorted(parts.values(), key=lambda ref: ref.question.index):
            form = form if form and ref.question.shares_forms else next_form(ref, language, shared_seed)
            tasks.append(Task(bank, ref, language, shared_seed, form=form))
    return tasks
