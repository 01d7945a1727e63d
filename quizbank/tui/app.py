"""The study app: the shell, with a bank open in it."""

import gc
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module

from quizbank.bank.bank import Bank
from quizbank.progress.log import ProgressLog
from quizbank.study import defaults, settings
from quizbank.study.exam.paper import Paper
from quizbank.study.session import StudyOptions
from quizbank.text.safety import one_line
from quizbank.tui.context import AppContext
from quizbank.tui.pages.home import HomePage
from quizbank.tui.toolkit.host import PageHost

_SLOW_MODULES = (
    "quizbank.tui.pages.study",
    "quizbank.bank.items.build",
    "markdown_it.tree",
    "mdit_py_plugins.dollarmath",
    "quizbank.text.maths",
    "quizbank.tui.pages.summary",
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
        bank: Bank,
        log: ProgressLog,
        options: StudyOptions,
        *,
        notice: str = "",
        at_home: bool = True,
        exam: Paper | None = None,
    ) -> None:
        """It opens with the exam if there is one, else at home, or else with a sitting."""
        self.context = AppContext(self, bank, log, replace(options, cram=False, limit=None), notice)
        log.waits, log.notify = False, self._tell
        self._first_sitting = options  # Its `cram` and `limit` end with it.
        self._starts_at_home, self._exam, self._imports = at_home, exam, _imports_ahead()
        super().__init__(HomePage(self.context), options.language)

    def open_first_pages(self) -> None:
        super().open_first_pages()
        if self._exam:
            from quizbank.tui.pages.exam.setup import open_exam
            from quizbank.views.exam import resuming_notice

            open_exam(self.context, self._exam)
            self.page.notice = resuming_notice(self._exam, self.language) or self.context.notice
        elif not self._starts_at_home:
            context, first = self.context, self._first_sitting
            context.start_session(context.refs, notice=context.notice, cram=first.cram, limit=first.limit)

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
        options = replace(self.context.options, language=self.language, tag=None)
        self.context = AppContext(self, bank, self.context.log, options, notice)
        settings.remember_bank(bank)
        self.open_page(HomePage(self.context), replacing=len(self.pages))
