"""Bringing a bank's lock up to date, or checking that it is."""

import shlex
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from quizbank.bank.bank import Bank
from quizbank.bank.findings import did_you_mean
from quizbank.bank.lock.file import FORMAT, lock_text
from quizbank.bank.lock.update import next_rows, says_the_same
from quizbank.bank.opening import lint_command
from quizbank.exchange.anki.export.modified_times import exported_corrections
from quizbank.lint.checking import check_bank
from quizbank.model.diagnostics import Diagnostic
from quizbank.system.errors import QuizbankError, RefusedInput
from quizbank.system.files import replacing
from quizbank.system.folders import Folders, shown_path

# Their warnings stay after locking, until the author confirms or fixes each.
_STAYING_RULES = ("stale-translation", "vanished-id", "changed-bank-id", "changed-first-id", "renumbered-gap")


class Locked(NamedTuple):
    bank: Bank
    was_current: bool
    warnings: list[Diagnostic]


def lock_bank(
    head: Path,
    folders: Folders,
    now: int,
    *,
    accepted: Collection[str] = (),
    accept_all: bool = False,
    corrected: Collection[str] = (),
    only_check: bool = False,
) -> Locked:
    bank = check_bank(head, with_fingerprints=True, only=_STAYING_RULES)
    _check_lockable(bank)
    known = {
        bank.id,
        *bank.lock.line_numbers,
        *bank.concepts,
        *(each for one in bank.questions() for name in one.ids for each in (name, name.partition("#")[0])),
    }
    for unknown in sorted(set(accepted) - known):
        advice = did_you_mean(unknown, known, "Give the id that lint names.")
        raise QuizbankError(f"No question or concept has the id `{unknown}`. {advice}")

    # What this machine has exported must not decide whether the lock passes a check.
    corrections = {} if only_check else exported_corrections(folders, bank.id)
    for key in _named_items(bank, corrected):
        corrections[key] = max(now, corrections.get(key, 0))

    confirmed = known if accept_all else accepted
    bank_id = bank.id if bank.id in confirmed else bank.lock.bank_id or bank.id
    rows = list(next_rows(bank, now, confirmed, corrections))
    text = lock_text(bank_id, rows)
    is_current = text.split("\n") == [line.rstrip("\r") for line in bank.lock.lines]
    if only_check:
        return Locked(bank, says_the_same(bank.lock, rows) if bank.lock.format == 1 else is_current, [])
    if not is_current:
        with replacing(bank.lock.path) as file:
            file.write(text.encode())
        bank = check_bank(head, only=_STAYING_RULES)
    return Locked(bank, is_current, [found for found in bank.diagnostics if found.rule in _STAYING_RULES])


def check_tracked(path: Path) -> None:
    """pre-commit notices a change only to a file that git tracks."""
    import subprocess

    name = shown_path(path)
    command = ["git", "--literal-pathspecs", "ls-files", "--error-unmatch", "--", str(path)]
    if subprocess.run(command, capture_output=True).returncode == 1:  # Outside a repository it is 128.
        raise RefusedInput(f"git does not track {name}. Run `git add {shlex.quote(name)}`.")


def _check_lockable(bank: Bank) -> None:
    name = shown_path(bank.lock.path)
    if bank.errors:
        raise RefusedInput(f"The bank has errors, so {name} is untouched. Run `{lint_command(bank.head)}`.")
    if bank.lock.is_foreign:
        raise QuizbankError(
            f"{name} is not quizbank's lock, and is untouched. Move it, or rename the bank's file."
        )
    if (bank.lock.format or 0) > FORMAT:
        raise QuizbankError(f"A newer quizbank wrote {name}, which is untouched. Upgrade this one.")
    if unreadable := bank.lock.unreadable_lines():
        raise RefusedInput(f"{name}:{unreadable[0]}: This line cannot be read. Restore it, or delete it.")


def _named_items(bank: Bank, ids: Collection[str]) -> list[tuple[str, str]]:
    questions = {name: question for question in bank.questions() for name in question.ids}
    for unknown in sorted(set(ids) - questions.keys()):
        advice = did_you_mean(unknown, questions, "Give a question's `id`.")
        raise QuizbankError(f"No question has the id `{unknown}`. {advice}")
    refs = [ref for name in ids for ref in questions[name].item_refs()]
    return [(ref.all_keys[0], language) for ref in refs for language in bank.languages]
