"""Bringing a package's reviews, resets and suspensions to the questions that its notes became."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from quizbank.exchange.anki.package_reader.package import Package, open_package
from quizbank.exchange.anki.package_reader.records import Card, NoteType
from quizbank.exchange.anki.reviews import Target, event_id, review_events
from quizbank.exchange.importers.anki.notes import suffix_of
from quizbank.exchange.importers.anki.package import cleaned, place_of
from quizbank.exchange.importers.output.ids import Imported
from quizbank.exchange.importers.run import Report
from quizbank.model.events import Answer, Event, Suspend
from quizbank.progress.log import ProgressLog
from quizbank.progress.rows import row_of
from quizbank.schedule.days import study_day

# Anki keeps no date for a suspension. An early one lets any later change in quizbank stand.
_LONG_AGO = datetime(2000, 1, 1, 12, tzinfo=UTC)


def bring_history(path: Path, report: Report, log: ProgressLog) -> int:
    """Gives the number of reviews that were not in the log yet."""
    with open_package(path) as package:
        targets = dict(_targets(package, report))
        events = list(review_events(package, {card.id: target for card, target in targets.items()}))
        reviews = (event for event in events if isinstance(event.detail, Answer))
        resets = (event for event in events if not isinstance(event.detail, Answer))
        suspensions = (_suspension(bank, key) for card, (bank, key, _) in targets.items() if card.suspended)
        # One merge, so that there is one backup, from before them all.
        added, *_ = log.merge_rows([map(row_of, batch) for batch in (reviews, resets, suspensions)])
    return added


def _targets(package: Package, report: Report) -> Iterator[tuple[Card, Target]]:
    note_types = {key: cleaned(note_type) for key, note_type in package.note_types.items()}
    imported = {one.place: one for one in report.imported}
    notes = {
        note.id: (note_types[note.note_type], one)
        for note in package.notes()
        if (one := imported.get(place_of(note)))
    }
    for card in package.cards():
        if card.note in notes and (key := _item_key(*notes[card.note], card.ordinal)):
            yield card, (report.bank, key, report.languages[0])


def _item_key(note_type: NoteType, note: Imported, ordinal: int) -> str | None:
    if not note_type.is_cloze:
        return (
            note.ids.get(suffix_of(note_type, ordinal)) if 0 <= ordinal < len(note_type.templates) else None
        )
    gap = f"c{ordinal + 1}"
    return f"{note.ids['']}#{gap}" if f"{{{{{gap}::" in note.bodies.get("", "") else note.ids.get(f"-{gap}")


def _suspension(bank: str, key: str) -> Event:
    name = event_id("suspended in anki", bank, key)
    return Event(name, _LONG_AGO, study_day(_LONG_AGO), bank, key, Suspend())
