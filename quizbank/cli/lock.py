"""`quizbank lock`."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizbank.cli.common import path_argument
from quizbank.cli.messages import notify
from quizbank.system.errors import QuizbankError, RefusedInput

if TYPE_CHECKING:
    from quizbank.bank.bank import Bank

_STAYING_RULES = ("stale-translation", "vanished-id", "changed-bank-id", "changed-first-id", "renumbered-gap")


@click.command()
@path_argument
@click.option(
    "--accept", "accepted", metavar="ID", multiple=True, help="Confirm this question or concept as it now is."
)
@click.option("--accept-all", is_flag=True, help="Confirm the whole bank as it now is.")
@click.option("--check", is_flag=True, help="Write nothing, and fail if the lock is not current.")
@click.option(
    "--corrected", metavar="ID", multiple=True, help="Make Anki take this question, whatever copy it has."
)
@click.option(
    "--tracked", is_flag=True, help="Fail if the lock is in a git repository that does not track it."
)
def lock(
    path: Path | None,
    accepted: tuple[str, ...],
    accept_all: bool,
    check: bool,
    corrected: tuple[str, ...],
    tracked: bool,
) -> None:
    """Record how every question stands, in bank.lock.

    From the lock, lint finds stale translations and lost ids, and Anki learns what has changed.
    """
    from quizbank.bank.find import banks_to_check, head_of
    from quizbank.bank.findings import did_you_mean
    from quizbank.bank.lock.file import FORMAT, lock_text
    from quizbank.bank.lock.update import next_rows, says_the_same
    from quizbank.cli.diagnostics import print_diagnostics
    from quizbank.exchange.anki.export.modified_times import exported_corrections
    from quizbank.lint.checking import check_bank
    from quizbank.study.bank_faults import lint_command
    from quizbank.system.files import replacing
    from quizbank.system.folders import shown_path

    target, *others = banks_to_check([path] if path else [])
    head, _ = head_of((path or Path.cwd()) if others else target)  # Refuses several.
    bank = check_bank(head, with_fingerprints=True, only=_STAYING_RULES)
    name = shown_path(bank.lock.path)
    if bank.errors:
        raise RefusedInput(f"The bank has errors, so {name} is untouched. Run `{lint_command(head)}`.")
    if bank.lock.is_foreign:
        raise QuizbankError(
            f"{name} is not quizbank's lock, and is untouched. Move it, or rename the bank's file."
        )
    if (bank.lock.format or 0) > FORMAT:
        raise QuizbankError(f"A newer quizbank wrote {name}, which is untouched. Upgrade this one.")
    if unreadable := bank.lock.unreadable_lines():
        raise RefusedInput(f"{name}:{unreadable[0]}: This line cannot be read. Restore it, or delete it.")
    known = {
        bank.id,
        *bank.lock.line_numbers,
        *bank.concepts,
        *(name for one in bank.questions() for name in one.ids),
    }
    for unknown in sorted(set(accepted) - known):
        advice = did_you_mean(unknown, known, "Give the id that lint names.")
        raise QuizbankError(f"No question or concept has the id `{unknown}`. {advice}")

    now = int(time.time())
    # What this machine has exported must not decide whether the lock passes a check.
    corrections = {} if check else exported_corrections(bank.id)
    for key in _named_items(bank, corrected):
        corrections[key] = max(now, corrections.get(key, 0))

    confirmed = known if accept_all else accepted
    bank_id = bank.id if bank.id in confirmed else bank.lock.bank_id or bank.id
    rows = list(next_rows(bank, now, confirmed, corrections))
    text = lock_text(bank_id, rows)
    is_current = text.split("\n") == [line.rstrip("\r") for line in bank.lock.lines]
    if check:
        if bank.lock.format == 1 and (is_current := says_the_same(bank.lock, rows)):
            notify(f"{name} is current, but in an older format. Run `quizbank lock`.")
        else:
            notify(f"{name} is current." if is_current else f"{name} is not current. Run `quizbank lock`.")
        if tracked and is_current:
            _check_tracked(bank.lock.path, name)
        sys.exit(0 if is_current else 1)
    if not is_current:
        with replacing(bank.lock.path) as file:
            file.write(text.encode())
        bank = check_bank(head, only=_STAYING_RULES)
    if staying := [found for found in bank.diagnostics if found.rule in _STAYING_RULES]:
        print_diagnostics(staying)
    notify(f"{bank.id}: {name} is current." if is_current else f"{bank.id}: wrote {name}")
    if tracked:
        _check_tracked(bank.lock.path, name)


def _named_items(bank: "Bank", ids: tuple[str, ...]) -> list[tuple[str, str]]:
    from quizbank.bank.findings import did_you_mean

    questions = {name: question for question in bank.questions() for name in question.ids}
    for unknown in sorted(set(ids) - questions.keys()):
        advice = did_you_mean(unknown, questions, "Give a question's `id`.")
        raise QuizbankError(f"No question has the id `{unknown}`. {advice}")
    refs = [ref for name in ids for ref in questions[name].item_refs()]
    return [(ref.all_keys[0], language) for ref in refs for language in bank.languages]


def _check_tracked(path: Path, name: str) -> None:
    """pre-commit notices a change only to a file that git tracks."""
    import shlex
    import subprocess

    command = ["git", "--literal-pathspecs", "ls-files", "--error-unmatch", "--", str(path)]
    if subprocess.run(command, capture_output=True).returncode == 1:  # Outside a repository it is 128.
        raise RefusedInput(f"git does not track {name}. Run `git add {shlex.quote(name)}`.")
