"""An item with its whole solution, or with a student's choices marked."""

from itertools import zip_longest
from typing import NamedTuple

from quizbank.model.grading import Response
from quizbank.model.items import UNFILLED, Item, NumberKey, Pair, Pick, TextKey, Type
from quizbank.text.blocks import Block, Span, from_markdown, literal, marked, stacked
from quizbank.text.numbers import format_number
from quizbank.text.regions import Region
from quizbank.views.question import (
    choice_box,
    choices_blocks,
    concept_blocks,
    hint_blocks,
    question_blocks,
    slot_row,
    solution_blocks,
)

_RIGHT, _WRONG, _NEITHER = Span("✓ ", ("right",)), Span("✗ ", ("wrong",)), Span("  ")
_MISSED = Span("! ", ("wrong",))


class SolvedBlocks(NamedTuple):
    question: list[Block]
    choices: list[Block]
    notes: list[Block]


def solved_blocks(item: Item, language: str) -> SolvedBlocks:
    """The question as it is asked, and then everything that any answer could bring up."""
    shape = item.shape
    choices: list[Block] = []
    sections = [] if isinstance(shape, Pick) else [solution_blocks(shape, language)]
    if isinstance(shape, Pick):
        for option in shape.options:
            feedback = from_markdown(option.feedback, "dim") if option.feedback else []
            choices += marked((_RIGHT if option.correct else _WRONG,), from_markdown(option.text) + feedback)
    elif isinstance(shape, Pair):
        choices = choices_blocks(item)
    elif isinstance(shape, Type):
        if isinstance(shape.key, TextKey) and any(len(blank.spellings) > 1 for blank in shape.key.blanks):
            sections[0] += marked((_RIGHT,), [literal(_key_text(shape.key, item.language))])
        for mistake in shape.mistakes:
            wrong = literal(_key_text(mistake.key, item.language))
            sections.append(marked((_WRONG,), [wrong, *from_markdown(mistake.feedback, "dim")]))
    sections.append(from_markdown(item.explanation) if item.explanation else [])
    sections.append(hint_blocks(item, language) if item.hint else [])
    sections.append(concept_blocks(item, language))
    return SolvedBlocks(question_blocks(item, language), choices, stacked(sections))


def _key_text(key: TextKey | NumberKey, language: str) -> str:
    if isinstance(key, TextKey):
        return ", ".join(" / ".join(blank.spellings) for blank in key.blanks)
    return " / ".join(format_number(value, language, Region.PROSE) for value in key.values)


def marked_choices(item: Item, response: Response) -> list[Block]:
    chosen, shape = response if isinstance(response, tuple) else (), item.shape
    blocks: list[Block] = []
    if isinstance(shape, Pick):
        for index, option in enumerate(shape.options):
            lead = _RIGHT if option.correct else _WRONG if index in chosen else _NEITHER
            if option.correct and shape.many and chosen and index not in chosen:
                lead = _MISSED
            text = from_markdown(option.text, *(["dim"] if lead is _NEITHER else []))
            blocks += marked((lead, choice_box(shape, index in chosen)), text)
    elif isinstance(shape, Pair) and chosen:
        # An exam takes a sequence that is unfinished.
        for slot, (index, right) in enumerate(zip_longest(chosen, shape.solution, fillvalue=UNFILLED)):
            filling: list[Block] = (
                from_markdown(shape.choices[index]) if index != UNFILLED else [literal("…", "dim")]
            )
            blocks += marked((_RIGHT if index == right else _WRONG,), slot_row(shape, slot, filling))
    return blocks
