"""The file to import, and what each format makes of it."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from quizbank.bank.items.variables import Spec
from quizbank.exchange.importers.markup.images import Image
from quizbank.exchange.importers.skip import Skip
from quizbank.exchange.importers.text_converter import TextConverter
from quizbank.system.errors import QuizbankError, RefusedInput, cause_of

MAX_TEXT_SIZE = 100_000_000
MAX_QUESTIONS = 500_000


class ImportNote(NamedTuple):
    place: str
    name: str
    reason: str


@dataclass(frozen=True)
class SheetOptions:
    columns: Mapping[str, str] = field(default_factory=dict)  # From a role to names or numbers, as typed.
    has_header: bool | None = None
    delimiter: str | None = None
    answer_as: str | None = None
    markup: str | None = None


@dataclass
class Source:
    path: Path
    encoding: str | None = None
    language: str | None = None
    sheet: SheetOptions = field(default_factory=SheetOptions)

    def content(self, limit: int) -> bytes:
        try:
            if self.path.stat().st_size > limit:
                raise self.refusal(f"The file is past the limit of {limit // 10**6} MB. Split it.")
            return self.path.read_bytes()
        except OSError as error:
            raise QuizbankError(f"Cannot read {self.path}: {cause_of(error)}.") from error

    @cached_property
    def text(self) -> str:
        """With one kind of line end, and composed accents."""
        text = self.decoded(self.content(MAX_TEXT_SIZE))
        if "\0" in text:
            raise self.refusal("This is not a text file. Save it as CSV, or give its --encoding.")
        text = re.sub("\r+\n|\r", "\n", text) if "\r" in text else text
        # As copied from a web page or a chat, inside a Markdown fence.
        if (fence := re.match(r"```\w*(?=\n)", text)) and text.rstrip().endswith("\n```"):
            text = text[fence.end() :].rstrip().removesuffix("```")
        return unicodedata.normalize("NFC", text)

    def decoded(self, content: bytes) -> str:
        try:
            return content.decode(self.encoding or json.detect_encoding(content)).replace("\ufeff", "")
        except UnicodeDecodeError as error:
            raise self.refusal(
                f"This is not {self.encoding or 'UTF-8'} text. Name its encoding, as in --encoding cp1252.",
                len(error.object[: error.start + 1].splitlines()),
            ) from error
        except (LookupError, UnicodeError) as error:
            raise QuizbankError(
                f"Cannot read text as `{self.encoding}`. Try a name such as cp1252."
            ) from error

    def refusal(self, message: str, line: int | None = None) -> RefusedInput:
        return RefusedInput(f"{self.path}{f':{line}' if line else ''}: {message}")

    def check_count(self, count: int) -> None:
        if count > MAX_QUESTIONS:
            raise self.refusal(f"The file is past the limit of {MAX_QUESTIONS:,} questions. Split it.")


# What one source question becomes, by what each part adds to the id. The parts have no ids yet.
Parts = dict[str, Spec]


class SourceQuestion(NamedTuple):
    """A question, row or note of the source."""

    place: str
    convert: Callable[[TextConverter], Parts]  # May raise Skip.
    name: str = ""  # For the summary.
    category: tuple[str, ...] = ()
    id_words: str = ""  # What the id is made of, if not of the prompt.
    guid: str = ""  # The source's own identity for it, which outlasts edits.
    has_own_id: bool = False  # The author gave `id_words` as an id, which holds in any category.


@dataclass
class Contents:
    count: int  # For the progress bar.
    entries: Iterable[SourceQuestion]
    languages: list[str] = field(default_factory=list)  # If the file names any.
    find_image: Callable[[str], Image | None] = lambda _: None
    read_image: Callable[[str], bytes] = lambda _: b""
    notices: list[str] = field(default_factory=list)  # How the file was read, and what in it is no question.


def broken(reason: str) -> Callable[[TextConverter], Parts]:
    """The conversion of an entry that could not be parsed."""

    def convert(_: TextConverter) -> Parts:
        raise Skip(reason)

    return convert
