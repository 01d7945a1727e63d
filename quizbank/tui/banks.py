"""Switching to another bank."""

import os
from functools import partial
from pathlib import Path

from quizbank.bank.files import BANK_FILE
from quizbank.bank.loading import load_bank
from quizbank.bank.locating import banks_near, head_of
from quizbank.study import settings
from quizbank.study.bank_faults import has_something_to_ask, left_out_notice, lint_command
from quizbank.study.identity import claim_id
from quizbank.system.errors import QuizbankError, RefusedInput
from quizbank.system.folders import bundled, shown_path
from quizbank.text.safety import one_line
from quizbank.text.translations import say
from quizbank.tui.desk import Desk
from quizbank.tui.dialogs import Choice, Menu, Prompt


def bank_menu(desk: Desk) -> Menu:
    """The banks that were studied here, those near the working folder, and the course."""
    language, titles = desk.shell.language, settings.known_banks()
    titles[desk.bank.head] = desk.text(desk.bank.title)
    titles.setdefault(bundled("questions") / BANK_FILE, say(language, "The bundled course"))
    for path in banks_near(Path.cwd()):
        titles.setdefault((path / BANK_FILE if path.is_dir() else path).resolve(), shown_path(path))

    def switch(path: Path) -> None:
        try:
            _open(desk, path)
        except QuizbankError as error:
            desk.shell.page.notice = one_line(str(error))

    def ask() -> None:
        title, advice = say(language, "Open a bank…"), say(language, "The path of its folder or file:")
        desk.shell.open_page(Prompt(title, advice, lambda typed: _open(desk, _as_path(typed))))

    choices = [
        Choice(title, partial(switch, head), "•" * (head == desk.bank.head)) for head, title in titles.items()
    ]
    return Menu(say(language, "Switch banks"), [*choices, Choice(say(language, "Open a bank…"), ask)])


def _as_path(typed: str) -> Path:
    # A file that is dropped on a terminal arrives in quotes.
    return Path(os.path.expanduser(typed.strip("'\"")))  # noqa: PTH111, as Path's own fails on an unknown user.


def _open(desk: Desk, path: Path) -> None:
    bank = load_bank(head_of(path)[0])
    if not has_something_to_ask(bank):
        command = lint_command(path)
        raise RefusedInput(
            say(desk.shell.language, "There is nothing to ask in it. Run: {command}", command=command)
        )
    claim_id(bank)
    desk.shell.switch_to(bank, left_out_notice(bank, lint_command(path), desk.shell.language))
