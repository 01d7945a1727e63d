"""A sitting as a dialogue of lines, for screen readers, pipes and slow links."""

from quizbank.model.events import Rating
from quizbank.model.grading import Response, Unreadable
from quizbank.model.items import Item, Reveal
from quizbank.model.wording import correction_notice, how_to_answer, verdict_line
from quizbank.plain.console import Quit, is_command, is_interactive, read_line, show, start_reading, tell
from quizbank.plain.responses import ask_if_same, read_response
from quizbank.study import pages, prospects
from quizbank.study.lessons import Lessons
from quizbank.study.sitting import Sitting
from quizbank.study.tally import Outcome
from quizbank.text.blocks import literal, stacked
from quizbank.text.translations import say

_COMMANDS = ":hint :show :lesson :right :guessed :easy :undo :flag :suspend :quit"


class _Moved(Exception):
    """A command has dealt with the item, or put another in its place."""


class Dialogue:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._language = sitting, sitting.options.language
        self._lessons = Lessons(sitting.bank)

    def run(self) -> None:
        start_reading()
        if self._sitting.remaining:
            tell(say(self._language, "Commands: {commands}", commands=_COMMANDS))
        while True:
            try:
                if not (item := self._sitting.current()):
                    self._offer_last_word()
                    break
                self._ask(item)
            except _Moved:
                continue
            except Quit:
                break
        tell()
        show(prospects.summary_page(self._sitting, self._sitting.outlook()), indent="")

    def _offer_last_word(self) -> None:
        """Commands are read at the next question, which the last answer lacks. A pipe is not asked."""
        if not is_interactive():
            return
        sitting = self._sitting
        commands = [":right :guessed :easy :undo"] * sitting.can_undo
        commands += [":more"] * (not sitting.options.cram and sitting.outlook().waiting > 0)
        if commands:
            advice = say(
                self._language, "Press Enter to finish, or use {commands}.", commands=" ".join(commands)
            )
            tell("\n" + advice)
            self._read_line(None)

    def _ask(self, item: Item) -> None:
        sitting = self._sitting
        if is_interactive() and self._lessons.to_offer(sitting):
            tell("\n" + say(self._language, "This topic is new. To read its lesson first, type :lesson"))
        tell(f"\n[{sitting.answered + 1}/{sitting.answered + sitting.remaining}]")
        if sitting.is_corrected:
            tell(correction_notice(self._language))
        show(stacked([pages.question_page(item, self._language), pages.choices_page(item)]))
        if isinstance(item.shape, Reveal):
            tell(say(self._language, "Press Enter to see the answer."))
            self._read_line(item)
            show(pages.card_back(item, self._language))
        while True:
            tell(how_to_answer(item.shape, self._language))
            try:
                return self._submit(read_response(item.shape, self._read_line(item)))
            except Unreadable:
                tell(say(self._language, "That could not be read as an answer."))

    def _submit(self, response: Response) -> None:
        outcome = self._sitting.answer(response)
        if outcome.verdict.close:
            is_same = is_interactive() and ask_if_same(outcome.item, str(response), self._language)
            outcome = self._sitting.judge(is_same)
        tell(verdict_line(outcome.verdict, self._language))
        is_shown = isinstance(outcome.item.shape, Reveal) and response is not None
        show(pages.outcome_page(outcome, self._language, with_solution=not is_shown))
        self._tell_return(outcome)

    def _tell_return(self, outcome: Outcome) -> None:
        lines = (line(outcome, self._language) for line in (prospects.returns_line, prospects.failing_advice))
        show(literal(line) for line in lines if line)

    def _read_line(self, item: Item | None) -> str:
        """The next line that is not a command."""
        while is_command(line := read_line(), item):
            command, _, argument = line.partition(" ")
            self._obey(command.lower(), argument.strip(), item)
        return line

    def _obey(self, command: str, argument: str, item: Item | None) -> None:
        language, sitting = self._language, self._sitting
        match command:
            case ":quit":
                raise Quit
            case ":hint" if item:
                show(pages.hint_page(item, language))
            case ":lesson" if item:
                lesson = self._lessons.page(self._lessons.topic_of(sitting.entry), language)
                show(lesson or [literal(say(language, "There is no lesson here."))])
                sitting.restart_clock()
                raise _Moved
            case ":show" if item:
                self._submit(None)
                raise _Moved
            case ":flag" if item:
                sitting.set_flag(sitting.entry, argument)
                tell(say(language, "Flagged"))
            case ":suspend" if item:
                sitting.suspend(sitting.entry)
                tell(say(language, "Suspended"))
                raise _Moved
            case ":more" if not item and not sitting.options.cram:
                sitting.take_more()
                raise _Moved
            case ":undo":
                if sitting.undo():
                    tell(say(language, "The last step is undone."))
                    raise _Moved
                tell(say(language, "There is nothing to undo."))
            case ":right":
                if sitting.last and not sitting.last.verdict.correct and sitting.regrade(Rating.GOOD):
                    tell(say(language, "The last answer now counts as right."))
                    raise _Moved
                tell(say(language, "There is no miss to overrule."))
            case ":guessed" | ":easy":
                rating = Rating.EASY if command == ":easy" else Rating.AGAIN
                if sitting.last and sitting.last.verdict.correct and (outcome := sitting.regrade(rating)):
                    guessed = say(language, "Guessed, so it counts as a miss")
                    tell(guessed if outcome.is_guess else say(language, "Too easy"))
                    self._tell_return(outcome)
                    raise _Moved
                tell(say(language, "There is no right answer to overrule."))
            case _:
                tell(say(language, "Commands: {commands}", commands=_COMMANDS))
