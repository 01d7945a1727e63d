"""The commands that several pages offer for a question: another language, a flag, and suspending."""

from collections.abc import Callable, Sequence
from functools import partial

from quizbank.bank.bank import ItemRef
from quizbank.study.bank_progress import BankProgress
from quizbank.text.languages import own_name
from quizbank.text.translations import say
from quizbank.tui.context import BankPage
from quizbank.tui.toolkit.dialogs import Prompt
from quizbank.tui.toolkit.page import Command


def language_commands(
    offered: Sequence[str], shown: str, show_in: Callable[[str], object], *, in_bar: bool = True
) -> list[Command]:
    """F2 for the language after the one `shown`, if there is another."""
    if len(offered) < 2:
        return []
    following = offered[(offered.index(shown) + 1) % len(offered)]
    return [Command("f2", own_name(following), lambda: show_in(following), in_bar)]


def flag_prompt(language: str, keep: Callable[[str], object]) -> Prompt:
    return Prompt(
        say(language, "Flag"), say(language, "A note for yourself or the author, if you like:"), keep
    )


def change_commands(page: BankPage, ref: ItemRef, progress: BankProgress) -> list[Command]:
    """Flagging and suspending outside a session, or their opposites. The page is entered anew after each."""
    language, recorder = page.language, page.student.recorder(page.bank)

    def change(write: Callable[..., None], *note: str) -> None:
        write(ref, *note)
        page.enter()

    def ask_note() -> None:
        page.host.open_page(flag_prompt(language, partial(change, recorder.flag)))

    flagging = Command("f7 *", say(language, "Flag"), ask_note)
    if ref.key in progress.flags:
        flagging = Command("f7 *", say(language, "Remove the flag"), partial(change, recorder.unflag))
    if ref.key in progress.suspended:
        return [flagging, Command("f8 @", say(language, "Unsuspend"), partial(change, recorder.unsuspend))]
    return [flagging, Command("f8 @", say(language, "Suspend"), partial(change, recorder.suspend))]
