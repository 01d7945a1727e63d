"""A topic's concepts, read before its first questions or at any time."""

from collections.abc import Callable, Sequence

from quizbank.bank.bank import Topic
from quizbank.text.blocks import Line, literal, words
from quizbank.text.translations import say
from quizbank.tui.context import AppContext, BankPage
from quizbank.tui.toolkit.page import Command
from quizbank.tui.toolkit.rows import Row
from quizbank.views.lesson import titled_lesson_blocks


class LessonPage(BankPage):
    def __init__(
        self, context: AppContext, topics: Sequence[Topic], *, then: Callable[[], None] | None = None
    ) -> None:
        """With `then`, the lesson stands before its questions, and calls it when they begin."""
        super().__init__(context)
        self._topics = [topic for topic in topics if topic.concepts]
        self._at, self._then = 0, then

    def leave(self) -> None:
        if self._then:
            self._then()

    def title(self) -> str:
        return say(self.language, "Lesson")

    def status(self) -> Line:
        return words(f"{self._at + 1}/{len(self._topics)}", "dim") if len(self._topics) > 1 else ()

    def rows(self) -> Sequence[Row]:
        if not self._topics:
            return [Row([literal(say(self.language, "There is no lesson here."), "dim")])]
        return [Row(titled_lesson_blocks(self.bank, self._topics[self._at], self.language))]

    def commands(self) -> list[Command]:
        language, close = self.language, self.host.close_page
        commands: list[Command] = []
        if self._then:
            leave = Command("escape", say(language, "Skip"), close)
            return [Command("enter space", say(language, "Start the questions"), close), *commands, leave]
        if self._at:
            commands.insert(0, Command("backspace", say(language, "Previous"), lambda: self._step(-1)))
        if self._at + 1 < len(self._topics):
            return [
                Command("enter space", say(language, "Next"), lambda: self._step(1)),
                *commands,
                self.back(),
            ]
        return [*commands, Command("escape enter space", say(language, "Back"), close)]

    def _step(self, step: int) -> None:
        self._at += step
        self.viewport.scroll_home()
