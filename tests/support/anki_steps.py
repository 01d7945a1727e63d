"""What a teacher and a student do, for the tests of the Anki export."""

import os
import shutil
from pathlib import Path

from anki.collection import ExportAnkiPackageOptions

from support.common import import_into, run, write


def export(path, *arguments):
    result = run("export", "anki", path, "-o", "deck.apkg", *arguments)
    assert result.exit_code == 0, result.stderr
    return "deck.apkg"


def card_of(anki, item):
    (card,) = anki.find_cards(f'"Item:{item}"')
    return anki.get_card(card)


def review(anki, item, ease=3):
    card = card_of(anki, item)
    card.start_timer()
    anki.sched.answerCard(card, ease)


def changes(anki, path, *arguments):
    counts = import_into(anki, export(path, *arguments))
    assert not counts["conflicting"]
    return counts["new"], counts["updated"]


def locked(text):
    assert run("lock", write("sky.yaml", text)).exit_code == 0
    return "sky.yaml"


def to_another_machine():
    shutil.rmtree(os.environ["QUIZBANK_HOME"], ignore_errors=True)
    Path("deck.apkg").unlink(missing_ok=True)


def from_anki(anki, name="new.apkg", with_scheduling=True):
    path, legacy = str(Path(name).absolute()), name.startswith("old")
    if name.endswith(".apkg"):
        options = ExportAnkiPackageOptions(with_scheduling=with_scheduling, legacy=legacy)
        anki.export_anki_package(out_path=path, options=options, limit=None)
    else:
        anki.export_collection_package(path, include_media=False, legacy=legacy)
        anki.reopen()
    return name
