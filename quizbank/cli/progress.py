"""`quizbank progress`."""

import json
import sys
from contextlib import nullcontext
from pathlib import Path

import click

from quizbank.cli.banks import notify


@click.group()
def progress() -> None:
    """Work with the log of your answers."""


@progress.command()
@click.argument("file", type=click.Path(readable=False, allow_dash=True))
def export(file: str) -> None:
    """Write every event as JSON Lines, to FILE or to - for standard output."""
    from quizbank.progress.log import ProgressLog
    from quizbank.system.files import replacing

    count = 0
    with (
        ProgressLog() as log,
        nullcontext(sys.stdout.buffer) if file == "-" else replacing(Path(file)) as output,
    ):
        for record in log.records():
            output.write(json.dumps(record).encode() + b"\n")
            count += 1
        output.flush()
    if file != "-":
        notify(f"Wrote {count} event{'s' * (count != 1)} to {file}")
