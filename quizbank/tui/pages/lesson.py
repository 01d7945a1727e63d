"""A topic's lesson, read before its first questions or at any time."""

from collections.abc import Callable, Sequence

from quizbank.study.lessons import Lesson
from quizbank.text.blocks import Line, literal, words
from quizbank.text.translations import say
from quizbank.tui.context import AppContext, BankPage
from quizbank.tui.toolkit.page import Command
from quizbank.tui.toolkit.rows import Row
from quizbank.views.lesson import lesson_blocks, titled_lesson_blocks


class LessonPage(BankPage):
    def __init__(
        self, context: AppContext, lessons: Sequence[Lesson], *, then: Callable[[], None] | None = None
    ) -> None:
        """With `then`, the lesson stands before its questions, and calls it when they begin."""
        super().__init__(context)
        # A step to a screen.
        self._screens = [
            Lesson(topic, () if step is None else (step,))
            for topic, steps in lessons
            if topic.has_lesson
            for step in steps or topic.steps or (None,)
        ]
        self._at, self._then = 0, then

    def leave(self) -> None:
        if self._then:
            self._then()

    def title(self) -> str:
        topic = self._screens[self._at].topic if self._screens else None
        name = say(self.language, "Lesson")
        return f"{name} · {self.text(topic.title)}" if topic and topic.steps else name

    def status(self) -> Line:
        return words(f"{self._at + 1}/{len(self._screens)}", "dim") if len(self._screens) > 1 else ()

    def rows(self) -> Sequence[Row]:
        if not self._screens:
            return [Row([literal(say(self.language, "There is no lesson here."), "dim")])]
        topic, steps = self._screens[self._at]
        if steps:
            return [Row(lesson_blocks(self.bank, topic, self.language, steps))]
        return [Row(titled_lesson_blocks(self.bank, topic, self.language))]

    def commands(self) -> list[Command]:
        language, close = self.language, self.host.close_page
        previous = Command("backspace", say(language, "Previous"), lambda: self._step(-1))
        commands = [previous] if self._at else []
        leave = Command("escape", say(language, "Skip"), close) if self._then else self.back()
        if self._at + 1 < len(self._screens):
            return [Command("enter space", say(language, "Next"), lambda: self._step(1)), *commands, leave]
        if self._then:
            return [Command("enter space", say(language, "Start the questions"), close), *commands, leave]
        return [*commands, Command("escape enter space", say(language, "Back"), close)]

    def _step(self, step: int) -> None:
        self._at += step
        self.viewport.scroll_home()
