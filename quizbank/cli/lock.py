"""`quizbank lock`."""

import sys
import time
from pathlib import Path

import click

from quizbank.cli.banks import path_argument
from quizbank.cli.messages import notify
from quizbank.system.errors import QuizbankError, RefusedInput

_STAYING_RULES = ("stale-translation", "vanished-id", "changed-bank-id", "changed-first-id", "renumbered-gap")


@click.command()
@path_argument
@click.option(
    "--accept", "accepted", metavar="ID", multiple=True, help="Confirm this question or concept as it now is."
)
@click.option("--accept-all", is_flag=True, help="Confirm the whole bank as it now is.")
@click.option("--check", is_flag=True, help="Write nothing, and fail if the lock is not current.")
def lock(path: Path | None, accepted: tuple[str, ...], accept_all: bool, check: bool) -> None:
    """Record how every question stands, in bank.lock.

    From the lock, lint finds stale translations and lost ids, and Anki learns what has changed.
    """
    from quizbank.bank.findings import did_you_mean
    from quizbank.bank.locating import banks_to_check, head_of
    from quizbank.bank.lock import lock_text
    from quizbank.bank.locking import next_rows
    from quizbank.cli.diagnostics import print_diagnostics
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

    confirmed = known if accept_all else accepted
    bank_id = bank.id if bank.id in confirmed else bank.lock.bank_id or bank.id
    text = lock_text(bank_id, next_rows(bank, int(time.time()), confirmed))
    is_current = text.split("\n") == [line.rstrip("\r") for line in bank.lock.lines]
    if check:
        notify(f"{name} is current." if is_current else f"{name} is not current. Run `quizbank lock`.")
        sys.exit(0 if is_current else 1)
    if not is_current:
        with replacing(bank.lock.path) as file:
            file.write(text.encode())
        bank = check_bank(head, only=_STAYING_RULES)
    if staying := [found for found in bank.diagnostics if found.rule in _STAYING_RULES]:
        print_diagnostics(staying)
    notify(f"{bank.id}: {name} is current." if is_current else f"{bank.id}: wrote {name}")
