"""Telling an edition of a bank from another bank with the same id. Progress and Anki notes hang on the id."""

import shlex
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from quizbank.bank.bank import Bank
from quizbank.bank.cache.bank_file import BankFile
from quizbank.bank.load import load_bank
from quizbank.bank.traits import Traits, is_telling, starter_prompts, traits_of
from quizbank.study.bank_record import BankRecord, edition_of, is_recorded, read_record, write_record
from quizbank.study.settings import Settings
from quizbank.system.errors import QuizbankError
from quizbank.system.folders import LOG_FILE, Folders, shown_path
from quizbank.text.safety import one_line

if TYPE_CHECKING:
    from quizbank.progress.log import ProgressLog

_FEW = 3


def claim_id(
    bank: Bank,
    folders: Folders,
    settings: Settings,
    open_log: Callable[[], "ProgressLog"],
    *,
    is_confirmed: bool = False,
) -> None:
    """Record the bank as the holder of its id. Raises if that may hand it what belongs to another bank."""
    if is_recorded(folders, bank):
        return
    stakes, known = _Stakes(bank, folders, open_log), settings.known_banks()
    record = read_record(folders, bank) or _record_of_rival(bank, stakes, known)
    edition = _Edition(bank, record or BankRecord(), known)
    is_same = edition.continues_record() if record else edition.fits_log(stakes.studied_ids)
    if not is_same and not is_confirmed:
        if edition.may_hide_the_rest():
            return
        if at_stake := stakes.described(edition.record):
            raise QuizbankError(_refusal(bank, record, at_stake))
        edition = _Edition(bank, BankRecord(), known)
    if record or is_confirmed or stakes.is_log_readable:
        write_record(folders, bank, edition.added_to_record())


class _Edition:
    """A bank as it is now, beside the record of its id."""

    def __init__(self, bank: Bank, record: BankRecord, known: dict[Path, str]) -> None:
        """`known` has the titles of the banks that were studied here."""
        self.bank, self.record, self._known_title = bank, record, known.get(bank.head)
        self._changed = {
            file: traits_of(file, bank.languages) for file in bank.files if file.digest not in record.sizes
        }
        self._sizes = {
            file.digest: len(self._changed[file]) if file in self._changed else record.sizes[file.digest]
            for file in bank.files
        }
        self._size = sum(self._sizes.values())
        if record.head:
            self._is_in_place = record.head == str(bank.head)
        else:
            self._is_in_place = bank.head in known

    def continues_record(self) -> bool:
        """Whether a third of the smaller edition is in both, and outweighs the ids that clash."""
        before, found = sum(self.record.sizes.values()), self._found
        if not before:
            return True
        if self._is_in_place and before == 1 and (self.record.has_starter or self._size <= _FEW):
            return True
        same, clashing = found["same"], found["clashing"]
        # Nobody corrects most of their keys, but two word lists may well ask for the same words.
        if found["corrected"] > max(same, _FEW):
            clashing += found["corrected"]
        else:
            same += found["corrected"]
        outweighs = same >= clashing if self._is_in_place else same > clashing
        return same > 0 and outweighs and 3 * same >= min(before, self._size)

    def fits_log(self, studied_ids: set[str]) -> bool:
        """For progress that is older than any record, or comes from another machine."""
        if not (studied := studied_ids - starter_prompts().keys()):
            return True
        if self._is_in_place and len(studied) == 1 and self._size <= _FEW:
            return True
        shared = studied & _ids_in(self.bank)
        is_retitled = self._is_in_place and self._known_title != _title(self.bank)
        if is_retitled and len(shared) > 1 and not any(map(is_telling, shared)):
            return False
        return bool(shared) and 3 * len(shared) >= min(len(studied), self._size)

    def may_hide_the_rest(self) -> bool:
        """Whether the known questions may be in a file that is broken just now."""
        return self._is_in_place and self._is_broken and not self._found["clashing"]

    def added_to_record(self) -> BankRecord:
        bank, record = self.bank, self.record
        record.head, record.title = str(bank.head), _title(bank)
        record.languages.update(bank.languages)
        record.editions.append(edition_of(bank))
        record.has_starter = self._size <= 1 and not _ids_in(bank).isdisjoint(starter_prompts())
        # A broken file must not make the bank look small enough to be rewritten at will.
        record.sizes = record.sizes | self._sizes if self._is_broken else self._sizes
        for file, questions in self._changed.items():
            for traits in questions:
                record.traits.update(traits.whole, traits.prompt, traits.answer)
            record.keys.update(
                name + suffix
                for question in file.outline["questions"]
                for name, _ in question["ids"]
                for suffix in ("", *question["suffixes"])
            )
        return record

    @cached_property
    def _is_broken(self) -> bool:
        empty = (file for file in self.bank.files if not self._sizes[file.digest])
        lacks_chapter = any(error.rule == "bad-chapter" for error in self.bank.errors)
        return lacks_chapter or not all(file.outline["is_whole"] for file in empty)

    @cached_property
    def _found(self) -> Counter[str]:
        found = Counter(self._kind(traits) for questions in self._changed.values() for traits in questions)
        found["same"] += self._size - found.total()
        return found

    def _kind(self, traits: Traits) -> str:
        known = self.record.traits
        if not known.isdisjoint(traits.whole + traits.answer):
            return "same"
        if not known.isdisjoint(traits.prompt):
            return "corrected"
        if self.record.keys.isdisjoint(traits.ids):
            return "new"
        if not traits.has_telling_id:
            return "clashing"
        # Of a translation that replaces its source, only the ids can be compared.
        return "same" if self.record.languages.isdisjoint(self.bank.languages) else "rewritten"


