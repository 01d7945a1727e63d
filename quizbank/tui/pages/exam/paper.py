"""Taking a mock exam: free movement, no feedback, and a timer if there is one."""

from collections.abc import Sequence
from functools import partial

from quizbank.model.grading import Unreadable
from quizbank.model.items import Reveal
from quizbank.model.wording import how_to_answer, unit_advice
from quizbank.study.exam.session import ExamSession
from quizbank.text.blocks import Line, Paragraph, Span, words
from quizbank.text.languages import is_right_to_left
from quizbank.text.translations import say, say_count
from quizbank.tui.context import AppContext, BankPage
from quizbank.tui.pages.exam.results import after_handing_in
from quizbank.tui.question.answer_input import AnswerInput
from quizbank.tui.toolkit.dialogs import Choice, Menu
from quizbank.tui.toolkit.line_input import LineInput
from quizbank.tui.toolkit.page import Command
from quizbank.tui.toolkit.rows import GAP, Row
from quizbank.views.exam import worth
from quizbank.views.question import as_clock

_LAST_SECONDS = 60


class ExamPage(BankPage):
    def __init__(self, context: AppContext, session: ExamSession) -> None:
        super().__init__(context)
        self._session, self.exam = session, session.paper
        self._show()

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left(self.exam.task.item.language)

    @property
    def line_input(self) -> LineInput | None:
        return self._input.line_input

    def title(self) -> str:
        place = f"{say(self.language, 'Mock exam')}  {self.exam.position + 1}/{len(self.exam.tasks)}"
        return " · ".join(filter(None, [place, worth(self.exam.task.item, self.language)]))

    def status(self) -> Line:
        if (left := self.exam.seconds_left) is None:
            return words(as_clock(self.exam.seconds_used), "dim")
        time_left = say(self.language, "{time} left", time=as_clock(left))
        return words(time_left, "wrong" if left < _LAST_SECONDS else "strong")

    def progress(self) -> float:
        return self.exam.answered / len(self.exam.tasks)

    def pinned(self) -> Sequence[Row]:
        """A dot for each question near this one, filled once it is answered."""
        exam, room = self.exam, max(self.host.text_width // 3, 1)
        first = max(min(exam.position - room // 2, len(exam.tasks) - room), 0)
        dots = []
        for index, task in enumerate(exam.tasks[first : first + room], first):
            dot, style = ("○", "dim") if task.response is None else ("●", "plain")
            dots.append(Span(f"[{dot}]", ("key",)) if index == exam.position else Span(f" {dot} ", (style,)))
        return [
            Row([Paragraph(tuple(dots[:: -1 if is_right_to_left(self.language) else 1]))], click=self._list),
            GAP,
        ]

    def rows(self) -> Sequence[Row]:
        return self._input.rows(self.language)

    def commands(self) -> list[Command]:
        language = self.language
        back, forth = self.arrows
        return [
            *self._input.commands(language),
            Command("enter", self._input.enter_label(say(language, "Next"), language), self._proceed),
            Command(f"f5 {back}", say(language, "Previous"), lambda: self._go(self.exam.position - 1)),
            Command(f"f6 {forth}", say(language, "Next"), lambda: self._go(self.exam.position + 1), False),
            Command("f7", say(language, "Go to…"), self._list),
            Command("f8", say(language, "Hand in"), self._offer_to_hand_in),
            Command("escape", say(language, "Pause"), self.host.close_page),
        ]

    def take_digit(self, digit: int) -> None:
        self._choose(digit - 1)

    def move(self, step: int) -> None:
        if selection := self._input.selection:
            selection.move(step)
        else:
            super().move(step)

    def leave(self) -> None:
        if not self.exam.is_handed_in:
            self._keep()
            self._session.pause()

    def prepare(self) -> bool:
        is_new = self._input.response != self.exam.task.response and not self.exam.is_handed_in
        self._keep()
        if not self.line_input:  # Typing is saved at the next tick.
            self._session.tick()
        return is_new

    def tick(self) -> bool:
        self._keep()
        self._session.tick()
        if self.exam.is_handed_in:
            self.host.attempt(partial(self._show_results, is_late=True))
        return True

    def _keep(self) -> None:
        self._session.draft(self._input.response)

    def _show(self) -> None:
        task = self.exam.task
        self._input = AnswerInput(task.item, self._choose, task.response)
        if isinstance(task.item.shape, Reveal):
            self._input.line_input = LineInput(task.response if isinstance(task.response, str) else "")

    def _go(self, position: int) -> bool:
        self._keep()
        before = self.exam.position
        try:
            self._session.go(position % len(self.exam.tasks))
        except Unreadable:
            item = self.exam.task.item
            advice = unit_advice(item, self._input.response, self.language)
            self.notice = advice or how_to_answer(item.shape, self.language)
            return False
        self._show()
        if self.exam.position != before:
            self.viewport.scroll_home()
        return True

    def _choose(self, index: int) -> None:
        if selection := self._input.selection:
            selection.choose(index)

    def _proceed(self) -> None:
        if told := self._input.work_out(self._session.calculate):
            self.notice = told
            return None
        if (selection := self._input.selection) and selection.cursor >= 0:
            if selection.takes_one:
                selection.choose(selection.cursor)
            elif not selection.is_ready:
                return selection.choose(selection.cursor)
        if self.exam.position + 1 == len(self.exam.tasks):
            return self._offer_to_hand_in()
        self._go(self.exam.position + 1)
        return None

    def _list(self) -> None:
        self._keep()
        choices = [
            Choice(
                say(self.language, "Question {number}", number=index + 1),
                partial(self._go, index),
                "○" if task.response is None else "●",
            )
            for index, task in enumerate(self.exam.tasks)
        ]
        self.host.open_page(Menu(say(self.language, "Go to…"), choices, self.exam.position))

    def _offer_to_hand_in(self) -> None:
        if not self._go(self.exam.position):
            return
        language = self.language
        blank = self.exam.blank
        choices = [
            Choice(say(language, "Hand in"), self._hand_in),
            Choice(
                say(language, "Keep working"), partial(self._go, blank[0] if blank else self.exam.position)
            ),
        ]
        title = say(language, "Every question has an answer.")
        if blank:
            title = say_count(
                language, "{count} question has no answer.", "{count} questions have no answer.", len(blank)
            )
        self.host.open_page(Menu(title, choices, cursor=bool(blank)))

    def _hand_in(self) -> None:
        self._session.hand_in()
        self._show_results(is_late=False)

    def _show_results(self, is_late: bool) -> None:
        host, time_is_up = self.host, say(self.language, "Time is up.")
        page = after_handing_in(self.context, self._session)
        host.open_page(page, replacing=len(host.pages) - host.pages.index(self))
        if is_late and self._session.to_judge():  # Or the keys that are still being typed would mark.
            host.open_page(
                Menu(time_is_up, [Choice(say(self.language, "Mark your own answer"), lambda: None)])
            )
        elif is_late:
            page.notice = time_is_up
