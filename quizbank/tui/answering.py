"""An item while it is being answered, in a sitting or an exam: its rows, and the keys that choose."""

from collections.abc import Callable
from functools import partial

from quizbank.model.grading import Response
from quizbank.model.items import UNFILLED, Item, Pair, Pick, Type
from quizbank.study import pages
from quizbank.text.blocks import Block, Span, from_markdown, literal, marked
from quizbank.text.translations import say
from quizbank.tui.chooser import Chooser
from quizbank.tui.editor import Editor
from quizbank.tui.page import Command
from quizbank.tui.rows import Row, spaced


class Answering:
    def __init__(self, item: Item, choose: Callable[[int], None], response: Response = None) -> None:
        """`choose` is called with a choice that was clicked, or picked with Space."""
        self.item, self._choose, shape = item, choose, item.shape
        chosen = list(response) if isinstance(response, tuple) else []
        self.chooser = Chooser(shape, chosen) if isinstance(shape, Pick | Pair) else None
        typed = response if isinstance(response, str) else ""
        self.editor = Editor(typed) if isinstance(shape, Type) else None

    @property
    def response(self) -> Response:
        """So far."""
        if self.chooser:
            return tuple(self.chooser.chosen) if self.chooser.is_begun else None
        return self.editor.value if self.editor and self.editor.value.strip() else None

    def rows(self, language: str) -> list[Row]:
        question = [Row(pages.question_page(self.item, language))]
        if self.chooser:
            return spaced(question, self._slot_rows(self.chooser), self._choice_rows(self.chooser))
        return spaced(question, [self.editor.row(say(language, "Type your answer."))] if self.editor else [])

    def commands(self, language: str) -> list[Command]:
        if not (chooser := self.chooser):
            return []
        digits, choose = f"1-{min(len(chooser.shape.choices), 9)}", say(language, "Choose")
        commands = [
            Command(digits, choose, None, in_bar=bool(chooser.offered)),
            Command("space", choose, lambda: self._choose(chooser.cursor), in_bar=False),
        ]
        if chooser.is_match:
            commands += [
                Command("tab", say(language, "Next row"), partial(chooser.move_slot, 1)),
                Command("shift+tab", say(language, "Previous row"), partial(chooser.move_slot, -1), False),
            ]
        if chooser.is_begun:
            is_pair = isinstance(chooser.shape, Pair)
            commands.append(Command("backspace", say(language, "Take back"), chooser.take_back, is_pair))
        return commands

    def _choice_rows(self, chooser: Chooser) -> list[Row]:
        rows, shape = [], chooser.shape
        digits = len(str(len(shape.choices)))
        for index in chooser.offered:
            is_chosen, is_at = index in chooser.chosen, index == chooser.cursor
            box = pages.choice_box(shape, is_chosen) if isinstance(shape, Pick) else Span("")
            text = from_markdown(shape.choices[index], *["dim"] * (is_chosen and chooser.is_match))
            blocks = marked((Span(f"{index + 1:{digits}} ", ("key",)), box), text)
            rows.append(Row(blocks, "cursor" if is_at else "", partial(self._choose, index), is_at))
        return rows

    def _slot_rows(self, chooser: Chooser) -> list[Row]:
        if not isinstance(shape := chooser.shape, Pair):
            return []
        rows = []
        is_match = chooser.is_match
        for slot, index in enumerate(chooser.chosen + [UNFILLED] * (not is_match and not chooser.is_ready)):
            is_next = slot == chooser.slot if is_match else index == UNFILLED
            filling: list[Block] = [literal("?", "key") if is_next else literal("…", "dim")]
            if index != UNFILLED:
                filling = from_markdown(shape.choices[index], *["label"] * is_match)
            click = partial(setattr, chooser, "slot", slot) if is_match else partial(self._choose, index)
            rows.append(Row(pages.slot_row(shape, slot, filling), "note" if is_next else "card", click))
        return rows


def judging_commands(language: str, judge: Callable[[bool], object]) -> list[Command]:
    """Not a digit or Enter, which the student may still be pressing from the answer."""
    return [
        Command("f6 y", say(language, "Yes, the same"), partial(judge, True)),
        Command("f4 n", say(language, "No, different"), partial(judge, False)),
    ]
