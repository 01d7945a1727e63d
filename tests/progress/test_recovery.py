"""An older progress file put in place by another program, and going back on purpose."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.common import ROOT, events, open_log, run
from support.killing import typed_bank
from support.studying import Learner, bank_of, cards, events_in

from quizbank.progress.log import ProgressLog
from quizbank.progress.recovery.backups import Backups
from quizbank.system.databases import Busy


@pytest.fixture
def database(home):
    return home / "progress.db"


def study(*responses):
    return run("study", typed_bank("typed.yaml", 6), typed="".join(f"{each}\n" for each in responses))


def responses():
    return "".join(event["response"] for event in events() if event["event"] == "answer")


def by_renaming(older, database):
    Path(shutil.copy(older, database.with_name("arriving"))).replace(database)


def by_overwriting(older, database):
    database.write_bytes(Path(older).read_bytes())


either_way = pytest.mark.parametrize("put_in_place", [by_renaming, by_overwriting])


def answer_all(student, keys):
    return {student.answer(f"q{number}").event_id for number in keys}


def study_past_a_copy(bank, keys):
    """The copy, `older`, holds one answer and none of those to `keys`."""
    with open_log() as log:
        ids = answer_all(Learner(bank, log), [0])
    shutil.copy(log.path, "older")
    with open_log() as log:
        return ids | answer_all(Learner(bank, log), keys)


def assert_whole(database, ids):
    with ProgressLog(database) as log:
        log.verify()
        assert {event.id for event in events_in(log)} == ids
        assert sum(state.reviews for state in log.states("b").values()) == len(ids)


@either_way
@pytest.mark.parametrize("command", [("progress", "check"), ("stats", "typed.yaml")])
def test_any_command_gets_back_what_an_older_file_lacks_and_says_so_once(command, put_in_place, database):
    study("a")
    shutil.copy(database, "older")
    study("b", "c")
    before = events()
    put_in_place("older", database)
    assert "are back: 2." in run(*command).stderr
    assert "older copy" not in run(*command).stderr
    assert events() == before


def test_answers_that_no_backup_holds_come_back_too(database, monkeypatch):
    study("a")
    shutil.copy(database, "older")
    monkeypatch.setattr("quizbank.progress.recovery.auto_backup._COPIED_IN_A_MOMENT", 0)
    study("b", "c")
    assert Backups(database).listed()[0].event_count() == 1
    by_renaming("older", database)
    assert responses() == "abc"


def test_two_files_that_take_turns_lose_nothing_of_either(database, monkeypatch):
    study("a")
    shutil.copytree(database.parent, "there")
    study("b")
    shutil.copy(database, "ours")
    with monkeypatch.context() as there:
        there.setenv("QUIZBANK_HOME", "there")
        study("c")
    for file in ("there/progress.db", "ours", "there/progress.db"):
        by_renaming(file, database)
        assert responses() == "abc"


@either_way
@pytest.mark.parametrize("goes_on", [True, False])
@pytest.mark.parametrize("answers_before", [0, 2, 150])  # The last fills the write-ahead log once.
def test_a_file_replaced_amid_a_session_loses_no_answer(
    answers_before, goes_on, put_in_place, database, capsys
):
    bank, told = bank_of(cards(200)), []
    ids = study_past_a_copy(bank, range(1, 40))
    with open_log(told.append) as log:
        student = Learner(bank, log)
        ids |= answer_all(student, range(40, 40 + answers_before))
        student.progress()
        put_in_place("older", database)
        if goes_on:
            assert len(student.progress().states) == len(ids)
            ids |= answer_all(student, [198, 199])
    assert [message.count("older copy") for message in told] == [1]
    assert capsys.readouterr().err == ""
    assert_whole(database, ids)


@either_way
def test_two_open_logs_both_survive_a_replaced_file(put_in_place, database):
    bank = bank_of(cards(60))
    ids = study_past_a_copy(bank, range(1, 40))
    with open_log() as one, open_log() as other:
        students = [Learner(bank, one), Learner(bank, other)]
        for number in range(40, 50):
            if number == 44:
                put_in_place("older", database)
            ids |= answer_all(students[number % 2], [number])
    assert_whole(database, ids)


@pytest.mark.parametrize("has_journal", [True, False])
def test_an_older_file_beside_the_write_ahead_log_of_a_killed_session(has_journal, database, tmp_path):
    bank = bank_of(cards(60))
    ids = study_past_a_copy(bank, range(1, 50))
    with open_log() as log:
        ids |= answer_all(Learner(bank, log), range(50, 53))
        ignored = shutil.ignore_patterns("*.lock", *([] if has_journal else ["*.jsonl"]))
        killed = shutil.copytree(database.parent, tmp_path / "killed", ignore=ignored) / "progress.db"
    by_overwriting("older", killed)
    assert_whole(killed, ids)


def test_a_long_session_is_not_taken_for_a_replaced_file(database):
    with open_log() as log, open_log() as other:
        students = [Learner(bank_of(cards(300)), each) for each in (log, other)]
        for number in range(300):
            students[number % 2].answer(f"q{number}")
        assert [each._store.openings for each in (log, other)] == [1, 1]


def test_recovery_waits_its_turn_if_the_log_does_not_wait(database):
    bank = bank_of(cards(3))
    ids = study_past_a_copy(bank, [1])
    with open_log() as log:
        log.waits, student = False, Learner(bank, log)
        by_renaming("older", database)
        with closing(sqlite3.connect(database)) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(Busy):
                student.answer("q2")
        ids |= answer_all(student, [2])
    assert_whole(database, ids)


def test_a_file_of_an_earlier_release_put_in_place_is_upgraded_and_filled(database):
    with closing(sqlite3.connect("older")) as db:
        db.executescript((ROOT / "tests/data/progress-002.sql").read_text(encoding="utf-8"))
        [(count,)] = db.execute("SELECT count(*) FROM events")
    with open_log() as log:
        student = Learner(bank_of(cards(2)), log)
        student.answer("q0")
        by_overwriting("older", database)
        student.answer("q1")
    assert len(events()) == count + 2


def test_a_check_finds_a_single_event_that_only_a_backup_holds(database):
    study("a", "b")
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("DELETE FROM events WHERE rowid = 1")
    assert "are back: 1." in run("progress", "check").stderr
    assert responses() == "ab"


def go_back(database):
    """From the answers a, b and c to a alone. The file as it was is kept as `later`, and its export too."""
    study("a")
    first = Backups(database).make("import")
    shutil.copy(first, "first")
    study("b", "c")
    shutil.copy(database, "later")
    run("progress", "export", "later.jsonl")
    assert run("progress", "restore", first, "--exact").exit_code == 0
    assert responses() == "a"


def test_going_back_outlasts_every_backup_and_a_file_from_before(database):
    go_back(database)
    study("d")
    run("progress", "check")
    run("progress", "restore", "latest")
    assert responses() == "ad"
    for file in ("later", "first"):
        by_renaming(file, database)
        assert responses() == "ad"
    assert [event["event"] for event in events()].count("leave_out") == 1


@pytest.mark.parametrize("how", ["import", "restore", "restore --exact"])
def test_asking_for_what_was_left_out_brings_it_back_for_good(how, database):
    go_back(database)
    shutil.copy(database, "gone back")
    [kept] = [backup.number for backup in Backups(database).listed() if backup.reason == "restore"]
    run("progress", *how.split(), "later.jsonl" if how == "import" else kept)
    assert responses() == "abc"
    run("progress", "check")
    by_renaming("gone back", database)
    assert responses() == "abc"


def test_an_import_removes_nothing_and_both_machines_then_agree(database, monkeypatch):
    go_back(database)
    run("progress", "export", "back.jsonl")
    with monkeypatch.context() as there:
        there.setenv("QUIZBANK_HOME", "there")
        run("progress", "import", "later.jsonl", "back.jsonl")
        run("progress", "export", "there.jsonl")
        theirs = events()
        assert responses() == "abc"
    run("progress", "import", "there.jsonl")
    assert events() == theirs


@pytest.mark.parametrize(
    ("reasons", "has_gone_back"),
    [(("restore", "automatic"), True), (("automatic", "automatic"), False), (("restore", "reset"), False)],
)
def test_going_back_with_the_last_release_is_told_from_a_replaced_file(reasons, has_gone_back, database):
    Backups(database).folder.mkdir(parents=True)
    with closing(sqlite3.connect(database)) as db:
        db.executescript((ROOT / "tests/data/progress-002.sql").read_text(encoding="utf-8"))
        [(count,)] = db.execute("SELECT count(*) FROM events")
        shutil.copy(database, Backups(database).next_path(reasons[0]))
        db.execute("DELETE FROM events WHERE rowid > 3")
        db.commit()
        shutil.copy(database, Backups(database).next_path(reasons[1]))
    for command in ("check", "restore latest", "check"):
        assert run("progress", *command.split()).exit_code == 0
        kinds = [event["event"] for event in events()]
        assert len(kinds) - kinds.count("leave_out") == (3 if has_gone_back else count)


def test_an_import_too_large_for_a_journal_comes_back_from_a_backup(database, monkeypatch):
    monkeypatch.setattr("quizbank.progress.store._MOST_IN_A_JOURNAL", 1)
    study("a", "b")
    shutil.copy(database, "older")
    run("progress", "import", "-", typed=run("progress", "export", "-").stdout.replace('"id": "', '"id": "x'))
    by_renaming("older", database)
    assert responses() == "aabb"
