"""What rules give, and how those that span a bank find their way about it."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from quizbank.bank.bank import Bank
from quizbank.bank.cache.bank_file import BankFile
from quizbank.bank.findings import Finding, Place, Route
from quizbank.system.folders import shown_path


def warning(route: Route, message: str, **details: Any) -> Finding:
    """The rule's name is filled in from its module."""
    return Finding(route, "", message, severity="warning", **details)


class BankWarning(NamedTuple):
    file: BankFile | Path  # A path for a file that is no topic.
    place: Place
    message: str
    question: int | None = None  # The index of the one concerned.


def about_question(file: BankFile, index: int, message: str) -> BankWarning:
    return BankWarning(file, file.outline["questions"][index]["ids"][-1][1], message, index)


def where_is(file: BankFile, index: int) -> str:
    name, (line, _) = file.outline["questions"][index]["ids"][-1]
    return f"`{name}` ({shown_path(file.path)}:{line})"


def notes(bank: Bank, module: str) -> Iterator[tuple[BankFile, int, Any]]:
    """What the `note` of the rule in `module` returned, with each question's file and index."""
    rule = module.rpartition(".")[2].replace("_", "-")
    for file in bank.files:
        if file.outline["notes"]:
            yield from ((file, index, note) for index, note in file.outline["notes"]["rules"][rule])


def is_fully_read(bank: Bank) -> bool:
    """Whether it is safe to say that something is nowhere in the bank."""
    return not any(found.rule == "bad-chapter" for found in bank.diagnostics) and all(
        file.outline["is_whole"] and all(question["ids"] for question in file.outline["questions"])
        for file in bank.files
    )


def quoted(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def in_languages(languages: Iterable[str], among: Iterable[str]) -> str:
    """Words that name the languages of a fault, unless there is only one to speak of."""
    return f" in {quoted(languages)}" if len(list(among)) > 1 else ""
