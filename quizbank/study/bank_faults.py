"""Whether a bank can be studied, and what a student is told of its faults."""

import shlex
from pathlib import Path

from quizbank.bank.bank import Bank
from quizbank.system.folders import shown_path
from quizbank.text.translations import say


def has_something_to_ask(bank: Bank) -> bool:
    return bool(bank.id) and any(topic.questions for topic in bank.topics())


def lint_command(path: Path) -> str:
    return f"quizbank lint {shlex.quote(shown_path(path.absolute()))}"


def left_out_notice(bank: Bank, command: str, language: str) -> str:
    """Empty unless the bank has errors."""
    if not bank.errors:
        return ""
    counts = {"questions": bank.broken_questions, "files": bank.broken_files}
    notice = say(
        language, "This bank has errors. Questions left out: {questions}; whole files: {files}.", **counts
    )
    return notice + " " + say(language, "To see why, run: {command}", command=command)
