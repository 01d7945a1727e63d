"""The commands that flag and suspend an item."""

from collections.abc import Callable

from quizbank.bank.bank import ItemRef
from quizbank.study.bank_progress import BankProgress
from quizbank.text.translations import say
from quizbank.tui.context import BankPage
from quizbank.tui.toolkit.dialogs import Prompt
from quizbank.tui.toolkit.page import Command


def flag_prompt(language: str, keep: Callable[[str], object]) -> Prompt:
    return Prompt(
        say(language, "Flag"), say(language, "A note for yourself or the author, if you like:"), keep
    )


def mark_commands(page: BankPage, ref: ItemRef, progress: BankProgress) -> list[Command]:
    """Flagging and suspending, or their opposites. The page is entered anew after each."""
    language, recorder, key = page.language, page.context.recorder, ref.key

    def flag(note: str) -> None:
        recorder.flag(ref, note)
        page.enter()

    def change(write: Callable[[ItemRef], None]) -> Callable[[], object]:
        def run() -> None:
            write(ref)
            page.enter()

        return run

    flagging = Command(
        "f7 *", say(language, "Flag"), lambda: page.host.open_page(flag_prompt(language, flag))
    )
    if key in progress.flags:
        flagging = Command("f7 *", say(language, "Remove the flag"), change(recorder.unflag))
    if key in progress.suspended:
        return [flagging, Command("f8 @", say(language, "Unsuspend"), change(recorder.unsuspend))]
    return [flagging, Command("f8 @", say(language, "Suspend"), change(recorder.suspend))]
