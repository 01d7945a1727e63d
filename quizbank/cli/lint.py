"""`quizbank lint`."""

import json
from pathlib import Path

import click

from quizbank.cli.banks import ANY_PATH, notify
from quizbank.system.errors import QuizbankError
from quizbank.text.safety import one_line


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=ANY_PATH)
@click.option("--format", "output", type=click.Choice(["text", "json"]), default="text", help="How to print.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--no-cache", is_flag=True, help="Parse every file afresh.")
@click.pass_context
def lint(context: click.Context, paths: tuple[Path, ...], output: str, strict: bool, no_cache: bool) -> None:
    """Check question files.

    PATH is a bank, a chapter or a file. Default: the bank around or just below this folder.
    """
    from dataclasses import asdict

    from quizbank.bank.loading import load_bank
    from quizbank.bank.locating import banks_near, split_into_banks
    from quizbank.lint.rules import advise
    from quizbank.system.folders import shown_path

    if not (targets := [bank for path in paths for bank in split_into_banks(path)] or banks_near(Path.cwd())):
        raise QuizbankError("There is no bank around or just below this folder. Give its path.")
    banks = [load_bank(target, use_cache=not no_cache, advise=advise) for target in targets]
    diagnostics = sorted({diagnostic for bank in banks for diagnostic in bank.diagnostics})

    if output == "json":
        click.echo(json.dumps([asdict(diagnostic) for diagnostic in diagnostics], indent=2))
    else:
        for diagnostic in diagnostics:
            click.echo(one_line(str(diagnostic)))
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    questions = sum(bank.broken_questions + sum(len(t.questions) for t in bank.topics()) for bank in banks)
    counts = {"question": questions, "error": errors, "warning": len(diagnostics) - errors}
    names = ", ".join(dict.fromkeys(bank.id or shown_path(bank.head) for bank in banks))
    notify(f"{names}: " + ", ".join(f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items()))
    context.exit(1 if errors or (strict and diagnostics) else 0)
