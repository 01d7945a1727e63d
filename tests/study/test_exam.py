import re
from collections import Counter
from pathlib import Path

import pytest
from support.common import Clock, drawn, events, one_question, run, write
from support.driving import drive

from quizbank import Student
from quizbank.bank.load import load_bank
from quizbank.model.credit import credit
from quizbank.study.exam.paper import draw_paper
from quizbank.study.exam.store import ExamStore
from quizbank.system.errors import QuizbankError


def questions(*names, prompt="Say"):
    listed = (f"{{id: {name}, type: text, prompt: {prompt} {name}, answers: [ok]}}" for name in names)
    return f"questions: [{', '.join(listed)}]"


@pytest.fixture
def bank():
    write("b/bank.yaml", "bank: b\nchapters: [{folder: one}, {folder: two}]")
    write("b/one/1.yaml", questions("a1", "a2"))
    write("b/two/1.yaml", questions("b1"))
    return Path("b")


def test_topics_are_drawn_evenly_and_a_question_only_once(bank):
    write("b/one/1.yaml", questions(*(f"a{number}" for number in range(30))))
    write("b/one/2.yaml", "questions: [{id: c, type: cloze, prompt: '{{c1::x}} {{c2::y}}'}]")
    write("b/two/1.yaml", questions(*(f"b{number}" for number in range(5))))
    loaded = load_bank(bank)
    for seed in range(10):
        keys = [task.ref.key for task in draw_paper(loaded, loaded.item_refs(), 9, "en", seed)]
        assert (Counter(key[0] for key in keys), len(set(keys))) == ({"a": 4, "b": 4, "c": 1}, 9)


MULTI = """
type: multi
prompt: p
options: [{text: a, correct: true}, {text: b, correct: true}, {text: c}, {text: d}]
"""
MATCH = "type: match\nprompt: p\npairs: [{left: x, right: a}, {left: y, right: b}]"


@pytest.mark.parametrize(
    ("body", "credits"),
    [
        (MULTI, {"ab": 1, "a": 0.5, "abc": 0.5, "ac": 0, "abcd": 0, "c": 0}),
        (
            "type: order\nprompt: p\nsteps: [a, b, c, d]",
            {"abcd": 1, "bacd": 2 / 3, "dcba": 0, "abc": 0.5, "a": 0},
        ),
        (MATCH, {"ab": 1, "aa": 0, "ba": 0}),
    ],
)
def test_partial_credit(body, credits):
    (item,) = drawn(body)
    assert {given: credit(item, tuple(map(item.shape.choices.index, given))) for given in credits} == credits


def test_partial_credit_for_gaps():
    (item,) = drawn("type: cloze\nprompt: '{{c1::x}} and {{c1::y}}'")
    assert [credit(item, typed) for typed in ("x y", "x, z", ", y", "y, x", "x, y, z")] == [1, 0.5, 0.5, 0, 0]
    assert credit(item, "x z") == 0.5


def test_plain_gives_no_feedback_until_the_end_and_schedules_what_was_answered(bank):
    output = run("exam", bank, "--seed", 1, typed="no\n:back\nok\nno\n\n").stdout
    asking, results = output.split("Score: ")
    assert not re.search("[✓✗]|Answer:", asking)
    assert re.findall(r"^[✓✗].*|Marks: .*", results, re.MULTILINE) == ["Marks: 1/3", "✗ Wrong", "✗ No answer"]
    assert sorted(re.findall(r"(one|two): \d/(\d)", results)) == [("one", "2"), ("two", "1")]
    assert [(event["mode"], event["correct"], bool(event["due"])) for event in events()] == [
        ("exam", True, True),
        ("exam", False, True),
    ]


def test_an_interrupted_exam_resumes_even_from_another_chapter(bank):
    assert "saved" in run("exam", bank, typed="ok\nok\n").stdout
    assert events() == []
    resumed = run("exam", "b/two", typed="ok\n")
    assert "Resuming" in resumed.stderr
    assert "Marks: 3/3" in resumed.stdout
    assert "Resuming" not in run("exam", bank, typed="ok\n").stderr
    assert "[1/1]" in run("exam", bank, "--restart", "--questions", 1, typed="").stdout


def test_an_answer_to_a_question_that_was_since_edited_is_not_marked(bank):
    run("exam", "b/one", typed="ok\n")
    write("b/one/1.yaml", questions("a1", "a2", prompt="Never say"))
    resumed = run("exam", "b/one", typed=":finish\n")
    assert "have changed: 1" in resumed.stderr
    assert re.search(r"\[1/2\].*Marks: 0/2", resumed.stdout, re.DOTALL)
    assert events() == []


