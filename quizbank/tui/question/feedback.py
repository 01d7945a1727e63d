"""An item after it is answered, or with its whole solution. Needs no sitting and no progress."""

from dataclasses import replace
from itertools import zip_longest

from quizbank.model.events import Rating
from quizbank.model.grading import Response, Verdict
from quizbank.model.items import UNFILLED, Item, NumberKey, Pair, Pick, TextKey, Type
from quizbank.model.wording import verdict_line
from quizbank.study.session_steps import Outcome
from quizbank.text.blocks import Block, Cell, Span, columns, from_markdown, literal, marked, stacked, words
from quizbank.text.numbers import format_number
from quizbank.text.regions import Region
from quizbank.text.terminal.wrapping import width_of
from quizbank.tui.toolkit.rows import Row, spaced
from quizbank.views.question import (
    choice_box,
    choices_blocks,
    concept_blocks,
    hint_blocks,
    outcome_blocks,
    question_blocks,
    slot_row,
    solution_blocks,
)
from quizbank.views.typed_diff import comparison, typed_blocks

_RIGHT, _WRONG, _NEITHER = Span("✓ ", ("right",)), Span("✗ ", ("wrong",)), Span("  ")
_MISSED = Span("! ", ("wrong",))


def marked_rows(outcome: Outcome, language: str, aside: str = "", verdict: str = "") -> list[Row]:
    """The question, the student's answer, and the verdict with `aside` at its far end."""
    item, is_right = outcome.item, outcome.verdict.correct
    line = words(verdict or verdict_line(outcome.verdict, language), "right" if is_right else "wrong")
    beside = words(aside, "dim")
    head: list[Block] = [columns(Cell(line), Cell(beside, width_of(beside) + 1, "end"))]
    if isinstance(outcome.response, str):
        head += typed_blocks(item, outcome.response, outcome.verdict, language)
    # The concept may be long, so it is a row of its own and does not push the question out of view.
    bare = replace(outcome, item=replace(item, concept=""))
    result = stacked([head, outcome_blocks(bare, language, with_solution=not isinstance(item.shape, Pick))])
    return spaced(
        [Row(question_blocks(item, language, solved=True))],
        [Row(_marked_response(item, outcome.response))],
        [Row(result, "right" if is_right else "wrong", is_focus=True)],
        [Row([] if is_right else concept_blocks(item, language), "note")],
    )


def close_rows(item: Item, typed: str, language: str) -> list[Row]:
    """Both answers, for the student to say whether they are the same."""
    question = [Row(question_blocks(item, language, solved=True))]
    asking = literal(verdict_line(Verdict(Rating.AGAIN, close=True), language), "key")
    return spaced(question, [Row([asking, *comparison(item, typed, language)], "note", is_focus=True)])


def solved_rows(item: Item, language: str) -> list[Row]:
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
    return spaced([Row(question_blocks(item, language))], [Row(choices)], [Row(stacked(sections), "note")])


def _key_text(key: TextKey | NumberKey, language: str) -> str:
    if isinstance(key, TextKey):
        return ", ".join(" / ".join(blank.spellings) for blank in key.blanks)
    return " / ".join(format_number((low + high) / 2, language, Region.PROSE) for low, high in key.ranges)


def _marked_response(item: Item, response: Response) -> list[Block]:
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
