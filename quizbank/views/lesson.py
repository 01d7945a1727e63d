"""A topic's lesson."""

from collections.abc import Sequence

from quizbank.bank.bank import Bank, Topic
from quizbank.text.blocks import Block, Span, from_markdown, literal, marked, stacked
from quizbank.text.safety import one_line


def lesson_blocks(bank: Bank, topic: Topic, language: str, steps: Sequence[int] = ()) -> list[Block]:
    """All of it, or only `steps`."""
    lesson = bank.lesson(topic, language, steps)
    if topic.steps:
        return stacked(
            part for title, text in lesson for part in (from_markdown(title, "label"), from_markdown(text))
        )
    digits = len(str(len(lesson)))
    return stacked(
        marked((Span(f"{at:{digits}}. ", ("label",)),), from_markdown(step.text))
        for at, step in enumerate(lesson, 1)
    )


def titled_lesson_blocks(bank: Bank, topic: Topic, language: str) -> list[Block]:
    title: list[Block] = [literal(one_line(bank.text(topic.title, language)), "label")]
    return stacked([title, lesson_blocks(bank, topic, language)])
