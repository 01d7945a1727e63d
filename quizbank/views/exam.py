"""What a mock exam shows: its notices, and its results."""

from quizbank.model.items import Item
from quizbank.study.exam.marking import MarkedAnswer, score
from quizbank.study.exam.paper import Paper
from quizbank.text.blocks import Block, Cell, columns, literal, stacked, words
from quizbank.text.languages import number_marks
from quizbank.text.numbers import percent
from quizbank.text.safety import one_line
from quizbank.text.terminal.charts import gauge, tiles
from quizbank.text.translations import say
from quizbank.views.question import as_clock, verdict_of


def resuming_notice(exam: Paper, language: str) -> str:
    notice = say(language, "Resuming your unfinished exam. To start another, add --restart.")
    return f"{notice} {voided_notice(exam, language)}".rstrip() if exam.is_resumed else ""


def voided_notice(exam: Paper, language: str) -> str:
    notice = say(
        language, "Answers left out because their questions have changed: {count}", count=exam.voided
    )
    return notice if exam.voided else ""


def mark_verdict(mark: MarkedAnswer, language: str) -> str:
    if 0 < mark.credit < 1:
        return "✗ " + say(language, "Partly right: {share}", share=percent(mark.credit, language))
    return verdict_of(mark.outcome, language)


def results_blocks(
    exam: Paper, marks: list[MarkedAnswer], language: str, *, with_bars: bool = True
) -> list[Block]:
    def tally(some: list[MarkedAnswer]) -> tuple[float, str]:
        earned, possible = score(some)
        return earned / possible, f"{_points(earned, language)}/{_points(possible, language)}"

    by_question = {mark.task.ref.question: mark for mark in marks}
    rows: list[Block] = []
    for chapter in exam.bank.chapters:
        questions = (question for topic in chapter.topics.values() for question in topic.questions)
        if own := [by_question[question] for question in questions if question in by_question]:
            title, (share, points) = one_line(exam.bank.text(chapter.title, language)), tally(own)
            cells = (Cell(words(title)), Cell(words(points), 10, "end"), *gauge(share, language))
            as_words = f"{title}: {points} ({percent(share, language)})"
            rows.append(columns(*cells) if with_bars else literal(as_words))
    share, points = tally(marks)
    figures = [
        (percent(share, language), say(language, "Score")),
        (points, say(language, "Marks")),
        (as_clock(exam.seconds_used), say(language, "Time")),
    ]
    head: list[Block] = (
        tiles(figures) if with_bars else [literal(f"{name}: {value}") for value, name in figures]
    )
    return stacked([head, [literal(say(language, "By chapter"), "label"), *rows]])


def worth(item: Item, language: str) -> str:
    """Empty for the usual one point."""
    return "" if item.points == 1 else say(language, "Marks: {count}", count=_points(item.points, language))


def _points(points: float, language: str) -> str:
    return f"{round(points, 2):g}".replace(".", number_marks(language).decimal)
