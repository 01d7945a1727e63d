"""Short messages of the commands."""

import click

from quizbank.text.safety import one_line


def notify(message: str) -> None:
    click.echo(one_line(message), err=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
