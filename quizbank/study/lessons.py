"""A topic's lesson: its concepts, in the order of its file."""

from functools import cached_property

from quizbank.bank.bank import Bank, ItemRef, Topic
from quizbank.bank.cache.bank_file import BankFile
from quizbank.study import settings
from quizbank.study.session import StudySession
from quizbank.text.blocks import Block, Span, from_markdown, marked, stacked


class Lessons:
    def __init__(self, bank: Bank) -> None:
        self._bank = bank
        self._met: set[Topic] = set()

    @cached_property
    def _topics(self) -> dict[BankFile, Topic]:
        return {topic.file: topic for topic in self._bank.topics()}

    def topic_of(self, ref: ItemRef) -> Topic:
        return self._topics[ref.question.file]

    def to_offer(self, session: StudySession) -> Topic | None:
        """The current item's topic, if that is new and its lesson has not been offered yet."""
        if (topic := self.topic_of(session.ref)) in self._met or not session.is_new(topic):
            return None
        self._met.add(topic)
        return topic if topic.concepts and settings.offers_lessons() else None

    def page(self, topic: Topic, language: str) -> list[Block]:
        bank, digits = self._bank, len(str(len(topic.concepts)))
        texts = (from_markdown(bank.text(bank.concepts[name], language)) for name in topic.concepts)
        return stacked(
            marked((Span(f"{at:{digits}}. ", ("label",)),), text) for at, text in enumerate(texts, 1)
        )
