"""The study app: the toolkit's host, with a student and a bank in it."""

import gc
from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from quizbank.bank.bank import Bank
from quizbank.study.session import StudySession
from quizbank.study.student import Student
from quizbank.text.safety import one_line
from quizbank.tui.context import AppContext
from quizbank.tui.pages.home import HomePage
from quizbank.tui.toolkit.host import PageHost
from quizbank.views.left_out import left_out_notice

if TYPE_CHECKING:
    from quizbank.study.exam.session import ExamSession

_SLOW_MODULES = (
    "quizbank.tui.pages.study",
    "quizbank.bank.items.build",
    "markdown_it.tree",
    "mdit_py_plugins.dollarmath",
    "quizbank.text.maths.reader",
    "pylatexenc.latex2text",
    "rapidfuzz.distance",
)


def _imports_ahead() -> Iterator[object]:
    """One at a time, so that keys are read in between."""
    yield from map(import_module, _SLOW_MODULES)
    gc.freeze()  # Or a collection would walk a large bank between a key and its repaint.


class QuizbankApp(PageHost):
    _news = ""

    def __init__(
        self,
        student: Student,
        bank: Bank,
        language: str,
        *,
        tag: str | None = None,
        seed: int | None = None,
        start_with: "StudySession | ExamSession | None" = None,
    ) -> None:
        self._student, self._home = student, HomePage(AppContext(student, bank, tag, seed))
        self._start_with, self._imports = start_with, _imports_ahead()
        super().__init__(self._home, language, student.settings)

    def open_first_pages(self) -> None:
        # A key must never wait for another process, and a notice must not be printed over the screen.
        self._student.log.waits = False
        self._student.on_notice = self._tell
        super().open_first_pages()
        left_out = left_out_notice(self._home.bank, self.language)
        if isinstance(self._start_with, StudySession):
            from quizbank.tui.pages.study import show_next

            show_next(self._home, self._start_with, notice=left_out, replacing=0)
        elif self._start_with:
            from quizbank.tui.pages.exam.setup import open_exam
            from quizbank.views.exam import resuming_notice

            open_exam(self._home, self._start_with)
            self.page.notice = resuming_notice(self._start_with.paper, self.language) or left_out

    def run_in_terminal(self) -> None:
        outer = self._student.on_notice
        try:
            super().run_in_terminal()
        finally:
            self._student.on_notice = outer
            if self._news:
                outer(self._news)

    def use_idle_time(self) -> bool:
        return super().use_idle_time() or next(self._imports, None) is not None

    def _tell(self, message: str) -> None:
        self._news = one_line(message)

    def redraw(self) -> None:
        if self._news and self.pages:  # Now, since the action that brought it may have opened another page.
            self.page.notice, self._news = self._news, ""
        super().redraw()
