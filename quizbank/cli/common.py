"""What the commands share: their usual options, the student, the chosen bank, and short messages."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizbank.text.safety import one_line

if TYPE_CHECKING:
    from quizbank.bank.bank import Bank
    from quizbank.study.student import Student

# Unreadable paths are left to the loader, which says more about them.
ANY_PATH = click.Path(readable=False, path_type=Path)
path_argument = click.argument("path", required=False, type=ANY_PATH)
language_option = click.option(
    "--lang", "language", metavar="L", help="Language. Default: the last choice, the locale's, or the source."
)
tag_option = click.option("--tag", metavar="T", help="Only questions with this tag.")
plain_option = click.option("--plain", is_flag=True, help="Line by line. The default without a terminal.")
seed_option = click.option("--seed", metavar="N", type=int, help="Repeat the same shuffles and numbers.")


def open_student() -> "Student":
    from quizbank.cli.progress_bar import ProgressBar
    from quizbank.study.student import Student

    return Student(on_notice=notify, on_progress=ProgressBar())


def choose_bank(
    student: "Student", path: Path | None, *, must_be_valid: bool = False, is_confirmed: bool = False
) -> "Bank":
    from quizbank.bank.opening import check_valid, open_bank

    bank = open_bank(path or student.settings.default_bank())
    if must_be_valid:
        check_valid(bank)
    student.claim(bank, is_confirmed=is_confirmed)
    announce(bank)
    return bank


def choose_to_read(student: "Student", path: Path | None, language: str | None) -> tuple["Bank", str]:
    """The bank and the language to show it in. It tells of any questions that are left out."""
    from quizbank.views.left_out import left_out_notice

    bank = choose_bank(student, path)
    language = student.settings.language_for(bank, language)
    if notice := left_out_notice(bank, language):
        notify(notice)
    return bank, language


def choose_to_study(
    student: "Student", path: Path | None, language: str | None, tag: str | None
) -> tuple["Bank", str]:
    """As `choose_to_read`, and the choice is remembered."""
    from quizbank.study.student import check_tag

    bank, chosen = choose_to_read(student, path, language)
    check_tag([bank], tag)
    student.log.check_writable()
    student.settings.remember_bank(bank)
    if language:
        student.settings.language = chosen
    return bank, chosen


def announce(bank: "Bank") -> None:
    from quizbank.system.folders import shown_path

    notify(f"Bank: {bank.id} ({shown_path(bank.head)})")


def notify(message: str) -> None:
    click.echo(one_line(message), err=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
