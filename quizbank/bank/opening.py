"""Opening a bank for use, which refuses one that has nothing to ask."""

import os
import shlex
from pathlib import Path

from quizbank.bank.bank import Bank
from quizbank.bank.load import load_bank
from quizbank.system.errors import RefusedInput
from quizbank.system.folders import shown_path
from quizbank.text.safety import one_line


def open_bank(path: str | os.PathLike[str]) -> Bank:
    """A bank, a chapter or a file. Questions with errors are left out, and `errors` says why."""
    bank = load_bank(Path(path))
    if not bank.id or not any(topic.questions for topic in bank.topics()):
        check_valid(bank)
        raise RefusedInput(f"{path} holds no questions.")
    return bank


def check_valid(bank: Bank) -> None:
    if bank.errors:
        first, *others = bank.errors
        more = f" Run `{lint_command(bank.scope)}` for the other {len(others)}." if others else ""
        raise RefusedInput(f"{first.path}:{first.line}:{first.column}: {one_line(first.message)}{more}")


def lint_command(path: Path) -> str:
    return f"quizbank lint {shlex.quote(shown_path(path.absolute()))}"
