"""Setting up a mock exam, or resuming one."""

from collections.abc import Sequence
from functools import partial

from quizbank.bank.contents import Entry
from quizbank.study import exam_file
from quizbank.study.exam import DEFAULT_QUESTIONS, Exam, draw
from quizbank.study.exam_pages import voided_notice
from quizbank.study.exam_session import ExamSession
from quizbank.study.limits import MOST_MINUTES
from quizbank.system.errors import QuizbankError
from quizbank.text.blocks import literal
from quizbank.text.safety import one_line
from quizbank.text.translations import say
from quizbank.tui.desk import Desk
from quizbank.tui.exam import ExamPage
from quizbank.tui.exam_results import after_handing_in
from quizbank.tui.form import Field, Form
from quizbank.tui.rows import GAP, Row


def open_exam(desk: Desk, exam: Exam, replacing: int = 0) -> None:
    session = ExamSession(exam, desk.log, desk.options.clock)

    def show() -> None:
        page = after_handing_in(desk, session) if exam.is_handed_in else ExamPage(desk, session)
        desk.shell.open_page(page, replacing=replacing)

    desk.shell.attempt(show)


def resume_exam(desk: Desk, replacing: int = 0) -> None:
    try:
        exam = exam_file.resume(desk.bank)
    except QuizbankError as error:
        desk.shell.page.notice = one_line(str(error))
        return
    if exam:
        open_exam(desk, exam, replacing)
        desk.shell.page.notice = voided_notice(exam, desk.shell.language)
    else:  # It was finished in another window.
        desk.shell.page.enter()


class ExamSetup(Form):
    def __init__(self, desk: Desk, entries: Sequence[Entry], scope: str) -> None:
        super().__init__(desk)
        self._entries, self._scope = desk.scheduler.overview().active(entries), scope
        self._most = len({entry.question for entry in self._entries})
        self._count, self._minutes = min(DEFAULT_QUESTIONS, self._most), 0

    def title(self) -> str:
        return f"{say(self.language, 'Mock exam')} · {self._scope}"

    def pinned(self) -> Sequence[Row]:
        advice = say(self.language, "Questions come evenly from each topic. You see the marks at the end.")
        return [Row([literal(advice, "dim")]), GAP]

    def fields(self) -> list[Field]:
        language, fields = self.language, []
        if is_unfinished := exam_file.is_unfinished(self.desk.bank):
            fields.append(Field(say(language, "Resume the exam"), "", partial(resume_exam, self.desk, 1)))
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
            Field(start, "", self._start),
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
        desk = self.desk
        tasks = draw(desk.bank, self._entries, self._count, self.language, desk.options.seed)
        open_exam(desk, Exam(desk.bank, tasks, desk.options.clock(), self._minutes or None), replacing=1)
