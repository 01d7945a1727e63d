"""A sitting as a dialogue of lines, for screen readers, pipes and slow links."""

import re
import sys
from collections.abc import Iterable

from quizbank.model.grading import Response, Unreadable, grade
from quizbank.model.items import Item, Pair, Pick, Reveal, Type
from quizbank.model.wording import how_to_answer, verdict_line
from quizbank.plain.responses import read_response
from quizbank.study import pages
from quizbank.study.sitting import Sitting
from quizbank.text.blocks import BLANK, Block, Span, from_markdown, marked, stacked
from quizbank.text.layout import stream_lines
from quizbank.text.translations import say

_COMMANDS = ":hint :show :right :undo :quit"


class _Quit(Exception):
    pass


class _Moved(Exception):
    """A command has dealt with the item, or put another in its place."""


class Dialogue:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._language = sitting, sitting.options.language
        self._is_interactive = sys.stdin.isatty() and sys.stdout.isatty()

    def run(self) -> None:
        if self._sitting.remaining:
            self._say(say(self._language, "Commands: {commands}", commands=_COMMANDS))
        while item := self._sitting.current():
            try:
                self._ask(item)
            except _Moved:
                continue
            except _Quit:
                break
        print()
        for line in stream_lines(pages.summary_page(self._sitting)):
            self._say(line)

    def _ask(self, item: Item) -> None:
        number = self._sitting.answered + 1
        self._say(f"\n[{number}/{self._sitting.answered + self._sitting.remaining}]")
        self._show(stacked([pages.question_page(item, self._language), _choices(item)]))
        if isinstance(item.shape, Reveal):
            self._say(say(self._language, "Press Enter to see the answer."))
            self._read_line(item)
            self._show(pages.card_back(item, self._language))
        while True:
            self._say(how_to_answer(item.shape, self._language))
            try:
                return self._submit(read_response(item.shape, self._read_line(item)))
            except Unreadable:
                self._say(say(self._language, "That could not be read as an answer."))

    def _submit(self, response: Response) -> None:
        outcome = self._sitting.answer(response)
        self._say(verdict_line(outcome.verdict, self._language))
        is_shown = isinstance(outcome.item.shape, Reveal) and response is not None
        self._show(pages.outcome_page(outcome, self._language, with_solution=not is_shown))

    def _read_line(self, item: Item) -> str:
        """The next line that is not a command."""
        while True:
            try:
                line = input("> " if self._is_interactive else "").strip()
            except (EOFError, KeyboardInterrupt):
                raise _Quit from None
            if not re.fullmatch(r":[A-Za-z]+", line) or _is_right_answer(item, line):
                return line
            self._obey(line.lower(), item)

    def _obey(self, command: str, item: Item) -> None:
        language = self._language
        match command:
            case ":quit":
                raise _Quit
            case ":hint":
                self._show(pages.hint_page(item, language))
            case ":show":
                self._submit(None)
                raise _Moved
            case ":undo":
                if self._sitting.undo():
                    self._say(say(language, "The last answer is undone."))
                    raise _Moved
                self._say(say(language, "There is nothing to undo."))
            case ":right":
                if self._sitting.mark_right():
                    self._say(say(language, "The last answer now counts as right."))
                    raise _Moved
                self._say(say(language, "There is no miss to overrule."))
            case _:
                self._say(say(language, "Commands: {commands}", commands=_COMMANDS))

    def _say(self, line: str) -> None:
        print(line, flush=True)

    def _show(self, blocks: Iterable[Block]) -> None:
        # Indented, so that no text of an author's can pass for a verdict line.
        for line in stream_lines(blocks):
            self._say(f"  {line}".rstrip())


def _is_right_answer(item: Item, line: str) -> bool:
    """A question about an editor may have `:quit` as its answer."""
    try:
        return isinstance(item.shape, Type) and grade(item, line).correct
    except Unreadable:
        return False


def _choices(item: Item) -> list[Block]:
    match item.shape:
        case Pick(choices=choices):
            return _numbered(choices)
        case Pair(choices, _, slots):
            rows = [block for slot in slots for block in marked((Span("- "),), from_markdown(slot))]
            return [*rows, *[BLANK] * bool(rows), *_numbered(choices)]
    return []


def _numbered(texts: Iterable[str]) -> list[Block]:
    return [
        block
        for number, text in enumerate(texts, 1)
        for block in marked((Span(f"{number}) "),), from_markdown(text))
    ]
