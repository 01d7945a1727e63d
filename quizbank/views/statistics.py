"""The statistics, as the app and `quizbank stats` both show them."""

from collections.abc import Sequence

from quizbank.bank.bank import ItemRef, Text
from quizbank.study.statistics import Statistics, mastery
from quizbank.text.blocks import (
    Block,
    Cell,
    Span,
    columns,
    from_markdown,
    literal,
    marked,
    plain_table,
    stacked,
    words,
)
from quizbank.text.figures.references import without_geometry
from quizbank.text.numbers import percent
from quizbank.text.safety import one_line
from quizbank.text.terminal.charts import gauge, tiles
from quizbank.text.translations import say
from quizbank.views import time_charts
from quizbank.views.question import headline

_MOST_LISTED = 5
_MOST_SAMPLED = 4000
_MOST_TOPICS = 100  # Beyond that, mastery is shown by chapter alone.


def statistics_blocks(statistics: Statistics, language: str, width: int) -> list[Block]:
    progress, today = statistics.progress, statistics.progress.today
    dues = progress.due_forecast(statistics.refs, time_charts.days_in_view(width))
    sections = {
        say(language, "Answers by day"): time_charts.heat_map(progress.days, today, width, language),
        say(language, "Reviews to come"): time_charts.due_chart(dues, today, language),
        say(language, "Recall at reviews"): time_charts.recall_chart(progress.days, today, width, language),
        say(language, "Mastery"): _mastery(statistics, language),
        say(language, "Weakest concepts, by share of misses"): _weakest(statistics, language),
        say(language, "Questions that keep failing"): _failing(statistics, language),
        say(language, "Counts"): _counts(statistics, language),
    }
    titled = ([literal(title, "label"), *blocks] for title, blocks in sections.items() if blocks)
    return stacked([_tiles(statistics, language), *titled])


def _tiles(statistics: Statistics, language: str) -> list[Block]:
    recall = statistics.recall
    return tiles(
        [
            (str(statistics.progress.streak()), say(language, "Days in a row")),
            ("-" if recall is None else percent(recall, language), say(language, "Recall")),
            (percent(statistics.mastery, language), say(language, "Mastery")),
            ("{}:{:02}".format(*divmod(statistics.minutes, 60)), say(language, "Hours studied")),
        ]
    )


def _mastery(statistics: Statistics, language: str) -> list[Block]:
    bank, sample = statistics.bank, max(_MOST_SAMPLED // len(statistics.chapters), 20)

    def cells(title: Text, refs: Sequence[ItemRef], *styles: str) -> list[Cell]:
        name = Cell(words(one_line(bank.text(title, language)), *styles))
        return [name, *gauge(mastery(statistics.progress, refs, sample), language, 16)]

    blocks: list[Block] = []
    has_room = sum(1 for _ in bank.topics()) <= _MOST_TOPICS
    for chapter, refs in statistics.chapters:
        blocks.append(columns(*cells(chapter.title, refs, "strong")))
        if has_room and chapter.number:
            topics = chapter.topics.values()
            blocks += [columns(Cell(width=2), *cells(topic.title, topic.item_refs())) for topic in topics]
    return blocks


def _weakest(statistics: Statistics, language: str) -> list[Block]:
    blocks, bank = [], statistics.bank
    for name, misses, answers in statistics.weakest_concepts(_MOST_LISTED):
        text = from_markdown(without_geometry(bank.text(bank.concepts[name], language)))
        blocks += marked((Span(f"✗ {percent(misses / answers, language):>5} ", ("wrong",)),), text)
    return blocks


def _failing(statistics: Statistics, language: str) -> list[Block]:
    return [
        columns(
            Cell(words(f"✗ {statistics.progress.states[ref.key].lapses}", "wrong"), 5),
            Cell(headline(statistics.bank.draw(ref, language, 0)), clip=True),
        )
        for ref in statistics.progress.failing(statistics.refs)[: 2 * _MOST_LISTED]
    ]


def _counts(statistics: Statistics, language: str) -> list[Block]:
    bank, total = statistics.bank, statistics.total
    heads = (say(language, "Questions"), say(language, "New"), say(language, "Due"), say(language, "Answers"))
    parts = [(one_line(bank.text(each.title, language)), counts) for each, counts in statistics.by_chapter]
    if len(parts) > 1:
        parts.append((say(language, "Total"), total))
    rows = [("", *heads, say(language, "Score"))]
    for title, counts in parts:
        right = percent(counts.correct / counts.answers, language) if counts.answers else "-"
        rows.append((title, str(counts.items), str(counts.new), str(counts.due), str(counts.answers), right))
    lines = [
        say(language, "Answers today: {count}", count=statistics.progress.answers_today(statistics.refs))
    ]
    if total.next_due:
        lines.append(say(language, "Next review after today: {day}", day=total.next_due))
    return stacked([[plain_table(rows)], [literal(line) for line in lines]])
