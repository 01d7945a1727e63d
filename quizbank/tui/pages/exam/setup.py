"""Setting up a mock exam, or resuming one."""

from collections.abc import Sequence
from functools import partial

from quizbank.bank.bank import ItemRef
from quizbank.study.exam.paper import question_count
from quizbank.study.exam.session import ExamSession
from quizbank.study.limits import DEFAULT_QUESTIONS, MOST_MINUTES
from quizbank.system.errors import QuizbankError
from quizbank.text.blocks import literal
from quizbank.text.safety import one_line
from quizbank.text.translations import say
from quizbank.tui.context import AppContext, BankPage
from quizbank.tui.pages.exam.paper import ExamPage
from quizbank.tui.pages.exam.results import after_handing_in
from quizbank.tui.toolkit.form import Form, FormField
from quizbank.tui.toolkit.rows import GAP, Row
from quizbank.views.exam import voided_notice


def open_exam(page: BankPage, session: ExamSession, replacing: int = 0) -> None:
    def show() -> None:
        opening = after_handing_in if session.paper.is_handed_in else ExamPage
        page.host.open_page(opening(page.context, session), replacing=replacing)

    page.host.attempt(show)


def resume_exam(page: BankPage, replacing: int = 0) -> None:
    try:
        session = page.student.resume_exam(page.bank)
    except QuizbankError as error:
        page.notice = one_line(str(error))
        return
    if session:
        open_exam(page, session, replacing)
        page.host.page.notice = voided_notice(session.paper, page.language)
    else:  # It was finished in another window.
        page.enter()


class ExamSetup(BankPage, Form):
    def __init__(self, context: AppContext, refs: Sequence[ItemRef], scope: str) -> None:
        super().__init__(context)
        self._refs, self._scope = self.student.progress(self.bank).active(refs), scope
        self._most = question_count(self._refs)
        self._count, self._minutes = min(DEFAULT_QUESTIONS, self._most), 0

    def title(self) -> str:
        return f"{say(self.language, 'Mock exam')} · {self._scope}"

    def pinned(self) -> Sequence[Row]:
        advice = say(self.language, "Questions come evenly from each topic. You see the marks at the end.")
        return [Row([literal(advice, "dim")]), GAP]

    def fields(self) -> list[FormField]:
        language, fields = self.language, []
        if is_unfinished := self.student.has_unfinished_exam(self.bank):
            fields.append(FormField(say(language, "Resume the exam"), "", partial(resume_exam, self, 1)))
        start = (
            say(language, "Discard it, and start another")
            if is_unfinished
            else say(language, "Start the exam")
        )
        if not self._most:
            return fields
        minutes = str(self._minutes or say(language, "No limit"))
        return [
            *fields,
            FormField(start, "", self._start),
            self.number(
                say(language, "Questions"), self._count, 1, self._most, partial(setattr, self, "_count")
            ),
            self.number(
                say(language, "Minutes"),
                self._minutes,
                0,
                MOST_MINUTES,
                partial(setattr, self, "_minutes"),
                minutes,
            ),
        ]

    def _start(self) -> None:
        session = self.student.exam(
            self.bank,
            questions=self._count,
            minutes=self._minutes or None,
            language=self.language,
            refs=self._refs,
            seed=self.context.seed,
            restart=True,
        )
        open_exam(self, session, replacing=1)
