"""The PATH argument and --lang option, and what commands say about the bank that they chose."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizbank.cli.messages import notify
from quizbank.system.errors import QuizbankError, RefusedInput
from quizbank.text.safety import one_line

if TYPE_CHECKING:
    from quizbank.bank.bank import Bank

# Unreadable paths are left to the loader, which says more about them.
ANY_PATH = click.Path(readable=False, path_type=Path)
path_argument = click.argument("path", required=False, type=ANY_PATH)
language_option = click.option(
    "--lang", "language", metavar="L", help="Language. Default: the last choice, the locale's, or the source."
)


def open_bank(
    path: Path | None, *, must_be_whole: bool = False, is_confirmed: bool = False
) -> tuple["Bank", str]:
    """The bank, if it has anything to ask and its id is its own, and the command that explains its faults."""
    from quizbank.bank.load import load_bank
    from quizbank.study.bank_faults import has_something_to_ask, lint_command
    from quizbank.study.bank_identity import claim_id
    from quizbank.study.defaults import default_bank

    path = path or default_bank()
    bank, command = load_bank(path), lint_command(path)
    is_usable = has_something_to_ask(bank)
    if bank.errors and (must_be_whole or not is_usable):
        first, *others = bank.errors
        more = f" Run `{command}` for the other {len(others)}." if others else ""
        raise RefusedInput(f"{first.path}:{first.line}:{first.column}: {one_line(first.message)}{more}")
    if not is_usable:
        raise RefusedInput(f"{path} holds no questions.")
    claim_id(bank, is_confirmed=is_confirmed)
    announce(bank)
    return bank, command


def open_to_read(path: Path | None, language: str | None) -> tuple["Bank", str, str]:
    """The bank, the language to show it in, and the notice that was given of questions left out."""
    from quizbank.study.bank_faults import left_out_notice
    from quizbank.study.defaults import choose_language

    bank, command = open_bank(path)
    language = choose_language(bank, language)
    if notice := left_out_notice(bank, command, language):
        notify(notice)
    return bank, language, notice


def announce(bank: "Bank") -> None:
    from quizbank.system.folders import shown_path

    notify(f"Bank: {bank.id} ({shown_path(bank.head)})")


def check_tag(bank: "Bank", tag: str | None) -> None:
    if tag is not None and not bank.item_refs(tag):
        tags = sorted({known for ref in bank.item_refs() for known in ref.question.tags})
        raise QuizbankError(f"No question has the tag `{tag}`. Tags here: {', '.join(tags) or 'none'}.")