def test_answers_outlast_a_file_that_is_broken_for_a_while(bank):
    run("exam", bank, typed="ok\nok\n")
    write("b/one/1.yaml", "questions: [")
    assert "[1/1]" in run("exam", bank, typed="").stdout
    write("b/two/1.yaml", questions("other"))
    assert "missing or broken" in run("exam", bank, typed="").stderr
    write("b/one/1.yaml", questions("a1", "a2"))
    write("b/two/1.yaml", questions("b1"))
    assert "Marks: 2/3" in run("exam", bank, typed=":finish\n").stdout


@pytest.mark.parametrize("typed", ["ok\n", "ok\nok\n"])
def test_a_forgotten_window_neither_overwrites_an_exam_nor_revives_it(bank, typed, student):
    run("exam", bank, typed="ok\n")
    forgotten = student.resume_exam(load_bank(bank))
    run("exam", bank, typed=typed)
    with pytest.raises(QuizbankError, match="another window"):
        forgotten.pause()
    left = student.resume_exam(load_bank(bank))
    assert (left.paper.answered if left else len(events())) == 1 + typed.count("ok")


@pytest.mark.parametrize(
    ("body", "keys", "chosen"),
    [
        (MULTI.replace("multi", "choice").replace("b, correct: true", "b"), "down space backspace", []),
        (MULTI, "1 1", []),
        (MATCH, "1", [1]),
    ],
)
def test_enter_goes_on_without_choosing_for_the_student(body, keys, chosen):
    drive(one_question(body), f"f5 enter {keys} enter {'' if chosen else 'up'} enter")
    assert not Student().has_unfinished_exam(load_bank(Path("test.yaml")))
    assert [len(event["response"]) for event in events()] == chosen


def test_a_crash_after_marking_does_not_log_the_answers_twice(bank, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(ExamStore, "discard", lambda *_: None)
        run("exam", bank, typed="ok\n" * 3)
    assert "Marks: 3/3" in run("exam", bank, typed="").stdout
    assert len(events()) == 3


def test_a_damaged_exam_file_is_named(bank, home):
    run("exam", bank, typed="ok\n")
    next(home.glob("exam-*.json")).write_text('{"tasks": [1]}')
    result = run("exam", bank, typed="")
    assert result.exit_code == 2
    assert "--restart" in result.stderr


def test_a_card_is_marked_by_the_student_after_handing_in():
    path = write("c.yaml", "bank: c\nquestions: [{id: q, type: card, prompt: Why, answer: Tilt}]")
    assert "Marks: 1/1" in run("exam", path, typed="the axis\n3\n").stdout
    asked, marking, results = drive(path, "f5 enter x", "enter enter", "f5")
    assert "Tilt" not in asked
    assert "Tilt" in marking
    assert "0/1" in results
    assert [(event["response"], event["correct"]) for event in events()] == [("the axis", True), ("x", False)]


def test_the_app_moves_freely_pauses_resumes_and_reviews(bank):
    assert "Resume the exam" in drive(bank, "f5 enter o f6 n o f5 k f7 up enter escape")[0]
    resumed, offer, results, review = drive(bank, "enter f6", "f8", "up enter", "enter")
    assert re.search(r"1/3.*┃ ok", resumed, re.DOTALL)
    assert "1 question has no answer." in offer
    assert "33%" in results
    assert "1/3" in results
    assert "Question 2" in review
    assert "You typed: no" in review
    assert "Answer: ok" in review


def test_the_review_shows_the_places_that_were_left_empty():
    path = one_question("type: order\nprompt: p\nsteps: [a, b, c]")
    assert re.findall(r"✗ (\d)\. …", drive(path, "f5 enter 1 enter enter enter")[0]) == ["2", "3"]


def test_the_paper_is_handed_in_when_time_is_up(bank):
    clock = Clock()

    def wait(seconds):
        return lambda pilot: (clock.advance(seconds=seconds), pilot.app._tick())

    _, running, _, over = drive(
        bank, "f5 up enter 2 enter down enter o k", wait(90), "f1", wait(31), clock=clock
    )
    assert "0:30 left" in running
    assert "Time is up." in over
    assert "1/3" in over
    assert [event["duration_ms"] for event in events()] == [120_000]


def test_the_app_and_the_command_take_the_same_time_limits(bank):
    form = drive(bank, "f5 down down enter")[0]
    most = re.search(r"from 0 to (\d+)", form)[1]
    assert f"1<=x<={most}." in run("exam", bank, "--minutes", int(most) + 1).stderr
