"""The app: it opens the first screen, and keeps keys in order."""

from textual import events
from textual.app import App

from quizbank.bank.contents import Bank
from quizbank.progress.log import ProgressLog
from quizbank.study.sitting import StudyOptions
from quizbank.system.errors import QuizbankError
from quizbank.text.safety import one_line
from quizbank.tui.home import HomeScreen
from quizbank.tui.page import Page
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

    async def on_mount(self) -> None:
        home = HomeScreen(self._bank, self._progress, self._options, self._bank_notice)
        await self.push_screen(home)
        if not self._starts_at_home:
            await home.action_start(self._bank_notice)

    async def on_event(self, event: events.Event) -> None:
        # Textual queues keys per widget, so in a burst from a slow link letters would overtake Enter.
        if isinstance(event, events.Key) and not event.is_forwarded and isinstance(self.screen, Page):
            self.app_focus = True
            if await self.screen.take_key(event):
                return
        if (
            isinstance(event, events.Paste)
            and not event.is_forwarded
            and isinstance(self.screen, StudyScreen)
        ):
            self.screen.type_text(one_line(event.text))
            return
        await super().on_event(event)

    def _handle_exception(self, error: Exception) -> None:
        """Textual's one place for a handler's failure. A full disk deserves a message, not a traceback."""
        if isinstance(error, QuizbankError):
            self.exit(error)
        else:
            super()._handle_exception(error)
