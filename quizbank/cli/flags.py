"""`quizbank flags`."""

import json
from pathlib import Path

import click

from quizbank.cli.common import (
    choose_to_read,
    language_option,
    notify,
    open_student,
    path_argument,
)


@click.command()
@path_argument
@language_option
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
def flags(path: Path | None, language: str | None, as_json: bool) -> None:
    """Print flagged questions with their notes, for the author."""
    from quizbank.text.blocks import text_of
    from quizbank.text.safety import one_line
    from quizbank.text.translations import say
    from quizbank.views.question import headline

    with open_student() as student:
        bank, language = choose_to_read(student, path, language)
        notes = student.progress(bank).flagged(bank.item_refs())
    flagged = [
        {
            # From the bank's folder, which is how its author knows it.
            "path": ref.question.file.path.relative_to(bank.head.parent).as_posix(),
            "item": ref.key,
            "prompt": text_of(headline(bank.draw(ref, language, 0))),
            "note": note,
        }
        for ref, note in notes
    ]
    if as_json:
        click.echo(json.dumps(flagged, indent=2))
        return
    for flag in flagged:
        click.echo(one_line(f"{flag['path']}: {flag['item']}"))
        click.echo(f"  {one_line(flag['prompt'])}")
        if flag["note"]:
            click.echo(f"  ⚑ {one_line(flag['note'])}")
    if not flagged:
        notify(say(language, "No question is flagged."))