class _Stakes:
    """What is stored under a bank's id."""

    def __init__(self, bank: Bank, folders: Folders, open_log: Callable[[], "ProgressLog"]) -> None:
        self._bank, self._folders, self._open_log, self.is_log_readable = bank, folders, open_log, True

    @cached_property
    def _items(self) -> set[str]:
        if not (self._folders.data / LOG_FILE).exists():
            return set()
        try:
            log = self._open_log()
            scheduled = {*log.states(self._bank.id), *log.marks(self._bank.id)}
            return scheduled or log.item_keys(self._bank.id)
        except QuizbankError:  # A command that needs the log says what is wrong with it.
            self.is_log_readable = False
            return set()

    @cached_property
    def studied_ids(self) -> set[str]:
        return {item.partition("#")[0] for item in self._items if item}

    def described(self, record: BankRecord) -> str:
        from quizbank.study.exam.store import ExamStore

        if self._items or not self.is_log_readable:
            return "progress"
        if ExamStore(self._folders).is_unfinished(self._bank):
            return "unfinished exam"
        return "Anki notes" if self._was_exported(record) else ""

    def _was_exported(self, record: BankRecord) -> bool:
        from quizbank.exchange.anki.export.modified_times import exported_guids
        from quizbank.exchange.anki.note_type import guid

        exported = exported_guids(self._folders)
        return any(
            guid(self._bank.id, key, tag) in exported for key in record.keys for tag in record.languages
        )


def _record_of_rival(bank: Bank, stakes: _Stakes, known: dict[Path, str]) -> BankRecord | None:
    """Without a record: another bank that was studied here under this id, and fits the log no worse."""
    rivals = []
    for head in sorted(known.keys() - {bank.head}):
        with suppress(QuizbankError):
            if BankFile(head, None, bank.head_file.cache).outline["header"].get("bank") == bank.id:
                rivals.append(load_bank(head))
    if not rivals:
        return None
    best = max([*rivals, bank], key=lambda one: len(stakes.studied_ids & _ids_in(one)))
    return None if best is bank else _Edition(best, BankRecord(), known).added_to_record()


def _ids_in(bank: Bank) -> set[str]:
    ids = (name for file in bank.files for found in file.outline["questions"] for name, _ in found["ids"])
    return {name.partition("#")[0] for name in ids}


def _title(bank: Bank) -> str:
    return bank.text(bank.title, bank.languages[0])


def _refusal(bank: Bank, record: BankRecord | None, at_stake: str) -> str:
    from quizbank.bank.new_bank import new_bank_id

    head = shown_path(bank.head)
    other = "a bank with other questions"
    if record:
        place = "that was here before" if record.head == str(bank.head) else f"last seen at {record.head}"
        other = f'a bank with other questions ("{record.title}", {place})'
    lines = (
        f"{head} has the id `{bank.id}`, which holds the {at_stake} of {other}. Nothing was changed.",
        f"If this is another bank, change its `bank:` line to `bank: {new_bank_id(bank.id)}`.",
        f"If it is the same bank, run `quizbank same-bank {shlex.quote(head)}` once.",
    )
    return "\n".join(map(one_line, lines))
