"""One item: where it stands, its solution, and every answer that it has had."""

from collections.abc import Sequence

from quizbank.bank.bank import ItemRef
from quizbank.model.events import Answer, Rating
from quizbank.model.wording import rating_name
from quizbank.text.blocks import Block, Cell, as_displayed, columns, literal, words
from quizbank.text.numbers import percent
from quizbank.text.translations import say
from quizbank.tui.context import AppContext, BankPage
from quizbank.tui.question.commands import change_commands
from quizbank.tui.question.feedback import solved_rows
from quizbank.tui.toolkit.page import Command
from quizbank.tui.toolkit.rows import Row, spaced
from quizbank.views.session import standing


class HistoryPage(BankPage):
    def __init__(
        self, context: AppContext, ref: ItemRef, *, with_solution: bool = True, can_change: bool = True
    ) -> None:
        super().__init__(context)
        self._ref, self._with_solution, self._can_change = ref, with_solution, can_change

    def enter(self) -> None:
        self._progress = self.student.progress(self.bank)
        self._item = self.bank.draw(self._ref, self.language, 0)
        self._answers = [self._answer_line(*each) for each in reversed(self._progress.history(self._ref))]

    def title(self) -> str:
        return f"{self.text(self.bank.topic_of(self._ref).title)} · {self._ref.key}"

    def rows(self) -> Sequence[Row]:
        language, progress, ref = self.language, self._progress, self._ref
        facts = [standing(progress, ref, language)]
        # On the day of an answer the model says 100%, even of a miss.
        if (recall := progress.recall(ref)) and progress.states[ref.key].last_day < progress.today:
            facts.append(say(language, "Recall today: {share}", share=percent(recall, language)))
        head: list[Block] = [literal(" · ".join(facts), "label")]
        if (note := progress.flags.get(ref.key)) is not None:
            head.append(literal(f"⚑ {note or say(language, 'Flagged')}", "warning"))
        history = [literal(say(language, "History"), "label"), *self._answers] if self._answers else []
        return spaced(
            [Row(head)], solved_rows(self._item, language) if self._with_solution else [], [Row(history)]
        )

    def _answer_line(self, day: object, answer: Answer) -> Block:
        language, response = self.language, answer.response
        rating = rating_name(Rating(answer.rating), language)
        verdict = words(f"✓ {rating}", "right") if answer.correct else words(f"✗ {rating}", "wrong")
        mode = {"cram": say(language, "Cramming"), "exam": say(language, "Mock exam"), "anki": "Anki"}
        given = ", ".join(map(as_displayed, response)) if isinstance(response, list) else response
        detail = " · ".join(filter(None, [mode.get(answer.mode), given if self._with_solution else ""]))
        return columns(Cell(words(str(day), "dim"), 12), Cell(verdict, 14), Cell(words(detail), clip=True))

    def commands(self) -> list[Command]:
        commands = change_commands(self, self._ref, self._progress) if self._can_change else []
        return [*commands, self.back()]
