import hashlib
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
from support.anki_steps import card_of, changes, export, locked, review, to_another_machine
from support.common import EVERY_TYPE, ROOT, import_into, item_count, one_question, run, write

from quizbank.exchange.anki.export.modified_times import RENDERING

pytestmark = pytest.mark.usefixtures("example_media")
ORIGINAL = EVERY_TYPE.read_text(encoding="utf-8")
EDITED = ORIGINAL.replace("88 days", "about 88 days")
LOCK_1 = """
# bank test
# quizbank lock 1: id language changed shown wording source key first-id gaps
q en 1767225600 6021549d3c38 e3b0c44298fc.e3b0.e3b0c442 e3b0c44298fc.e3b0.e3b0c442 3cbc87c7681f q
"""


@pytest.fixture
def later(monkeypatch):
    """Moves the clock of the commands on by a minute, from an hour ago."""
    moments = iter(range(int(time.time()) - 3600, int(time.time()), 60))

    def step():
        moment = next(moments)
        monkeypatch.setattr(time, "time", lambda: moment)

    step()
    return step


def test_the_same_sources_give_the_same_bytes(later):
    cold = Path(export(write("sky.yaml", ORIGINAL))).read_bytes()
    later()
    assert Path(export("sky.yaml")).read_bytes() == cold
    here = Path(export(locked(ORIGINAL))).read_bytes()
    later()
    to_another_machine()
    shutil.copytree("media", "clone/media")
    for name in ("sky.yaml", "sky.lock"):
        shutil.copyfile(name, Path("clone", name))
    assert Path(export("clone/sky.yaml")).read_bytes() == here


def test_an_edit_a_revert_and_a_rename_touch_only_their_note(anki):
    changes(anki, write("sky.yaml", ORIGINAL))
    review(anki, "shortest-year")
    anki.tags.bulk_add([card_of(anki, "moons").nid], "mine")
    renamed = ORIGINAL.replace("id: shortest-year", "id: quick\n    was: [shortest-year]")
    for text, updated in ((EDITED, 1), (ORIGINAL, 1), (renamed, 0)):
        assert changes(anki, write("sky.yaml", text)) == (0, updated)
        assert ("about 88" in card_of(anki, "shortest-year").answer()) is (text is EDITED)
    assert card_of(anki, "shortest-year").reps == 1
    assert card_of(anki, "moons").note().tags == ["mine"]


def test_with_a_lock_each_export_may_come_from_a_fresh_clone(anki, later):
    for text, expected in (
        (ORIGINAL, (item_count(), 0)),
        (ORIGINAL, (0, 0)),
        (EDITED, (0, 1)),
        (ORIGINAL, (0, 1)),
    ):
        later()
        to_another_machine()
        assert changes(anki, locked(text)) == expected


def test_a_revert_that_restores_the_old_lock_still_updates(anki, later):
    changes(anki, locked(ORIGINAL))
    old_lock = Path("sky.lock").read_bytes()
    later()
    changes(anki, locked(EDITED))
    Path("sky.lock").write_bytes(old_lock)
    assert changes(anki, write("sky.yaml", ORIGINAL)) == (0, 1)
    assert changes(anki, "sky.yaml") == (0, 0)


def test_force_updates_all_and_only_once(anki):
    changes(anki, locked(ORIGINAL))
    assert changes(anki, "sky.yaml", "--force") == (0, item_count())
    assert changes(anki, "sky.yaml") == (0, 0)


def test_a_concept_or_an_image_in_another_file_updates_its_notes(anki):
    write("b/bank.yaml", "bank: b\nchapters: [{folder: one}]")
    write("b/one/k.yaml", "concepts: {k: Old}\nquestions: []")
    write("b/one/p.svg", "<svg id='old'/>")
    questions = """
        questions:
          - {id: a, type: card, concept: k, prompt: p, answer: a}
          - {id: b, type: card, prompt: '![p](p.svg)', answer: a}
    """
    write("b/one/t.yaml", questions)
    changes(anki, "b")
    write("b/one/k.yaml", "concepts: {k: Newer}\nquestions: []")
    assert changes(anki, "b") == (0, 1)
    write("b/one/p.svg", "<svg id='newer'/>")
    assert changes(anki, "b") == (0, 1)
    assert not anki.media.check().missing


