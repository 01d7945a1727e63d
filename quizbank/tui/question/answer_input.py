"""An item while it is being answered, in a session or an exam: its rows, and the keys that choose."""

from collections.abc import Callable
from functools import partial

from quizbank.model.grading import Response
from quizbank.model.items import UNFILLED, Item, Pair, Pick, Type
from quizbank.model.wording import calculator_hint
from quizbank.study.calculator import BadCalculation, Calculation, is_calculation
from quizbank.text.blocks import Block, Span, from_markdown, literal, marked
from quizbank.text.translations import say
from quizbank.tui.question.selection import Selection
from quizbank.tui.toolkit.line_input import LineInput
from quizbank.tui.toolkit.page import Command
from quizbank.tui.toolkit.rows import Row, spaced
from quizbank.views.question import choice_box, question_blocks, slot_row


class AnswerInput:
    def __init__(self, item: Item, choose: Callable[[int], None], response: Response = None) -> None:
        """`choose` is called with a choice that was clicked, or picked with Space."""
        self.item, self._choose, shape = item, choose, item.shape
        chosen = list(response) if isinstance(response, tuple) else []
        self.selection = Selection(shape, chosen) if isinstance(shape, Pick | Pair) else None
        typed = response if isinstance(response, str) else ""
        self.line_input = LineInput(typed) if isinstance(shape, Type) else None

    @property
    def response(self) -> Response:
        """So far."""
        if self.selection:
            return tuple(self.selection.chosen) if self.selection.is_begun else None
        return self.line_input.value if self.line_input and self.line_input.value.strip() else None

    def rows(self, language: str) -> list[Row]:
        question = [Row(question_blocks(self.item, language), keeps_page_in_view=True)]
        if self.selection:
            return spaced(question, self._slot_rows(self.selection), self._choice_rows(self.selection))
        placeholder = f"{say(language, 'Type your answer.')} {calculator_hint(self.item, language)}".rstrip()
        return spaced(question, [self.line_input.row(placeholder)] if self.line_input else [])

    def work_out(self, calculate: Callable[[Response], Calculation | None]) -> str:
        """Puts a calculation's value in the box. Returns what to tell, which for an answer is nothing."""
        try:
            calculation = calculate(self.response)
        except BadCalculation as error:
            return str(error)
        if calculation:
            self.line_input = LineInput(calculation.value)
        return str(calculation or "")

    def enter_label(self, usual: str, language: str) -> str:
        return say(language, "Calculate") if is_calculation(self.item, self.response) else usual

    def commands(self, language: str) -> list[Command]:
        if not (selection := self.selection):
            return []
        digits, choose = f"1-{min(len(selection.shape.choices), 9)}", say(language, "Choose")
        commands = [
            Command(digits, choose, None, in_bar=bool(selection.offered)),
            Command("space", choose, lambda: self._choose(selection.cursor), in_bar=False),
        ]
        if selection.is_match:
            commands += [
                Command("tab", say(language, "Next row"), partial(selection.move_slot, 1)),
                Command("shift+tab", say(language, "Previous row"), partial(selection.move_slot, -1), False),
            ]
        if selection.is_begun:
            is_pair = isinstance(selection.shape, Pair)
            commands.append(Command("backspace", say(language, "Take back"), selection.take_back, is_pair))
        return commands

    def _choice_rows(self, selection: Selection) -> list[Row]:
        rows, shape = [], selection.shape
        digits = len(str(len(shape.choices)))
        for index in selection.offered:
            is_chosen, is_at = index in selection.chosen, index == selection.cursor
            box = choice_box(shape, is_chosen) if isinstance(shape, Pick) else Span("")
            text = from_markdown(shape.choices[index], *(["dim"] if is_chosen and selection.is_match else []))
            blocks = marked((Span(f"{index + 1:{digits}} ", ("key",)), box), text)
            rows.append(Row(blocks, "cursor" if is_at else "", partial(self._choose, index), is_at))
        return rows

    def _slot_rows(self, selection: Selection) -> list[Row]:
        if not isinstance(shape := selection.shape, Pair):
            return []
        rows = []
        is_match = selection.is_match
        for slot, index in enumerate(
            selection.chosen + ([UNFILLED] if not is_match and not selection.is_ready else [])
        ):
            is_next = slot == selection.slot if is_match else index == UNFILLED
            filling: list[Block] = [literal("?", "key") if is_next else literal("…", "dim")]
            if index != UNFILLED:
                filling = from_markdown(shape.choices[index], *(["label"] if is_match else []))
            click = partial(setattr, selection, "slot", slot) if is_match else partial(self._choose, index)
            rows.append(Row(slot_row(shape, slot, filling), "note" if is_next else "card", click))
        return rows


def judging_commands(language: str, judge: Callable[[bool], object]) -> list[Command]:
    """Not a digit or Enter, which the student may still be pressing from the answer."""
    return [
        Command("f6 y", say(language, "Yes, the same"), partial(judge, True)),
        Command("f4 n", say(language, "No, different"), partial(judge, False)),
    ]
