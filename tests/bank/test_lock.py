import subprocess
import time
from pathlib import Path

import pytest
import yaml
from support.common import ROOT, findings, run, write

from quizbank.bank.load import load_bank

BANK = """
bank: b
languages: [en, nb]
concepts:
  orbit: {en: Planets circle., nb: Planeter kretser.}
questions:
  - id: flat
    type: truefalse
    concept: orbit
    prompt: {en: Earth is round., nb: Jorda er rund.}
    answer: true
    hint: {en: Look up., nb: Se opp.}
  - id: gaps
    type: cloze
    prompt: {en: 'A {{c1::sun}} and {{c2::moon}}', nb: 'En {{c1::sol}} og {{c2::måne}}'}
  - id: pick
    type: choice
    prompt: {en: 'Largest? ![x](x.png)', nb: 'Størst?'}
    options:
      - {text: {en: Sun, nb: Sola}, correct: true}
      - {text: {en: Moon, nb: Månen}}
"""
LOCK = Path("b.lock")


@pytest.fixture(autouse=True)
def locked(home):
    write("b.yaml", BANK)
    write("x.png", "one")
    assert run("lock").exit_code == 0


def edit(*changes):
    text = Path("b.yaml").read_text(encoding="utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    write("b.yaml", text)


def rules():
    return [found["rule"] for found in findings()]


def shown_languages():
    bank = load_bank(Path("b.yaml"))
    return {ref.key: bank.draw(ref, "nb", 0).language for ref in bank.item_refs()}


def stamps():
    bank = load_bank(Path("b.yaml"))
    return {(ref.key, tag): bank.changed_at(ref, tag) for ref in bank.item_refs() for tag in bank.languages}


def test_it_is_sorted_and_a_second_run_changes_nothing(monkeypatch):
    before = LOCK.read_text(encoding="utf-8")
    assert before.splitlines() == sorted(before.splitlines())
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert (run("lock", "--check").exit_code, run("lock").exit_code) == (0, 0)
    assert LOCK.read_text(encoding="utf-8") == before


@pytest.mark.parametrize(
    ("changes", "rule", "name"),
    [
        (("Earth is", "The Earth is"), "stale-translation", "flat"),
        (("Planets circle", "Planets orbit"), "stale-translation", "orbit"),
        (("id: flat", "id: round"), "vanished-id", "flat"),
        (("id: flat", "id: flat\n    was: [older]"), "changed-first-id", "flat"),
        (("bank: b", "bank: c"), "changed-bank-id", "c"),
        (("Look up", "Look down"), "stale-translation", "flat"),
        (("c1", "c3", "c2", "c1"), "renumbered-gap", "gaps"),
    ],
)
def test_a_finding_stays_until_it_is_accepted(changes, rule, name):
    edit(*changes)
    assert rules() == [rule]
    assert f"[{rule}]" in run("lock").stdout
    assert rules() == [rule]
    assert set(shown_languages().values()) == {"nb"}
    run("lock", "--accept", name)
    assert rules() == []


def test_editing_the_translation_clears_it():
    edit("Earth is", "The Earth is")
    run("lock")
    edit("Jorda", "Jorden")
    assert rules() == []


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        (("Earth is round", "Earth is flat", "answer: true", "answer: false"), "flat"),
        (("en: Sun", "en: X", "en: Moon", "en: Sun", "en: X", "en: Moon"), "pick"),
        (("Largest", "Smallest", ", correct: true}", "}", "Månen}", "Månen}, correct: true"), "pick"),
    ],
)
def test_a_translation_made_against_another_key_is_not_asked(changes, key):
    edit(*changes)
    run("lock")
    assert [name for name, language in shown_languages().items() if language == "en"] == [key]
    run("lock", "--accept", key)
    assert shown_languages()[key] == "nb"


def test_neither_a_lock_between_edits_nor_a_new_hint_lets_a_wrong_key_through():
    for change in [("answer: true", "answer: false"), ("is round", "is flat"), ("Se opp", "Se ned")]:
        edit(*change)
        run("lock")
    assert shown_languages()["flat"] == "en"
    edit("er rund", "er flat")
    assert (shown_languages()["flat"], rules()) == ("nb", [])


def test_a_rename_can_be_declared_after_locking():
    edit("id: flat", "id: round")
    run("lock")
    edit("id: round", "id: round\n    was: [flat]")
    assert rules() == []
    run("lock")
    assert rules() == []
    assert "\nflat " not in (LOCK.read_text(encoding="utf-8"))


