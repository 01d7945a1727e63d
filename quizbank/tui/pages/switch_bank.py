"""Switching to another bank."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from quizbank.bank.bank import Bank
from quizbank.bank.cache.bank_file import BANK_FILE
from quizbank.bank.find import banks_near, head_of
from quizbank.bank.opening import lint_command, open_bank
from quizbank.system.errors import QuizbankError, RefusedInput
from quizbank.system.folders import bundled, shown_path
from quizbank.text.safety import one_line
from quizbank.text.translations import say
from quizbank.tui.context import BankPage
from quizbank.tui.toolkit.dialogs import Choice, Menu, Prompt


def bank_menu(page: BankPage, switch_to: Callable[[Bank], None]) -> Menu:
    """The banks that were studied here, those near the working folder, and the course."""
    language, titles, present = page.language, page.student.settings.known_banks(), page.bank.head
    titles[present] = page.text(page.bank.title)
    titles.setdefault(bundled("questions") / BANK_FILE, say(language, "The bundled course"))
    for path in banks_near(Path.cwd()):
        titles.setdefault((path / BANK_FILE if path.is_dir() else path).resolve(), shown_path(path))

    def switch(path: Path) -> None:
        try:
            bank = open_bank(head_of(path)[0])
        except RefusedInput as error:
            reason = say(
                language, "There is nothing to ask in it. Run: {command}", command=lint_command(path)
            )
            raise RefusedInput(reason) from error
        page.student.claim(bank)
        switch_to(bank)

    def choose(path: Path) -> None:
        try:
            switch(path)
        except QuizbankError as error:
            page.notice = one_line(str(error))

    def ask() -> None:
        title, advice = say(language, "Open a bank…"), say(language, "The path of its folder or file:")
        page.host.open_page(Prompt(title, advice, lambda typed: switch(_as_path(typed))))

    choices = [
        Choice(title, partial(choose, head), "•" if head == present else "") for head, title in titles.items()
    ]
    return Menu(say(language, "Switch banks"), [*choices, Choice(say(language, "Open a bank…"), ask)])


def _as_path(typed: str) -> Path:
    # A file that is dropped on a terminal arrives in quotes.
    return Path(os.path.expanduser(typed.strip("'\"")))  # noqa: PTH111, as Path's own fails on an unknown user.
