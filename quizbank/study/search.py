"""Finding questions by their words in any language, whatever the case and accents."""

import time
from collections.abc import Iterator
from typing import Any

from quizbank.bank.bank import Bank, Question, Topic
from quizbank.text.folding import fold_search

# Keys whose values the student never sees.
_UNSEEN = {"type", "meta", "languages", "vars", "require", "was", "ignore", "correct", "pin", "exact"} | {
    "figures",
    "decimals",
    "significant",
    "tolerance",
}


class Search:
    """The questions that hold every word of a query, in teaching order.

    It reads a slice at a time, so that results show at once, and keeps none of the bank's words in memory.
    """

    def __init__(self, bank: Bank, query: str, earlier: "Search | None" = None) -> None:
        self.query, self.found = fold_search(query), list[Question]()
        self._words = self.query.encode(errors="replace").split()
        self._topics = [topic for topic in bank.topics() if topic.questions]
        if earlier and self.query.startswith(earlier.query):  # A longer query finds no more.
            self._topics = earlier._matching + earlier._topics[earlier._read :]
        self._matching: list[Topic] = []
        self._read: int = 0

    @property
    def share_read(self) -> float:
        return self._read / len(self._topics) if self._topics else 1

    def read_for(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while self._read < len(self._topics) and time.monotonic() < deadline:
            topic, words = self._topics[self._read], self._words
            text = topic.file.derived("words", _lines_of_words)
            if all(word in text for word in words):
                lines, found = text.split(b"\n"), topic.questions
                for word in words:
                    found = [question for question in found if word in lines[question.index]]
                self.found += found
                self._matching += [topic] if found else []
            self._read += 1


def _lines_of_words(specs: list[Any]) -> bytes:
    lines = (" ".join(dict.fromkeys(" ".join(_texts(spec)).split())) for spec in specs)
    return fold_search("\n".join(lines)).encode(errors="replace")


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from (text for key, inner in value.items() if key not in _UNSEEN for text in _texts(inner))
    elif isinstance(value, list):
        yield from (text for inner in value for text in _texts(inner))
