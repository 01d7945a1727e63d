"""When a lesson, or a step of one, is offered."""

from typing import NamedTuple

from quizbank.bank.bank import ItemRef, Topic
from quizbank.study.bank_progress import BankProgress
from quizbank.study.settings import Settings


class Lesson(NamedTuple):
    topic: Topic
    steps: tuple[int, ...] = ()  # All of it, if none are named.


class Lessons:
    """One for all of a student's sessions, so that a lesson that was skipped is not offered again."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._met: set[tuple[Topic, int | None]] = set()

    def due_before(self, ref: ItemRef, progress: BankProgress) -> Lesson | None:
        """The steps on the item's concept if that is new, or a new topic's concepts if it has no steps."""
        bank, concept = progress.bank, ref.question.concept
        own = bank.topic_of(ref)
        # A concept may be taught in one topic and asked about in another.
        defining = (
            bank.topic_in(bank.concepts.files[concept]) if concept and concept in bank.concepts else None
        )
        topics = [own, defining] if defining and defining is not own else [own]
        for topic in topics:
            if steps := [
                step for step in _steps_due(topic, ref, topics, progress) if (topic, step) not in self._met
            ]:
                return Lesson(topic, tuple(steps))
        is_new = own.concepts and not own.steps and (own, None) not in self._met
        return Lesson(own) if is_new and not progress.states_of(own.item_refs()) else None

    def offer(self, lesson: Lesson) -> bool:
        """Whether to show it. Either way, it is not due again."""
        self._met.update((lesson.topic, step) for step in lesson.steps or [None])
        return self._settings.offers_lessons


def _steps_due(topic: Topic, ref: ItemRef, asking: list[Topic], progress: BankProgress) -> list[int]:
    if not topic.steps:
        return []
    begun = [
        one.question.concept for each in asking for one in each.item_refs() if one.key in progress.states
    ]
    due: list[int] = []
    leading: list[int] = []  # Steps without concepts go with the next that has some.
    for step in topic.steps:
        leading.append(step)
        if concepts := topic.concepts_of_step(step):
            if ref.question.concept in concepts and set(begun).isdisjoint(concepts):
                due += leading
            leading = []
    # If no step names a concept, nothing tells where each belongs.
    return leading if leading == topic.steps and not begun else due
