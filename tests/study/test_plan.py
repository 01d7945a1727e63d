import json
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest
from support.common import ROOT, events, run, write
from support.studying import Learner, bank_of, cards

from quizbank.model.events import Rating
from quizbank.study.daily_queue import DailyQueue
from quizbank.study.plan.dates import BadDate, read_exam_date
from quizbank.study.plan.forecast import readiness_today
from quizbank.study.plan.planning import change_plan, plan_report

TODAY = date(2030, 3, 1)


def planning(items, days, per_day=None, final_per_day=None):
    student = Learner(bank_of(cards(items)))
    change_plan(student, TODAY + timedelta(days), per_day, final_per_day, [])
    return student, plan_report(student).plan


def test_a_plan_introduces_everything_early_keeps_its_pace_and_then_ends():
    student, _ = planning(30, 10, 12, final_per_day=25)
    new, answers = [], []
    for _ in range(10):
        while student.study():
            pass
        totals = student.progress().days[student.today]
        new.append(totals.new)
        answers.append(totals.answers)
        student.wait(1)
    assert sum(new[:6]) == 30
    assert answers == [answers[0], *[12] * 7, 25, 25]
    assert len(student.keys()) == 12
    student.wait(1)
    assert len(student.keys()) == student.progress().counts(student.refs).due < 12


def test_no_return_day_is_promised_while_the_plan_decides():
    student, _ = planning(2, 3)
    assert student.answer("q0", Rating.AGAIN).due == TODAY
    assert student.answer("q0", Rating.EASY).due is None
    student.answer("q1", Rating.EASY)
    assert DailyQueue(student.progress()).next_day(student.refs[1:]) == TODAY + timedelta(1)
    student.wait(3)
    assert student.answer("q1").due > student.today


def test_missed_days_raise_the_share_of_new_items():
    def new_items(after_days):
        student, _ = planning(70, 10, 40)
        for key in [f"q{number}" for number in range(40)]:
            student.answer(key)
        student.wait(after_days)
        return sum(int(key[1:]) >= 40 for key in student.study())

    assert new_items(1) < new_items(4) < new_items(8) == 30


def test_the_last_answers_go_to_the_weakest_items():
    student, _ = planning(4, 5, 2)
    for key, rating in [("q0", Rating.EASY), ("q1", Rating.HARD), ("q2", Rating.EASY), ("q3", Rating.GOOD)]:
        student.answer(key, rating)
    student.wait(4)
    assert student.keys() == ["q1", "q3"]


def test_an_item_that_was_just_missed_does_not_count_as_known():
    student, plan = planning(2, 5)
    student.answer("q0")
    student.answer("q1", Rating.AGAIN)
    assert readiness_today(student.progress(), plan) == 0.5


def test_in_a_large_bank_the_weakest_items_are_on_the_shortlist(monkeypatch):
    monkeypatch.setattr("quizbank.schedule.planned_work._SHORTLIST", 1)
    student, _ = planning(12, 60, 2)
    for number in range(12):
        student.answer(f"q{number}", Rating.HARD if number in (7, 9) else Rating.EASY)
    student.wait(4)
    assert (student.keys(), len(student.keys(more=99))) == (["q7", "q9"], 12)


def test_the_forecast_rises_with_the_pace_and_warns_of_what_cannot_be_covered():
    student, _ = planning(100, 10)

    def forecast(pace):
        change_plan(student, None, pace, None, None)
        return plan_report(student).forecast

    slow, brisk = forecast(5), forecast(60)
    assert slow.total.on_the_day < 0.35 < 0.85 < brisk.total.on_the_day
    assert (slow.uncovered, brisk.uncovered) == (68, 0)
    assert forecast(slow.per_day_to_cover).uncovered == 0
    student.answer("q0")
    assert readiness_today(student.progress(), slow.plan) == pytest.approx(0.01)


@pytest.mark.parametrize(
    "text", ["2030-03-13", " 2030/3/13 ", "13.03.2030", "3/13/2030", "+12", "٢٠٣٠-٠٣-١٣"]
)
def test_a_date_that_reads_one_way_is_taken(text):
    assert read_exam_date(text, TODAY) == date(2030, 3, 13)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("04/05/2030", "could be"),
        ("2030-02-28", "in the past"),
        ("2300-03-13", "five years"),
        ("2030-02-30", "not a date"),
        ("13/03/30", "not a date"),
        ("{0}", "not a date"),
    ],
)
def test_any_other_date_is_refused(text, problem):
    with pytest.raises(BadDate, match=problem) as refusal:
        read_exam_date(text, TODAY)
    assert refusal.value.in_language("fr") != str(refusal.value)


@pytest.fixture
def course():
    write("b/bank.yaml", "bank: b\nchapters: [{folder: one, title: One}, {folder: one-more, title: More}]")
    for folder in ("one", "one-more"):
        questions = (
            f"{{id: {folder}-{number}, type: text, prompt: p, answers: [a]}}" for number in range(30)
        )
        write(f"b/{folder}/t.yaml", f"questions: [{', '.join(questions)}]")


def reported(*arguments):
    return json.loads(run("plan", *arguments, "--json").stdout)


@pytest.mark.parametrize(
    "choice", [("b/one",), ("b/one/t.yaml",), ("b", "--chapter", 1), ("--chapter", "one/")]
)
def test_a_plan_for_a_chapter_drives_the_session(course, choice):
    plan = reported(*choice, "--exam", "+1", "--per-day", 25)["plan"]
    assert [chapter["title"] for chapter in plan["chapters"]] == ["One"]
    run("study", "b", typed="a\n" * 60)
    assert [event["item"] for event in events()[1:]] == [f"one-{number}" for number in range(25)]


def test_a_plan_is_shown_changed_and_ended(course):
    assert "in 20 days" in run("plan", "b", "--exam", "+20").stdout
    shown = run("plan", "b", "--per-day", 2).stdout
    assert "stay unseen" in shown
    assert run("plan", "b").stdout == shown
    report = reported("b", "--clear", "--recall", "85%", "--new-per-day", 3)
    assert (report["plan"], report["target_recall"], report["today"]["new"]) == (None, 0.85, 3)


@pytest.mark.parametrize(
    ("request_", "exit_code", "words"),
    [
        (("--exam", "2001-01-01", "--recall", 80), 1, "in the past"),
        (("--exam", "+9", "--chapter", 3), 1, "1 (one), 2 (one-more)"),
        (("--per-day", 9), 1, "--exam"),
        (("--recall", "nan"), 2, "70% to 97%"),
        (("--clear", "--exam", "+9"), 2, "--clear"),
    ],
)
def test_a_refused_request_stores_nothing(course, request_, exit_code, words):
    result = run("plan", "b", *request_)
    assert (result.exit_code, events()) == (exit_code, [])
    assert words in result.stderr


def test_the_recall_benchmark_predicts_each_row_without_seeing_it():
    def predictions(last_rating):
        rows = [("a", 0, 3), ("b", 0, 3), ("a", 2, 1), ("b", 2, last_rating)]
        lines = (
            f"{card},{day * 86_400_000 + row},{day},{rating},5000"
            for row, (card, day, rating) in enumerate(rows)
        )
        write("log.csv", "\n".join(["card,at,day,rating,duration", *lines]))
        command = [sys.executable, ROOT / "benchmarks/recall.py", "log.csv", "--predictions", "out.txt"]
        subprocess.run(command, check=True, capture_output=True)
        return Path("out.txt").read_text().splitlines()

    first, second, third, fourth = predictions(1)
    assert (first, second) == ("", "")
    assert float(third) > float(fourth)
    assert predictions(4) == [first, second, third, fourth]
