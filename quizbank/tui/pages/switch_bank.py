"""Switching to another bank."""

import os
from functools import partial
from pathlib import Path

from quizbank.bank.cache.bank_file import BANK_FILE
from quizbank.bank.find import banks_near, head_of
from quizbank.bank.load import load_bank
from quizbank.study import settings
from quizbank.study.bank_faults import has_something_to_ask, left_out_notice, lint_command
from quizbank.study.bank_identity import claim_id
from quizbank.system.errors import QuizbankError, RefusedInput
from quizbank.system.folders import bundled, shown_path
from quizbank.text.safety import one_line
from quizbank.text.translations import say
from quizbank.tui.context import AppContext
from quizbank.tui.toolkit.dialogs import Choice, Menu, Prompt


def bank_menu(context: AppContext) -> Menu:
    """The banks that were studied here, those near the working folder, and the course."""
    language, titles = context.host.language, settings.known_banks()
    titles[context.bank.head] = context.text(context.bank.title)
    titles.setdefault(bundled("questions") / BANK_FILE, say(language, "The bundled course"))
    for path in banks_near(Path.cwd()):
        titles.setdefault((path / BANK_FILE if path.is_dir() else path).resolve(), shown_path(path))

    def switch(path: Path) -> None:
        try:
            _open(context, path)
        except QuizbankError as error:
            context.host.page.notice = one_line(str(error))

    def ask() -> None:
        title, advice = say(language, "Open a bank…"), say(language, "The path of its folder or file:")
        context.host.open_page(Prompt(title, advice, lambda typed: _open(context, _as_path(typed))))

    choices = [
        Choice(title, partial(switch, head), ("•" if head == context.bank.head else ""))
        for head, title in titles.items()
    ]
    return Menu(say(language, "Switch banks"), [*choices, Choice(say(language, "Open a bank…"), ask)])


def _as_path(typed: str) -> Path:
    # A file that is dropped on a terminal arrives in quotes.
    return Path(os.path.expanduser(typed.strip("'\"")))  # noqa: PTH111, as Path's own fails on an unknown user.


def _open(context: AppContext, path: Path) -> None:
    bank = load_bank(head_of(path)[0])
    if not has_something_to_ask(bank):
        command = lint_command(path)
        raise RefusedInput(
            say(context.host.language, "There is nothing to ask in it. Run: {command}", command=command)
        )
    claim_id(bank)
    context.host.switch_to(bank, left_out_notice(bank, lint_command(path), context.host.language))
