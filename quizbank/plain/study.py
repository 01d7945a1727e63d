"""A study session as a dialogue of lines, for screen readers, pipes and slow links."""

from quizbank.model.events import Rating
from quizbank.model.grading import Response, Unreadable
from quizbank.model.items import Item, Reveal
from quizbank.model.wording import correction_notice, verdict_line
from quizbank.plain.console import (
    Quit,
    is_command,
    is_interactive,
    media,
    read_with_media,
    show,
    start_reading,
    tell,
)
from quizbank.plain.responses import ask_for_answer, ask_if_same, read_response, tell_unreadable, works_out
from quizbank.study.session import StudySession
from quizbank.study.session_steps import Outcome
from quizbank.text.blocks import literal, stacked
from quizbank.text.translations import say
from quizbank.views.lesson import lesson_blocks
from quizbank.views.question import card_back, choices_blocks, hint_blocks, outcome_blocks, question_blocks
from quizbank.views.session import failing_advice, returns_line, summary_blocks

_COMMANDS = ":hint :show :lesson :right :guessed :hard :easy :undo :flag :suspend :quit"
_OVERRULINGS = {":right": Rating.GOOD, ":guessed": Rating.AGAIN, ":hard": Rating.HARD, ":easy": Rating.EASY}


class _Moved(Exception):
    """A command has dealt with the item, or put another in its place."""


class StudyDialogue:
    def __init__(self, session: StudySession) -> None:
        self._session, self._language = session, session.language

    def run(self) -> None:
        start_reading()
        if self._session.remaining:
            tell(say(self._language, "Commands: {commands}", commands=_COMMANDS))
        while True:
            try:
                if not (item := self._session.current()):
                    self._offer_last_word()
                    break
                self._ask(item)
            except _Moved:
                continue
            except Quit:
                break
        tell()
        show(summary_blocks(self._session, self._session.outlook()), indent="")

    def _offer_last_word(self) -> None:
        """Commands are read at the next question, which the last answer lacks. A pipe is not asked."""
        if not is_interactive():
            return
        session = self._session
        commands = [name for name, rating in _OVERRULINGS.items() if rating in session.overrulings]
        if session.can_undo:
            commands.append(":undo")
        if session.outlook().can_take_more:
            commands.append(":more")
        if commands:
            advice = say(
                self._language, "Press Enter to finish, or use {commands}.", commands=" ".join(commands)
            )
            tell("\n" + advice)
            self._read_line(None)

    def _ask(self, item: Item) -> None:
        session = self._session
        media.next_question()
        if (lesson := session.lesson_to_offer()) and lesson.steps:
            tell("\n" + say(self._language, "Lesson"))
            show(lesson_blocks(session.turn.bank, lesson.topic, self._language, lesson.steps))
            if is_interactive():
                tell(say(self._language, "Press Enter to go on."))
                self._read_line(None)
            session.restart_clock()
        elif lesson and is_interactive():
            tell("\n" + say(self._language, "This topic is new. To read its lesson first, type :lesson"))
        tell(f"\n[{session.answered + 1}/{session.answered + session.remaining}]")
        if session.is_corrected:
            tell(correction_notice(self._language))
        show(stacked([question_blocks(item, self._language), choices_blocks(item)]))
        if isinstance(item.shape, Reveal):
            tell(say(self._language, "Press Enter to see the answer."))
            self._read_line(item)
            show(card_back(item, self._language))
        while True:
            ask_for_answer(item, self._language)
            if works_out(line := self._read_line(item), session.calculate):
                continue
            try:
                return self._submit(read_response(item.shape, line))
            except Unreadable:
                tell_unreadable(item, line, self._language)

    def _submit(self, response: Response) -> None:
        outcome = self._session.answer(response)
        if self._session.can_judge:
            is_same = is_interactive() and ask_if_same(outcome.item, str(response), self._language)
            outcome = self._session.judge(is_same)
        tell(verdict_line(outcome.verdict, self._language))
        is_shown = isinstance(outcome.item.shape, Reveal) and response is not None
        show(outcome_blocks(outcome, self._language, with_solution=not is_shown))
        self._tell_return(outcome)

    def _tell_return(self, outcome: Outcome) -> None:
        lines = (line(outcome, self._language) for line in (returns_line, failing_advice))
        show(literal(line) for line in lines if line)

    def _read_line(self, item: Item | None) -> str:
        """The next line that is not a command."""
        while is_command(line := read_with_media(item, self._language), item):
            command, _, argument = line.partition(" ")
            self._obey(command.lower(), argument.strip(), item)
        return line

    def _obey(self, command: str, argument: str, item: Item | None) -> None:
        language, session = self._language, self._session
        match command:
            case ":quit":
                raise Quit
            case ":hint" if item:
                show(hint_blocks(item, language))
            case ":lesson" if item:
                bank = session.turn.bank
                lesson = lesson_blocks(bank, bank.topic_of(session.turn.ref), language)
                show(lesson or [literal(say(language, "There is no lesson here."))])
                session.restart_clock()
                raise _Moved
            case ":show" if item:
                self._submit(None)
                raise _Moved
            case ":flag" if item:
                session.flag(session.turn, argument)
                tell(say(language, "Flagged"))
            case ":suspend" if item:
                session.suspend(session.turn)
                tell(say(language, "Suspended"))
                raise _Moved
            case ":more" if not session.remaining and session.outlook().can_take_more:
                session.take_more()
                raise _Moved
            case ":undo":
                if session.undo():
                    tell(say(language, "The last step is undone."))
                    raise _Moved
                tell(say(language, "There is nothing to undo."))
            case _ if command in _OVERRULINGS:
                self._overrule(_OVERRULINGS[command])
            case _:
                tell(say(language, "Commands: {commands}", commands=_COMMANDS))

    def _overrule(self, rating: Rating) -> None:
        language = self._language
        if not (outcome := self._session.overrule(rating)):
            no_miss = say(language, "There is no miss to overrule.")
            return tell(
                no_miss if rating is Rating.GOOD else say(language, "There is no right answer to overrule.")
            )
        told = {
            Rating.AGAIN: say(language, "Guessed, so it counts as a miss"),
            Rating.HARD: say(language, "Hard"),
            Rating.GOOD: say(language, "The last answer now counts as right."),
            Rating.EASY: say(language, "Too easy"),
        }
        tell(told[rating])
        self._tell_return(outcome)
        raise _Moved
