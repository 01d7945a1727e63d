"""Home, and the pages that it leads to."""

import re
from pathlib import Path

import pytest
from support.common import EVERY_TYPE, Clock, events, run, write
from support.driving import click, drive
from textual.events import Paste

from quizbank import Student
from quizbank.bank.load import load_bank
from quizbank.study.search import Search
from quizbank.tui.toolkit import terminal_bidi


@pytest.fixture
def bank():
    write("b/bank.yaml", "bank: b\nlanguages: [en, nb]\nchapters: [{folder: Sky}, {folder: Sea}]")
    for chapter, names in {"Sky": ["sun", "moon"], "Sea": ["cod"]}.items():
        questions = [f"{{id: {n}, type: text, prompt: Say {n}, answers: [{n}], tags: [t{n}]}}" for n in names]
        lesson = f"concepts: {{{chapter.lower()}: About the {chapter}}}"
        write(f"b/{chapter}/1.yaml", f"title: {chapter} life\n{lesson}\nquestions: [{', '.join(questions)}]")
    return Path("b")


def test_home_starts_a_topic_in_another_language_and_counts_the_work(bank):
    before, verdict, home, mistakes = drive(bank, "", "f2 up enter f4", "escape", "home down enter")
    assert re.search(r"Study everything +0 +3 ", before)
    assert "✗ Ikke besvart" in verdict
    assert re.search(r" 1 +2 +1 +1 +\n +Repetisjoner +Nye i dag +Svar i dag +Dager på rad", home)
    assert re.search(r"› +Sea life +1 +0 ", home)
    assert "Pugging · 1/1" in mistakes
    assert "Say cod" in mistakes
    assert [(event["item"], event["lang"]) for event in events()] == [("cod", "nb")]


def test_home_follows_what_another_window_answers(bank):
    def elsewhere(pilot):
        run("study", bank, typed="sun\n")
        pilot.app._tick()

    _, home, keys = drive(bank, "", elsewhere, "f1")
    assert re.search(r"Study everything +0 +2 ", home)
    assert keys.count("Quit") == 1


def test_a_tag_a_click_and_a_chapters_lesson(bank):
    tagged, _, clicked, lesson = drive(bank, "down enter down enter", "escape", click("Sea"), "escape f7")
    assert "Say moon" in tagged
    assert "1/1" in tagged
    assert "Say cod" in clicked
    assert "About the Sea" in lesson
    assert "About the Sky" not in lesson


def test_settings_persist_and_refuse_what_is_out_of_range(log, bank):
    steps = (
        "f8 down enter down enter",
        "down enter 5 enter",
        "ctrl+u ٨ ٥ enter down enter 2 enter up up up enter down enter",
    )
    _, refused, _ = drive(bank, *steps)
    assert refused.count("from 70 to 97") == 2
    assert (log.preferences("b").target_recall, log.preferences("b").new_per_day) == (0.85, 2)
    assert Student().settings.language_for(load_bank(bank)) == "nb"
    assert "quizbank-light" in drive(bank, "f8")[0]


def test_a_theme_that_is_only_looked_at_is_not_kept(bank):
    seen = []
    drive(
        bank,
        "f9 t h e m enter down",
        lambda p: seen.append(p.app.theme),
        "escape",
        lambda p: seen.append(p.app.theme),
    )
    assert (seen, Student().settings.theme) == (["quizbank-light", "quizbank-dark"], "")


def test_a_plan_is_made_narrowed_shown_at_home_and_ended(log, bank):
    def typed(text):
        return "ctrl+u " + " ".join(text) + " enter"

    plans = []
    steps = [
        "f6 enter",
        *map(typed, ["2030-02-01", "03/04/2030", "soon", "2030-03-11"]),
        "down down enter 9 enter down enter escape",
    ]
    steps += [lambda _: plans.append(log.preferences("b").plan), "f6 up enter escape"]
    _, past, ambiguous, unreadable, plan, home, _, after = drive(bank, *steps, clock=Clock())
    assert "is in the past" in past
    assert "2030-03-04 or 2030-04-03" in ambiguous
    assert "not a date" in unreadable
    assert "Expected on the day" in plan
    assert re.search(r"Exam in 10 days +Readiness", home)
    assert (plans[0].exam, plans[0].parts, plans[0].final_per_day) == ("2030-03-11", ["Sea"], 9)
    assert "Exam in" not in after


