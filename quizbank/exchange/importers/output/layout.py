"""Sorting questions into chapters and topics by their categories."""

from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from quizbank.exchange.importers.markup.stand_ins import clean
from quizbank.exchange.importers.naming import Names, file_name
from quizbank.exchange.importers.output.ids import Imported

QUESTIONS_PER_TOPIC = 200


class TopicFile(NamedTuple):
    title: str
    imported: list[Imported]

    def questions(self) -> list[tuple[str, str]]:
        """The id of each, and the rest of its YAML."""
        return [(one.ids[suffix], body) for one in self.imported for suffix, body in one.bodies.items()]


@dataclass
class Layout:
    title: str
    chapters: dict[str, str]  # From folder to title.
    topics: dict[str, TopicFile]  # By their paths in the bank.


def tidy(text: str) -> str:
    return " ".join(clean(text).split()).replace("![", "! [")  # A title holds no image.


def lay_out(imported: list[Imported], source_name: str, folders: Names) -> Layout:
    """What all categories share names the bank, the next level is a chapter, and the rest a topic."""
    by_category: dict[tuple[str, ...], list[Imported]] = {}
    tidied = cache(lambda category: tuple(filter(None, map(tidy, category))))
    for one in imported:
        by_category.setdefault(tidied(one.category), []).append(one)
    levels = zip(*filter(None, by_category), strict=False)
    shared = [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)]
    layout = Layout(shared[-1] if shared else tidy(source_name) or "Questions", {}, {})
    chapters: dict[str, list[TopicFile]] = {}
    for category, questions in by_category.items():
        chapter, *below = category[len(shared) :] or (layout.title,)
        title, starts = " / ".join(below) or chapter, range(0, len(questions), QUESTIONS_PER_TOPIC)
        chapters.setdefault(chapter, []).extend(
            TopicFile(f"{title} {n}" if len(starts) > 1 else title, questions[at : at + QUESTIONS_PER_TOPIC])
            for n, at in enumerate(starts, 1)
        )
    for chapter, topics in chapters.items():
        folder = folders.take(file_name(chapter, "chapter"))
        layout.chapters[folder] = chapter
        digits = max(len(str(len(topics))), 2)
        for number, topic in enumerate(topics, 1):
            layout.topics[f"{folder}/{number:0{digits}}-{file_name(topic.title, 'topic')}.yaml"] = topic
    return layout
