"""Backups, and the commands that check, restore and reset progress."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import Event

import pytest
from support.common import events, open_log, run, write
from support.killing import typed_bank
from support.studying import Learner, bank_of, card, cards

from quizbank.progress.log import ProgressLog
from quizbank.progress.recovery import backups
from quizbank.progress.recovery.backups import Backups
from quizbank.progress.recovery.salvage import salvaged_rows

PAGE = 4096


@pytest.fixture
def database(home):
    return home / "progress.db"


def study(*responses):
    return run("study", typed_bank("typed.yaml", 6), typed="".join(f"{each}\n" for each in responses))


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def reasons(database):
    return [backup.reason for backup in Backups(database).files()]


def study_past_the_backup(database):
    """Three answers are in a backup, and thirty are not. One of those spans several pages."""
    study("a", "b", "c")
    (folder := Backups(database).folder).rename("aside")
    study(*["wrong"] * 29, "λ" * 3000)
    shutil.rmtree(folder)
    Path("aside").rename(folder)
    return events()


def overwrite(path, start, content):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(content)


def wipe_root_of(table):
    def wipe(path):
        [(page,)] = sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
        overwrite(path, (page - 1) * PAGE, b"\xff" * PAGE)

    return wipe


def test_an_answer_does_not_wait_for_the_automatic_backup(database, monkeypatch):
    study("a")
    shutil.rmtree(Backups(database).folder)
    has_begun, may_end, copy = Event(), Event(), backups._copy
    monkeypatch.setattr(backups, "_copy", lambda *both: (has_begun.set(), may_end.wait(30), copy(*both)))
    with open_log() as log:
        student = Learner(bank_of(cards(2)), log)
        student.answer("q0")
        assert has_begun.wait(30)
        student.answer("q1")
        assert reasons(database) == []
        may_end.set()
    assert Backups(database).listed()[0].event_count() == 3


def test_backups_thin_out_with_age(database):
    study("a")
    [newest] = Backups(database).listed()[:1]
    for number in range(1, 101):
        at = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(number)
        name = f"progress-{number + 10}-{at:%Y%m%dT%H%M%SZ}-{'automatic' if number % 20 else 'import'}.db"
        shutil.copy(newest.path, newest.path.with_name(name))
    Backups(database).make("automatic")
    kept = [f"{backup.at:%m-%d}" for backup in Backups(database).listed()[1:]]
    assert kept == ["04-10", "04-09", "04-08", "04-07", "04-06", "04-05", "03-31", "03-21", "03-01"]


def test_a_backup_with_an_event_that_the_file_has_lost_is_kept(database):
    study("a", "b")
    sql(database, "DELETE FROM events WHERE rowid = 1")
    for _ in range(4):
        study("c")
    assert [backup.event_count() for backup in Backups(database).listed()][:3] == [5, 4, 2]


def test_a_damaged_file_displaces_no_backup(database):
    study("a")
    sql(database, "INSERT INTO events SELECT 'x', at, day, event, 'other', item, '{\"corr' FROM events")
    before = Backups(database).files()
    result = study("b")
    assert result.exit_code == 0
    assert "No backup was made" in result.stderr
    assert "progress restore" in result.stderr
    assert Backups(database).files() == before


@pytest.mark.parametrize(
    ("damage", "survivors"),
    [
        (lambda path: overwrite(path, 0, bytes(PAGE)), 33),
        (wipe_root_of("events"), 33),
        (wipe_root_of("item_state"), 33),
        (lambda path: sql(path, "DROP TABLE day_totals"), 33),
        (lambda path: sql(path, "UPDATE events SET day = 'x' WHERE rowid IN (1, 33)"), 32),
        (lambda path: path.write_bytes(path.read_bytes()[:PAGE]), 3),
        (lambda path: path.write_bytes(b""), 3),
        (Path.unlink, 3),
    ],
)
def test_damage_is_refused_untouched_and_a_restore_saves_what_is_left(damage, survivors, database):
    before = study_past_the_backup(database)
    damage(database)
    damaged = database.read_bytes() if database.exists() else b""
    refusal = run("progress", "check")
    assert refusal.exit_code != 0
    assert "`quizbank progress restore`" in refusal.stderr
    assert (database.read_bytes() if database.exists() else b"") == damaged
    assert "3 events  automatic" in run("progress", "restore").stdout

    assert run("progress", "restore", "latest").exit_code == 0
    assert (events(), run("progress", "check").exit_code) == (before[:survivors], 0)
    kept = [path.read_bytes() for path in database.parent.glob("backups/*-damaged.db")]
    assert kept == [damaged] * bool(damaged)


def test_a_write_ahead_log_alone_is_not_thrown_away(database, tmp_path):
    with ProgressLog(tmp_path / "killed.db") as log:
        student = Learner(bank_of(cards(1)), log)
        student.flag(student.ref("q0"), "long " * 2000)
        shutil.copy(f"{log.path}-wal", f"{database}-wal")
    assert "progress restore" in study("a").stderr
    assert "Found no valid backup, and merged in 1 event" in run("progress", "restore", "latest").stdout
    assert [event["note"] for event in events()] == ["long " * 2000]


def test_salvage_reads_events_of_every_length_as_sqlite_does(database):
    study("a")
    lengths = "WITH n(i) AS (SELECT 0 UNION SELECT i + 1 FROM n WHERE i < 300) SELECT i FROM n"
    detail = "hex(randomblob(1930 + i * i / 20)) || substr('x', 1, i % 2)"
    sql(database, f"INSERT INTO events SELECT i, 'a', 'b', 'c', 'd', 'e', {detail} FROM ({lengths})")
    assert set(salvaged_rows(database)) == set(sql(database, "SELECT * FROM events"))


def test_a_damaged_backup_is_passed_over_unless_it_is_named(database):
    study("a")
    study("b")
    before, newest = events(), Backups(database).listed()[0]
    overwrite(newest.path, 0, bytes(PAGE))
    database.unlink()
    assert "another backup" in run("progress", "restore", newest.number).stderr
    assert "Passing over it" in run("progress", "restore", "latest").stderr
    assert events() == before


def test_a_restore_refuses_while_the_file_is_in_use_or_is_newer(database):
    study("a")
    with open_log():
        assert "Close it" in run("progress", "restore", "latest").stderr
    with closing(sqlite3.connect(database)) as other_program:
        other_program.execute("SELECT * FROM events").fetchall()
        assert "Close it" in run("progress", "restore", "latest").stderr
    sql(database, "INSERT INTO _sqlite_migrations (name) VALUES ('999_later')")
    before = database.read_bytes()
    assert "newer quizbank" in run("progress", "restore", "latest").stderr
    assert (database.read_bytes(), set(reasons(database))) == (before, {"automatic"})


def test_an_import_can_be_taken_back(database):
    study("a")
    before = events()
    other = run("progress", "export", "-").stdout.replace('"id": "', '"id": "other')
    for _ in range(2):
        run("progress", "import", "-", typed=other)
    [backup] = [each for each in Backups(database).listed() if each.reason == "import"]
    assert "merged in 1 event" in run("progress", "restore", backup.number).stdout
    run("progress", "restore", backup.number, "--exact")
    *kept, record = events()
    assert (kept, record["event"], record["targets"]) == (before, "leave_out", [f"other{before[0]['id']}"])
    database.unlink()
    run("progress", "restore", "latest")
    assert (events(), reasons(database).count("restore")) == ([*before, record], 2)


def test_a_check_fixes_derived_state(database):
    study("right", "wrong")
    before = sql(database, "SELECT * FROM item_state")
    sql(database, "UPDATE item_state SET due = 1")
    assert "2 events" in run("progress", "check").stdout
    assert sql(database, "SELECT * FROM item_state") == before


def test_a_reset_asks_first_and_restarts_one_chapter_under_its_earlier_ids_too(database):
    write("b/bank.yaml", "bank: b\nchapters: [{folder: one}, {folder: two}]")
    for chapter in ("one", "two"):
        write(f"b/{chapter}/topic.yaml", f"questions: [{card(chapter)}]")
    run("study", "b", typed="\n4\n" * 2)
    write("b/one/topic.yaml", f"questions: [{card('renamed', 'was: [one]')}]")
    assert [run("progress", "reset", "b/one", typed=typed).exit_code for typed in ("n\n", "")] == [1, 1]
    assert len(events()) == 2
    assert "Reset 1 studied question" in run("progress", "reset", "b/one", typed="y\n").stdout
    assert "new already" in run("progress", "reset", "b/one", typed="n\n").stdout
    assert reasons(database).count("reset") == 1
    run("study", "b", typed="\n4\n" * 2)
    assert [(event["event"], event["item"], event.get("predicted")) for event in events()[2:]] == [
        ("reset", "renamed", None),
        ("answer", "renamed", None),
    ]
