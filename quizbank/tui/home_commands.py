"""Where the home page leads. Each page is imported when it is opened, to keep the start quick."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from quizbank.text.translations import say
from quizbank.tui.languages import language_commands
from quizbank.tui.toolkit.dialogs import Choice, Menu
from quizbank.tui.toolkit.page import Command

if TYPE_CHECKING:
    from quizbank.tui.pages.home import HomePage


def commands(home: "HomePage") -> list[Command]:
    language, context = home.language, home.context
    return [
        Command("enter space", say(language, "Study"), partial(start, home)),
        *language_commands(context.bank.languages, language, context.host.choose_language),
        Command("f3 b /", say(language, "Browse"), partial(_browse, home)),
        Command("f4 t", say(language, "Statistics"), partial(_statistics, home)),
        Command("f5 x", say(language, "Mock exam"), partial(_exam, home)),
        Command("f6 p", say(language, "Exam plan"), partial(open_plan, home)),
        Command("f7 l", say(language, "Lesson"), partial(_lesson, home)),
        Command("f8 s", say(language, "Settings"), partial(_settings, home)),
        Command("c", say(language, "Cram"), lambda: context.start_session(home.scope.refs, cram=True), False),
        Command("d", say(language, "Switch banks"), partial(_banks, home), in_bar=False),
        Command("escape q", say(language, "Quit"), home.host.end, in_bar=False),
    ]


def start(home: "HomePage") -> None:
    context, scope = home.context, home.scope
    if scope.kind == "exam":
        from quizbank.tui.pages.exam.setup import resume_exam

        resume_exam(context)
    elif scope.kind == "tags":
        tags = Counter(tag for ref in scope.refs for tag in ref.question.tags)
        choices = [Choice(tag, partial(_study_tag, home, tag), str(tags[tag])) for tag in sorted(tags)]
        home.host.open_page(Menu(home.name_of(scope), choices))
    elif scope.kind == "mistakes":
        context.start_session(scope.refs, cram=True)  # They are due again soon in any case.
    else:
        context.start_session(scope.refs)


def _study_tag(home: "HomePage", tag: str) -> None:
    home.context.start_session(home.context.bank.item_refs(tag))


def open_plan(home: "HomePage") -> None:
    from quizbank.tui.pages.plan import PlanPage

    home.host.open_page(PlanPage(home.context))


def _browse(home: "HomePage") -> None:
    from quizbank.tui.pages.browser import BrowserPage

    home.host.open_page(BrowserPage(home.context))


def _statistics(home: "HomePage") -> None:
    from quizbank.tui.pages.statistics import StatisticsPage

    home.host.open_page(StatisticsPage(home.context))


def _exam(home: "HomePage") -> None:
    from quizbank.tui.pages.exam.setup import ExamSetup

    scope = home.scope
    name = home.title() if scope.kind in ("all", "exam", "tags") else home.name_of(scope)
    home.host.open_page(ExamSetup(home.context, scope.refs, name))


def _lesson(home: "HomePage") -> None:
    from quizbank.tui.pages.lesson import LessonPage

    topics = dict.fromkeys(map(home.context.lessons.topic_of, home.scope.refs))
    home.host.open_page(LessonPage(home.context, list(topics)))


def _settings(home: "HomePage") -> None:
    from quizbank.tui.pages.settings import SettingsPage

    home.host.open_page(SettingsPage(home.context))


def _banks(home: "HomePage") -> None:
    from quizbank.tui.pages.switch_bank import bank_menu

    home.host.open_page(bank_menu(home.context))
