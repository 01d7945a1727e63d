"""Laying out a session's next screen while the student reads, so that no key has to wait for it."""

from contextlib import suppress

from quizbank.model.grading import grade
from quizbank.model.items import Item, Pick
from quizbank.study.session import StudySession
from quizbank.study.session_steps import Outcome
from quizbank.system.errors import QuizbankError
from quizbank.text.blocks import from_markdown
from quizbank.text.languages import is_right_to_left
from quizbank.tui.context import BankPage
from quizbank.tui.question.answer_input import AnswerInput
from quizbank.tui.question.feedback import marked_rows
from quizbank.tui.toolkit.rows import Row, lines_of
from quizbank.tui.toolkit.screen_layout import row_width
from quizbank.views.lesson import lesson_blocks


def look_ahead(page: BankPage, session: StudySession, unanswered: Item | None) -> None:
    """Fills the caches of text and pictures, for the verdict on `unanswered` or else the next item."""
    # A fault in the next item must wait its turn, and not take this verdict off the screen.
    with suppress(QuizbankError):
        if not (item := unanswered or session.upcoming()):
            page.student.progress(page.bank)  # For the summary.
            return
        language = page.language
        rows = _verdict_rows(item, language) if unanswered else _question_rows(session, item, language)
        right_to_left = is_right_to_left(item.language)
        for row in page.host.prepare_pictures(rows, right_to_left, is_new_page=not unanswered):
            lines_of(row, row_width(page.host.size.width), right_to_left)


def _question_rows(session: StudySession, item: Item, language: str) -> list[Row]:
    rows = AnswerInput(item, lambda _: None).rows(language)
    if lesson := session.lesson_due():
        rows.append(Row(lesson_blocks(session.turn.bank, lesson.topic, language, lesson.steps[:1])))
    return rows


def _verdict_rows(item: Item, language: str) -> list[Row]:
    options = item.shape.options if isinstance(item.shape, Pick) else ()
    remarks = [Row(from_markdown(option.feedback) + from_markdown(option.text)) for option in options]
    return marked_rows(Outcome(item, None, grade(item, None)), language) + remarks