def test_history_stays_with_its_gap_and_through_a_change_of_type(anki):
    def reviews():
        return {card.note()["Item"]: card.reps for card in map(anki.get_card, anki.find_cards(""))}

    changes(anki, one_question("type: cloze\nprompt: '{{c1::one}} {{c2::two}}'"))
    review(anki, "q#c2")
    changes(anki, one_question("type: cloze\nprompt: '{{c3::new}} one {{c2::two}}'"))
    assert reviews() == {"q#c1": 0, "q#c2": 1, "q#c3": 0}
    assert '<div class="right">two</div>' in card_of(anki, "q#c2").answer()
    assert changes(anki, one_question("type: card\nprompt: p\nanswer: two")) == (1, 2)  # Gaps are withdrawn.
    review(anki, "q")
    assert changes(anki, one_question("type: text\nprompt: p\nanswers: [two]")) == (0, 1)
    assert reviews() == {"q#c1": 0, "q#c2": 1, "q#c3": 0, "q": 1}


def test_renumbered_gaps_are_refused():
    run("lock", one_question("type: cloze\nprompt: '{{c1::one}} {{c2::two}}'"))
    result = run("export", "anki", one_question("type: cloze\nprompt: 'one {{c1::two}}'"), "-o", "deck.apkg")
    assert result.exit_code == 1
    assert not (Path("deck.apkg").exists())
    assert "was c2 and is now c1" in result.stderr


def test_a_deck_from_version_0_1_updates_in_place(anki, home):
    """That version made the package and the record from this one question."""
    import_into(anki, ROOT / "tests/data/deck-0.1.apkg")
    review(anki, "q")
    home.mkdir(exist_ok=True)
    shutil.copyfile(ROOT / "tests/data/anki-exports-0.1.db", home / "anki-exports.db")
    assert changes(anki, one_question("type: truefalse\nprompt: p\nanswer: true")) == (0, 1)
    assert card_of(anki, "q").reps == 1
    assert "<script>" in card_of(anki, "q").question()
    assert [model.name for model in anki.models.all_names_and_ids() if "quiz" in model.name] == ["quizbank"]


def test_a_deck_from_version_0_1_is_updated_from_another_machine(anki):
    """Its notes bear the time of their export, which is later than this lock 1."""
    import_into(anki, ROOT / "tests/data/deck-0.1.apkg")
    path = one_question("type: truefalse\nprompt: p\nanswer: true")
    write("test.lock", LOCK_1)
    assert changes(anki, path) == (0, 1)
    anki.remove_notes(anki.find_notes(""))
    import_into(anki, ROOT / "tests/data/deck-0.1.apkg")
    run("lock", path)
    to_another_machine()
    assert changes(anki, path) == (0, 1)


def test_kept_cards_are_those_that_a_cold_export_gives(home):
    export(locked(ORIGINAL), "--lang", "all")
    # A new first question moves the others, and a new key makes a translation unfit to show.
    moved = EDITED.replace("questions:\n", "questions:\n  - {id: n, type: card, prompt: p, answer: a}\n")
    changed = moved.replace("The Moon makes", "The Sun makes").replace("answer: false", "answer: true")
    warm = Path(export(write("sky.yaml", changed), "--lang", "all")).read_bytes()
    (home / "parsed.db").unlink()
    assert Path(export("sky.yaml", "--lang", "all")).read_bytes() == warm


def test_new_fields_have_a_new_rendering_number():
    """If this fails and the two files are unchanged, raise RENDERING, or Anki keeps the old fields."""
    digests = []
    for path in (EVERY_TYPE, ROOT / "tests/data/cards.yaml"):
        with (
            ZipFile(export(path, "--lang", "all", "--overwrite")) as package,
            closing(sqlite3.connect(":memory:")) as db,
        ):
            db.deserialize(package.read("collection.anki21"))
            notes = db.execute("SELECT guid, flds, tags FROM notes ORDER BY guid").fetchall()
        digests.append(hashlib.sha256(repr(notes).encode()).hexdigest()[:12])
    assert (RENDERING, *digests) == (2, "06667a95f227", "31bb22cf08e0")
