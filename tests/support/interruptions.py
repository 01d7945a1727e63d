"""Commands that write, each with what must hold after it is killed. They run in an empty working folder."""

import json
import os
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

from click.testing import CliRunner

from quizbank.cli.main import main
from support.killing import drafts_in, run_until_step, typed_bank

DATABASE = Path("home/progress.db")


def quizbank(*arguments, typed=None, codes=(0,)):
    result = CliRunner().invoke(main, arguments, typed, catch_exceptions=False)
    assert result.exit_code in codes, result.output
    return result.stdout


def exported():
    return quizbank("progress", "export", "-")


def study(answers):
    quizbank("study", typed_bank("typed.yaml", 8), typed="wrong\n" * answers)


# Each prepares, yields its command, and then checks what a kill left.
def migration():
    DATABASE.parent.mkdir()
    with closing(sqlite3.connect(DATABASE)) as db:
        db.executescript((Path(__file__).parents[1] / "data/progress-001.sql").read_text())
        names = [name for (name,) in db.execute("SELECT id FROM events ORDER BY at, id")]
    yield "progress", "export", "-"
    assert [json.loads(line)["id"] for line in exported().splitlines()] == names
    assert list(Path("home/backups").glob("*-migration.db"))


def progress_import():
    study(10)
    Path("other.jsonl").write_text(theirs := exported())
    shutil.rmtree("home")
    study(2)
    ours = exported()
    yield "progress", "import", "other.jsonl"
    assert exported() in (ours, theirs + ours)


def restore():
    study(2)
    shutil.copytree("home/backups", "earlier")
    study(3)
    shutil.rmtree("home/backups")
    Path("earlier").rename("home/backups")
    before = exported()
    DATABASE.write_bytes(bytes(4096) + DATABASE.read_bytes()[4096:])
    yield "progress", "restore", "latest"
    assert quizbank("progress", "export", "-", codes=(0, 2)) in ("", before)
    quizbank("progress", "restore", "latest")
    assert exported() == before


def progress_export():
    study(3)
    Path("out.jsonl").write_text(old := exported())
    study(1)
    yield "progress", "export", "out.jsonl"
    assert Path("out.jsonl").read_text() in (old, exported())


def anki_export():
    Path("deck.apkg").write_bytes(b"old")
    yield "export", "anki", typed_bank("typed.yaml", 3), "-o", "deck.apkg", "--overwrite"
    if Path("deck.apkg").read_bytes() != b"old":
        with zipfile.ZipFile("deck.apkg") as package:
            assert package.testzip() is None


def bank_import():
    Path("words.csv").write_text("question,answer\nsun,sol\nmoon,måne\n", encoding="utf-8")
    yield "import", "words.csv", "-o", "bank", "--force"
    assert (
        not Path("bank").exists() or quizbank("study", "bank", "--cram", typed=":show\n" * 2).count("✗") == 2
    )


def lint_fix():
    text = "bank: b\nquestions:\n- id: q\n  type: card\n  prompt: What is #1?\n  answer: a\n"
    Path("b.yaml").write_text(text)
    yield "lint", "--fix", "--no-cache", "b.yaml"
    left = Path("b.yaml").read_text()
    quizbank("lint", "--fix", "b.yaml")
    assert text != Path("b.yaml").read_text()
    assert left in (text, Path("b.yaml").read_text())


SCENES = [migration, progress_import, restore, progress_export, anki_export, bank_import, lint_fix]


def interrupt(scene, step, folder):
    """Kills it at `step`, and checks that a second run ends the work and leaves no draft."""
    folder.mkdir()
    os.chdir(folder)
    os.environ["QUIZBANK_HOME"] = str(folder / "home")
    stages = scene()
    steps = run_until_step(step, *(command := next(stages)))
    next(stages, None)
    quizbank(*command)
    quizbank("progress", "check")
    assert drafts_in(folder) == []
    return steps
