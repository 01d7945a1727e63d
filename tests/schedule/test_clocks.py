"""Wrong clocks, and resets that meet another machine's answers."""

import json
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest
from support.common import run
from support.studying import Learner, bank_of, card, cards, events_in, merge_into

from quizbank.model.events import Allowance, Event, Rating


def two_machines(questions=1):
    bank = bank_of(cards(questions))
    return Learner(bank), Learner(bank)


def exchange(one, other, *, as_released=False):
    """Release 0.2.0 did not store what the clock said."""
    both = [event for student in (one, other) for event in events_in(student.log)]
    if as_released:
        both = [Event(event.id, event.at, event.day, event.bank, event.item, event.detail) for event in both]
    merged = [Learner(one.bank), Learner(one.bank)]
    for student, order in zip(merged, (both, both[::-1]), strict=True):
        student.clock.now = max(one.clock.now, other.clock.now)
        for event in order:
            merge_into(student.log, [event])
    assert merged[0].log.states("b") == merged[1].log.states("b")
    return merged[0]


def with_clock_off(student, days, act):
    student.wait(days)
    result = act()
    student.wait(-days)
    return result


@pytest.mark.parametrize("as_released", [False, True])
@pytest.mark.parametrize("answers_since", [0, 2])
@pytest.mark.parametrize("error", [30, 3650])
def test_a_reset_elsewhere_outweighs_an_answer_from_the_future(error, answers_since, as_released):
    one, other = two_machines()
    one.answer("q0")
    merge_into(other.log, events_in(one.log))
    with_clock_off(one, error, lambda: one.answer("q0"))
    for _ in range(answers_since):
        one.wait(1)
        one.answer("q0")
    other.wait(3)
    other.reset(other.refs)
    merged = exchange(one, other, as_released=as_released)
    assert merged.progress().states == {}
    merged.wait(1)
    merged.answer("q0")
    for days in (0, 4000):
        merged.wait(days)
        assert merged.progress().states["q0"].reviews == 1


def test_events_dragged_into_the_future_keep_their_time_of_day():
    one, other = two_machines()
    with_clock_off(one, 3650, lambda: one.answer("q0"))
    one.answer("q0")
    other.clock.advance(hours=1)
    other.reset(other.refs)
    one.clock.advance(hours=2)
    one.answer("q0", Rating.AGAIN)
    state = exchange(one, other).progress().states["q0"]
    assert (state.reviews, state.misses) == (1, 1)


@pytest.mark.parametrize("as_released", [False, True])
def test_the_later_mark_or_setting_wins_after_a_future_clock(as_released):
    one, other = two_machines()
    with_clock_off(one, 3650, lambda: (one.answer("q0"), one.choose(Allowance(1))))
    one.unsuspend(one.ref("q0"))
    one.choose(Allowance(2))
    other.wait(1)
    other.suspend(other.ref("q0"))
    other.choose(Allowance(3))
    progress = exchange(one, other, as_released=as_released).progress()
    assert (progress.suspended, progress.preferences.new_per_day) == ({"q0"}, 3)


@pytest.mark.parametrize("seed", range(40))
def test_on_one_machine_the_last_choice_holds_whatever_the_clock_does(seed):
    student, random = Learner(bank_of(cards(1))), Random(seed)
    for number in range(12):
        student.wait(random.choice([0, 1, 2, 5, 30, 400, -1, -6, -30, -400]))
        student.choose(Allowance(number))
        assert student.progress().preferences.new_per_day == number
        student.answer("q0")
        student.reset(student.refs)
        assert student.progress().states == {}


@pytest.mark.parametrize("error", [90, 3650])
def test_a_first_answer_under_a_past_clock_earns_no_long_interval(error):
    student = Learner(bank_of(cards(1)))
    with_clock_off(student, -error, lambda: student.answer("q0"))
    due = student.answer("q0").due
    assert 7 <= (due - student.today).days <= 20
    assert student.progress().states["q0"].due == due


def test_a_long_interval_that_a_past_clock_once_earned_is_taken_back():
    student, later = two_machines()
    with_clock_off(student, -3650, lambda: student.answer("q0"))
    student.answer("q0")
    first, second = events_in(student.log)
    inflated = replace(second.detail, due=str(second.day + timedelta(83)))
    merge_into(later.log, [first, replace(second, detail=inflated)])
    assert 7 <= (later.progress().states["q0"].due - later.today).days <= 20


def test_what_the_clock_said_travels_in_an_export(log):
    student = Learner(bank_of(cards(1)), log)
    with_clock_off(student, 3650, lambda: student.answer("q0"))
    student.suspend(student.ref("q0"))
    exported = run("progress", "export", "-").stdout
    assert json.loads(exported.splitlines()[1])["clock"].startswith("2030-03-01T10:00")
    assert (
        "2 new events" in run("progress", "import", "-", typed=exported.replace('"id": "', '"id": "x')).stdout
    )
    assert run("progress", "export", "-").stdout.count('"clock"') == 2


@pytest.mark.parametrize("answers_here", [0, 1])
def test_a_reset_reaches_what_only_another_machine_has_studied(answers_here, monkeypatch):
    bank_of([*cards(2), card("old")])
    with monkeypatch.context() as there:
        there.setenv("QUIZBANK_HOME", "there")
        run("study", "bank/one.yaml", typed="\n4\n" * 3)
        run("progress", "export", "there.jsonl")
    assert Path("there.jsonl").read_text().count('"answer"') == 3
    bank_of([*cards(2), card("renamed", "was: [old]")])
    run("study", "bank/one.yaml", typed="\n4\n" * answers_here)
    run("progress", "reset", "bank/one.yaml", "--yes")
    run("progress", "import", "there.jsonl")
    assert "new already" in run("progress", "reset", "bank/one.yaml", "--yes").stdout
