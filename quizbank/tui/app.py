"""The study app: the shell, with a bank open in it."""

import gc
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module

from quizbank.bank.contents import Bank
from quizbank.progress.log import ProgressLog
from quizbank.study import defaults, settings
from quizbank.study.exam import Exam
from quizbank.study.sitting import StudyOptions
from quizbank.text.safety import one_line
from quizbank.tui.desk import Desk
from quizbank.tui.home import HomePage
from quizbank.tui.shell import Shell

_SLOW_MODULES = (
    "quizbank.tui.study",
    "quizbank.bank.dealing",
    "markdown_it.tree",
    "mdit_py_plugins.dollarmath",
    "quizbank.text.maths",
    "quizbank.tui.summary",
    "rapidfuzz.distance",
)


def _imports_ahead() -> Iterator[object]:
    """One at a time, so that keys are read in between."""
    yield from map(import_module, _SLOW_MODULES)
    gc.freeze()  # Or a collection would walk a large bank between a key and its repaint.


class QuizbankApp(Shell):
    _news = ""

    def __init__(
        self,
        bank: Bank,
        log: ProgressLog,
        options: StudyOptions,
        *,
        notice: str = "",
        at_home: bool = True,
        exam: Exam | None = None,
    ) -> None:
        """It opens with the exam if there is one, else at home, or else with a sitting."""
        self.desk = Desk(self, bank, log, replace(options, cram=False, limit=None), notice)
        log.waits, log.notify = False, self._tell
        self._first_sitting = options  # Its `cram` and `limit` end with it.
        self._starts_at_home, self._exam, self._imports = at_home, exam, _imports_ahead()
        super().__init__(HomePage(self.desk), options.language)

    def open_first_pages(self) -> None:
        super().open_first_pages()
        if self._exam:
            from quizbank.study.exam_pages import resuming_notice
            from quizbank.tui.exam_start import open_exam

            open_exam(self.desk, self._exam)
            self.page.notice = resuming_notice(self._exam, self.language) or self.desk.notice
        elif not self._starts_at_home:
            desk, first = self.desk, self._first_sitting
            desk.start_sitting(desk.entries, notice=desk.notice, cram=first.cram, limit=first.limit)

    def use_idle_time(self) -> bool:
        return super().use_idle_time() or next(self._imports, None) is not None

    def _tell(self, message: str) -> None:
        self._news = one_line(message)

    def redraw(self) -> None:
        if self._news and self.pages:  # Now, since the action that brought it may have opened another page.
            self.page.notice, self._news = self._news, ""
        super().redraw()

    def choose_language(self, language: str) -> None:
        self.language = language
        settings.remember("language", language)

    def switch_to(self, bank: Bank, notice: str) -> None:
        self.language = defaults.choose_language(bank, None)
        options = replace(self.desk.options, language=self.language, tag=None)
        self.desk = Desk(self, bank, self.desk.log, options, notice)
        settings.remember_bank(bank)
        self.open_page(HomePage(self.desk), replacing=len(self.pages))
