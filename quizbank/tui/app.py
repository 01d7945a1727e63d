"""The app: it only passes between screens."""

from dataclasses import replace

from textual.app import App

from quizbank.bank.contents import Bank, Entry
from quizbank.progress.log import ProgressLog
from quizbank.study import settings
from quizbank.study.sitting import Sitting, StudyOptions
from quizbank.system.errors import QuizbankError
from quizbank.tui.home import HomeScreen
from quizbank.tui.study_screen import StudyScreen
from quizbank.tui.terminal import without_reordering


class QuizbankApp(App[QuizbankError]):
    TITLE = "quizbank"
    CSS_PATH = "app.tcss"

    def __init__(
        self, bank: Bank, log: ProgressLog, options: StudyOptions, *, notice: str = "", at_home: bool = True
    ) -> None:
        super().__init__()
        self._bank, self._progress, self._options = bank, log, options
        self._bank_notice, self._starts_at_home = notice, at_home

    def run_in_terminal(self) -> None:
        with without_reordering():
            failure = self.run()
        if failure:
            raise failure
        if self.return_code:
            raise SystemExit(self.return_code)

    def on_mount(self) -> None:
        self.push_screen(HomeScreen(self._bank, self._progress, self._options, self._bank_notice))
        if not self._starts_at_home:
            self._study(self._bank.entries(self._options.tag), self._bank_notice)

    def on_home_screen_chosen(self, event: HomeScreen.Chosen) -> None:
        if isinstance(self.screen, HomeScreen):
            self._study(event.entries)

    def on_home_screen_language_chosen(self, event: HomeScreen.LanguageChosen) -> None:
        self._options = replace(self._options, language=event.language)
        settings.remember("language", event.language)

    def _study(self, entries: list[Entry], notice: str = "") -> None:
        self.push_screen(StudyScreen(Sitting(self._bank, entries, self._progress, self._options), notice))

    def _handle_exception(self, error: Exception) -> None:
        """Textual's one place for a handler's failure. A full disk deserves a message, not a traceback."""
        if isinstance(error, QuizbankError):
            self.exit(error)
        else:
            super()._handle_exception(error)
