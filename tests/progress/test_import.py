"""Carrying progress between machines, and refusing what is not progress."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import fields
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from support.common import ROOT, events, open_log, run
from support.driving import drive
from support.studying import CHOICE, Learner, bank_of, cards, derived, events_in, wander

from quizbank.model.events import Detail
from quizbank.progress.event_validation import DETAILS
from quizbank.progress.log import ProgressLog
from quizbank.progress.migrations import MIGRATIONS

HEAD = {"id": "one", "at": "2020-01-01T12:00:00.000000Z", "day": "2020-01-01", "bank": "b", "item": "q0"}
GRADE = {"correct": True, "rating": 3, "mode": "study", "lang": "el", "seed": 1, "response": "ναι"}
TIMING = {"chance": 0.0, "duration_ms": 5, "predicted": None, "due": "2020-01-03"}
ANSWER = HEAD | {"event": "answer"} | GRADE | TIMING


def lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def released(name, path):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript((ROOT / f"tests/data/progress-{name[:3]}.sql").read_text(encoding="utf-8"))
        db.execute("PRAGMA journal_mode = WAL")
        stored = db.execute("SELECT * FROM events ORDER BY at, id").fetchall()
    names = ("id", "at", "day", "event", "bank", "item")
    return [dict(zip(names, row, strict=False)) | json.loads(row[-1]) for row in stored]


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.mark.parametrize("seed", range(3))
def test_two_machines_end_with_the_same_schedule(seed, tmp_path, monkeypatch):
    bank, random = bank_of([*cards(4), CHOICE]), Random(seed)

    def on(student, *arguments, typed=None):
        monkeypatch.setenv("QUIZBANK_HOME", str(student.log.path.parent))
        result = run("progress", *arguments, typed=typed)
        assert result.exit_code == 0, result.output
        return result.stdout

    def send(sender, receiver):
        exported = on(sender, "export", "-")
        files.append(f"{len(files)}.jsonl")
        Path(files[-1]).write_text("".join(random.sample(exported.splitlines(True), exported.count("\n"))))
        route = random.choice(["-", files[-1], sender.log.path])
        on(receiver, "import", random.choice(files), route, typed=exported)

    for name in ("one", "other"):
        (tmp_path / name).mkdir()
    with ProgressLog(tmp_path / "one/progress.db") as a, ProgressLog(tmp_path / "other/progress.db") as b:
        machines, files = {Learner(bank, a): [], Learner(bank, b): []}, []
        one, other = machines
        for _ in range(80):
            sender, receiver = random.sample([one, other], 2)
            wander(sender, random, machines[sender])
            if random.random() < 0.08:
                send(sender, receiver)
        written = {event.id for log in (a, b) for event in events_in(log)}
        send(one, other)
        send(other, one)
        other.clock.now = one.clock.now
        assert {event.id for event in events_in(a)} == written
        assert on(one, "export", "-") == on(other, "export", "-")
        assert (derived(one), one.keys()) == (derived(other), other.keys())


@pytest.mark.parametrize("name", MIGRATIONS)
def test_a_file_of_each_released_format_opens_and_imports_whole(name, home):
    stored = released(name, home / "progress.db")
    assert events() == stored
    assert len(list(home.glob("backups/*-migration.db"))) == (name != max(MIGRATIONS))
    with open_log() as log:
        as_opened = (log.states("released"), log.marks("released"), log.day_totals("released"))
        assert run("progress", "check").exit_code == 0
        assert as_opened[0]
        assert as_opened == (log.states("released"), log.marks("released"), log.day_totals("released"))
    shutil.rmtree(home)
    released(name, Path("there #1?/progress.db"))
    before = contents("there #1?")
    run("progress", "import", "there #1?/progress.db")
    assert (events(), contents("there #1?")) == (stored, before)


def test_the_latest_answers_of_a_copied_file_are_in_its_write_ahead_log(tmp_path):
    (tmp_path / "there").mkdir()
    with ProgressLog(tmp_path / "there/progress.db") as log:
        Learner(bank_of(cards(1)), log).answer("q0")
        shutil.copytree(log.path.parent, "copy", ignore=shutil.ignore_patterns("backups", "*-shm"))
    before = contents("copy")
    assert "1 new event," in run("progress", "import", "copy/progress.db").stdout
    assert contents("copy") == before


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("INSERT INTO _sqlite_migrations (name) VALUES ('999_later')", "newer quizbank"),
        ("DROP TABLE events", "not quizbank's"),
        ("UPDATE events SET day = x'00' WHERE rowid = 3", "row 3 of its events: `day`"),
        ("UPDATE events SET item = cast(x'ff' AS TEXT)", "damaged"),
    ],
)
def test_a_database_that_cannot_be_trusted_is_refused(change, words):
    released("001", path := Path("other.db"))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(change)
    result = run("progress", "import", path)
    assert result.exit_code == 1
    assert words in result.stderr
    assert events() == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_an_export_reads_the_same_however_it_was_saved(encoding):
    respelt = ANSWER | {"id": "two", "chance": 0, "at": "2020-01-01T14:00:00+02:00"}
    text = f"\n{lines(ANSWER)}\n\ufeff{lines(dict(sorted(respelt.items())))}".rstrip().replace("\n", "\r\n")
    run("progress", "import", "-", typed=text.encode(encoding))
    assert events() == [ANSWER, ANSWER | {"id": "two"}]
    assert run("progress", "export", "-").stdout.count('"chance": 0.0') == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (lines(ANSWER)[:50], "not JSON"),
        ("[]", "one JSON object"),
        pytest.param("[" * 100_000, "too deeply nested", id="deep"),
        (lines(ANSWER).encode("cp1253"), "neither UTF-8 nor UTF-16"),
        (lines(HEAD | {"event": "bury"}), '"bury" is an unknown kind'),
        (lines(HEAD | {"event": "undo"}), "`target` is missing"),
        (lines(HEAD | {"event": "unplan"}), "`item`"),
        (lines(ANSWER | {"mood": 1}), '"mood" is an unknown field'),
        (lines(ANSWER | {"rating": 5}), "`rating` is 5, but must be a whole number from 1 to 4"),
        (lines(ANSWER | {"rating": True}), "`rating` is true"),
        (lines(ANSWER | {"rating": 1}), "`correct` must be false"),
        (lines(ANSWER | {"chance": float("nan")}), "`chance` is NaN"),
        (lines(ANSWER | {"duration_ms": 2**63}), "`duration_ms`"),
        (lines(ANSWER | {"due": "9999-12-31"}), "`due`"),
        (lines(ANSWER | {"at": "2020-01-01T12:00:00"}), "with its zone"),
        (lines(ANSWER | {"bank": "\x1b[2J"}), '`bank` is "\\u001b[2J"'),
        (json.dumps(ANSWER | {"id": "\ud800"}), "`id`"),
        (json.dumps(HEAD | {"event": "flag", "note": "\ud800"}), "must be Unicode text"),
    ],
)
def test_a_bad_record_is_refused_with_its_place_and_changes_nothing(line, cause, home):
    Path("good.jsonl").write_text(lines(ANSWER), encoding="utf-8")
    Path("bad.jsonl").write_bytes(lines(ANSWER).encode() + (line.encode() if isinstance(line, str) else line))
    result = run("progress", "import", "good.jsonl", "bad.jsonl")
    assert result.stderr.startswith("Error: bad.jsonl:2: ")
    assert result.exit_code == 1
    assert cause in result.stderr
    assert not home.exists()


def test_every_field_of_every_kind_of_event_has_a_rule():
    declared = {kind.name: [field.name for field in fields(kind)] for kind in get_args(Detail)}
    assert {name: list(rules) for name, rules in DETAILS.items()} == declared


_DAYS = ["1969-01-01", "2020-01-01", "2020-01-02", "2999-12-31"]
_TEXTS = ["", "\x1b]0;x\x07\ud800[/]", "a\n" * 500]
EXTREMES = {
    **dict.fromkeys(["day", "start", "exam"], _DAYS),
    **dict.fromkeys(["per_day", "final_per_day"], (1, 10**6)),
    "at": ["1969-01-01T00:00:00Z", "2020-01-01T00:00:00Z", "2999-12-31T23:59:59Z"],
    "target": [str(number) for number in range(60)],
    "targets": [[], ["0", "1", "unknown"]],
    "lang": _TEXTS,
    "key": ["", ";:", "en:options = .=", "en:pairs", "en:accepted 0"],
    "self_judged": [False, True],
    "form": [0, 1, 1000],
    "note": [text.replace("\ud800", "\0") for text in _TEXTS],
    "rating": [1, 2, 3, 4],
    "mode": ["study", "cram", "exam", "anki"],
    "seed": [0, 2**64],
    "response": [None, [], _TEXTS, *_TEXTS],
    "chance": [0, 5e-324, 1],
    "predicted": [None, 0, 5e-324, 1],
    "duration_ms": [0, 10**13],
    "due": [None, *_DAYS],
    "recall": [0.7, 0.97],
    "new_per_day": [0, 10**6],
    "parts": [[], _TEXTS, ["../.."]],
}


def extreme_records(random):
    for number in range(60):
        kind = random.choice([*DETAILS, *["answer"] * 20])
        record = {name: random.choice(values) for name, values in EXTREMES.items()}
        record["correct"] = record["rating"] > 1
        is_setting = kind in ("target_recall", "allowance", "plan", "unplan", "leave_out", "bring_back")
        head = {"id": str(number), "event": kind, "bank": "b", "item": f"q{number % 3}" * (not is_setting)}
        yield head | {name: record[name] for name in ("at", "day", *DETAILS[kind])}


@pytest.mark.parametrize("seed", range(2))
def test_no_accepted_record_can_break_a_later_command(seed):
    bank_of(cards(4))
    typed = "\n".join(map(json.dumps, extreme_records(Random(seed))))
    assert "60 new events" in run("progress", "import", "-", typed=typed).stdout
    pages = [step for key in ("f4", "f6", "f8", "f3 down enter") for step in (key, "escape")]
    assert all(drive(Path("bank/one.yaml"), *pages))
    for command in (
        "stats",
        "flags",
        "plan",
        "study",
        "export anki --progress -o d.apkg",
        "progress reset -y",
    ):
        result = run(*command.split(), "bank/one.yaml", typed="\n3\n" * 4)
        assert result.exit_code == 0 or "covers no questions" in result.stderr, result.output
        assert "\x1b" not in result.output
    assert run("progress", "check").exit_code == 0
