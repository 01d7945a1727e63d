import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from random import Random

import pytest
from support.common import ROOT, open_log
from support.studying import CHOICE, Learner, bank_of, cards, derived, events_in, merge_into, wander

from quizbank.model.events import Answer, Event, Rating
from quizbank.progress.log import ProgressLog
from quizbank.schedule.memory import MODEL_VERSION


def rows(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


def test_a_file_of_the_first_released_format_opens_whole(tmp_path):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((ROOT / "tests/data/progress-001.sql").read_text())
    events = rows(path, "SELECT * FROM events")
    states = rows(path, "SELECT item, stability, due, reviews, misses FROM item_state")
    with ProgressLog(path) as log:
        assert sorted(states) == sorted(
            (key, state.stability, str(state.due), state.reviews, state.misses)
            for key, state in log.states("released").items()
        )
        totals = log.day_totals("released")[date(2027, 1, 2)]
    assert (len(states), totals.answers, totals.correct, totals.crammed) == (3, 3, 2, 1)
    assert rows(path, "SELECT * FROM events") == events


@pytest.fixture
def stored(tmp_path):
    path = tmp_path / "stored.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((ROOT / "tests/data/progress-003.sql").read_text(encoding="utf-8"))
    return path


def test_the_model_gives_the_state_that_was_stored_under_its_version(stored):
    """If the model was meant to change, raise MODEL_VERSION and store a file of that version."""
    assert rows(stored, "SELECT * FROM derived_with") == [(MODEL_VERSION,)]
    with ProgressLog(stored) as log:
        before = log.states("released")
        log.rebuild()
        after = log.states("released")
    assert after.keys() == before.keys()
    for key, state in before.items():
        assert after[key][:2] == pytest.approx(state[:2])  # Systems differ in a power's last digit.
        assert after[key][2:] == state[2:]


@pytest.mark.parametrize("version", [MODEL_VERSION - 1, MODEL_VERSION, MODEL_VERSION + 1])
def test_state_is_rebuilt_only_if_another_model_made_it(version, stored):
    events, states = rows(stored, "SELECT * FROM events"), rows(stored, "SELECT item, due FROM item_state")
    with closing(sqlite3.connect(stored)) as db, db:
        db.execute("UPDATE derived_with SET model_version = ?", (version,))
        db.execute("UPDATE item_state SET due = due + 1")
    with ProgressLog(stored):
        pass
    expected = [(item, due + 1) for item, due in states] if version == MODEL_VERSION else states
    assert rows(stored, "SELECT item, due FROM item_state") == expected
    assert rows(stored, "SELECT * FROM derived_with") == [(MODEL_VERSION,)]
    assert rows(stored, "SELECT * FROM events") == events


@pytest.mark.parametrize("seed", range(8))
def test_live_state_is_the_rebuilt_state_and_merged_machines_agree(seed):
    bank, random = bank_of([*cards(4), CHOICE]), Random(seed)
    machines = {Learner(bank): [], Learner(bank): []}
    one, other = machines
    for step in range(120):
        student = random.choice([one, other])
        wander(student, random, machines[student])
        if random.random() < 0.05:  # Part of a log, so that an undo can arrive before its answer.
            merge_into(
                student.log,
                [event for each in machines for event in events_in(each.log) if random.random() < 0.5],
            )
        if step % 15 == 0:
            live = derived(student)
            student.log.rebuild()
            assert derived(student) == live
    everything = [*events_in(one.log), *events_in(other.log)]
    other.clock.now = one.clock.now
    for student in machines:
        merge_into(student.log, random.sample(everything, len(everything)))
        assert merge_into(student.log, everything) == 0
    assert derived(one) == derived(other)
    assert one.keys() == other.keys()
    other.log.rebuild()
    assert derived(one) == derived(other)


def from_anki(name, day, rating=Rating.GOOD, hour=12):
    answer = Answer(rating > 1, rating, "anki", "en", 0, None, 0.0, 3000, None, None)
    return Event(name, datetime(2030, 2, day, hour, tzinfo=UTC), date(2030, 2, day), "b", "q0", answer)


def test_reviews_from_anki_schedule_their_item_and_count_once(log):
    reviews = [from_anki("first", 1), from_anki("second", 3)]
    assert merge_into(log, reviews[::-1] + reviews) == 2
    assert merge_into(log, reviews) == 0
    state = log.states("b")["q0"]
    assert (state.reviews, state.due) == (2, date(2030, 2, 14))


def test_two_versions_of_one_event_settle_the_same_in_any_order():
    versions = [from_anki("one", 1), replace(from_anki("one", 2), item="renamed")]
    logs = [ProgressLog(Path(":memory:")) for _ in range(2)]
    for log, order in zip(logs, (versions, versions[::-1]), strict=True):
        assert [merge_into(log, [event]) for event in order] == [1, 0]
    assert [list(log.states("b")) for log in logs] == [["q0"], ["q0"]]


def test_a_merge_that_fails_adds_nothing(log):
    def broken_file():
        yield from_anki("first", 1)
        raise OSError

    with pytest.raises(OSError):  # noqa: PT011
        merge_into(log, broken_file())
    assert events_in(log) == []


def test_an_overview_sees_what_another_process_wrote(log):
    student = Learner(bank_of(cards(2)), log)
    assert student.progress() is student.progress()
    with open_log() as elsewhere:
        Learner(student.bank, elsewhere).answer("q0")
    assert student.keys() == ["q1"]


def test_the_work_of_an_answer_does_not_grow_with_the_log():
    def steps_taken(days):
        student, steps = Learner(bank_of(cards(12))), []
        merge_into(
            student.log,
            [
                replace(
                    from_anki(f"{item} {day:03}", 1), item=f"q{item}", day=date(2029, 1, 1) + timedelta(day)
                )
                for item in range(12)
                for day in range(days if item else 1)
            ],
        )
        student.log._db.set_progress_handler(lambda: steps.append(1), 1)
        student.answer("q0")
        student.progress()
        return len(steps)

    assert steps_taken(100) < 1.2 * steps_taken(2)
