"""The statistics page."""

from collections.abc import Sequence
from functools import lru_cache, partial

from quizbank.text.translations import say
from quizbank.tui.context import BankPage
from quizbank.tui.toolkit.page import Command
from quizbank.tui.toolkit.rows import LazyRows, Row
from quizbank.views.statistics import statistics_blocks


class StatisticsPage(BankPage):
    def enter(self) -> None:
        statistics = self.student.statistics(self.bank)
        self._blocks_for = lru_cache(1)(partial(statistics_blocks, statistics, self.language))

    def title(self) -> str:
        return say(self.language, "Statistics")

    def rows(self) -> Sequence[Row]:
        blocks = self._blocks_for(self.host.text_width)
        return LazyRows(len(blocks), lambda index: Row([blocks[index]]))

    def commands(self) -> list[Command]:
        return [Command("↑↓", say(self.language, "Scroll"), None), self.back()]
