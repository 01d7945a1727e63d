"""From entries to judged YAML, in batches that the processor's cores share."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, repeat
from typing import NamedTuple

from quizbank.exchange.importers.markup.images import Image
from quizbank.exchange.importers.output.ids import identify
from quizbank.exchange.importers.output.yaml_text import question_text
from quizbank.exchange.importers.skip import Skip
from quizbank.exchange.importers.source import Contents, Parts, SourceQuestion
from quizbank.exchange.importers.text_converter import TextConverter
from quizbank.exchange.importers.validation import validated
from quizbank.system.workers import in_parallel

_PER_TASK, _PER_BATCH = 250, 4000


class Converted(NamedTuple):
    remarks: list[str]  # What was lost, or why it is skipped.
    bodies: dict[str, str]  # Each part's YAML below its id, by its suffix. Empty if it is skipped.
    images: dict[str, Image]
    wanted_id: str = ""
    identity: str = ""


def outcomes(contents: Contents, languages: list[str]) -> Iterator[tuple[SourceQuestion, Converted]]:
    convert, entries = partial(_outcomes, contents, languages), iter(contents.entries)
    while batch := list(islice(entries, _PER_BATCH)):
        tasks = [batch[start : start + _PER_TASK] for start in range(0, len(batch), _PER_TASK)]
        yield from zip(batch, chain.from_iterable(in_parallel(convert, tasks)), strict=True)


def _outcomes(contents: Contents, languages: list[str], entries: list[SourceQuestion]) -> list[Converted]:
    """One step at a time for all entries, which keeps that step's code in the processor's cache."""
    conversions = [TextConverter(languages[0], contents.find_image) for _ in entries]
    converted = list(map(_converted, entries, conversions))
    judged = list(map(_judged, converted, conversions, repeat(languages)))
    return list(map(_outcome, entries, judged, conversions))


def _converted(entry: SourceQuestion, conversion: TextConverter) -> Parts | str:
    """A string is the reason to skip it."""
    try:
        return entry.convert(conversion)
    except Skip as skip:
        return str(skip)


def _judged(parts: Parts | str, conversion: TextConverter, languages: list[str]) -> Parts | str:
    if isinstance(parts, str):
        return parts
    kept, failures = {}, {}
    for suffix, question in parts.items():
        try:
            kept[suffix] = validated(question, conversion, languages)
        except Skip as skip:
            failures[suffix] = str(skip)
    for suffix, failure in failures.items() if kept else ():
        conversion.remark(f"Its part `{suffix.strip('-') or 1}` is left out. {failure}")
    return kept or next(iter(failures.values()), "It asks nothing.")


def _outcome(entry: SourceQuestion, parts: Parts | str, conversion: TextConverter) -> Converted:
    if isinstance(parts, str):
        # A sound that is left out, for one, may be why a question is empty.
        return Converted([*(conversion.remarks if parts.endswith(" is empty.") else ()), parts], {}, {})
    bodies = {suffix: question_text(question) for suffix, question in parts.items()}
    names = identify(entry, next(iter(parts.values())), conversion.language)
    return Converted(conversion.remarks, bodies, conversion.images.files, *names)
