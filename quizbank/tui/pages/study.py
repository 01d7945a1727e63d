"""Asking the items of a study session."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from quizbank.bank.bank import ItemRef
from quizbank.model.events import Rating
from quizbank.model.grading import Response, Unreadable
from quizbank.model.items import Item, Reveal, Type
from quizbank.model.wording import correction_notice, how_to_answer, rating_name, unit_advice
from quizbank.study.language_switch import is_alike
from quizbank.study.lessons import Lesson
from quizbank.study.session import StudySession
from quizbank.study.session_steps import Outcome
from quizbank.text.blocks import Line, literal, words
from quizbank.text.languages import is_right_to_left
from quizbank.text.translations import say
from quizbank.tui.context import AppContext, BankPage
from quizbank.tui.pages.history import HistoryPage
from quizbank.tui.pages.lesson import LessonPage
from quizbank.tui.pages.look_ahead import look_ahead
from quizbank.tui.pages.summary import SessionActions, SummaryPage
from quizbank.tui.question.answer_input import AnswerInput, judging_commands
from quizbank.tui.question.commands import flag_prompt, language_commands
from quizbank.tui.question.feedback import close_rows, marked_rows
from quizbank.tui.toolkit.line_input import LineInput
from quizbank.tui.toolkit.page import Command
from quizbank.tui.toolkit.rows import Row, spaced
from quizbank.views.question import card_back, hint_blocks, verdict_of
from quizbank.views.session import failing_advice, returns_line

_ROOMY = 100  # Columns, from which the key bar holds flagging and suspending too.


def start_session(page: BankPage, refs: Sequence[ItemRef], *, cram: bool = False, replacing: int = 0) -> None:
    session = page.student.study(
        page.bank, refs=refs, language=page.language, cram=cram, seed=page.context.seed
    )
    show_next(page, session, replacing=replacing)


def show_next(page: BankPage, session: StudySession, notice: str = "", replacing: int = 1) -> None:
    """The next item, after any lesson that is due, or else the summary."""
    host, item = page.host, session.current()
    context = replace(page.context, bank=session.turn.bank) if item else page.context
    actions = SessionActions(
        go_on=lambda: show_next(page, session),
        undo=lambda: _undo(page, session),
        cram=lambda refs: start_session(page, refs, cram=True, replacing=1),
    )
    following = StudyPage(context, session, item) if item else SummaryPage(context, session, actions)
    following.notice = notice
    host.open_page(following, replacing=replacing)
    if item and (lesson := session.lesson_to_offer()):
        host.open_page(LessonPage(context, [lesson], then=session.restart_clock))


def _undo(page: BankPage, session: StudySession) -> None:
    if session.undo():
        show_next(page, session, say(page.language, "The last step is undone."))
    else:
        page.host.page.notice = say(page.language, "There is nothing to undo.")


class StudyPage(BankPage):
    """One turn of a session, which `show_next` then replaces."""

    def __init__(self, context: AppContext, session: StudySession, item: Item) -> None:
        super().__init__(context)
        self.session, self._turn, self.item = session, session.turn, item
        self.ref = session.turn.ref
        self.outcome: Outcome | None = None
        self._is_corrected = session.is_corrected
        self._input = AnswerInput(item, self._choose)
        self._is_revealed = self.is_hinted = self._is_prepared = False

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left(self.item.language)

    @property
    def line_input(self) -> LineInput | None:
        return None if self.outcome else self._input.line_input

    @property
    def is_solved(self) -> bool:
        return self.outcome is not None or self._is_revealed

    def title(self) -> str:
        return self.text(self.bank.topic_of(self.ref).title)

    def status(self) -> Line:
        session, marks = self.session, []
        if session.is_flagged(self._turn):
            marks.append(say(self.language, "Flagged"))
        if session.is_cramming:
            marks.append(say(self.language, "Cramming"))
        place = f"{session.answered + (not self.outcome)}/{session.answered + session.remaining}"
        return words("".join(f"{mark} · " for mark in marks), "warning") + words(place, "dim")

    def progress(self) -> float:
        return self.session.answered / (self.session.answered + self.session.remaining)

    def rows(self) -> Sequence[Row]:
        language = self.language
        if outcome := self.outcome:
            if outcome.verdict.close:
                return close_rows(outcome.item, str(outcome.response), language)
            returns = returns_line(outcome, language)
            return marked_rows(outcome, language, returns, verdict_of(outcome, language))
        extra = hint_blocks(self.item, language) if self.is_hinted else []
        if self._is_revealed:
            extra = card_back(self.item, language)
        why = [literal(correction_notice(language), "warning")] if self._is_corrected else []
        return spaced([Row(why)], self._input.rows(language), [Row(extra, "note", is_focus=True)])

    def commands(self) -> list[Command]:
        language, undo = self.language, partial(_undo, self, self.session)
        return [
            *(self._after_verdict(self.outcome) if self.outcome else self._while_asking()),
            Command("f5 u ctrl+z", say(language, "Undo"), undo, in_bar=self.outcome is not None),
            *self._item_commands(),
            Command("escape", say(language, "Home"), self.host.close_page, in_bar=not self.is_solved),
        ]

    def _while_asking(self) -> list[Command]:
        language, selection = self.language, self._input.selection
        if self._is_revealed:
            keys = {Rating.GOOD: "3 enter space"}
            return [
                Command(
                    keys.get(each, str(each.value)), rating_name(each, language), partial(self._submit, each)
                )
                for each in Rating
            ]
        hint = Command("f3", say(language, "Hint"), self._hint, in_bar=bool(self.item.hint))
        if isinstance(self.item.shape, Reveal):
            return [Command("enter space", say(language, "Show the answer"), self._reveal), hint]
        check = self._input.enter_label(say(language, "Check"), language)
        return [
            *self._input.commands(language),
            Command("enter", check, self._check, not selection or selection.is_ready),
            hint,
            Command("f4", say(language, "I don't know"), partial(self._submit, None)),
        ]

    def _after_verdict(self, outcome: Outcome) -> list[Command]:
        language = self.language
        if self.session.can_judge:
            return judging_commands(language, self._judge)
        names = {
            Rating.AGAIN: ("1", say(language, "I guessed")),
            Rating.HARD: ("2", rating_name(Rating.HARD, language)),
            Rating.GOOD: ("3", rating_name(Rating.GOOD, language)),
            Rating.EASY: ("4", say(language, "Too easy")),
        }
        if (
            not outcome.verdict.correct
        ):  # No digit, or a key pressed twice would turn a miss into a right answer.
            names[Rating.GOOD] = ("f6", say(language, "I was right"))
        return [
            Command("enter space", say(language, "Next"), self.go_on),
            *(Command(*names[each], partial(self._overrule, each)) for each in self.session.overrulings),
        ]

    def _item_commands(self) -> list[Command]:
        language, bank, ref = self.language, self.bank, self.ref
        # The student's own language comes first, and then the source.
        offered = sorted(bank.languages_of(ref.question, self.item.form), key=lambda tag: tag != language)
        is_flagged = self.session.is_flagged(self._turn)
        flagging = say(language, "Remove the flag") if is_flagged else say(language, "Flag")
        has_room = self.outcome is not None and self.host.text_width >= _ROOMY
        return [
            *language_commands(offered, self.item.language, self.show_in, in_bar=not self.is_solved),
            Command("f7 *", flagging, self._flag, in_bar=has_room),
            Command("f8 @", say(language, "Suspend"), self._suspend, in_bar=has_room),
            Command("l", say(language, "Lesson"), self._lesson, in_bar=False),
            Command("i", say(language, "History"), self._history, in_bar=False),
        ]

    def take_character(self, character: str) -> bool:
        # A student who types on past the verdict must not undo with a `u`.
        if self.session.can_judge and self.outcome:
            return character == "u"
        return isinstance(self.item.shape, Type) and character.isalpha() and character not in "éèç"

    def take_digit(self, digit: int) -> None:
        if not self.is_solved:
            self._choose(digit - 1)
        elif digit in list(Rating) and not self.outcome:
            self._submit(Rating(digit))
        elif digit in list(Rating) and self.outcome and self.outcome.verdict.correct:
            self._overrule(Rating(digit))

    def move(self, step: int) -> None:
        if self._input.selection and not self.outcome:
            self._input.selection.move(step)
        else:
            super().move(step)

    def prepare(self) -> bool:
        if not self._is_prepared:
            self._is_prepared = True
            look_ahead(self, self.session, None if self.outcome else self.item)
        return False

    def go_on(self, notice: str = "") -> None:
        show_next(self, self.session, notice)

    def show_in(self, language: str) -> None:
        """The same question, with the same numbers and order."""
        if self.outcome:
            self.outcome = self.session.last_in(language)
            self.item = self.outcome.item
            return
        before, self.item = self._input, self.session.show_in(language)
        self._input = AnswerInput(self.item, self._choose)
        self._input.line_input = before.line_input
        if (old := before.selection) and (new := self._input.selection) and is_alike(old.shape, new.shape):
            self._input.selection = replace(old, shape=new.shape)

    def _hint(self) -> None:
        self.is_hinted = True

    def _reveal(self) -> None:
        self._is_revealed = True

    def _choose(self, index: int) -> None:
        if selection := self._input.selection:
            selection.choose(index)
            if selection.takes_one and selection.is_ready:
                self._check()

    def _check(self) -> None:
        if (selection := self._input.selection) and not selection.is_ready:
            self._choose(selection.cursor)
        elif told := self._input.work_out(self.session.calculate):
            self.notice = told
        else:
            self._submit(self._input.response or "")

    def _submit(self, response: Response) -> None:
        try:
            outcome = self.session.answer(response)
        except Unreadable:
            advice = unit_advice(self.item, response, self.language)
            self.notice = advice or how_to_answer(self.item.shape, self.language)
            return
        self.outcome, self.item, self._is_prepared = outcome, outcome.item, False
        self.notice = "" if outcome.verdict.close else failing_advice(outcome, self.language)
        if isinstance(response, Rating):  # The student has read the answer and given the verdict.
            returns = returns_line(outcome, self.language)
            told = f"{rating_name(response, self.language)} · {returns}" if returns else ""
            self.go_on(" · ".join(filter(None, [told, self.notice])))

    def _judge(self, is_same: bool) -> None:
        self.session.judge(is_same)
        self.outcome = self.session.last_in(self.item.language)
        self.notice = failing_advice(self.outcome, self.language)

    def _overrule(self, rating: Rating) -> None:
        if self.session.overrule(rating):
            self.outcome = self.session.last_in(self.item.language)

    def _flag(self) -> None:
        if self.session.is_flagged(self._turn):
            self.session.unflag(self._turn)
        else:
            self.host.open_page(flag_prompt(self.language, partial(self.session.flag, self._turn)))

    def _suspend(self) -> None:
        self.session.suspend(self._turn)
        self.go_on(say(self.language, "Suspended. It is not asked until you bring it back in the browser."))

    def _lesson(self) -> None:
        self.host.open_page(LessonPage(self.context, [Lesson(self.bank.topic_of(self.ref))]))

    def _history(self) -> None:
        self.host.open_page(
            HistoryPage(self.context, self.ref, with_solution=self.is_solved, can_change=False)
        )
