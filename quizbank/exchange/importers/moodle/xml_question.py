"""The texts, files and answers inside one <question> element."""

from collections.abc import Callable
from decimal import Decimal
from textwrap import dedent
from typing import Any
from urllib.parse import quote

from lxml import etree

from quizbank.bank.items.variables import Spec
from quizbank.exchange.importers.markup.images import from_base64
from quizbank.exchange.importers.markup.stand_ins import clean
from quizbank.exchange.importers.moodle.kinds import MoodleAnswer, number
from quizbank.exchange.importers.moodle.texts import converted
from quizbank.exchange.importers.text_converter import TextConverter

_FILES = "@@PLUGINFILE@@"


def value_of(element: Any, path: str) -> str:
    for tag in path.split("/"):  # Several times as fast as `findtext`.
        if (element := _child(element, tag)) is None:
            return ""
    return clean(element.text or "").strip()


def _child(element: Any, tag: str) -> Any:
    for child in element:  # Among a few children, twice as fast as `iterchildren(tag)`.
        if child.tag == tag:
            return child
    return None


class XmlQuestion:
    def __init__(self, element: Any, conversion: TextConverter) -> None:
        self.element, self.conversion = element, conversion
        self._children = {child.tag: child for child in reversed(element)}  # Faster to search than the tree.
        self._prompt = self._children.get("questiontext")
        self._format = "moodle" if self._prompt is None else self._prompt.get("format", "html")
        # A calculated question replaces these.
        self.prepare: Callable[[str], str] = str
        self.variables: Callable[[], Spec] = dict

    def has(self, tag: str) -> bool:
        return tag in self._children

    def value(self, path: str) -> str:
        return value_of(self.element, path) if path in self._children else ""

    def flag(self, path: str, default: bool) -> bool:
        return value.lower() in ("1", "true") if (value := self.value(path)) else default

    def raw_prompt(self) -> str:
        text = self.raw(self._prompt)
        if name := self.value("image"):  # Before Moodle 2.
            text += f'<p><img src="{quote(name, safe=":/%")}"></p>'
        return text

    def prompt(self, raw: str | None = None) -> str:
        return self.text_of(self._prompt, self.raw_prompt() if raw is None else raw)

    def text(self, path: str) -> str:
        return self.text_of(self._children[path]) if path in self._children else ""

    def raw(self, holder: Any) -> str:
        if holder is None or (text := _child(holder, "text")) is None:
            return ""
        raw = text.text or ""
        if len(text):  # Files written by other programs may hold HTML as elements.
            raw += "".join(etree.tostring(child, encoding="unicode") for child in text)
        raw = clean(raw)
        return (dedent(raw) if "\n" in raw else raw).strip()

    def text_of(self, holder: Any, raw: str | None = None) -> str:
        """The Markdown of an element that has a <text> and perhaps files, or of `raw` in its place."""
        if not (raw := self.raw(holder) if raw is None else raw):
            return ""
        self.conversion.images.find = lambda name: self._file(holder, name)
        format_name = self._format if holder is None else holder.get("format", self._format)
        return converted(self.conversion, self.prepare(raw), format_name)

    def answers(self, value: Callable[[Any], str]) -> list[MoodleAnswer]:
        return [
            MoodleAnswer(value(answer), self.weight(answer), self.text_of(_child(answer, "feedback")))
            for answer in self.element.iterchildren("answer")
        ]

    def weight(self, answer: Any) -> Decimal:
        fraction = answer.get("fraction", "").strip().replace(",", ".")
        return number(fraction) if fraction else number(value_of(answer, "fraction") or "0") * 100

    def _file(self, holder: Any, name: str) -> bytes | None:
        if name == self.value("image"):
            return from_base64(self.value("image_base64"))
        # Each text has files of its own, whose names may be those of another's.
        for file in (*(() if holder is None else holder.iterfind("file")), *self.element.iter("file")):
            if name == clean(f"{_FILES}{file.get('path') or '/'}{file.get('name')}"):
                return from_base64(file.text or "")
        return None
