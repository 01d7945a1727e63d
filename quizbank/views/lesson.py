"""A topic's lesson."""

from quizbank.bank.bank import Bank, Topic
from quizbank.text.blocks import Block, Span, from_markdown, literal, marked, stacked
from quizbank.text.safety import one_line


def lesson_blocks(bank: Bank, topic: Topic, language: str) -> list[Block]:
    texts = bank.lesson(topic, language)
    digits = len(str(len(texts)))
    return stacked(
        marked((Span(f"{at:{digits}}. ", ("label",)),), from_markdown(text))
        for at, text in enumerate(texts, 1)
    )


def titled_lesson_blocks(bank: Bank, topic: Topic, language: str) -> list[Block]:
    title: list[Block] = [literal(one_line(bank.text(topic.title, language)), "label")]
    return stacked([title, lesson_blocks(bank, topic, language)])
