"""From a source's contents to a bank on disk, and an account of every question."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from quizbank.exchange.importers.batches import outcomes
from quizbank.exchange.importers.markup.images import IMAGE_FOLDER
from quizbank.exchange.importers.naming import Names
from quizbank.exchange.importers.output import writing
from quizbank.exchange.importers.output.earlier import Earlier
from quizbank.exchange.importers.output.ids import Imported, give_ids, vanished
from quizbank.exchange.importers.output.layout import lay_out, tidy
from quizbank.exchange.importers.source import Contents, ImportNote, Source, SourceQuestion
from quizbank.system.files import creating_folder

_SHOWN_NAME = 50


@dataclass
class Report:
    languages: list[str]
    notices: list[str]
    bank: str = ""  # Its id; empty if there was nothing to write.
    imported: list[Imported] = field(default_factory=list)
    skipped: list[ImportNote] = field(default_factory=list)
    simplified: list[ImportNote] = field(default_factory=list)

    @property
    def question_count(self) -> int:
        return sum(len(one.bodies) for one in self.imported)


class _NothingToWrite(Exception):
    pass


def import_bank(source: Source, contents: Contents, earlier: Earlier, force: bool) -> Report:
    """Writes to the folder of `earlier`."""
    source.check_count(contents.count)
    report = Report(contents.languages or [source.language or "en"], contents.notices)
    with suppress(_NothingToWrite):
        with creating_folder(earlier.folder, replace=force) as draft:
            report.imported += _imported(contents, draft, report)
            if not report.imported:
                raise _NothingToWrite
            name = re.sub(r"(?i)(?:\.(?:gift|aiken))?\.[^.]*$", "", source.path.name)
            layout = lay_out(report.imported, name, Names([IMAGE_FOLDER, *earlier.other_names()]))
            taken = earlier.ids_in(earlier.authors_topics(layout.topics))
            ids = give_ids(report.imported, earlier.given, taken)
            report.notices += vanished(earlier.given, ids)
            head = writing.head_for(layout, report.languages, earlier)
            writing.write_draft(draft, head, layout, ids)
            if force and (earlier.header or earlier.topics):
                report.notices += writing.make_way(draft, head, layout, earlier)
        writing.remove_stand_ins(earlier.folder)
        report.bank = head["bank"]
    return report


def _imported(contents: Contents, draft: Path, report: Report) -> Iterator[Imported]:
    """Stores images and remarks on the way."""
    for entry, (remarks, bodies, images, wanted_id, identity) in outcomes(contents, report.languages):
        if remarks:
            (report.simplified if bodies else report.skipped).append(_remark(entry, remarks))
        for path, image in images.items():
            if not (file := draft / path.removeprefix("../")).exists():
                file.parent.mkdir(exist_ok=True)
                file.write_bytes(image if isinstance(image, bytes) else contents.read_image(image))
        if bodies:
            yield Imported(entry.place, entry.category, wanted_id, identity, bodies, {}, entry.has_own_id)


def _remark(entry: SourceQuestion, reasons: list[str]) -> ImportNote:
    name = tidy(entry.name[: _SHOWN_NAME * 4])
    name = name if len(name) <= _SHOWN_NAME else f"{name[:_SHOWN_NAME]}…"
    return ImportNote(entry.place, name, tidy(" ".join(dict.fromkeys(reasons))))
