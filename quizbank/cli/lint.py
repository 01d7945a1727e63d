"""`quizbank lint`."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizbank.cli.common import ANY_PATH, counted, notify
from quizbank.system.errors import QuizbankError

if TYPE_CHECKING:
    from quizbank.bank.bank import Bank
    from quizbank.model.diagnostics import Diagnostic


def _explain(context: click.Context, _: click.Parameter, name: str | None) -> None:
    if name is None or context.resilient_parsing:
        return
    from quizbank.bank.findings import did_you_mean
    from quizbank.lint.catalogue import rules, rules_page

    if name != "all" and name not in rules():
        raise QuizbankError(f"There is no rule `{name}`. {did_you_mean(name, rules(), 'Try `all`.')}")
    click.echo(rules_page() if name == "all" else rules()[name].explanation(), nl=False)
    context.exit()


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=ANY_PATH)
@click.option(
    "--format", "output", type=click.Choice(["text", "json", "github"]), default="text", help="How to print."
)
@click.option("--fix", is_flag=True, help="Make the edits that are safe.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--summary", is_flag=True, help="Count questions, concepts and translations.")
@click.option("--no-cache", is_flag=True, help="Parse every file afresh.")
@click.option(
    "--explain", metavar="RULE", callback=_explain, expose_value=False, help="Explain a rule, or all."
)
def lint(
    paths: tuple[Path, ...], output: str, fix: bool, strict: bool, summary: bool, no_cache: bool
) -> None:
    """Check question files.

    PATH is a bank, a chapter or a file. Default: the bank around or just below this folder.
    """
    from quizbank.bank.find import banks_to_check
    from quizbank.lint import report
    from quizbank.lint.checking import check_bank
    from quizbank.lint.fixing import fix_bank

    results = [
        fix_bank(target, use_cache=not no_cache) if fix else (check_bank(target, use_cache=not no_cache), 0)
        for target in banks_to_check(paths)
    ]
    banks = [bank for bank, _ in results]
    diagnostics = sorted({diagnostic for bank in banks for diagnostic in bank.diagnostics})

    if output == "json":
        click.echo(report.as_json(diagnostics))
    elif output == "github":
        click.echo("".join(f"{report.as_github_command(found)}\n" for found in diagnostics), nl=False)
    elif diagnostics:
        from quizbank.cli.diagnostics import print_diagnostics

        print_diagnostics(diagnostics)
    for bank in banks if summary else ():
        _print_summary(bank, err=output != "text")
    notify(_totals(banks, diagnostics, sum(count for _, count in results)))
    sys.exit(1 if any(strict or found.severity == "error" for found in diagnostics) else 0)


def _print_summary(bank: "Bank", err: bool) -> None:
    from quizbank.lint.summary import contents_table, translations_table
    from quizbank.text.blocks import plain_table
    from quizbank.text.safety import one_line
    from quizbank.text.terminal.layout import stream_lines

    for rows in filter(None, (contents_table(bank), translations_table(bank))):
        table = plain_table(map(one_line, row) for row in rows)
        click.echo("\n".join(stream_lines([table])) + "\n", err=err)


def _totals(banks: Iterable["Bank"], diagnostics: list["Diagnostic"], fixed: int) -> str:
    from quizbank.system.folders import shown_path

    errors = sum(found.severity == "error" for found in diagnostics)
    questions = sum(bank.broken_questions + len(list(bank.questions())) for bank in banks)
    counts = {"question": questions, "error": errors, "warning": len(diagnostics) - errors}
    parts = [counted(count, noun) for noun, count in counts.items()]
    parts += [f"{fixed} fixed"] if fixed else []
    if fixable := sum(found.fix is not None for found in diagnostics):
        parts.append(f"{fixable} fixable with --fix")
    names = ", ".join(dict.fromkeys(bank.id or shown_path(bank.head) for bank in banks))
    return f"{names}: {', '.join(parts)}"
