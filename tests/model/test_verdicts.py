"""Every front end gives a typed answer the same verdict, and asks the student about a close one."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.common import Clock, drawn, events, one_question, run
from support.driving import drive, key
from support.verdicts import LANGUAGES, bank_for
from textual.events import Paste

from quizbank.bank.load import load_bank
from quizbank.model.credit import credit
from quizbank.model.grading import Unreadable, grade
from quizbank.study.exam.paper import draw_paper

SLIP = "type: text\nprompt: p\nanswers: [precision]"
NUMBER = "type: number\nprompt: p\nanswer: 17"


@pytest.fixture
def terminal(monkeypatch):
    for module in ("study", "exam", "console"):
        monkeypatch.setattr(f"quizbank.plain.{module}.is_interactive", lambda: True)


def verdict(item, typed):
    try:
        return grade(item, typed).name
    except Unreadable:
        return "unreadable"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_grader(language):
    cases, path = bank_for(language)
    bank = load_bank(path)
    items = (bank.draw(ref, language, 0) for ref in bank.item_refs())
    assert [
        case._replace(verdict=verdict(item, case.typed)) for case, item in zip(cases, items, strict=True)
    ] == cases


def stored():
    """By question: whether the first answer counts as right, and whether the student said so."""
    judged = {event["target"] for event in events() if event["event"] == "regrade"}
    return {
        event["item"]: (
            event["correct"] or event["id"] in judged,
            event["id"] in judged or "self_judged" in event,
        )
        for event in reversed(events())
        if event["event"] == "answer"
    }


def if_close_is_the_same(cases):
    return {
        f"q{number}": (case.verdict != "wrong", case.verdict == "close")
        for number, case in enumerate(cases)
        if case.verdict != "unreadable"
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_plain_mode(language, terminal):
    cases, path = bank_for(language)
    # Overruling a miss keeps it from coming back between the others.
    after = {"close": ["y"], "wrong": [":right"], "unreadable": [":suspend"]}
    lines = [line for case in cases for line in (case.typed, *after.get(case.verdict, ()))]
    output = run("study", path, "--plain", "--cram", typed="\n".join(lines) + "\n").stdout
    signs = {"right": "✓", "near": "✓", "close": "?✓", "wrong": "✗", "unreadable": ""}
    assert "".join(re.findall("^(?:> )?([✓✗?])", output, re.MULTILINE)) == "".join(
        signs[case.verdict] for case in cases
    )
    overruled = {f"q{number}": (True, True) for number, case in enumerate(cases) if case.verdict == "wrong"}
    assert stored() == if_close_is_the_same(cases) | overruled


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_exam(language, terminal):
    cases, path = bank_for(language)
    bank = load_bank(path)
    asked = [cases[int(task.ref.key[1:])] for task in draw_paper(bank, bank.item_refs(), 999, language, 1)]
    lines = [
        line
        for case in asked
        for line in ([case.typed, ""] if case.verdict == "unreadable" else [case.typed])
    ]
    lines += ["", *("y" for case in cases if case.verdict == "close")]
    run("exam", path, "--plain", "--questions", 999, "--seed", 1, typed="\n".join(lines) + "\n")
    assert stored() == if_close_is_the_same(cases)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_app(language):
    cases, path = bank_for(language)
    after = {"close": "y enter", "wrong": "f8", "unreadable": "f8"}

    def answer_all(pilot):
        for case in cases:
            pilot.app.post_message(Paste(case.typed))
            for name in f"enter {after.get(case.verdict, 'enter')}".split():
                pilot.app.post_message(key(name))

    drive(path, answer_all, language=language, at_home=False, cram=True)
    assert stored() == if_close_is_the_same(cases)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            "type: text\nanswers: [target, label]",
            {"target (label)": "right", "label / target": "right", "target (feature)": "close"},
        ),
        ("type: text\nanswers: [lasso, L1]", {"lasso / L1": "right", "L2": "wrong", "ridge / L2": "wrong"}),
        (
            "type: cloze\nprompt: 'So it has high {{c1::variance}} here.'",
            {"high variance": "right", "variance here": "right", "low variance": "close", "high": "wrong"},
        ),
        (
            "type: cloze\nprompt: 'It is over{{c1::fitting}}.'",
            {"overfitting": "right", "underfitting": "wrong"},
        ),
        (
            "type: cloze\nprompt: '{{c1::precision}} and {{c1::recall}}'",
            {"precison, recall": "close", "precison, speed": "wrong"},
        ),
        ("type: text\nanswers: [correct]", {"in correct": "close"}),
        ("type: text\nanswers: [incorrect]", {"in correct": "close", "in-correct": "right"}),
        ("type: text\nanswers: ['3.1']", {"3.10": "close", "3.2": "wrong"}),
        ("type: text\nanswers: [H₂O, x²]", {"H2O": "right", "x^2": "right", "H3O": "wrong"}),
        ("type: text\nanswers: [за́мок, עָם]", {"замок": "right", "замо́к": "close", "עִם": "close"}),
        (
            "type: number\nprompt: It costs $20 and takes 5 minutes.\nanswer: 740",
            {
                "$740": "right",
                "740 min": "right",
                "$750": "wrong",
                "740 kg": "unreadable",
                "€740": "unreadable",
            },
        ),
        ("type: number\nprompt: Solve $3x = 9$.\nanswer: 3", {"x = 3": "right", "3x": "unreadable"}),
        ("type: number\nprompt: In 2 h, how many min?\nanswer: 120", {"2 h": "close", "2": "wrong"}),
        ("type: number\nprompt: What percentage?\nanswer: 25", {"25%": "right", "0.25": "wrong"}),
        ("type: number\nanswer: 25", {"25%": "close"}),
        ("type: number\nprompt: From 300 cm\nanswer: 3\nunit: m", {"3 m": "right", "3 cm": "unreadable"}),
        (
            "type: number\nanswer: 3 * 6.022e23",
            {"1.8066e24": "right", "1.807e24": "right", "1.8e24": "wrong"},
        ),
        ("type: number\nanswer: 1999.995", {"1999.995": "right", "2000": "close", "1999.9": "wrong"}),
        (
            "type: number\nanswer: 12345\nsignificant: 2",
            {"12000": "right", "12345": "right", "13000": "wrong"},
        ),
    ],
)
def test_what_depends_on_the_question(body, expected):
    (item,) = drawn(body if "prompt" in body else f"prompt: p\n{body}")
    assert {typed: verdict(item, typed) for typed in expected} == expected


def test_a_listed_article_is_not_waived_by_a_spelling_without_one():
    (item,) = drawn("type: text\nprompt: p\nanswers: [la livre, livre]", "fr")
    assert [verdict(item, typed) for typed in ("le livre", "une livre", "livre")] == [
        "wrong",
        "near",
        "right",
    ]


@pytest.mark.parametrize(
    ("body", "typed", "told"),
    [
        ("type: text\nanswers: [test set]", "the test set", "✓ Right\n  Answer: test set"),
        ("type: text\nanswers: [café]", "cafe", "✓ Right, but note the spelling"),
        ("type: number\nanswer: 2 / 3", "0.667", "Significant digits: 3."),
        ("type: number\nanswer: 1999.995", "2004", "Answer: 1999.995"),
        ("type: number\nanswer: 3\nunit: m", "3 kg", "Give the answer in m."),
    ],
)
def test_what_the_student_is_told(body, typed, told):
    assert told in run("study", one_question(f"prompt: p\n{body}"), typed=f"{typed}\n").stdout


def test_a_draw_that_rounds_to_zero_is_repeated():
    body = "type: number\nprompt: '{{n}}'\nvars: {n: {choose: [1, 1000]}}\nanswer: n / 1000\ndecimals: 1"
    assert {drawn(body, seed=seed)[0].prompt for seed in range(10)} == {"1000"}


def test_without_a_terminal_close_is_wrong_and_no_line_is_read():
    output = run("study", one_question(SLIP), typed="precison\nprecision\n").stdout
    assert re.findall("^[✓✗?].*", output, re.MULTILINE) == ["✗ Wrong", "✓ Right"]
    assert "Marks: 0/1" in run("exam", "test.yaml", typed="precison\n").stdout
    assert [(event["correct"], "self_judged" in event) for event in events()] == [
        (False, False),
        (True, False),
        (False, False),
    ]


def test_the_app_shows_both_and_waits_for_a_key_that_cannot_be_a_stray_one():
    asked, after_strays, judged = drive(
        one_question(SLIP), "p r e c i s o n enter", "enter 1 u space", "n", at_home=False
    )
    assert re.search(r"Close.*You typed: precison.*Answer: precision", asked, re.DOTALL)
    assert after_strays == asked
    assert "✗ Wrong" in judged
    assert stored() == {"q": (False, False)}


def test_a_missed_option_is_named():
    path = one_question(
        "type: multi\nprompt: p\noptions: [{text: Mars, correct: true, pin: true},"
        " {text: Venus, correct: true, pin: true}, {text: Saturn, pin: true}]"
    )
    for shown in (drive(path, "1 3 enter", at_home=False)[0], run("study", path, typed="1 3\n").stdout):
        assert "You missed: Venus" in shown
        assert "Does not apply: Saturn" in shown
        assert "✓ [ ]" not in shown


@pytest.mark.parametrize("keys", ["f6", "f5", "f8", "enter", "f7 enter"])
def test_an_exam_does_not_move_on_from_an_unreadable_number(keys):
    screen = drive(one_question(NUMBER), f"f5 enter 1 7 k g {keys}")[0]
    assert "Give the number alone" in screen
    assert "17kg" in screen


def test_a_number_that_is_unreadable_when_time_is_up_is_left_to_the_student():
    clock = Clock()

    def wait(pilot):
        clock.advance(minutes=3)
        pilot.app._tick()

    steps = ("f5 up enter 2 enter down enter 1 7 k g", wait, "y enter", "y")
    _, late, asked, results = drive(one_question(NUMBER), *steps, clock=clock)
    assert "Time is up." in late
    assert "You typed: 17kg" in asked
    assert "1/1" in results
    assert stored() == {"q": (True, True)}


def test_an_exam_s_verdict_can_be_appealed(terminal):
    *_, results = drive(one_question(NUMBER), "f5 enter 1 8 enter enter", "enter f8 escape")
    assert "1/1" in results
    output = run("exam", "test.yaml", "--plain", typed="18\n\n:right 1\n").stdout
    assert re.findall("Marks: (.*)", output) == ["0/1", "1/1"]
    assert [event["event"] for event in events()] == ["answer", "regrade"] * 2


def test_a_gap_that_holds_a_comma_earns_its_credit():
    (item,) = drawn("type: cloze\nprompt: '{{c1::Paris, France}} is on the {{c1::Seine}}'")
    typed = ("Paris, France, Seine", "Paris, France, Loire", "Lyon, Seine", "Lyon, Nice, Metz, Seine")
    assert [credit(item, line) for line in typed] == [1, 0.5, 0.5, 0]


def test_the_app_waits_for_another_writer_and_can_still_be_quit(log):
    with closing(sqlite3.connect(log.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        waiting, gone = drive(one_question(NUMBER), "1 7 enter", "ctrl+q", at_home=False)
        assert "Another program is writing" in waiting
        assert gone == ""
        steps = ("1 7 enter", lambda pilot: (other.rollback(), pilot.app._tick()))
        assert "✓ Right" in drive(Path("test.yaml"), *steps, at_home=False)[1]
    assert len(events()) == 1
