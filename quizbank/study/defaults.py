"""The bank and the language to use when none is given."""

import locale
import os
from pathlib import Path

from quizbank.bank.bank import Bank
from quizbank.bank.find import banks_near
from quizbank.study import settings
from quizbank.system.errors import QuizbankError
from quizbank.system.folders import bundled
from quizbank.text.languages import closest_language


def default_bank() -> Path:
    """The bank around or just below the working folder, else the last one studied, else the course."""
    near, last = banks_near(Path.cwd()), settings.recalled("bank")
    if len(near) > 1:
        studied = [path for path in near if last and Path(last).is_relative_to(path.resolve())]
        return studied[0] if studied else Path.cwd()
    if near:
        return near[0]
    return Path(last) if last and os.access(last, os.R_OK) else bundled("questions")


def choose_language(bank: Bank, asked: str | None) -> str:
    """The one asked for, else the last choice, the locale's, or the source."""
    if asked:
        if language := closest_language(asked, bank.languages):
            return language
        raise QuizbankError(f"The bank {bank.id} has no language `{asked}`. Use {', '.join(bank.languages)}.")
    wishes = (settings.recalled("language"), _locale_name())
    offered = (closest_language(wish, bank.languages) for wish in wishes if wish)
    return next(filter(None, offered), bank.languages[0])


def _locale_name() -> str | None:
    # The variables work even when the locale that they name is not installed.
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    return named or locale.getlocale()[0]
