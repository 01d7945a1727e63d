"""Asking the items of a sitting."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from quizbank.model.events import Rating
from quizbank.model.grading import Response, Unreadable
from quizbank.model.items import Pair, Pick, Reveal, Type
from quizbank.model.wording import how_to_answer, verdict_line
from quizbank.study import pages
from quizbank.study.sitting import Outcome, Sitting
from quizbank.text.blocks import Block, literal, stacked
from quizbank.text.languages import is_right_to_left
from quizbank.text.translations import say
from quizbank.tui import study_keys
from quizbank.tui.answer_input import AnswerInput
from quizbank.tui.chooser import Chooser
from quizbank.tui.page import Page
from quizbank.tui.prose import Prose, Rows

# The digit row of a French keyboard, without Shift.
_AZERTY_DIGITS = str.maketrans("&é\"'(-è_ç", "123456789")


class StudyScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "proceed", show=False, priority=True),
        Binding("space", "toggle_choice", show=False),
        Binding("up,k", "move(-1)", show=False),
        Binding("down,j", "move(1)", show=False),
        Binding("backspace", "take_back", show=False),
        Binding("f3", "hint", show=False),
        Binding("f4", "give_up", show=False),
        Binding("f5,u,ctrl+z", "undo", show=False),
        Binding("f6", "mark_right", show=False),
        Binding("escape", "dismiss", show=False),
    ]

    def __init__(self, sitting: Sitting, notice: str = "") -> None:
        super().__init__(sitting.options.language)
        self.sitting, self._first_notice = sitting, notice
        self._question, self._slots, self._choices = Prose("question"), Prose("slots"), Rows("choices")
        self._result = Prose("result")
        self._input = AnswerInput(select_on_focus=False, max_length=500)
        self._input.cursor_blink = False

    def compose(self) -> ComposeResult:
        return self.frame([self._question, self._slots, self._choices, self._input, self._result])

    def on_mount(self) -> None:
        self._ask(self._first_notice)

    def _ask(self, notice: str = "") -> None:
        self.item = self.sitting.current()
        shape = self.item.shape if self.item else None
        self._chooser = Chooser(shape) if isinstance(shape, Pick | Pair) else None
        self.outcome: Outcome | None = None
        self._is_revealed = self._is_hinted = False
        self._input.value = ""
        self._draw(notice)
        self.body.scroll_home(animate=False, immediate=True)

    @property
    def _is_open(self) -> bool:
        return self.item is not None and self.outcome is None

    def _draw(self, notice: str = "") -> None:
        item, chooser, language, sitting = self.item, self._chooser, self.language, self.sitting
        is_marked, rtl = self.outcome is not None, is_right_to_left(item.language if item else language)
        progress = f"{sitting.answered + self._is_open}/{sitting.answered + sitting.remaining}"
        self.show_heading(sitting.bank.text(sitting.bank.title, language), progress if item else "")

        page = pages.question_page(item, language, solved=is_marked) if item else pages.summary_page(sitting)
        self._question.show(page, rtl)
        self._slots.show(chooser.slot_blocks(is_marked) if chooser else [], rtl)
        cursor = chooser.cursor if chooser and not is_marked else None
        self._choices.show_rows(chooser.choice_rows(is_marked) if chooser else [], rtl, cursor)
        self._result.show(self._result_page(), rtl)

        self._input.right_to_left = rtl
        self._input.display = self._is_open and item is not None and isinstance(item.shape, Type)
        self.set_focus(self._input if self._input.display else None, scroll_visible=False)
        self.show_notice(notice)

        keys = {"Enter": say(language, "Home")}
        if self.outcome:
            keys = study_keys.after_verdict(self.outcome, language)
        elif item:
            keys = study_keys.while_asking(item, chooser, self._is_revealed, language)
        if sitting.answered:
            keys["F5"] = say(language, "Undo")
        self.show_keys(keys | {"Esc": say(language, "Home")} if item else keys)

    def _result_page(self) -> list[Block]:
        item, outcome, language = self.item, self.outcome, self.language
        if outcome:
            head: list[Block] = [
                literal(
                    verdict_line(outcome.verdict, language), "right" if outcome.verdict.correct else "wrong"
                )
            ]
            if isinstance(outcome.response, str):
                head += pages.labelled(say(language, "You typed:"), [literal(outcome.response)])
            is_marked_above = isinstance(outcome.item.shape, Pick)
            return stacked([head, pages.outcome_page(outcome, language, with_solution=not is_marked_above)])
        if item and self._is_revealed:
            return pages.card_back(item, language)
        return pages.hint_page(item, language) if item and self._is_hinted else []

    def _draw_result(self) -> None:
        self._draw()
        self.refresh(layout=True)  # Or the scroll would run before the result has its place.
        self.call_after_refresh(self._scroll_to_result)

    def _scroll_to_result(self) -> None:
        if self._result.display:
            # Cropped to the view, a long result is read from its start.
            region = self._result.virtual_region.crop_size(self.body.size)
            self.body.scroll_to_region(region, animate=False, immediate=True)

    def _submit(self, response: Response) -> None:
        assert self.item is not None
        try:
            self.outcome = self.sitting.answer(response)
        except Unreadable:
            self._draw(how_to_answer(self.item.shape, self.language))
            return
        if isinstance(response, Rating):  # The student has read the answer and given the verdict.
            self._ask()
        else:
            self._draw_result()

    def _choose(self, index: int) -> None:
        if self._is_open and (chooser := self._chooser) and 0 <= index < len(chooser.shape.choices):
            chooser.choose(index)
            if chooser.takes_one:
                self._submit((index,))
            else:
                self._draw()

    async def take_key(self, event: events.Key) -> bool:
        character = event.character if event.is_printable and event.character else ""
        digit = character.translate(_AZERTY_DIGITS)
        if character and self.item and isinstance(self.item.shape, Type):
            # After the verdict too: a student who types on must not undo with a `u`.
            self.type_text(character)
        elif not digit.isdecimal():
            return await super().take_key(event)
        elif not self._is_revealed:
            self._choose(int(digit) - 1)
        elif int(digit) in list(Rating):
            self._submit(Rating(int(digit)))
        return True

    def type_text(self, text: str) -> None:
        if self._input.display:
            self._input.replace(text, *self._input.selection)

    def on_rows_clicked(self, event: Rows.Clicked) -> None:
        self._choose(event.index)

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value:
            self._input.scroll_visible(animate=False)

    def action_proceed(self) -> None:
        if self.item is None:
            self.dismiss()
        elif self.outcome:
            self._ask()
        elif chooser := self._chooser:
            if chooser.is_ready:
                self._submit(tuple(chooser.chosen))
            else:
                self._choose(chooser.cursor)
        elif not isinstance(self.item.shape, Reveal):
            self._submit(self._input.value)
        elif self._is_revealed:
            self._submit(Rating.GOOD)
        else:
            self._is_revealed = True
            self._draw_result()

    def action_toggle_choice(self) -> None:
        if self._is_open and self._chooser:
            self._choose(self._chooser.cursor)
        else:
            self.action_proceed()

    def action_move(self, step: int) -> None:
        if self._is_open and self._chooser:
            self._chooser.move(step)
            self._draw()
            self._choices.scroll_to_cursor(self.body)
        else:
            self.body.scroll_relative(y=step, animate=False)

    def action_take_back(self) -> None:
        if self._is_open and self._chooser:
            self._chooser.take_back()
            self._draw()

    def action_hint(self) -> None:
        if self._is_open:
            self._is_hinted = True
            self._draw_result()

    def action_give_up(self) -> None:
        if self._is_open and self.item and not isinstance(self.item.shape, Reveal):
            self._submit(None)

    def action_undo(self) -> None:
        if self.sitting.undo():
            self._ask(say(self.language, "The last answer is undone."))
        else:
            self._draw(say(self.language, "There is nothing to undo."))

    def action_mark_right(self) -> None:
        if self.outcome and (outcome := self.sitting.mark_right()):
            self.outcome = outcome
            self._draw()
