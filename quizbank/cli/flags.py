"""`quizbank flags`."""

import json
from pathlib import Path

import click

from quizbank.cli.common import language_option, open_to_read, path_argument
from quizbank.cli.messages import notify


@click.command()
@path_argument
@language_option
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
def flags(path: Path | None, language: str | None, as_json: bool) -> None:
    """Print flagged questions with their notes, for the author."""
    from quizbank.progress.log import ProgressLog
    from quizbank.study.recorder import Recorder
    from quizbank.text.blocks import text_of
    from quizbank.text.safety import one_line
    from quizbank.text.translations import say
    from quizbank.views.question import headline

    bank, language, _ = open_to_read(path, language)
    with ProgressLog() as log:
        notes = Recorder(bank, log).progress().flags
    flagged = [
        {
            # From the bank's folder, which is how its author knows it.
            "path": ref.question.file.path.relative_to(bank.head.parent).as_posix(),
            "item": ref.key,
            "prompt": text_of(headline(bank.draw(ref, language, 0))),
            "note": notes[ref.key],
        }
        for ref in bank.item_refs()
        if ref.key in notes
    ]
    if as_json:
        click.echo(json.dumps(flagged, indent=2))
        return
    for flag in flagged:
        lines = ("{path}: {item}", "  {prompt}", *(["  ⚑ {note}"] if flag["note"] else []))
        for line in lines:
            click.echo(line.format_map({key: one_line(text) for key, text in flag.items()}))
    if not flagged:
        notify(say(language, "No question is flagged."))
