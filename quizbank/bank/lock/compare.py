"""Comparing a bank with its lock."""

import shlex
from collections.abc import Iterator
from typing import NamedTuple

from quizbank.bank.bank import Bank, Question, Text, Topic
from quizbank.bank.lock.file import CONCEPT, NOTHING, STEP, WITHDRAWN, LockLine, form_name
from quizbank.bank.lock.fingerprints import short_hash
from quizbank.model.answer_keys import is_replaced
from quizbank.text.figures.references import without_geometry
from quizbank.text.safety import one_line


class Standing(NamedTuple):
    """A question or a concept in one language, as it is now and as it was locked."""

    now: LockLine  # With `changed`, `shown` and `items` still to be filled in.
    locked: LockLine | None

    @property
    def is_stale(self) -> bool:
        return self.locked is not None and any(self.locked.stale_parts(self.now.wording, self.now.source))

    def moved_gaps(self) -> list[tuple[str, str]]:
        """The old and the new number of each answer that now stands under another."""
        old, new = self.locked.gaps if self.locked else {}, self.now.gaps
        return [
            (before, after)
            for before, answer in old.items()
            for after in new
            if new.get(before) != answer == new[after] != old.get(after)
        ]


def question_standings(bank: Bank, question: Question) -> list[Standing]:
    prints, locked = question.fingerprint, bank.lock.rows(question.ids)
    source = prints["wording"][bank.languages[0]]
    return [
        Standing(
            LockLine(question.ids[-1], tag, 0, "", wording, source, prints["key"], question.ids[0], gaps, {}),
            locked.get(tag),
        )
        for tag in bank.languages
        for wording, gaps in [(prints["wording"].get(tag, NOTHING), prints["gaps"].get(tag, {}))]
    ]


def renumbered_gap(bank: Bank, question: Question) -> str | None:
    """Says which gap has another number than in the lock, if any has. Progress follows the number."""
    standings = question_standings(bank, question) if bank.lock.exists and question.suffixes != [""] else []
    for standing in standings:
        for before, after in standing.moved_gaps():
            return (
                f"The gap `{standing.now.gaps[after]}` was {before} and is now {after}. Give it its number "
                f"back, or run `quizbank lock --accept {shlex.quote(standing.now.id)}`."
            )
    return None


def item_keys(question: Question, language: str) -> dict[str, str]:
    """By suffix. The source's stand in for those of an incomplete translation."""
    keys = question.fingerprint["items"]
    return keys.get(language) or keys[question.languages[0]]


def is_corrected(bank: Bank, question: Question, suffix: str, language: str) -> bool:
    """Whether the lock knows that the item has had another key, or has been withdrawn."""
    if language in bank.lock.rows([WITHDRAWN + question.ids[0] + suffix]):
        return True
    locked = bank.lock.rows(question.ids)
    # A translation may lag behind the correction of its source.
    for row in filter(None, map(locked.get, {language, bank.languages[0]})):
        if item := row.items.get(suffix):
            key = item_keys(question, row.language)[suffix]
            if item.is_corrected or (item.key != key and is_replaced(item.key, key)):
                return True
        elif not row.items and _differs_from_lock_1(bank, question, suffix, row):
            return True
    return False


def _differs_from_lock_1(bank: Bank, question: Question, suffix: str, row: LockLine) -> bool:
    """That format has only a hash of the right answer, so a reworded one counts as replaced too."""
    prints = question.fingerprint
    if not suffix:
        is_other = row.key != prints["key"] and row.language == question.languages[0]
        return is_other and row.shown != bank.shown_hash(question, row.language)
    old, new = row.gaps.get(suffix[1:]), prints["gaps"].get(row.language, {}).get(suffix[1:])
    return bool(old and new and old.casefold() != new.casefold())


def locked_items(bank: Bank) -> Iterator[tuple[str, LockLine]]:
    """The first key of each item that students may have, with each of its rows."""
    lock = bank.lock
    renamed = (found["ids"] for file in bank.files for found in file.outline["questions"] if found["ids"][1:])
    # Locked under its new id before the rename was declared. No export is made while that is in doubt.
    unpublished = {
        name for ids in renamed for name in [old for old, _ in ids if old in lock.line_numbers][1:]
    }
    for name in lock.line_numbers:
        rows = lock.rows([name]).values()
        yield from ((name.removeprefix(WITHDRAWN), row) for row in rows if row.is_withdrawn)
        if any(row.is_question and not (name in unpublished and row.items) for row in rows):
            gaps = dict.fromkeys(f"#{gap}" for row in rows for gap in row.gaps)
            yield from ((row.first_id + suffix, row) for row in rows for suffix in row.items or gaps or [""])


def first_keys(bank: Bank) -> set[str]:
    """Of the items of the whole bank, whatever part of it is loaded."""
    return {
        found["ids"][0][0] + suffix
        for file in bank.files
        for found in file.outline["questions"]
        for suffix in found["suffixes"]
        if found["ids"]
    }


def form_standings(bank: Bank, question: Question, form: int) -> list[Standing]:
    """Of a later form's own texts."""
    prints, names = question.fingerprint_of(form), [form_name(name, form) for name in question.ids]
    return _translations(bank, names, prints["wording"], prints["key"])


def concept_standings(bank: Bank, name: str) -> list[Standing]:
    return _translations(bank, [CONCEPT + name], _wording([bank.concepts[name]]))


def step_standings(bank: Bank, topic: Topic, step: int) -> list[Standing]:
    written = topic.file.outline["lesson"][step]
    return _translations(bank, [step_name(bank, topic, step)], _wording([written["title"], written["text"]]))


def step_name(bank: Bank, topic: Topic, step: int) -> str:
    path = topic.file.path.relative_to(bank.head.parent).with_suffix("").as_posix()
    return f"{STEP}{'_'.join(one_line(path).split())}#{topic.file.outline['lesson'][step]['position'] + 1}"


def _wording(texts: list[Text]) -> dict[str, str]:
    maps = [text for text in texts if isinstance(text, dict)]
    tags = [tag for tag in maps[0] if all(tag in each for each in maps)] if maps else []
    return {tag: short_hash(*(without_geometry(each[tag]).strip() for each in maps)) for tag in tags}


def _translations(
    bank: Bank, names: list[str], wording: dict[str, str], key: str = NOTHING
) -> list[Standing]:
    if not (source := wording.get(bank.languages[0])):
        return []
    locked = bank.lock.rows(names)
    return [
        Standing(
            LockLine(names[-1], tag, 0, NOTHING, wording[tag], source, key, NOTHING, {}, {}), locked.get(tag)
        )
        for tag in bank.languages[1:]
        if tag in wording
    ]


def vanished_ids(bank: Bank) -> list[str]:
    known = {name for file in bank.files for found in file.outline["questions"] for name, _ in found["ids"]}
    return [
        name
        for name in bank.lock.line_numbers
        if name not in known and any(row.is_question for row in bank.lock.rows([name]).values())
    ]


def may_be_renamed(bank: Bank, vanished: str) -> bool:
    """Whether any question is so new, or so like it, that it may be the one that had this id."""
    gone = next(iter(bank.lock.rows([vanished]).values()))
    ids = ([name for name, _ in found["ids"]] for file in bank.files for found in file.outline["questions"])
    rows = (bank.lock.rows(names).get(gone.language) for names in ids)
    return any(not row or row.changed > gone.changed or row.shown == gone.shown for row in rows)