def test_the_browser_filters_unsuspends_and_shows_history(bank):
    run("study", bank, typed=":flag too bright\nsol\n:suspend\n")
    steps = ("f3 tab", "tab tab", "f8", "tab", "enter", "escape tab tab O D")
    due, suspended, emptied, flagged, history, found = drive(bank, *steps)
    assert [re.findall(r"Say (\w+)", each) for each in (due, suspended, emptied, found)] == [
        ["sun"],
        ["moon"],
        [],
        ["cod"],
    ]
    assert "too bright" in flagged
    assert re.search(r"✗ Again +sol", history)
    assert "100%" not in history
    assert events()[-1]["event"] == "unsuspend"


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("Μέσος όρος", "ΟΡΟΣ μεσο"),
        ("Le nœud élagué", "noeud ELAGUE"),
        ("التَّعَلُّم الآلي", "تعلم الالي"),
        ("Læring på", "laering pa"),
    ],
)
def test_search_ignores_case_and_accents_in_any_language(text, query):
    card = "{{id: {}, type: card, prompt: p, answer: {{en: x, fr: {}}}}}"
    questions = f"[{card.format('a', text)}, {card.format('b', 'x')}]"
    bank, search, found = (
        load_bank(write("b.yaml", f"bank: b\nlanguages: [en, fr]\nquestions: {questions}")),
        None,
        [],
    )
    for each in (query[:1], query, query + "q", "x"):
        search = Search(bank, each, search)
        search.read_for(60)
        found.append([question.ids[-1] for question in search.found])
    assert found[1:] == [["a"], [], ["a", "b"]]


def test_statistics_show_the_days_the_weak_concept_and_the_failing_item():
    clock = Clock()
    path = write(
        "b.yaml",
        "bank: b\nconcepts: {c: Tides}\nquestions: [{id: q, type: card, concept: c, prompt: Why, answer: a}]",
    )

    def next_day(_):
        clock.advance(days=1)

    days = [next_day, "home enter enter 1 escape"] * 3 + [next_day, "home enter enter 1"]
    *_, missed, page = drive(path, *days, "escape f4", clock=clock, size=(80, 70))
    assert "You often miss this one" in missed
    assert re.search(r" 4 +0% .*\n +Days in a row +Recall", page)
    assert page.count("■") == 4 + 1  # With the one in the legend.
    assert "✗  100% Tides" in page
    assert "✗ 3  Why" in page


def test_switching_banks(bank):
    def paste(pilot):
        pilot.app.post_message(Paste(f"'{EVERY_TYPE}'"))

    refused, _, _, switched = drive(bank, "d up enter n o enter", "ctrl+u", paste, "enter")
    assert "Cannot open no" in refused
    assert "The night sky" in switched
    assert Student().settings.known_banks() == {EVERY_TYPE: "The night sky"}


def test_the_line_that_reads_correctly_is_kept_for_that_terminal(monkeypatch):
    monkeypatch.delenv("KITTY_WINDOW_ID", raising=False)
    monkeypatch.setenv("TERM_PROGRAM", "one")
    path = write(
        "a.yaml", "bank: a\nlanguages: [en, ar]\nquestions: [{id: q, type: card, prompt: p, answer: a}]"
    )

    def reordering():
        return terminal_bidi.reordering(Student().settings.reordering_in(terminal_bidi.name()))

    samples = [re.findall(r"[123]  (.{20})", screen) for screen in drive(path, "f8 up enter", "3 enter")]
    assert reordering() == "lines"
    assert (samples[0], len(set(samples[0]))) == (samples[1], 3)
    monkeypatch.setenv("TERM_PROGRAM", "another")
    assert reordering() == "none"


def test_the_app_and_the_command_take_the_same_daily_allowances():
    form = drive(EVERY_TYPE, "f8 down down down enter")[0]
    most = re.search(r"from 0 to (\d+)", form)[1]
    assert f"0<=x<={most}." in run("plan", EVERY_TYPE, "--new-per-day", int(most) + 1).stderr
