import gc
import os
import shutil
import sqlite3
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

import pytest
from support.common import EVERY_TYPE, findings, one_question, run, write

from quizbank.bank.cache import bank_file
from quizbank.bank.load import load_bank
from quizbank.bank.parse import parse_file


def prompts(path):
    bank = load_bank(path)
    return [bank.draw(ref, "en", 0).prompt for ref in bank.item_refs()]


@pytest.fixture
def no_time_is_recent(monkeypatch):
    monkeypatch.setattr(bank_file, "_RECENT_NS", -1)


def test_a_warm_load_parses_nothing(monkeypatch, no_time_is_recent):
    cold = prompts(EVERY_TYPE)
    monkeypatch.delattr(parse_file, "read")
    assert prompts(EVERY_TYPE) == cold


def test_an_edit_that_keeps_size_and_time_is_seen():
    path = one_question("type: card\nprompt: old\nanswer: a")
    stat = path.stat()
    assert prompts(path) == ["old"]
    one_question("type: card\nprompt: new\nanswer: a")
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    assert prompts(path) == ["new"]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda: None, ["One ![i](i.png)", "Two"]),
        (
            lambda: write("b/c/2.yaml", "questions: [{id: b, type: card, prompt: Three, answer: a}]"),
            ["One ![i](i.png)", "Three"],
        ),
        (lambda: Path("b/c/1.yaml").rename("b/c/3.yaml"), ["Two", "One ![i](i.png)"]),
        (lambda: Path("b/c/i.png").unlink(), ["Two"]),
        (lambda: shutil.copy("b/c/2.yaml", "b/c/3.yaml"), ["One ![i](i.png)"]),
        (lambda: (Path("b/c").rename("outside"), Path("b/c").symlink_to("../outside")), []),
    ],
)
def test_a_bank_cached_whole_sees_every_change(change, expected, no_time_is_recent):
    write("b/bank.yaml", "bank: b\nchapters: [{folder: c}]")
    write("b/c/1.yaml", "questions: [{id: a, type: card, prompt: 'One ![i](i.png)', answer: a}]")
    write("b/c/2.yaml", "questions: [{id: b, type: card, prompt: Two, answer: a}]")
    write("b/c/i.png", "")
    prompts(Path("b"))
    change()
    assert prompts(Path("b")) == expected


def test_cached_diagnostics_are_the_same():
    path = one_question("type: card\npromt: {en: p}\nanswer: a\nconcept: c", "[en, nb]")
    cold = findings(path)
    assert len(cold) == 3
    assert findings(path) == findings(path, "--no-cache") == cold


@pytest.mark.parametrize("damage", ["garbage", "altered", "half-gone", "folder"])
def test_damage_changes_no_result(damage, home):
    expected, cache = prompts(EVERY_TYPE), home / "parsed.db"
    if damage == "garbage":
        cache.write_bytes(b"x" * 5000)
    elif damage == "folder":
        cache.unlink()
        cache.mkdir()
    else:
        with sqlite3.connect(cache) as db:
            db.execute(
                "UPDATE slots SET value = CAST(replace(value, 'planet', 'planer') AS BLOB)"
                if damage == "altered"
                else "DELETE FROM slots WHERE CAST(name AS TEXT) LIKE 'questions%'"
            )
    assert prompts(EVERY_TYPE) == expected


def topic(prompt):
    write("b/bank.yaml", "bank: b\nchapters: [{folder: c}]")
    return write("b/c/1.yaml", f"questions: [{{id: a, type: card, prompt: {prompt}, answer: a}}]")


@contextmanager
def locked(cache):
    with closing(sqlite3.connect(cache)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


@pytest.mark.parametrize("filled_by", ["nothing", "lint", "stats"])
@pytest.mark.parametrize("change", ["edited", "broken", "deleted"])
@pytest.mark.parametrize("cache_is", ["there", "deleted", "busy", "busy at first", "disabled"])
def test_an_open_bank_keeps_its_version(filled_by, change, cache_is, home, no_time_is_recent):
    path, cache = topic("Old"), home / "parsed.db"
    home.mkdir()
    if filled_by != "nothing":
        run(filled_by, "b")
    with locked(cache) if cache_is == "busy at first" else nullcontext():
        bank = load_bank(Path("b"), use_cache=cache_is != "disabled")
    if change == "deleted":
        path.unlink()
    else:
        topic("New" if change == "edited" else "[")
    if cache_is == "deleted":
        cache.unlink()
    run("stats", "b"), run("stats", "b")
    with locked(cache) if cache_is == "busy" else nullcontext():
        [ref] = bank.item_refs()
        assert ref.question.file.derived("prompt", lambda found: found[0]["prompt"].encode()) == b"Old"
        assert bank.draw(ref, "en", 0).prompt == "Old"
        assert ref.question.fingerprint["key"]


def test_old_versions_go_once_no_bank_is_open(home):
    def versions():
        with closing(sqlite3.connect(home / "parsed.db")) as db:
            sql = "SELECT count(*) FROM slots WHERE CAST(name AS TEXT) LIKE 'questions %1.yaml%'"
            return db.execute(sql).fetchone()[0]

    topic("First")
    bank = load_bank(Path("b"))
    for prompt in ("Second", "Third", "Second"):
        topic(prompt)
        prompts(Path("b"))
    assert versions() == 3
    del bank
    gc.collect()
    assert prompts(Path("b")) == ["Second"]
    assert versions() == 1
