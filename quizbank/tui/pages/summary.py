"""The end of a study session."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from quizbank.bank.bank import ItemRef
from quizbank.study.session import StudySession
from quizbank.text.blocks import Block, Cell, columns, literal, words
from quizbank.text.numbers import percent
from quizbank.text.terminal.charts import tiles
from quizbank.text.translations import say
from quizbank.tui.context import AppContext, BankPage
from quizbank.tui.toolkit.page import Command
from quizbank.tui.toolkit.rows import Row, spaced
from quizbank.views.question import as_clock, headline
from quizbank.views.session import summary_blocks

_MOST_MISSES_LISTED = 50


class SessionActions(NamedTuple):
    """The ways back into studying."""

    go_on: Callable[[], None]
    undo: Callable[[], None]
    cram: Callable[[Sequence[ItemRef]], None]


class SummaryPage(BankPage):
    def __init__(self, context: AppContext, session: StudySession, actions: SessionActions) -> None:
        super().__init__(context)
        self._session, self._outlook, self._actions = session, session.outlook(), actions

    def title(self) -> str:
        return say(self.language, "Summary")

    def progress(self) -> float:
        return 1

    def rows(self) -> Sequence[Row]:
        session, language = self._session, self.language
        figures = [
            (str(session.answered), say(language, "Answers")),
            (percent(session.correct / max(session.answered, 1), language), say(language, "Score")),
            (as_clock(session.seconds), say(language, "Time")),
        ]
        misses: list[Block] = [
            columns(Cell(words("✗", "wrong"), 2), Cell(headline(outcome.item), clip=True))
            for outcome in list(session.misses.values())[:_MOST_MISSES_LISTED]
        ]
        return spaced(
            [Row(tiles(figures) if session.answered else [])],
            [Row(summary_blocks(session, self._outlook))],
            [Row([literal(say(language, "Missed"), "label"), *misses] if misses else [])],
        )

    def commands(self) -> list[Command]:
        session, language = self._session, self.language
        commands = [Command("enter escape space", say(language, "Home"), self.host.close_page)]
        # As cramming, since a second pass on the same day says little about memory.
        again = self._actions.cram
        if misses := list(session.misses):
            commands.append(Command("f6 m", say(language, "Ask the misses again"), partial(again, misses)))
        elif not session.answered:
            commands.append(Command("f6 c", say(language, "Cram"), partial(again, session.refs)))
        if self._outlook.can_take_more:
            commands.append(Command("f7 +", say(language, "Study more"), self._study_more))
        if session.can_undo:
            commands.append(Command("f5 u ctrl+z", say(language, "Undo"), self._actions.undo))
        return commands

    def _study_more(self) -> None:
        self._session.take_more()
        self._actions.go_on()
