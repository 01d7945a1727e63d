"""An item after it is answered, or with its whole solution. Needs no session and no progress."""

from dataclasses import replace

from quizbank.model.events import Rating
from quizbank.model.grading import Verdict
from quizbank.model.items import Item, Pick
from quizbank.model.wording import verdict_line
from quizbank.study.session_steps import Outcome
from quizbank.text.blocks import Block, Cell, columns, literal, stacked, words
from quizbank.text.terminal.wrapping import width_of
from quizbank.tui.toolkit.rows import Row, spaced
from quizbank.views.question import (
    concept_blocks,
    outcome_blocks,
    question_blocks,
)
from quizbank.views.solution import marked_choices, solved_blocks
from quizbank.views.typed_diff import comparison, typed_blocks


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
        [Row(marked_choices(item, outcome.response))],
        [Row(result, "right" if is_right else "wrong", is_focus=True)],
        [Row([] if is_right else concept_blocks(item, language), "note")],
    )


def close_rows(item: Item, typed: str, language: str) -> list[Row]:
    """Both answers, for the student to say whether they are the same."""
    question = [Row(question_blocks(item, language, solved=True))]
    asking = literal(verdict_line(Verdict(Rating.AGAIN, close=True), language), "key")
    return spaced(question, [Row([asking, *comparison(item, typed, language)], "note", is_focus=True)])


def solved_rows(item: Item, language: str) -> list[Row]:
    question, choices, notes = solved_blocks(item, language)
    return spaced([Row(question)], [Row(choices)], [Row(notes, "note")])
