"""Showing where a typed answer differs from the right one. This informs, and never decides."""

from difflib import SequenceMatcher

from quizbank.model.events import Rating
from quizbank.model.grading import Verdict
from quizbank.model.items import Item, Reveal, TextKey, Type
from quizbank.text.blocks import Block, Paragraph, Span, stacked
from quizbank.text.safety import one_line
from quizbank.text.translations import say
from quizbank.views.question import card_back, labelled, solution_blocks, typed_line

_CLOSE = 0.7


def typed_blocks(item: Item, typed: str, verdict: Verdict, language: str) -> list[Block]:
    label, typed = say(language, "You typed:"), one_line(typed)
    key = item.shape.key if isinstance(item.shape, Type) else None
    if isinstance(key, TextKey) and len(key.blanks) == 1 and (verdict.misspelt or not verdict.correct):
        blank = key.blanks[0]

        def compared(spelling: str) -> "SequenceMatcher[str]":
            first, second = ([c if blank.exact else c.lower() for c in text] for text in (typed, spelling))
            return SequenceMatcher(None, first, second)

        closest = max(map(one_line, blank.spellings), key=lambda spelling: compared(spelling).ratio())
        if compared(closest).ratio() >= _CLOSE or verdict.close:
            steps, code = compared(closest).get_opcodes(), (("code",) if blank.exact else ())
            ours = (
                Span(typed[a:b], code + (("wrong", "differs") if op != "equal" else ()))
                for op, a, b, _, _ in steps
            )
            theirs = (
                Span(closest[a:b], code + (("right", "differs") if op != "equal" else ()))
                for op, *_, a, b in steps
            )
            return [
                *labelled(label, [Paragraph(tuple(ours))]),
                *labelled(
                    say(language, "Answer:") if verdict.close else say(language, "Compare:"),
                    [Paragraph(tuple(theirs))],
                ),
            ]
    return typed_line(typed, language)


def comparison(item: Item, typed: str, language: str) -> list[Block]:
    """The student's answer and the key, for a verdict that only they can give."""
    ours = typed_blocks(item, typed, Verdict(Rating.AGAIN, close=True), language)
    if isinstance(item.shape, Reveal):
        return stacked([ours, card_back(item, language)])
    return ours if len(ours) > 1 else ours + solution_blocks(item.shape, language)
