"""What a student is told of a bank's errors."""

from quizbank.bank.bank import Bank
from quizbank.bank.opening import lint_command
from quizbank.text.translations import say


def left_out_notice(bank: Bank, language: str) -> str:
    """Empty unless the bank has errors."""
    if not bank.errors:
        return ""
    counts = {"questions": bank.broken_questions, "files": bank.broken_files}
    notice = say(
        language, "This bank has errors. Questions left out: {questions}; whole files: {files}.", **counts
    )
    return notice + " " + say(language, "To see why, run: {command}", command=lint_command(bank.scope))
