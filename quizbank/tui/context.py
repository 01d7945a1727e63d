"""The bank that is open and the student's progress, which all pages share."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from quizbank.bank.bank import Bank, ItemRef, Text
from quizbank.progress.log import ProgressLog
from quizbank.study.lessons import Lessons
from quizbank.study.recorder import Recorder
from quizbank.study.session import StudyOptions, StudySession
from quizbank.text.safety import one_line
from quizbank.text.translations import say
from quizbank.tui.toolkit.page import Page

if TYPE_CHECKING:
    from quizbank.tui.app import QuizbankApp


class AppContext:
    def __init__(
        self, host: "QuizbankApp", bank: Bank, log: ProgressLog, options: StudyOptions, notice: str
    ) -> None:
        """`notice` tells of questions that were left out."""
        self.host, self.bank, self.log, self.options, self.notice = host, bank, log, options, notice
        self.recorder, self.lessons = Recorder(bank, log, options.clock), Lessons(bank)

    @cached_property
    def refs(self) -> list[ItemRef]:
        return self.bank.item_refs(self.options.tag)

    def text(self, text: Text) -> str:
        return one_line(self.bank.text(text, self.host.language))

    def start_session(
        self, refs: Sequence[ItemRef], *, replacing: int = 0, notice: str = "", **changes: Any
    ) -> None:
        options = replace(self.options, language=self.host.language, **changes)
        self.continue_session(
            StudySession(self.bank, refs, self.log, options, self.recorder), notice, replacing
        )

    def continue_session(self, session: StudySession, notice: str = "", replacing: int = 1) -> None:
        """Show the next item, after its topic's lesson if the topic is new, or else the summary."""
        # These pages import this module.
        from quizbank.tui.pages.lesson import LessonPage
        from quizbank.tui.pages.study import StudyPage
        from quizbank.tui.pages.summary import SummaryPage

        item = session.current()
        page = StudyPage(self, session, session.ref, item) if item else SummaryPage(self, session)
        page.notice = notice
        self.host.open_page(page, replacing=replacing)
        if item and (topic := self.lessons.to_offer(session)):
            self.host.open_page(LessonPage(self, [topic], then=session.restart_clock))

    def undo(self, session: StudySession) -> None:
        if session.undo():
            self.continue_session(session, say(self.host.language, "The last step is undone."))
        else:
            self.host.page.notice = say(self.host.language, "There is nothing to undo.")


class BankPage(Page):
    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
