"""The notes that students may have, and that the bank no longer gives."""

from collections.abc import Collection, Sequence

from quizbank.bank.bank import Bank
from quizbank.bank.lock.compare import first_keys, locked_items
from quizbank.exchange.anki.export.modified_times import exported_items
from quizbank.exchange.anki.export.notes import ExportedNote, withdrawn_note
from quizbank.system.folders import Folders


def withdrawn_notes(
    folders: Folders,
    bank: Bank,
    languages: Sequence[str],
    tag: str | None,
    packed: Collection[tuple[str, str]],
) -> list[ExportedNote]:
    """`packed` has the first keys and languages of the package that is being replaced.

    A part of a bank withdraws only what its own questions have lost, such as a gap.
    """
    present = first_keys(bank)
    times: dict[tuple[str, str], int | None] = dict.fromkeys(exported_items(folders, bank))
    # With no item in common, it may be the package of another bank that has the same id.
    if not present.isdisjoint(key for key, _ in packed):
        times |= dict.fromkeys(packed)
    for key, row in locked_items(bank):
        times[key, row.language] = row.changed if row.is_withdrawn else None
    gone = sorted((key, language) for key, language in times if key not in present and language in languages)
    if not bank.is_entire or tag is not None:
        exported = {ref.question.ids[0].partition("#")[0] for ref in bank.item_refs(tag)}
        gone = [(key, language) for key, language in gone if key.partition("#")[0] in exported]
    return [withdrawn_note(bank, key, language, times[key, language]) for key, language in gone]
