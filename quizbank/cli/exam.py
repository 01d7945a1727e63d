"""`quizbank exam`."""

from pathlib import Path

import click

from quizbank.cli.common import language_option, path_argument
from quizbank.cli.messages import notify
from quizbank.cli.study import plain_option, seed_option, studying, tag_option
from quizbank.study.limits import MOST_MINUTES
from quizbank.system.errors import RefusedInput


@click.command()
@path_argument
@language_option
@tag_option
@click.option("--questions", metavar="N", type=click.IntRange(min=1), help="How many. Default: 20.")
@click.option(
    "--minutes", metavar="M", type=click.IntRange(1, MOST_MINUTES), help="A time limit. Default: none."
)
@click.option("--restart", is_flag=True, help="Discard an unfinished exam instead of resuming it.")
@plain_option
@seed_option
def exam(
    path: Path | None,
    language: str | None,
    tag: str | None,
    questions: int | None,
    minutes: int | None,
    restart: bool,
    plain: bool,
    seed: int | None,
) -> None:
    """Sit a mock exam, marked at the end.

    PATH is a bank, a chapter or a file. An unfinished exam is resumed.
    """
    from quizbank.plain.console import is_interactive
    from quizbank.study.exam import store
    from quizbank.study.exam.paper import DEFAULT_QUESTIONS, Paper, draw_paper
    from quizbank.study.exam.session import ExamSession
    from quizbank.study.recorder import Recorder
    from quizbank.views.exam import resuming_notice

    with studying(path, language, tag=tag, seed=seed) as (bank, log, options, notice):
        paper = None if restart else store.resume(bank)
        if paper:
            notify(resuming_notice(paper, options.language))
        elif refs := Recorder(bank, log).progress().active(bank.item_refs(tag)):
            tasks = draw_paper(bank, refs, questions or DEFAULT_QUESTIONS, options.language, seed)
            paper = Paper(bank, tasks, options.clock(), minutes)
        else:
            raise RefusedInput("Every question here is suspended. Bring some back in the app's browser.")
        if plain or not is_interactive():
            from quizbank.plain.exam import ExamDialogue

            ExamDialogue(ExamSession(paper, log, options.clock), options.language).run()
        else:
            from quizbank.tui.app import QuizbankApp

            QuizbankApp(bank, log, options, notice=notice, exam=paper).run_in_terminal()
