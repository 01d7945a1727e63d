"""`quizbank lock`."""

import sys
import time
from pathlib import Path

import click

from quizbank.cli.common import notify, path_argument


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
    from quizbank.authoring.locking import check_tracked, lock_bank
    from quizbank.bank.find import banks_to_check, head_of
    from quizbank.cli.diagnostics import print_diagnostics
    from quizbank.system.folders import Folders, shown_path

    target, *others = banks_to_check([path] if path else [])
    head, _ = head_of((path or Path.cwd()) if others else target)  # Refuses several.
    bank, was_current, warnings = lock_bank(
        head,
        Folders.at(),
        int(time.time()),
        accepted=accepted,
        accept_all=accept_all,
        corrected=corrected,
        only_check=check,
    )
    name = shown_path(bank.lock.path)
    if not check:
        if warnings:
            print_diagnostics(warnings)
        notify(f"{bank.id}: {name} is current." if was_current else f"{bank.id}: wrote {name}")
    elif not was_current:
        notify(f"{name} is not current. Run `quizbank lock`.")
        sys.exit(1)
    elif bank.lock.format == 1:
        notify(f"{name} is current, but in an older format. Run `quizbank lock`.")
    else:
        notify(f"{name} is current.")
    if tracked:
        check_tracked(bank.lock.path)
