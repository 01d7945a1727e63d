"""Asking the items of a sitting."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from quizbank.bank.contents import Entry
from quizbank.model.events import Rating
from quizbank.model.grading import Response, Unreadable
from quizbank.model.items import Item, Reveal, Type
from quizbank.model.wording import correction_notice, how_to_answer, rating_name
from quizbank.study import pages, prospects, translating
from quizbank.study.sitting import Sitting
from quizbank.study.tally import Outcome
from quizbank.text.blocks import Line, literal, words
from quizbank.text.languages import is_right_to_left
from quizbank.text.translations import say
from quizbank.tui import lookahead
from quizbank.tui.answering import Answering, judging_commands
from quizbank.tui.desk import Desk, DeskPage
from quizbank.tui.editor import Editor
from quizbank.tui.item_view import close_rows, marked_rows
from quizbank.tui.page import Command
from quizbank.tui.rows import Row, spaced
from quizbank.tui.study_commands import item_commands


class StudyPage(DeskPage):
    """One turn of a sitting. `go_on` replaces it with whatever comes next."""

    def __init__(self, desk: Desk, sitting: Sitting, entry: Entry, item: Item) -> None:
        super().__init__(desk)
        self.sitting, self.entry, self.item = sitting, entry, item
        self.outcome: Outcome | None = None
        self._is_corrected = sitting.is_corrected
        self._answering = Answering(item, self._choose)
        self._is_revealed = self.is_hinted = self._is_prepared = False

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left(self.item.language)

    @property
    def editor(self) -> Editor | None:
        return None if self.outcome else self._answering.editor

    @property
    def is_solved(self) -> bool:
        return self.outcome is not None or self._is_revealed

    def title(self) -> str:
        return self.desk.text(self.desk.lessons.topic_of(self.entry).title)

    def status(self) -> Line:
        sitting, marks = self.sitting, []
        if sitting.is_flagged(self.entry):
            marks.append(say(self.language, "Flagged"))
        if sitting.options.cram:
            marks.append(say(self.language, "Cramming"))
        place = f"{sitting.answered + (not self.outcome)}/{sitting.answered + sitting.remaining}"
        return words("".join(f"{mark} · " for mark in marks), "warning") + words(place, "dim")

    def progress(self) -> float:
        return self.sitting.answered / (self.sitting.answered + self.sitting.remaining)

    def rows(self) -> Sequence[Row]:
        language = self.language
        if outcome := self.outcome:
            if outcome.verdict.close:
                return close_rows(outcome.item, str(outcome.response), language)
            returns = prospects.returns_line(outcome, language)
            return marked_rows(outcome, language, returns, pages.verdict_of(outcome, language))
        extra = pages.hint_page(self.item, language) if self.is_hinted else []
        if self._is_revealed:
            extra = pages.card_back(self.item, language)
        why = [literal(correction_notice(language), "warning")] if self._is_corrected else []
        return spaced([Row(why)], self._answering.rows(language), [Row(extra, "note", is_focus=True)])

    def commands(self) -> list[Command]:
        language, undo = self.language, partial(self.desk.undo, self.sitting)
        return [
            *(self._after_verdict(self.outcome) if self.outcome else self._while_asking()),
            Command("f5 u ctrl+z", say(language, "Undo"), undo, in_bar=self.outcome is not None),
            *item_commands(self),
            Command("escape", say(language, "Home"), self.shell.close_page, in_bar=not self.is_solved),
        ]

    def _while_asking(self) -> list[Command]:
        language, chooser = self.language, self._answering.chooser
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
            *self._answering.commands(language),
            Command("enter", say(language, "Check"), self._check, not chooser or chooser.is_ready),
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
        if self._answering.chooser and not self.outcome:
            self._answering.chooser.move(step)
        else:
            super().move(step)

    def prepare(self) -> bool:
        if not self._is_prepared:
            self._is_prepared = True
            lookahead.look_ahead(self)
        return False

    def go_on(self, notice: str = "") -> None:
        self.desk.continue_sitting(self.sitting, notice)

    def show_in(self, language: str) -> None:
        """The same question, with the same numbers and order."""
        if self.outcome:
            self.item = self.sitting.bank.deal(self.entry, language, self.item.seed)
            self.outcome = translating.translated(self.outcome, self.item)
            return
        before, self.item = self._answering, self.sitting.show_in(language)
        self._answering = Answering(self.item, self._choose)
        self._answering.editor = before.editor
        if (
            (old := before.chooser)
            and (new := self._answering.chooser)
            and translating.is_alike(old.shape, new.shape)
        ):
            self._answering.chooser = replace(old, shape=new.shape)

    def _hint(self) -> None:
        self.is_hinted = True

    def _reveal(self) -> None:
        self._is_revealed = True

    def _choose(self, index: int) -> None:
        if chooser := self._answering.chooser:
            chooser.choose(index)
            if chooser.takes_one and chooser.is_ready:
                self._check()

    def _check(self) -> None:
        if (chooser := self._answering.chooser) and not chooser.is_ready:
            self._choose(chooser.cursor)
        else:
            self._submit(self._answering.response or "")

    def _submit(self, response: Response) -> None:
        try:
            outcome = self.sitting.answer(response)
        except Unreadable:
            self.notice = how_to_answer(self.item.shape, self.language)
            return
        self.outcome, self.item, self._is_prepared = outcome, outcome.item, False
        self.notice = "" if outcome.verdict.close else prospects.failing_advice(outcome, self.language)
        if isinstance(response, Rating):  # The student has read the answer and given the verdict.
            returns = prospects.returns_line(outcome, self.language)
            told = f"{rating_name(response, self.language)} · {returns}" if returns else ""
            self.go_on(" · ".join(filter(None, [told, self.notice])))

    def _judge(self, is_same: bool) -> None:
        self.outcome = translating.translated(self.sitting.judge(is_same), self.item)
        self.notice = prospects.failing_advice(self.outcome, self.language)

    def _regrade(self, rating: Rating) -> None:
        if outcome := self.sitting.regrade(rating):
            self.outcome = translating.translated(outcome, self.item)
