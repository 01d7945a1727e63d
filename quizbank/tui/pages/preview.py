"""Questions as a student will see them, redrawn whenever their files are saved."""

from dataclasses import replace

from quizbank.authoring.preview import Preview
from quizbank.model.items import Item
from quizbank.system.errors import QuizbankError
from quizbank.text.blocks import Line, literal, words
from quizbank.text.languages import is_right_to_left
from quizbank.text.translations import say
from quizbank.tui.question.answer_input import AnswerInput
from quizbank.tui.question.commands import language_commands
from quizbank.tui.question.feedback import solved_rows
from quizbank.tui.toolkit.page import Command, Page
from quizbank.tui.toolkit.rows import MARGINS, Row, spaced
from quizbank.views.diagnostics import diagnostic_blocks
from quizbank.views.lesson import titled_lesson_blocks


class PreviewPage(Page):
    def __init__(self, preview: Preview) -> None:
        super().__init__()
        self._preview, self._seed, self._is_solved = preview, 0, False

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left(item.language if (item := self._item()) else self.language)

    def title(self) -> str:
        slide = self._preview.slide
        return f"{slide.file.path.name} · {slide.name or say(self.language, 'Lesson')}"

    def status(self) -> Line:
        preview = self._preview
        errors = len(preview.bank.errors)
        counts = [("✗", errors, "wrong"), ("!", len(preview.bank.diagnostics) - errors, "warning")]
        marks = [span for mark, count, style in counts if count for span in words(f"{mark}{count}  ", style)]
        return (*marks, *words(f"{preview.at + 1}/{len(preview.slides)}", "dim"))

    def rows(self) -> list[Row]:
        preview, language = self._preview, self.language
        shown: list[Row] = []
        if item := self._item():
            shown = (
                solved_rows(item, language)
                if self._is_solved
                else AnswerInput(item, lambda _: None).rows(language)
            )
            shown = [replace(row, click=None, is_focus=False) for row in shown]
        elif topic := preview.slide.topic:
            shown = [Row(titled_lesson_blocks(preview.bank, topic, language))]
        found = diagnostic_blocks(preview.slide.diagnostics, self.host.text_width - MARGINS)
        failure = [literal(preview.failure, "wrong")] if preview.failure else []
        return spaced([Row(failure, "wrong")], [Row(found, "note")], shown)

    def commands(self) -> list[Command]:
        preview, language = self._preview, self.language
        commands = [
            Command("left backspace", say(language, "Previous"), lambda: self._go_to(preview.at - 1), False),
            Command("right enter", say(language, "Next"), lambda: self._go_to(preview.at + 1)),
        ]
        if self._item():
            label = say(language, "Hide the answer") if self._is_solved else say(language, "Show the answer")
            commands += [
                Command("space", label, self._flip),
                Command("f5 r", say(language, "Draw again"), self._draw_again),
            ]
        commands += language_commands(preview.bank.languages, language, self._show_in)
        if (index := preview.next_with_diagnostics()) not in (None, preview.at):
            commands.append(Command("f8 n", say(language, "Next fault"), lambda: self._go_to(index or 0)))
        return [*commands, Command("escape q", say(language, "Quit"), self.host.close_page, False)]

    def tick(self) -> bool:
        if not self._preview.reload_if_saved():
            return False
        if self.language not in (languages := self._preview.bank.languages):
            self._show_in(languages[0])
        return True

    def _item(self) -> Item | None:
        ref = self._preview.slide.ref
        try:
            return ref and self._preview.bank.draw(ref, self.language, self._seed, self._preview.slide.form)
        except QuizbankError:  # Saved since the last tick, and the next will load it.
            return None

    def _go_to(self, index: int) -> None:
        self._preview.go_to(index)
        self.viewport.scroll_home()

    def _flip(self) -> None:
        self._is_solved = not self._is_solved

    def _draw_again(self) -> None:
        self._seed += 1

    def _show_in(self, language: str) -> None:
        self.host.language = language
