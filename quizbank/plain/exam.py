"""A mock exam as a dialogue of lines."""

from contextlib import suppress

from quizbank.model.events import Rating
from quizbank.model.grading import Unreadable
from quizbank.model.items import UNFILLED, Reveal
from quizbank.model.wording import how_to_answer
from quizbank.plain.console import (
    Quit,
    is_command,
    is_interactive,
    media,
    read_line,
    read_with_media,
    show,
    start_reading,
    tell,
)
from quizbank.plain.responses import ask_for_answer, ask_if_same, read_response, tell_unreadable, works_out
from quizbank.study.exam.paper import Task
from quizbank.study.exam.session import ExamSession
from quizbank.text.blocks import stacked
from quizbank.text.translations import say, say_count
from quizbank.views.exam import mark_verdict, results_blocks, worth
from quizbank.views.question import (
    as_clock,
    choices_blocks,
    outcome_blocks,
    question_blocks,
    response_blocks,
    typed_line,
)
from quizbank.views.typed_diff import comparison

_COMMANDS = ":back :go N :finish :quit"


class ExamDialogue:
    def __init__(self, session: ExamSession, language: str) -> None:
        self._session, self._paper, self._language = session, session.paper, language

    def run(self) -> None:
        start_reading()
        language = self._language
        tell(say(language, "Commands: {commands}", commands=_COMMANDS))
        tell(say(language, "An empty line skips a question."))
        try:
            while not self._paper.is_handed_in:
                self._ask(self._paper.task)
            for task in self._session.to_judge():
                self._self_mark(task)
        except Quit:
            self._session.pause()
            tell("\n" + say(language, "The exam is saved. Run the same command to resume it."))
        else:
            self._report()
            with suppress(Quit):
                self._offer_appeals()

    def _ask(self, task: Task) -> None:
        paper, language, item = self._paper, self._language, task.item
        seconds = paper.seconds_left
        media.next_question()
        left = "" if seconds is None else say(language, "{time} left", time=as_clock(seconds))
        asides = " · ".join(filter(None, [worth(item, language), left]))
        tell(f"\n[{paper.position + 1}/{len(paper.tasks)}] {asides}".rstrip())
        show(stacked([question_blocks(item, language), choices_blocks(item)]))
        if (given := task.response) is not None:
            if isinstance(given, tuple):  # The app may have left a row of a match empty.
                given = " ".join(str(index + 1) if index != UNFILLED else "…" for index in given)
            show(typed_line(str(given), language))
        is_card = isinstance(item.shape, Reveal)
        while True:
            if is_card:
                tell(say(language, "Type your answer."))
            else:
                ask_for_answer(item, language)
            if (line := self._read_in_time()) is None:
                return None
            if works_out(line, self._session.calculate):
                continue
            try:
                if is_command(line, item):
                    return self._obey(line)
                if line:
                    self._session.answer(line if is_card else read_response(item.shape, line))
                return self._go_on()
            except Unreadable:
                tell_unreadable(item, line, language)

    def _read_in_time(self) -> str | None:
        line = read_with_media(self._paper.task.item, self._language)
        self._session.tick()
        if self._paper.is_handed_in:
            tell(say(self._language, "Time is up."))
            return None
        return line

    def _go_on(self) -> None:
        paper, language = self._paper, self._language
        if paper.position + 1 < len(paper.tasks):
            return self._session.go(paper.position + 1)
        if is_interactive():
            if blank := [str(position + 1) for position in paper.blank]:
                warning = say_count(
                    language,
                    "{count} question has no answer.",
                    "{count} questions have no answer.",
                    len(blank),
                )
                tell(f"{warning} ({', '.join(blank)})")
            tell(
                say(language, "Press Enter to hand in, or go back with {commands}.", commands=":back, :go N")
            )
            if line := self._read_in_time():
                return self._obey(f":go {len(paper.tasks)}" if line == ":back" else line)
        return self._session.hand_in()

    def _obey(self, command: str) -> None:
        match command.lower().split():
            case [":quit"]:
                raise Quit
            case [":finish"]:
                self._session.hand_in()
            case [":back"]:
                self._session.go(max(self._paper.position - 1, 0))
            case [":go", typed] if number := self._number(typed):
                self._session.go(number - 1)
            case _:
                tell(say(self._language, "Commands: {commands}", commands=_COMMANDS))

    def _number(self, typed: str) -> int | None:
        is_number = typed.isdecimal() and len(typed) < 9
        return int(typed) if is_number and 0 < int(typed) <= len(self._paper.tasks) else None

    def _self_mark(self, task: Task) -> None:
        item, language, typed = task.item, self._language, str(task.response)
        is_card = isinstance(item.shape, Reveal)
        if not is_card and not is_interactive():  # A script cannot know which answers will be close.
            return
        media.next_question()
        tell("\n" + say(language, "Mark your own answer"))
        if not is_card:
            show(question_blocks(item, language))
            self._session.judge(task, ask_if_same(item, typed, language))
            return
        show(stacked([question_blocks(item, language), comparison(item, typed, language)]))
        while task.rating is None:
            tell(how_to_answer(item.shape, language))
            try:
                if (line := read_with_media(None, language)).lower() == ":quit":
                    raise Quit
                if isinstance(rating := read_response(item.shape, line), Rating):
                    self._session.rate(task, rating)
            except Unreadable:
                tell(say(language, "That could not be read as an answer."))

    def _report(self) -> None:
        language, marks = self._language, self._session.results()
        tell()
        show(results_blocks(self._paper, marks, language, with_bars=False))
        for mark in marks:
            if mark.credit < 1:
                tell(f"\n[{mark.number}/{len(marks)}]")
                asked = question_blocks(mark.task.item, language)
                show(stacked([asked, response_blocks(mark.outcome, language)]))
                tell(mark_verdict(mark, language))
                show(outcome_blocks(mark.outcome, language, with_solution=True))

    def _offer_appeals(self) -> None:
        session, language = self._session, self._language
        while is_interactive() and any(map(session.can_appeal, marks := session.results())):
            tell("\n" + say(language, "Press Enter to finish, or use {commands}.", commands=":right N"))
            match read_line().lower().split():
                case [] | [":quit"]:
                    return
                case [":right", typed] if (number := self._number(typed)) and session.can_appeal(
                    marks[number - 1]
                ):
                    session.appeal(marks[number - 1])
                    show(results_blocks(self._paper, session.results(), language, with_bars=False))
                case _:
                    tell(say(language, "There is no miss to overrule."))
