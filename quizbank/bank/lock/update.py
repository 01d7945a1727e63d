"""Making a bank's next lock."""

from collections.abc import Container, Iterable, Iterator, Mapping

from quizbank.bank.bank import Bank, Question
from quizbank.bank.lock import compare
from quizbank.bank.lock.compare import Standing
from quizbank.bank.lock.file import NOTHING, WITHDRAWN, Lock, LockedItem, LockLine

# Corrections that the lock may not know of, by first key and language: the least time that each must have.
Corrections = Mapping[tuple[str, str], int]


def next_rows(bank: Bank, now: int, accepted: Container[str], corrections: Corrections) -> Iterator[LockLine]:
    """The lock of a whole bank that has no errors. What calls for attention stays until it is accepted."""
    kept = compare.first_keys(bank)
    for question in bank.questions():
        is_accepted = any(name in accepted or name.partition("#")[0] in accepted for name in question.ids)
        for standing in compare.question_standings(bank, question):
            row = _dated(bank, question, _carried(standing, is_accepted), now, corrections)
            kept.update(row.first_id + suffix for suffix in row.items)
            yield row
        for form in range(2, len(question.fingerprint["forms"]) + 2):
            for standing in compare.form_standings(bank, question, form):
                yield _carried(standing, is_accepted or standing.now.id in accepted)
    for topic in bank.topics():
        for step in topic.steps:
            yield from (
                _carried(one, one.now.id in accepted) for one in compare.step_standings(bank, topic, step)
            )
    for name in bank.concepts:
        yield from (_carried(one, name in accepted) for one in compare.concept_standings(bank, name))
    in_doubt = {
        name
        for name in compare.vanished_ids(bank)
        if name not in accepted and name.partition("#")[0] not in accepted
    }
    for name in in_doubt:
        yield from bank.lock.rows([name]).values()
    # Under a new id it is a separate bank, of which nobody has notes.
    if bank.lock.bank_id == bank.id or bank.id not in accepted:
        gone = {
            (key, row.language): _withdrawn(key, row, now)
            for key, row in compare.locked_items(bank)
            if key not in kept and row.id not in in_doubt
        }
        yield from gone.values()


def says_the_same(lock: Lock, rows: Iterable[LockLine]) -> bool:
    """Whether a lock 1 has just these rows, but for what it cannot hold."""

    def told(some: Iterable[LockLine]) -> dict[tuple[str, str], LockLine]:
        return {(row.id, row.language): row._replace(changed=0, items={}) for row in some}

    return told(rows) == told(row for name in lock.line_numbers for row in lock.rows([name]).values())


def _dated(bank: Bank, question: Question, row: LockLine, now: int, corrections: Corrections) -> LockLine:
    language, locked = row.language, bank.lock.rows(question.ids).get(row.language)
    items, least = {}, 0
    for suffix, key in compare.item_keys(question, language).items():
        first_key = question.ids[0] + suffix
        if withdrawn := bank.lock.rows([WITHDRAWN + first_key]).get(language):
            least = max(least, withdrawn.changed + 1)
        least = max(least, corrections.get((first_key, language), 0))
        is_corrected = compare.is_corrected(bank, question, suffix, language)
        items[suffix] = LockedItem(key, is_corrected or (first_key, language) in corrections)
    row = row._replace(shown=bank.shown_hash(question, language), items=items)
    # A line of lock 1 has no items, so it gets a time that is later than the decks of earlier releases.
    if locked and (locked.shown, locked.items) == (row.shown, items) and locked.changed >= least:
        return row._replace(changed=locked.changed)
    return row._replace(changed=max(now, least, locked.changed + 1 if locked else 0))


def _withdrawn(key: str, row: LockLine, now: int) -> LockLine:
    if row.is_withdrawn:
        return row
    changed = max(now, row.changed + 1)
    return LockLine(
        WITHDRAWN + key, row.language, changed, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, {}, {}
    )


def _carried(standing: Standing, is_accepted: bool) -> LockLine:
    row, locked = standing
    if is_accepted or not locked:
        return row
    is_untouched = row.wording.partition(".")[0] == locked.wording.partition(".")[0]
    row = row._replace(
        source=locked.source_to_keep(row.wording, row.source), key=locked.key if is_untouched else row.key
    )
    return row._replace(first_id=locked.first_id, gaps=locked.gaps if standing.moved_gaps() else row.gaps)
