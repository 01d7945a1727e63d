"""Corrections and withdrawals reach a student, whatever they have done to their notes since."""

import time
from itertools import count
from pathlib import Path

import pytest
from support.anki_steps import card_of, changes, export, locked, review, to_another_machine
from support.common import import_into, run, write

CAPITAL = "  - {id: capital, type: text, prompt: 'Capital of Australia?', answers: [Sydney], tags: [land]}\n"
WRONG = f"""bank: sky
questions:
{CAPITAL}  - {{id: gaps, type: cloze, prompt: '{{{{c1::Io}}}} circles {{{{c2::Saturn}}}}'}}
  - {{id: other, type: card, prompt: Nearest star?, answer: The Sun, tags: [sky]}}
"""
RIGHT = WRONG.replace("Sydney", "Canberra")
WITHOUT = WRONG.replace(CAPITAL, "")
# What 0.2.0 wrote for WRONG.
LOCK_1 = """
# bank sky
# quizbank lock 1: id language changed shown wording source key first-id gaps
capital en 1767225600 4a40dbf3513d e3b0c44298fc.e3b0.e3b0c442 e3b0c44298fc.e3b0.e3b0c442 6d5809aba9e2 capital
gaps en 1767225600 64f81cde074a e3b0c44298fc.e3b0.e3b0c442 e3b0c44298fc.e3b0.e3b0c442 ec2781a69920 gaps \
{"c1": "Io", "c2": "Saturn"}
other en 1767225600 a9ff07e824a9 e3b0c44298fc.e3b0.e3b0c442 e3b0c44298fc.e3b0.e3b0c442 77a82d1c3f3c other
"""


@pytest.fixture(autouse=True)
def earlier(monkeypatch):
    """Each command runs a little later than the last, and all of them before what is done in Anki."""
    moments = count(int(time.time()) - 100_000, 5)
    monkeypatch.setattr(time, "time", lambda: next(moments))


@pytest.fixture(params=["lock, any machine", "no lock, one machine"])
def publish(request, anki):
    def step(text, *arguments):
        write("sky.yaml", text)
        if request.param.startswith("lock"):
            assert run("lock", "--accept-all").exit_code == 0
            to_another_machine()
        Path("deck.apkg").unlink(missing_ok=True)
        return changes(anki, "sky.yaml", *arguments)

    step(WRONG)
    return step


def touch(anki):
    anki.tags.bulk_add(anki.find_notes(""), "leech")


def shown(anki, item="capital"):
    return card_of(anki, item).answer().partition("<script>")[0]


def withdrawn(anki):
    cards = map(anki.get_card, anki.find_cards("tag:quizbank-withdrawn"))
    return sorted(card.note()["Item"] for card in cards)


def test_a_correction_arrives_after_anki_has_tagged_the_note(anki, publish):
    touch(anki)
    assert publish(RIGHT) == (0, 1)
    assert "Canberra" in shown(anki)
    assert "leech" in card_of(anki, "other").note().tags
    assert anki.fix_integrity()[1]


def test_every_later_version_of_a_corrected_note_arrives(anki, publish):
    publish(RIGHT)
    assert publish(RIGHT.replace("Capital", "The capital")) == (0, 1)
    assert publish(RIGHT, "--force")[0] == 0
    assert "The capital" not in shown(anki)
    assert publish(RIGHT.replace("Capital", "Chief town")) == (0, 1)
    assert publish(WRONG) == (0, 1)
    assert publish(WRONG) == (0, 0)


def test_a_typo_or_a_synonym_leaves_the_students_tags_alone(anki, publish):
    touch(anki)
    assert publish(WRONG.replace("Capital", "The capital").replace("[Sydney]", "[Sydney, Syd]")) == (0, 0)


def test_only_the_corrected_gap_is_dated_ahead(anki, publish):
    touch(anki)
    assert publish(WRONG.replace("Saturn", "Jupiter")) == (0, 1)
    assert "Jupiter" in shown(anki, "gaps#c2")


