"""After an exam: marking one's own cards, the marks by chapter, and a review of each miss."""

from collections.abc import Sequence
from functools import partial

from quizbank.model.events import Rating
from quizbank.model.items import Reveal
from quizbank.model.wording import rating_name
from quizbank.study.exam.marking import MarkedAnswer
from quizbank.study.exam.session import ExamSession
from quizbank.text.blocks import Line, words
from quizbank.text.languages import is_right_to_left
from quizbank.text.translations import say
from quizbank.tui.context import AppContext, BankPage
from quizbank.tui.question.answer_input import judging_commands
from quizbank.tui.question.feedback import close_rows, marked_rows
from quizbank.tui.toolkit.page import Command, Page
from quizbank.tui.toolkit.rows import Row, spaced
from quizbank.views.exam import mark_verdict, results_blocks
from quizbank.views.question import question_blocks
from quizbank.views.typed_diff import comparison


def after_handing_in(context: AppContext, session: ExamSession) -> Page:
    return _SelfMarking(context, session) if session.to_judge() else _Results(context, session)


class _SelfMarking(BankPage):
    def __init__(self, context: AppContext, session: ExamSession) -> None:
        super().__init__(context)
        self._session, self._task = session, session.to_judge()[0]
        self._is_card = isinstance(self._task.item.shape, Reveal)

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left(self._task.item.language)

    def title(self) -> str:
        return say(self.language, "Mark your own answer")

    def rows(self) -> Sequence[Row]:
        item, typed, language = self._task.item, str(self._task.response), self.language
        if not self._is_card:
            return close_rows(item, typed, language)
        return spaced(
            [Row(question_blocks(item, language))], [Row(comparison(item, typed, language), "note")]
        )

    def commands(self) -> list[Command]:
        language = self.language
        marking = judging_commands(language, self._judge)
        if self._is_card:
            keys = {Rating.AGAIN: "1 f5", Rating.GOOD: "3 f6"}
            marking = [
                Command(
                    keys.get(each, str(each.value)), rating_name(each, language), partial(self._rate, each)
                )
                for each in Rating
            ]
        return [
            *marking,
            Command("escape", say(language, "Pause"), self.host.close_page),
        ]

    def take_digit(self, digit: int) -> None:
        if self._is_card and digit in list(Rating):
            self._rate(Rating(digit))

    def _judge(self, is_same: bool) -> None:
        self._session.judge(self._task, is_same)
        self._go_on()

    def _rate(self, rating: Rating) -> None:
        self._session.rate(self._task, rating)
        self._go_on()

    def _go_on(self) -> None:
        self.host.open_page(after_handing_in(self.context, self._session), replacing=1)


class _Results(BankPage):
    def __init__(self, context: AppContext, session: ExamSession) -> None:
        super().__init__(context)
        self._session, self._marks = session, session.results()

    def enter(self) -> None:
        self._marks = self._session.results()

    def title(self) -> str:
        return say(self.language, "Exam results")

    def rows(self) -> Sequence[Row]:
        return [Row(results_blocks(self._session.paper, self._marks, self.language))]

    def commands(self) -> list[Command]:
        if not (misses := [mark for mark in self._marks if mark.credit < 1]):
            return [self.back()]
        review = _Review(self.context, self._session, misses)
        label = say(self.language, "Review the misses")
        return [Command("enter", label, lambda: self.host.open_page(review)), self.back()]


class _Review(BankPage):
    def __init__(self, context: AppContext, session: ExamSession, misses: list[MarkedAnswer]) -> None:
        super().__init__(context)
        self._session, self._misses, self._at = session, misses, 0

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left(self._misses[self._at].outcome.item.language)

    def title(self) -> str:
        return say(self.language, "Question {number}", number=self._misses[self._at].number)

    def status(self) -> Line:
        return words(f"{self._at + 1}/{len(self._misses)}", "dim")

    def progress(self) -> float:
        return (self._at + 1) / len(self._misses)

    def rows(self) -> Sequence[Row]:
        mark = self._misses[self._at]
        return marked_rows(mark.outcome, self.language, verdict=mark_verdict(mark, self.language))

    def commands(self) -> list[Command]:
        language = self.language
        back, forth = self.arrows
        appeal = Command("f8", say(language, "I was right"), self._appeal)
        return [
            Command(f"enter space f6 {forth}", say(language, "Next"), lambda: self._step(1)),
            Command(f"f5 backspace {back}", say(language, "Previous"), lambda: self._step(-1)),
            *([appeal] if self._session.can_appeal(self._misses[self._at]) else []),
            self.back(),
        ]

    def _appeal(self) -> None:
        self._session.appeal(missed := self._misses[self._at])
        self._misses[self._at] = self._session.results()[missed.number - 1]

    def _step(self, step: int) -> None:
        if 0 <= self._at + step < len(self._misses):
            self._at += step
            self.viewport.scroll_home()
        else:
            self.host.close_page()
