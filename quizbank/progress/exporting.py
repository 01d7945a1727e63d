"""Writing the log to a file, but never over one that holds something else."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import BinaryIO

from quizbank.progress.import_sources import exported_rows
from quizbank.progress.log import ProgressLog
from quizbank.system.errors import RefusedInput
from quizbank.system.files import check_replaceable, replacing


def export(log: ProgressLog, path: Path, *, overwrite: bool = False) -> int:
    """Returns the number of events, as does `write_lines`."""
    check_replaceable(path, partial(_loss, log), overwrite=overwrite)
    with replacing(path) as output:
        return write_lines(log.reporter.track(log.lines(), log.event_count(), "Exporting"), output)


def write_lines(lines: Iterable[str], output: BinaryIO) -> int:
    count = 0
    for line in lines:
        output.write(line.encode())
        count += 1
    output.flush()
    return count


def _loss(log: ProgressLog, path: Path) -> str | None:
    with path.open("rb") as content:
        # An earlier export has some of today's lines in the same order, which takes no parsing to see.
        ours = map(str.encode, log.lines())
        if all(line in ours for line in content):
            return None
        content.seek(0)
        try:
            unknown = sum(not log.holds(row[0]) for row in exported_rows(content, str(path), log.reporter))
        except RefusedInput:
            return "it is not an export of progress that this quizbank can read."
    if unknown:
        return f"it holds events that are not here ({unknown:,}), which `quizbank progress import` would add."
    return None
