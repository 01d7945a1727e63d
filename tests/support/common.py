"""Running quizbank, and writing small banks for it."""

import json
import textwrap
from datetime import datetime, timedelta, timezone
from pathlib import Path

from click.testing import CliRunner

from quizbank.bank.load import load_bank
from quizbank.cli.main import main
from quizbank.progress.log import ProgressLog
from quizbank.system.folders import LOG_FILE, Folders
from quizbank.system.reporting import Reporter

ROOT = Path(__file__).parents[2]
EVERY_TYPE = ROOT / "docs" / "every-type.yaml"
COURSE = ROOT / "questions"


class Clock:
    def __init__(self):
        self.now = datetime(2030, 3, 1, 12, tzinfo=timezone(timedelta(hours=2)))

    def __call__(self):
        return self.now

    def advance(self, **amount):
        self.now += timedelta(**amount)


def open_log(notify=lambda _: None):
    """The one that the commands use."""
    return ProgressLog(Folders.at().data_file(LOG_FILE), Reporter(notify))


def run(*arguments, typed=None):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], typed, catch_exceptions=False)


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def one_question(body, languages="[en]"):
    """A one-file bank whose question `q` has `body` from line 5 on, indented by four."""
    head = f"bank: test\nlanguages: {languages}\nquestions:\n  - id: q\n"
    return write("test.yaml", head + textwrap.indent(textwrap.dedent(body).strip("\n"), "    ") + "\n")


def drawn(body, language="en", seed=1):
    bank = load_bank(one_question(body, f"[{language}]"))
    assert bank.diagnostics == []
    return [bank.draw(ref, language, seed) for ref in bank.item_refs()]


def findings(*paths):
    result = run("lint", "--format", "json", *paths)
    return json.loads(result.stdout)


def events():
    return [json.loads(line) for line in run("progress", "export", "-").stdout.splitlines()]


def import_into(collection, package):
    from anki.collection import ImportAnkiPackageRequest

    options = collection._backend.get_import_anki_package_presets()
    request = ImportAnkiPackageRequest(package_path=str(Path(package).resolve()), options=options)
    result = collection.import_anki_package(request).log
    return {name: len(getattr(result, name)) for name in ("new", "updated", "duplicate", "conflicting")}


def item_count(path=EVERY_TYPE):
    return len(load_bank(path).item_refs())
