"""Setting up a mock exam, or resuming one."""

from collections.abc import Sequence
from functools import partial

from quizbank.bank.bank import ItemRef
from quizbank.study.exam import store
from quizbank.study.exam.paper import DEFAULT_QUESTIONS, Paper, draw_paper
from quizbank.study.exam.session import ExamSession
from quizbank.study.limits import MOST_MINUTES
from quizbank.system.errors import QuizbankError
from quizbank.text.blocks import literal
from quizbank.text.safety import one_line
from quizbank.text.translations import say
from quizbank.tui.context import AppContext
from quizbank.tui.pages.exam.paper import ExamPage
from quizbank.tui.pages.exam.results import after_handing_in
from quizbank.tui.toolkit.form import Form, FormField
from quizbank.tui.toolkit.rows import GAP, Row
from quizbank.views.exam import voided_notice


def open_exam(context: AppContext, exam: Paper, replacing: int = 0) -> None:
    session = ExamSession(exam, context.log, context.options.clock)

    def show() -> None:
        page = after_handing_in(context, session) if exam.is_handed_in else ExamPage(context, session)
        context.host.open_page(page, replacing=replacing)

    context.host.attempt(show)


def resume_exam(context: AppContext, replacing: int = 0) -> None:
    try:
        exam = store.resume(context.bank)
    except QuizbankError as error:
        context.host.page.notice = one_line(str(error))
        return
    if exam:
        open_exam(context, exam, replacing)
        context.host.page.notice = voided_notice(exam, context.host.language)
    else:  # It was finished in another window.
        context.host.page.enter()


class ExamSetup(Form):
    def __init__(self, context: AppContext, refs: Sequence[ItemRef], scope: str) -> None:
        super().__init__(context)
        self._refs, self._scope = context.recorder.progress().active(refs), scope
        self._most = len({ref.question for ref in self._refs})
        self._count, self._minutes = min(DEFAULT_QUESTIONS, self._most), 0

    def title(self) -> str:
        return f"{say(self.language, 'Mock exam')} · {self._scope}"

    def pinned(self) -> Sequence[Row]:
        advice = say(self.language, "Questions come evenly from each topic. You see the marks at the end.")
        return [Row([literal(advice, "dim")]), GAP]

    def fields(self) -> list[FormField]:
        language, fields = self.language, []
        if is_unfinished := store.is_unfinished(self.context.bank):
            fields.append(
                FormField(say(language, "Resume the exam"), "", partial(resume_exam, self.context, 1))
            )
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
        context = self.context
        tasks = draw_paper(context.bank, self._refs, self._count, self.language, context.options.seed)
        open_exam(
            context, Paper(context.bank, tasks, context.options.clock(), self._minutes or None), replacing=1
        )
