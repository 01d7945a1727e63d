"""Moodle's Aiken: a question, its options after `A)` or `A.`, and a line `ANSWER: B`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from quizbank.exchange.importers.answers import picking
from quizbank.exchange.importers.markup.prose import MATHJAX_AND_DOLLARS
from quizbank.exchange.importers.markup.stand_ins import clean
from quizbank.exchange.importers.skip import Skip
from quizbank.exchange.importers.source import Contents, Parts, Source, SourceQuestion
from quizbank.exchange.importers.text_converter import TextConverter

_OPTION = re.compile(r"([A-Za-z])[.)]\s*(.*)")
_ANSWER = re.compile(r"(?i)ANSWER\s*:\s*(.*)")
_LETTERS = re.compile(r"(?i)([A-Z](?:\s*(?:[,;&]|and)\s*[A-Z])*)(?:[.)].*)?")


@dataclass
class _Question:
    line: int
    prompt: list[str] = field(default_factory=list)
    options: list[tuple[str, str]] = field(default_factory=list)  # Letters and texts.
    answer: str | None = None

    def convert(self, conversion: TextConverter) -> Parts:
        if not self.prompt:
            raise Skip("It has no question before its options or answer.")
        if self.answer is None:
            raise Skip("It has no line `ANSWER:`.")
        letters = [letter for letter, _ in self.options]
        key = _LETTERS.fullmatch(self.answer)
        right = re.findall(r"\b[A-Z]\b", key[1].upper()) if key else []
        if not right or any(letters.count(letter) != 1 for letter in right):
            raise Skip(f"Its answer `{self.answer[:40]}` is not the letter of one option.")
        if any(letter in right and not text for letter, text in self.options):
            raise Skip("A right option is empty.")
        options = [
            (conversion.plain(text, MATHJAX_AND_DOLLARS), letter in right, "")
            for letter, text in self.options
            if text
        ]
        return {
            "": {"prompt": conversion.plain("\n".join(self.prompt), MATHJAX_AND_DOLLARS), **picking(options)}
        }


def read(source: Source) -> Contents:
    entries, notices = [], []
    for question in _questions(source.text):
        name = question.prompt[0] if question.prompt else ""
        if question.options or question.answer is not None:
            entries.append(SourceQuestion(f"line {question.line}", question.convert, name))
            source.check_count(len(entries))
        else:
            notices.append(f"Line {question.line} ({name[:50]}) has no options, so it is no question.")
    return Contents(len(entries), entries, notices=notices)


def _questions(text: str) -> Iterator[_Question]:
    question, after_gap = None, False
    lines = clean(text).split("\n")
    for number, typed in enumerate(lines, 1):
        if not (line := typed.strip()):
            after_gap = True
            continue
        answer, option = _ANSWER.match(line), _OPTION.match(line)
        # `E. coli is…` starts a question, and `I. …` may be part of one: options start at A.
        if option and not (question and question.options) and not _is_first_option(option, lines, number):
            option = None
        if question and question.options and not (answer or option or after_gap) and _goes_on(lines, number):
            letter, start = question.options.pop()
            question.options.append((letter, f"{start} {line}"))
            continue
        if question and not answer and not option and (question.options or after_gap):
            yield question
            question = None
        question, after_gap = question or _Question(number), False
        if answer:
            question.answer = answer[1]
            yield question
            question = None
        elif option:
            question.options.append((option[1].upper(), option[2]))
        else:
            question.prompt.append(typed)
    if question:
        yield question


def _goes_on(lines: list[str], next_index: int) -> bool:
    """Whether a line among the options is the rest of one, and not the next question."""
    for line in map(str.strip, lines[next_index : next_index + 3]):
        if not line or _ANSWER.match(line) or _OPTION.match(line):
            return bool(line) and not re.match(r"[Aa][.)]", line)
    return False


def _is_first_option(option: re.Match[str], lines: list[str], next_index: int) -> bool:
    following = next((line.strip() for line in lines[next_index : next_index + 3] if line.strip()), "")
    return option[1] in "Aa" and not re.match(r"[Aa][.)]", following)
