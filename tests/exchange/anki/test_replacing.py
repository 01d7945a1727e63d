"""What `export anki -o FILE` does to a file that is there already."""

import shutil
from pathlib import Path

import pytest
from support.anki_steps import export, from_anki, review
from support.common import EVERY_TYPE, ROOT, import_into, one_question, run, write


def is_refused(path, name, *arguments):
    before = Path(name).read_bytes()
    result = run("export", "anki", path, "-o", name, *arguments)
    assert (result.exit_code, Path(name).read_bytes()) == (2, before)
    assert run("export", "anki", path, "-o", name, "--overwrite").exit_code == 0
    assert Path(name).read_bytes() != before
    return result.stderr


@pytest.mark.parametrize("name", ["new.apkg", "old.apkg"])
def test_ankis_own_export_is_kept(anki, name):
    import_into(anki, export(EVERY_TYPE))
    review(anki, "moons")
    assert "may hold reviews" in is_refused(EVERY_TYPE, from_anki(anki, name), "--force")


@pytest.mark.parametrize("name", ["words.csv", "damaged.apkg"])
def test_any_other_file_is_kept(name):
    assert "--overwrite" in is_refused(EVERY_TYPE, write(name, "hund,dog"))


def test_another_banks_package_is_kept():
    deck = export(one_question("type: card\nprompt: p\nanswer: a"))
    assert "another bank, `test`" in is_refused(EVERY_TYPE, deck)


def test_a_package_of_version_0_1_is_replaced():
    shutil.copyfile(ROOT / "tests/data/deck-0.1.apkg", "deck.apkg")
    deck = export(one_question("type: truefalse\nprompt: p\nanswer: true"))
    assert Path(deck).read_bytes() != (ROOT / "tests/data/deck-0.1.apkg").read_bytes()


def test_progress_is_replaced_only_where_the_log_has_it(home):
    body = "type: text\nprompt: p\nanswers: [a]"
    run("study", path := one_question(body), typed="a\n")
    with_progress = Path(export(path, "--progress")).read_bytes()
    assert Path(export(path)).read_bytes() != with_progress
    export(path, "--progress")
    shutil.rmtree(home)
    assert "reviews that your progress here does not have" in is_refused(path, "deck.apkg", "--progress")
