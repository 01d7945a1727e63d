"""Whatever goes wrong gives one message, and loses nothing."""

import ctypes
import os
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from support.common import EVERY_TYPE, events, one_question, run, write

from quizbank.progress.log import ProgressLog

COMMANDS = [("study",), ("stats",), ("export", "anki", "-o", "deck.apkg")]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")


def obey_permissions():
    """Root ignores file modes, unless it gives up the two capabilities that let it."""
    if os.geteuid() == 0:
        drop_from_bounding_set, dac_override, dac_read_search = 24, 1, 2
        for capability in (dac_override, dac_read_search):
            ctypes.CDLL(None).prctl(drop_from_bounding_set, capability, 0, 0, 0)


def start(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "quizbank", *map(str, arguments)]
    return subprocess.Popen(command, **pipes, encoding="utf-8", preexec_fn=obey_permissions)


def only_error(stderr):
    (line,) = [line for line in stderr.splitlines() if not line.startswith("Bank: ")]
    assert line.startswith("Error: ")
    return line


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("content", "code", "words"),
    [
        (None, 2, "No such file"),
        ("", 1, "f.yaml:1:1: The file is empty"),
        ("bank: b\nquestions: []", 1, "no questions"),
        ("bank: b\nquestions: 'x", 1, "f.yaml:2:12"),
    ],
)
def test_a_bad_path(command, content, code, words):
    if content is not None:
        write("f.yaml", content)
    result = run(*command, "f.yaml")
    assert result.exit_code == code
    assert words in only_error(result.stderr)


@posix_only
@pytest.mark.parametrize("command", [("lint",), *COMMANDS])
def test_an_unreadable_file(command):
    write("f.yaml", "bank: b").chmod(0)
    with start(*command, "f.yaml") as process:
        assert "f.yaml: Permission denied" in only_error(process.communicate()[1])
    assert process.returncode == 2


@posix_only
@pytest.mark.parametrize("command", [COMMANDS[0], COMMANDS[2]])
@pytest.mark.parametrize("locked", [".", "*.db"])
def test_a_read_only_data_folder(command, locked, home):
    run("study", EVERY_TYPE, typed="1\n")
    run("export", "anki", EVERY_TYPE, "-o", "deck.apkg")
    before, paths = events(), [home] if locked == "." else list(home.glob(locked))
    for path in paths:
        path.chmod(0o500)
    with start(*command, EVERY_TYPE, "--lang", "fr") as process:
        output, errors = process.communicate("1\n")
    for path in [home, *home.iterdir()]:
        path.chmod(0o700)
    assert (process.returncode, output) == (2, "")
    assert "QUIZBANK_HOME" in only_error(errors)
    assert events() == before


@pytest.mark.parametrize(("fault", "words"), [("damaged", "damaged"), ("newer", "newer quizbank")])
def test_a_progress_file_that_cannot_be_used_is_left_untouched(fault, words, home):
    run("study", EVERY_TYPE, typed="1\n")
    path = home / "progress.db"
    if fault == "damaged":
        path.write_bytes(b"x" * 100 + path.read_bytes()[100:])
    else:
        db = sqlite3.connect(path, isolation_level=None)
        db.execute("INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('quizbank', '999_later')")
        db.close()
    before = path.read_bytes()
    assert words in only_error(run("study", EVERY_TYPE, typed="1\n").stderr)
    assert path.read_bytes() == before


def test_an_answer_that_cannot_be_stored_gets_no_verdict(monkeypatch):
    append = ProgressLog.append

    def append_then_fail(*arguments):
        append(*arguments)
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(ProgressLog, "append", append_then_fail)
    result = run("study", EVERY_TYPE, typed="1\n")
    assert "disk is full" in only_error(result.stderr)
    assert not {"✓", "✗"} & set(result.stdout)
    assert events() == []


@posix_only
@posix_only
def test_first_runs_side_by_side_lose_nothing():
    path = one_question("type: text\nprompt: p\nanswers: [a]")
    processes = [start("study", path) for _ in range(4)]
    for process in processes:
        process.stdin.write("wrong\n" * 20)
        process.stdin.flush()
    assert [process.communicate()[0].count("✗") for process in processes] == [20] * 4
    assert len(events()) == 80


def test_an_export_never_replaces_questions_or_progress(home):
    path = one_question("type: text\nprompt: p\nanswers: [a]")
    run("study", path, typed="a\n")
    assert run("export", "anki", path, "-o", path).exit_code == 2
    assert run("progress", "export", home / "progress.db").exit_code == 2
    assert "No such file" in only_error(run("export", "anki", path, "-o", "gone/deck.apkg").stderr)
    assert (run("lint", path).exit_code, len(events())) == (0, 1)


def test_a_failed_export_keeps_the_old_file(monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    Path("deck.apkg").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    result = run("export", "anki", EVERY_TYPE, "-o", "deck.apkg", "--overwrite")
    assert "No space" in only_error(result.stderr)
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"deck.apkg": b"old"}