def test_everything_can_be_accepted_at_once():
    edit("id: flat", "id: round", "id: gaps", "id: holes", "Largest", "Biggest")
    run("lock", "--accept-all")
    assert rules() == []


def test_harmless_edits_make_nothing_stale():
    first, second = BANK.splitlines(keepends=True)[-2:]
    edit(first + second, second + first, "answer: true", "answer: false")
    edit("id: flat", "id: round\n    was: [flat]")
    assert rules() == []


@pytest.mark.parametrize(
    ("change", "changed"),
    [
        (lambda: edit("Jorda", "Jorden"), {("flat", "nb")}),
        (lambda: edit("kretser", "går"), {("flat", "nb")}),
        (lambda: edit("type: truefalse", "type: truefalse\n    tags: [t]"), {("flat", "en"), ("flat", "nb")}),
        (lambda: write("x.png", "two"), {("pick", "en")}),
        (
            lambda: edit("    answer: true\n", "", "concept: orbit", "answer: true  # c\n    concept: orbit"),
            set(),
        ),
    ],
)
def test_only_what_changed_gets_a_later_time(change, changed):
    before = stamps()
    change()
    assert {name for name, stamp in stamps().items() if stamp is None} == changed
    assert run("lock", "--check").exit_code == bool(changed)
    run("lock")
    assert {name for name, stamp in stamps().items() if stamp > before[name]} == changed


def test_a_merge_conflict_is_resolved():
    base = write("base", LOCK.read_text(encoding="utf-8"))
    edit("Jorda", "Jorden")
    run("lock")
    theirs = write("theirs", LOCK.read_text(encoding="utf-8"))
    LOCK.write_bytes(base.read_bytes())
    edit("Jorden", "Kloden")
    run("lock")
    assert subprocess.run(["git", "merge-file", LOCK, base, theirs]).returncode == 1
    assert rules() == ["bad-lock"]
    run("lock")
    assert (rules(), len(LOCK.read_bytes().splitlines())) == ([], len(base.read_bytes().splitlines()))


def test_a_lock_that_git_or_an_editor_saved_again_is_the_same():
    before = stamps()
    LOCK.write_bytes(LOCK.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    assert (stamps(), rules(), run("lock", "--check").exit_code) == (before, [], 0)


@pytest.mark.parametrize(
    ("spoil", "arguments", "code"),
    [
        (lambda: edit("type: cloze", "type: close"), (), 1),
        (lambda: LOCK.write_bytes(LOCK.read_bytes() + b"flat what\n"), (), 1),
        (lambda: None, ("--accept", "flatt"), 2),
        (lambda: (LOCK.rename("../elsewhere"), LOCK.symlink_to("../elsewhere")), (), 2),
    ],
)
def test_a_refusal_leaves_the_lock_untouched(spoil, arguments, code):
    edit("Jorda", "Jorden")
    spoil()
    before = LOCK.read_bytes()
    assert (run("lock", *arguments).exit_code, LOCK.read_bytes()) == (code, before)


def test_a_broken_file_does_not_make_its_ids_vanish():
    edit("type: cloze", "type: cloze: x")
    assert rules() == ["syntax"]


@pytest.mark.parametrize("text", ["# Generated by Cargo.\n[[package]]\nname = 'b'\n", "# bank holidays\n"])
def test_another_programs_lock_is_neither_replaced_nor_read(text):
    write(LOCK, text)
    result = run("lock", "--accept-all")
    assert (result.exit_code, LOCK.read_text(encoding="utf-8")) == (2, text)
    assert "is not quizbank's lock" in result.stderr
    assert rules() == ["bad-lock"]
    assert run("export", "anki", "b.yaml", "-o", "deck.apkg").exit_code == 0


def test_a_newer_lock_is_kept():
    text = write(LOCK, "# bank b\n# quizbank lock 99: id\n").read_bytes()
    assert "newer quizbank" in run("lock").stderr
    assert LOCK.read_bytes() == text


def test_the_hook_fails_until_git_tracks_the_lock():
    hooks = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    (command,) = [hook["entry"].split()[1:] for hook in hooks if hook["id"] == "quizbank-lock"]
    LOCK.unlink()
    subprocess.run(["git", "init", "--quiet"], check=True)
    for _ in range(2):
        result = run(*command)
        assert result.exit_code == 1
        assert "Run `git add b.lock`" in result.stderr
    subprocess.run(["git", "add", LOCK], check=True)
    assert run(*command).exit_code == 0