def test_a_correction_of_the_source_reaches_a_translation(anki):
    text = "bank: sky\nlanguages: [en, nb]\nquestions:\n"
    text += "  - {id: q, type: card, prompt: {en: Colour?, nb: Farge?}, answer: {en: Red, nb: Rød}}"
    changes(anki, locked(text), "--lang", "nb")
    touch(anki)
    locked(text.replace("Red", "Blue"))
    to_another_machine()
    assert changes(anki, "sky.yaml", "--lang", "nb") == (0, 1)
    assert "Blue" in shown(anki, "q")


@pytest.mark.parametrize("is_locked_again", [False, True])
def test_a_correction_since_lock_1_arrives(anki, is_locked_again):
    write("sky.lock", LOCK_1)
    changes(anki, write("sky.yaml", WRONG))
    touch(anki)
    write("sky.yaml", RIGHT.replace("Saturn", "Jupiter").replace("Nearest", "The nearest"))
    to_another_machine()
    if is_locked_again:
        run("lock")
    assert changes(anki, "sky.yaml") == (0, 2)
    assert "Canberra" in shown(anki)
    assert "Jupiter" in shown(anki, "gaps#c2")


def test_the_first_lock_learns_what_this_machine_has_corrected(anki):
    changes(anki, write("sky.yaml", WRONG))
    touch(anki)
    changes(anki, write("sky.yaml", RIGHT))
    locked(RIGHT)
    to_another_machine()
    changes(anki, locked(RIGHT.replace("Capital", "The capital")))
    assert "The capital of" in shown(anki)
    assert "Canberra" in shown(anki)


@pytest.fixture
def reverted(anki):
    """Both the bank and its lock are back as they were before a correction that the student has."""
    changes(anki, locked(WRONG))
    old_lock = Path("sky.lock").read_bytes()
    touch(anki)
    assert changes(anki, locked(RIGHT)) == (0, 1)
    Path("sky.lock").write_bytes(old_lock)
    write("sky.yaml", WRONG)


def test_a_revert_of_the_lock_arrives_from_this_machine_and_then_from_any(anki, reverted):
    assert "Run `quizbank lock`" in run("export", "anki", "sky.yaml", "-o", "deck.apkg").stderr
    assert import_into(anki, "deck.apkg")["updated"] == 1
    assert run("lock", "--check").exit_code == 0
    run("lock")
    to_another_machine()
    assert changes(anki, locked(WRONG.replace("Capital", "The capital"))) == (0, 1)


def test_a_revert_of_the_lock_arrives_over_the_earlier_package(anki, reverted, home):
    (home / "anki-exports.db").unlink()
    assert changes(anki, "sky.yaml") == (0, 1)


def test_a_correction_can_be_declared(anki, reverted):
    to_another_machine()
    assert run("lock", "--corrected", "capitol").exit_code == 2
    run("lock", "--corrected", "capital")
    assert changes(anki, "sky.yaml") == (0, 1)


def test_a_withdrawn_card_says_so_and_comes_back_whole(anki, publish):
    review(anki, "capital")
    before = shown(anki), card_of(anki, "capital").did
    touch(anki)
    assert publish(WITHOUT.replace("{{c1::Io}}", "Io"))[0] == 0
    assert withdrawn(anki) == ["capital", "gaps#c1"]
    assert "has been withdrawn" in card_of(anki, "capital").question()
    assert publish(WITHOUT.replace("{{c1::Io}}", "Io")) == (0, 0)
    publish(WRONG)
    card = card_of(anki, "capital")
    assert (shown(anki), card.did) == before
    assert (withdrawn(anki), card.reps, card.note().tags) == ([], 1, ["land"])


def test_a_student_who_never_had_it_gets_no_card_until_it_returns(anki, publish):
    anki.remove_notes(anki.find_notes(""))
    publish(WITHOUT)
    assert (anki.card_count(), withdrawn(anki)) == (3, [])
    publish(WRONG)
    card = card_of(anki, "capital")
    assert (anki.card_count(), card.did, card.queue) == (4, card_of(anki, "other").did, 0)
    assert "Sydney" in shown(anki)
    assert anki.fix_integrity()[1]


