"""One script gives the same events through the API, plain mode and the app."""

import pytest
from support.common import events, run, write
from support.driving import drive

from quizbank import Rating, Student, open_bank

BANK = """
    bank: script
    questions:
      - {id: word, type: text, prompt: word, answers: [precision]}
      - {id: sum, type: number, prompt: sum, answer: 4}
      - {id: fact, type: truefalse, prompt: fact, answer: true}
      - {id: card, type: card, prompt: card, answer: back}
      - {id: spare, type: text, prompt: spare, answers: [moon]}
"""
EXAM_ORDER = ["sum", "fact", "spare", "word", "card"]  # With seed 1.


def spelt(word):
    return " ".join(word)


def study_by_api(bank):
    with Student() as student:
        session = student.study(open_bank(bank), seed=1)
        session.answer("precison")
        session.judge(True)
        session.answer("5")
        session.undo()
        session.answer("3")
        session.overrule(Rating.GOOD)
        session.flag(session.turn, "odd")
        session.answer((0,))
        session.overrule(Rating.HARD)
        session.answer(Rating.EASY)
        session.suspend(session.turn)


def study_by_plain_mode(bank):
    lines = ["precison", "y", "5", ":undo", "3", ":right", ":flag odd", "1", ":hard", "", "4", ":suspend", ""]
    run("study", bank, "--plain", "--seed", 1, typed="\n".join(lines) + "\n")


def study_by_app(bank):
    steps = [
        f"{spelt('precison')} enter y enter",
        "5 enter f5",
        "3 enter f6 enter",
        "f7 o d d enter",
        "1 2 enter",
    ]
    drive(bank, *steps, "space 4", "f8", at_home=False)


EXAM_ANSWERS = {"word": "precison", "sum": "5", "fact": "2", "card": "hm", "spare": "luna"}


def exam_by_api(bank):
    with Student() as student:
        exam = student.exam(open_bank(bank), seed=1)
        for position, key in enumerate(EXAM_ORDER):
            exam.go(position)
            exam.answer((1,) if key == "fact" else EXAM_ANSWERS[key])
        exam.hand_in()
        for task in exam.to_judge():
            exam.rate(task, Rating.HARD) if task.ref.key == "card" else exam.judge(task, True)
        exam.appeal(exam.results()[EXAM_ORDER.index("spare")])


def exam_by_plain_mode(bank):
    marks = [{"card": "2", "word": "y"}[key] for key in EXAM_ORDER if key in ("card", "word")]
    lines = [*map(EXAM_ANSWERS.get, EXAM_ORDER), "", *marks, f":right {EXAM_ORDER.index('spare') + 1}", ""]
    run("exam", bank, "--plain", "--seed", 1, typed="\n".join(lines) + "\n")


def exam_by_app(bank):
    answers = [f"{spelt(EXAM_ANSWERS[key])} enter" for key in EXAM_ORDER]
    marks = [{"card": "2", "word": "y"}[key] for key in EXAM_ORDER if key in ("card", "word")]
    misses = [key for key in EXAM_ORDER if key in ("sum", "fact", "spare")]
    drive(bank, "f5 enter", *answers, "enter", *marks, "enter", "enter " * misses.index("spare") + "f8")


@pytest.fixture
def events_of(monkeypatch):
    for module in ("study", "exam"):
        monkeypatch.setattr(f"quizbank.plain.{module}.is_interactive", lambda: True)

    def play(script):
        monkeypatch.setenv("QUIZBANK_HOME", script.__name__)
        script(write("script.yaml", BANK))
        logged = events()
        places = {event["id"]: place for place, event in enumerate(logged)}
        return [
            event | {"id": None, "at": None, "duration_ms": None, "target": places.get(event.get("target"))}
            for event in logged
        ]

    return play


def outline(logged):
    return [f"{event['event']} {event['item']} {event.get('rating', '')}".strip() for event in logged]


def test_a_study_session(events_of):
    expected = events_of(study_by_api)
    assert outline(expected) == [
        *("answer word 1", "regrade word 3", "answer sum 1", "undo sum", "answer sum 1", "regrade sum 3"),
        *("flag fact", "answer fact 3", "regrade fact 2", "answer card 4", "suspend spare"),
    ]
    assert events_of(study_by_plain_mode) == expected
    assert events_of(study_by_app) == expected


def test_an_exam(events_of):
    expected = events_of(exam_by_api)
    assert sorted(outline(expected)) == [
        *("answer card 2", "answer fact 1", "answer spare 1", "answer sum 1", "answer word 3"),
        "regrade spare 3",
    ]
    assert events_of(exam_by_plain_mode) == expected
    assert events_of(exam_by_app) == expected
