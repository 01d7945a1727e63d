"""The `quizbank` command. Subcommands are imported on use, to keep the start quick."""

import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from quizbank.cli.streams import guarded_against
from quizbank.system.errors import QuizbankError, cause_of
from quizbank.text.safety import printable
from quizbank.version import __version__

# Each command's module, which holds it under the same name. In the order of the help.
_MODULES = ("study", "exam", "plan", "stats", "flags", "new", "lint", "preview", "lock", "export", "import_")
_COMMANDS = {name.rstrip("_"): name for name in (*_MODULES, "progress")} | {"same-bank": "same_bank"}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = _COMMANDS.get(cmd_name)
        return getattr(import_module(f"quizbank.cli.{name}"), name) if name else None

    def main(self, args: Sequence[str] | None = None, *others: Any, **options: Any) -> Any:
        # Banks are multilingual, whatever the locale or the pipe claims.
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        with guarded_against(sys.argv[1:] if args is None else args):
            return super().main(args, *others, **options)

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(500_000)  # Start-up and parsing make many objects and hardly any cycles.
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly.
        except OSError as error:
            failure = QuizbankError(f"{error.filename or 'Input or output failed'}: {cause_of(error)}.")
        except QuizbankError as error:
            failure = error
        click.echo(f"Error: {printable(str(failure))}", err=True)
        raise click.exceptions.Exit(failure.exit_code)


@click.group(
    cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, prog_name="quizbank")
@click.pass_context
def main(context: click.Context) -> None:
    """Study, check and export question banks. With no command, open the app."""
    if context.invoked_subcommand is None:
        from quizbank.cli.study import start

        start(None, None, at_home=True)
