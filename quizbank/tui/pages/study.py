"""Asking the items of a sitting."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from quizbank.bank.bank import ItemRef
from quizbank.model.events import Rating
from quizbank.model.grading import Response, Unreadable
from quizbank.model.items import Item, Reveal, Type
from quizbank.model.wording import correction_notice, how_to_answer, rating_name
from quizbank.study import language_switch
from quizbank.study.session import StudySession
from quizbank.study.session_steps import Outcome
from quizbank.text.blocks import Line, literal, words
from quizbank.text.languages import is_right_to_left
from quizbank.text.translations import say
from quizbank.tui.context import AppContext, BankPage
from quizbank.tui.pages import look_ahead
from quizbank.tui.question.answer_input import AnswerInput, judging_commands
from quizbank.tui.question.feedback import close_rows, marked_rows
from quizbank.tui.study_commands import item_commands
from quizbank.tui.toolkit.line_input import LineInput
from quizbank.tui.toolkit.page import Command
from quizbank.tui.toolkit.rows import Row, spaced
from quizbank.views.question import card_back, hint_blocks, verdict_of
from quizbank.views.session import failing_advice, returns_line


class StudyPage(BankPage):
    """One turn of a sitting. `go_on` replaces it with whatever comes next."""

    def __init__(self, context: AppContext, session: StudySession, ref: ItemRef, item: Item) -> None:
        super().__init__(context)
        self.session, self.ref, self.item = session, ref, item
        self.outcome: Outcome | None = None
        self._is_corrected = session.is_corrected
        self._input = AnswerInput(item, self._choose)
        self._is_revealed = self.is_hinted = self._is_prepared = False

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left(self.item.language)

    @property
    def line_input(self) -> LineInput | None:
        return None if self.outcome else self._input.line_input

    @property
    def is_solved(self) -> bool:
        return self.outcome is not None or self._is_revealed

    def title(self) -> str:
        return self.context.text(self.context.lessons.topic_of(self.ref).title)

    def status(self) -> Line:
        session, marks = self.session, []
        if session.is_flagged(self.ref):
            marks.append(say(self.language, "Flagged"))
        if session.options.cram:
            marks.append(say(self.language, "Cramming"))
        place = f"{session.answered + (not self.outcome)}/{session.answered + session.remaining}"
        return words("".join(f"{mark} · " for mark in marks), "warning") + words(place, "dim")

    def progress(self) -> float:
        return self.session.answered / (self.session.answered + self.session.remaining)

    def rows(self) -> Sequence[Row]:
        language = self.language
        if outcome := self.outcome:
            if outcome.verdict.close:
                return close_rows(outcome.item, str(outcome.response), language)
            returns = returns_line(outcome, language)
            return marked_rows(outcome, language, returns, verdict_of(outcome, language))
        extra = hint_blocks(self.item, language) if self.is_hinted else []
        if self._is_revealed:
            extra = card_back(self.item, language)
        why = [literal(correction_notice(language), "warning")] if self._is_corrected else []
        return spaced([Row(why)], self._input.rows(language), [Row(extra, "note", is_focus=True)])

    def commands(self) -> list[Command]:
        language, undo = self.language, partial(self.context.undo, self.session)
        return [
            *(self._after_verdict(self.outcome) if self.outcome else self._while_asking()),
            Command("f5 u ctrl+z", say(language, "Undo"), undo, in_bar=self.outcome is not None),
            *item_commands(self),
            Command("escape", say(language, "Home"), self.host.close_page, in_bar=not self.is_solved),
        ]

    def _while_asking(self) -> list[Command]:
        language, selection = self.language, self._input.selection
        if self._is_revealed:
            keys = {Rating.GOOD: "3 enter space"}
            return [
                Command(
                    keys.get(each, str(each.value)), rating_name(each, language), partial(self._submit, each)
                )
                for each in Rating
            ]
        hint = Command("f3", say(language, "Hint"), self._hint, in_bar=bool(self.item.hint))
        if isinstance(self.item.shape, Reveal):
            return [Command("enter space", say(language, "Show the answer"), self._reveal), hint]
        return [
            *self._input.commands(language),
            Command("enter", say(language, "Check"), self._check, not selection or selection.is_ready),
            hint,
            Command("f4", say(language, "I don't know"), partial(self._submit, None)),
        ]

    def _after_verdict(self, outcome: Outcome) -> list[Command]:
        language = self.language
        if outcome.verdict.close:
            return judging_commands(language, self._judge)
        ratings = [("f6", say(language, "I was right"), Rating.GOOD)]
        if outcome.verdict.correct:
            ratings = [
                ("1", say(language, "I guessed"), Rating.AGAIN),
                ("2", rating_name(Rating.HARD, language), Rating.HARD),
                ("3", rating_name(Rating.GOOD, language), Rating.GOOD),
                ("4", say(language, "Too easy"), Rating.EASY),
            ]
        return [
            Command("enter space", say(language, "Next"), self.go_on),
            *(
                Command(key, label, partial(self._regrade, rating))
                for key, label, rating in ratings
                if rating is not outcome.verdict.rating
            ),
        ]

    def take_character(self, character: str) -> bool:
        # A student who types on past the verdict must not undo with a `u`.
        if self.outcome and self.outcome.verdict.close:
            return character == "u"
        return isinstance(self.item.shape, Type) and character.isalpha() and character not in "éèç"

    def take_digit(self, digit: int) -> None:
        if not self.is_solved:
            self._choose(digit - 1)
        elif digit in list(Rating) and not self.outcome:
            self._submit(Rating(digit))
        elif digit in list(Rating) and self.outcome and self.outcome.verdict.correct:
            # Not after a miss, where a key pressed twice would turn it into a right answer.
            self._regrade(Rating(digit))

    def move(self, step: int) -> None:
        if self._input.selection and not self.outcome:
            self._input.selection.move(step)
        else:
            super().move(step)

    def prepare(self) -> bool:
        if not self._is_prepared:
            self._is_prepared = True
            look_ahead.look_ahead(self)
        return False

    def go_on(self, notice: str = "") -> None:
        self.context.continue_session(self.session, notice)

    def show_in(self, language: str) -> None:
        """The same question, with the same numbers and order."""
        if self.outcome:
            self.item = self.session.bank.draw(self.ref, language, self.item.seed)
            self.outcome = language_switch.translated(self.outcome, self.item)
            return
        before, self.item = self._input, self.session.show_in(language)
        self._input = AnswerInput(self.item, self._choose)
        self._input.line_input = before.line_input
        if (
            (old := before.selection)
            and (new := self._input.selection)
            and language_switch.is_alike(old.shape, new.shape)
        ):
            self._input.selection = replace(old, shape=new.shape)

    def _hint(self) -> None:
        self.is_hinted = True

    def _reveal(self) -> None:
        self._is_revealed = True

    def _choose(self, index: int) -> None:
        if selection := self._input.selection:
            selection.choose(index)
            if selection.takes_one and selection.is_ready:
                self._check()

    def _check(self) -> None:
        if (selection := self._input.selection) and not selection.is_ready:
            self._choose(selection.cursor)
        else:
            self._submit(self._input.response or "")

    def _submit(self, response: Response) -> None:
        try:
            outcome = self.session.answer(response)
        except Unreadable:
            self.notice = how_to_answer(self.item.shape, self.language)
            return
        self.outcome, self.item, self._is_prepared = outcome, outcome.item, False
        self.notice = "" if outcome.verdict.close else failing_advice(outcome, self.language)
        if isinstance(response, Rating):  # The student has read the answer and given the verdict.
            returns = returns_line(outcome, self.language)
            told = f"{rating_name(response, self.language)} · {returns}" if returns else ""
            self.go_on(" · ".join(filter(None, [told, self.notice])))

    def _judge(self, is_same: bool) -> None:
        self.outcome = language_switch.translated(self.session.judge(is_same), self.item)
        self.notice = failing_advice(self.outcome, self.language)

    def _regrade(self, rating: Rating) -> None:
        if outcome := self.session.regrade(rating):
            self.outcome = language_switch.translated(outcome, self.item)
