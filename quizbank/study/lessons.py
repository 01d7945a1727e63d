"""When a topic's lesson is offered."""

from quizbank.bank.bank import Topic
from quizbank.study.settings import Settings


class Lessons:
    """One for all of a student's sessions, so that a lesson that was skipped is not offered again."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._met: set[Topic] = set()

    def offer(self, topic: Topic) -> bool:
        """Whether to show the lesson of a topic that is new to the student."""
        if topic in self._met:
            return False
        self._met.add(topic)
        return bool(topic.concepts) and self._settings.offers_lessons