def test_a_tag_withdraws_only_what_its_own_questions_have_lost(anki, publish):
    publish(
        WITHOUT.replace("{{c1::Io}}", "Io").replace("type: cloze", "tags: [t], type: cloze"), "--tag", "t"
    )
    assert withdrawn(anki) == ["gaps#c1"]


def test_a_chapter_withdraws_no_other(anki):
    write("b/bank.yaml", "bank: b\nchapters: [{folder: one}, {folder: two}]")
    for name in ("one", "two"):
        write(f"b/{name}/t.yaml", f"questions: [{{id: {name}, type: card, prompt: p, answer: a}}]")
    run("lock", "b")
    changes(anki, "b")
    write("b/two/t.yaml", "questions: [")
    assert changes(anki, "b/one") == (0, 0)


def test_the_package_of_an_earlier_release_shows_what_is_gone(anki):
    changes(anki, write("sky.yaml", WRONG))
    deck = Path("deck.apkg").read_bytes()
    to_another_machine()
    Path("deck.apkg").write_bytes(deck)
    changes(anki, write("sky.yaml", WITHOUT))
    assert withdrawn(anki) == ["capital"]


def test_another_bank_with_the_same_id_withdraws_nothing(anki):
    changes(anki, write("sky.yaml", WRONG))
    other = write("b/sky.yaml", "bank: sky\nquestions: [{id: z, type: card, prompt: p, answer: a}]")
    assert run("same-bank", other).exit_code == 0
    changes(anki, other)
    assert withdrawn(anki) == []


@pytest.mark.parametrize(
    ("old", "new", "accepted", "gone"),
    [
        ("id: capital", "id: town", "capital", ["capital"]),
        ("id: capital", "id: capital, was: [town]", "capital", ["capital"]),
        ("bank: sky", "bank: earth", "earth", []),
    ],
)
def test_an_edit_that_would_cut_notes_off_is_refused_until_accepted(anki, old, new, accepted, gone):
    changes(anki, locked(WRONG))
    to_another_machine()
    write("sky.yaml", WRONG.replace(old, new))
    for _ in range(2):
        result = run("export", "anki", "sky.yaml", "-o", "deck.apkg")
        assert result.exit_code == 1
        assert not (Path("deck.apkg").exists())
        assert accepted in result.stderr
        run("lock")
    run("lock", "--accept", accepted)
    import_into(anki, export("sky.yaml"))
    assert withdrawn(anki) == gone


def test_lock_1_opens_whole_and_is_upgraded_once():
    write("sky.yaml", WRONG)
    write("sky.lock", LOCK_1)
    assert run("lint", "--strict").exit_code == 0
    checked = run("lock", "--check")
    assert checked.exit_code == 0
    assert "older format. Run `quizbank lock`" in checked.stderr
    write("sky.yaml", WRONG.replace("prompt: ", "prompt: Now ", 1))
    assert run("lock", "--check").exit_code == 1
    write("sky.yaml", WRONG)
    run("lock")
    assert run("lock", "--check").exit_code == 0
    assert "corrected" not in Path("sky.lock").read_text(encoding="utf-8")
    write("sky.lock", LOCK_1)
    write("sky.yaml", WITHOUT.replace("c1", "c3").replace("c2", "c1"))
    assert all(rule in run("lint").stdout for rule in ("vanished-id", "renumbered-gap"))


def test_a_question_that_was_only_removed_is_withdrawn_without_asking(anki):
    bank = "bank: b\nquestions:\n" + "".join(
        f"  - {{id: {x}, type: card, prompt: {x}, answer: a}}\n" for x in "pq"
    )
    run("lock", write("b.yaml", bank))
    import_into(anki, export("b.yaml"))
    run("lock", write("b.yaml", bank.replace("id: q", "id: r")))
    assert run("export", "anki", "b.yaml", "-o", "deck.apkg").exit_code == 1
    run("lock", "--accept", "r", write("b.yaml", bank))
    import_into(anki, export(write("b.yaml", bank.rpartition("  -")[0])))
    assert card_of(anki, "q").note().tags == ["quizbank-withdrawn"]
