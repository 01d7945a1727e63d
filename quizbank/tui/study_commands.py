"""What can be done with the item on the study page, apart from answering it."""

from typing import TYPE_CHECKING

from quizbank.text.translations import say
from quizbank.tui.languages import language_commands
from quizbank.tui.marks import flag_prompt
from quizbank.tui.pages.history import HistoryPage
from quizbank.tui.pages.lesson import LessonPage
from quizbank.tui.question.images import image_commands
from quizbank.tui.toolkit.page import Command

if TYPE_CHECKING:
    from quizbank.tui.pages.study import StudyPage

_ROOMY = 100  # Columns, from which the key bar holds flagging and suspending too.


def item_commands(page: "StudyPage") -> list[Command]:
    context, ref, language, host = page.context, page.ref, page.language, page.host
    topic, is_flagged = context.lessons.topic_of(ref), page.session.is_flagged(ref)

    def flag() -> None:
        if is_flagged:
            page.session.set_flag(ref, None)
        else:
            host.open_page(flag_prompt(language, lambda note: page.session.set_flag(ref, note)))

    def suspend() -> None:
        page.session.suspend(ref)
        page.go_on(say(language, "Suspended. It is not asked until you bring it back in the browser."))

    def history() -> None:
        host.open_page(HistoryPage(context, ref, with_solution=page.is_solved, can_change=False))

    flagging = say(language, "Remove the flag") if is_flagged else say(language, "Flag")
    has_room = page.outcome is not None and host.text_width >= _ROOMY
    return [
        *image_commands(page, context.bank, ref, page.item, solved=page.is_solved, hinted=page.is_hinted),
        *_language_commands(page),
        Command("f7 *", flagging, flag, in_bar=has_room),
        Command("f8 @", say(language, "Suspend"), suspend, in_bar=has_room),
        Command("l", say(language, "Lesson"), lambda: host.open_page(LessonPage(context, [topic])), False),
        Command("i", say(language, "History"), history, in_bar=False),
    ]


def _language_commands(page: "StudyPage") -> list[Command]:
    """The student's own language comes first, and then the source."""
    bank, question = page.context.bank, page.ref.question
    sound = (tag for tag in question.languages if bank.shown_language(question, tag) == tag)
    offered = sorted(sound, key=lambda tag: tag != page.language)
    return language_commands(offered, page.item.language, page.show_in, in_bar=not page.is_solved)
