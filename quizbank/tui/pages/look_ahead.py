"""Laying out a sitting's next screen while the student reads, so that no key has to wait for it."""

from contextlib import suppress
from typing import TYPE_CHECKING

from quizbank.model.grading import grade
from quizbank.model.items import Item, Pick
from quizbank.study.session_steps import Outcome
from quizbank.system.errors import QuizbankError
from quizbank.text.blocks import from_markdown
from quizbank.text.languages import is_right_to_left
from quizbank.tui.question.answer_input import AnswerInput
from quizbank.tui.question.feedback import marked_rows
from quizbank.tui.toolkit.rows import Row, lines_of
from quizbank.tui.toolkit.screen_layout import row_width

if TYPE_CHECKING:
    from quizbank.tui.pages.study import StudyPage


def look_ahead(page: "StudyPage") -> None:
    """Fills the caches of parsed and wrapped text."""
    # A fault in the next item must wait its turn, and not take this verdict off the screen.
    with suppress(QuizbankError):
        if not (item := page.session.upcoming() if page.outcome else page.item):
            page.context.recorder.progress()  # For the summary.
            return
        for row in _question_rows(page, item) if page.outcome else _verdict_rows(item, page.language):
            lines_of(row, row_width(page.host.size.width), is_right_to_left(item.language))


def _question_rows(page: "StudyPage", item: Item) -> list[Row]:
    rows, lessons = AnswerInput(item, lambda _: None).rows(page.language), page.context.lessons
    if page.session.is_new(topic := lessons.topic_of(page.session.ref)):
        rows.append(Row(lessons.page(topic, page.language)))
    return rows


def _verdict_rows(item: Item, language: str) -> list[Row]:
    options = item.shape.options if isinstance(item.shape, Pick) else ()
    remarks = [Row(from_markdown(option.feedback) + from_markdown(option.text)) for option in options]
    return marked_rows(Outcome(item, None, grade(item, None)), language) + remarks
