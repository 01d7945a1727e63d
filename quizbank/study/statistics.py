"""The statistics, as the app and `quizbank stats` both show them."""

from collections.abc import Sequence
from functools import cached_property

from quizbank.bank.bank import ItemRef, Text
from quizbank.study.bank_progress import BankProgress, Counts
from quizbank.study.mastery import mastery, weakest_concepts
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
from quizbank.text.numbers import percent
from quizbank.text.safety import one_line
from quizbank.text.terminal.charts import gauge, tiles
from quizbank.text.translations import say
from quizbank.views import timelines
from quizbank.views.question import headline

_SUMMED = ("items", "new", "due", "answers", "correct")
_MOST_LISTED = 5
_MOST_SAMPLED = 4000
_MOST_TOPICS = 100  # Beyond that, mastery is shown by chapter alone.


class Statistics:
    def __init__(self, progress: BankProgress, language: str) -> None:
        self.progress, self.bank, self._language = progress, progress.bank, language
        self._chapters = [(chapter, chapter.item_refs()) for chapter in self.bank.chapters]
        self.refs = [ref for _, refs in self._chapters for ref in refs]

    @cached_property
    def total(self) -> Counts:
        parts = [counts for _, counts in self.by_chapter]
        sums = {name: sum(getattr(part, name) for part in parts) for name in _SUMMED}
        return Counts(**sums, next_due=min((part.next_due for part in parts if part.next_due), default=None))

    @cached_property
    def by_chapter(self) -> list[tuple[str, Counts]]:
        return [(self._title(chapter.title), self.progress.counts(each)) for chapter, each in self._chapters]

    def page(self, width: int) -> list[Block]:
        progress, language, today = self.progress, self._language, self.progress.today
        dues = progress.due_forecast(self.refs, timelines.days_in_view(width))
        sections = {
            say(language, "Answers by day"): timelines.heat_map(progress.days, today, width, language),
            say(language, "Reviews to come"): timelines.due_chart(dues, today, language),
            say(language, "Recall at reviews"): timelines.recall_chart(progress.days, today, width, language),
            say(language, "Mastery"): self._mastery(),
            say(language, "Weakest concepts"): self._weakest(),
            say(language, "Questions that keep failing"): self._failing(),
            say(language, "Counts"): self._counts(),
        }
        titled = ([literal(title, "label"), *blocks] for title, blocks in sections.items() if blocks)
        return stacked([self._tiles(), *titled])

    def _title(self, title: Text) -> str:
        return one_line(self.bank.text(title, self._language))

    def _tiles(self) -> list[Block]:
        language, days = self._language, self.progress.days.values()
        reviews, remembered = sum(day.reviews for day in days), sum(day.remembered for day in days)
        minutes = round(sum(day.duration_ms for day in days) / 60_000)
        return tiles(
            [
                (str(self.progress.streak()), say(language, "Days in a row")),
                (percent(remembered / reviews, language) if reviews else "-", say(language, "Recall")),
                (percent(mastery(self.progress, self.refs), language), say(language, "Mastery")),
                ("{}:{:02}".format(*divmod(minutes, 60)), say(language, "Hours studied")),
            ]
        )

    def _mastery(self) -> list[Block]:
        sample = max(_MOST_SAMPLED // len(self._chapters), 20)

        def row(title: Text, refs: Sequence[ItemRef], indent: int, *styles: str) -> Block:
            name = Cell(words(self._title(title), *styles))
            meter = gauge(mastery(self.progress, refs, sample), self._language, 16)
            return columns(*([Cell(width=indent)] if indent else []), name, *meter)

        blocks, has_room = [], sum(1 for _ in self.bank.topics()) <= _MOST_TOPICS
        for chapter, refs in self._chapters:
            blocks.append(row(chapter.title, refs, 0, "strong"))
            if has_room and chapter.number:
                blocks += [row(topic.title, topic.item_refs(), 2) for topic in chapter.topics.values()]
        return blocks

    def _weakest(self) -> list[Block]:
        blocks = []
        for name, misses, answers in weakest_concepts(self.progress, self.refs, _MOST_LISTED):
            text = from_markdown(self.bank.text(self.bank.concepts[name], self._language))
            blocks += marked((Span(f"✗ {percent(misses / answers, self._language):>5} ", ("wrong",)),), text)
        return blocks

    def _failing(self) -> list[Block]:
        return [
            columns(
                Cell(words(f"✗ {self.progress.states[ref.key].lapses}", "wrong"), 5),
                Cell(headline(self.bank.draw(ref, self._language, 0)), clip=True),
            )
            for ref in self.progress.failing(self.refs)[: 2 * _MOST_LISTED]
        ]

    def _counts(self) -> list[Block]:
        language, total = self._language, self.total
        heads = (say(language, "Items"), say(language, "New"), say(language, "Due"), say(language, "Answers"))
        rows = [("", *heads, say(language, "Score"))]
        for title, counts in self.by_chapter + (
            [(say(language, "Total"), total)] if len(self._chapters) > 1 else []
        ):
            right = percent(counts.correct / counts.answers, language) if counts.answers else "-"
            rows.append(
                (title, str(counts.items), str(counts.new), str(counts.due), str(counts.answers), right)
            )
        lines = [say(language, "Answers today: {count}", count=self.progress.answers_today(self.refs))]
        if total.next_due:
            lines.append(say(language, "Next review after today: {day}", day=total.next_due))
        table = plain_table(rows)
        return stacked([[table], [literal(line) for line in lines]])
