from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.common import Clock, events, one_question, write
from support.studying import events_in

from quizbank import Student
from quizbank.bank.load import load_bank
from quizbank.model.events import Rating
from quizbank.schedule.replay import replayed
from quizbank.study.bank_progress import BankProgress


def cards(*names):
    questions = ", ".join(f"{{id: {name}, type: card, prompt: p, answer: a}}" for name in names)
    return load_bank(write("cards.yaml", f"bank: b\nquestions: [{questions}]"))


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def start(clock):
    with Student(clock=clock) as student:
        yield lambda bank, language="en", **more: student.study(bank, language=language, **more)


def finish(session, miss_once=()):
    asked = []
    while item := session.current():
        session.answer(Rating.AGAIN if item.key in miss_once and item.key not in asked else Rating.GOOD)
        asked.append(item.key)
    return asked


def test_a_missed_item_returns_sooner_than_a_known_one(start, clock):
    bank = cards("known", "missed")
    assert finish(start(bank), miss_once=["missed"]) == ["known", "missed", "missed"]
    assert finish(start(bank)) == []
    returns = {}
    for day in range(1, 8):
        clock.advance(days=1)
        for key in finish(start(bank)):
            returns.setdefault(key, day)
    assert returns == {"missed": 1, "known": 2}


def test_a_miss_returns_after_a_few_others(start):
    assert "".join(finish(start(cards(*"abcdefg")), miss_once="a")) == "abcdeafg"


def test_an_unfixed_miss_is_still_due_and_comes_before_new_items(start):
    start(cards("b")).answer(Rating.AGAIN)
    assert finish(start(cards("a", "b"))) == ["b", "a"]


def test_the_day_turns_at_four(start, clock):
    bank = cards("a")
    clock.advance(hours=11)
    finish(start(bank), miss_once="a")
    clock.advance(hours=4, minutes=59)
    assert start(bank).current() is None
    clock.advance(minutes=1)
    assert finish(start(bank)) == ["a"]
    assert events()[-1]["day"] == "2030-03-02"
    assert events()[-1]["at"] == "2030-03-02T02:00:00.000000Z"
    assert events()[-1]["predicted"] < 1  # Five hours, but a day for the memory model.


def test_undo_restores_the_item_the_queue_and_the_schedule(start, log):
    session = start(cards("a", "b"))
    first = session.current()
    session.answer(Rating.AGAIN)
    session.answer(Rating.GOOD)
    assert [session.undo() for _ in range(3)] == [True, True, False]
    assert (session.current(), session.remaining, log.states("b")) == (first, 2, {})
    assert [event["event"] for event in events()] == ["answer", "answer", "undo", "undo"]


def test_overruling_schedules_as_a_right_answer_would(start, log):
    session = start(cards("a", "b"))
    session.answer(Rating.GOOD)
    assert session.overrule(Rating.GOOD) is None
    session.answer(Rating.AGAIN)
    assert session.overrule(Rating.GOOD).verdict.correct
    assert session.current() is None
    assert log.states("b")["a"] == log.states("b")["b"]


@pytest.mark.parametrize(
    ("body", "seen", "typed"),
    [
        ("type: text\nanswers: {en: [moon], fr: [lune], nb: [måne]}", ["en"], "lune"),
        ("type: text\nanswers: {en: [moon], fr: [lune], nb: [måne]}", ["en", "nb"], "moon"),
        ("type: text\nanswers: {en: [moon], fr: [lune], nb: [måne]}", ["en", "fr"], "moon"),
        ("type: number\nanswer: 1.125", ["en"], "1,125"),
    ],
)
def test_an_answer_may_be_typed_in_any_language_that_was_seen(start, body, seen, typed):
    session = start(load_bank(one_question(f"prompt: p\n{body}", "[en, fr, nb]")), "fr")
    for language in seen:
        session.show_in(language)
    assert session.answer(typed).verdict.correct


def test_time_away_from_a_question_is_not_study_time(start, clock):
    session = start(cards("a"))
    session.current()
    clock.advance(hours=9)
    session.answer(Rating.GOOD)
    assert session.seconds == 600


def test_cramming_leaves_the_schedule_alone(start, log):
    bank = cards("a", "b")
    start(bank).answer(Rating.GOOD)
    before = log.states("b")
    assert finish(start(bank, cram=True), miss_once="a") == ["a", "b", "a"]
    assert log.states("b") == before


def test_history_survives_an_edit_a_move_a_rename_and_another_language(start, log, clock):
    write("b/bank.yaml", "bank: b\nlanguages: [en, nb]\nchapters: [{folder: one}, {folder: two}]")
    versions = [
        ("one/a.yaml", "id: first", "Old", "en"),
        ("one/a.yaml", "id: first", "Edited", "en"),
        ("two/b.yaml", "id: first", "Edited", "en"),
        ("two/b.yaml", "id: second, was: [first]", "Edited", "en"),
        ("two/b.yaml", "id: third, was: [first, second]", "Edited", "nb"),
    ]
    stabilities = []
    for count, (name, ids, text, language) in enumerate(versions):
        for old in Path("b").glob("*/*.yaml"):
            old.unlink()
        write(f"b/{name}", f"questions: [{{{ids}, type: cloze, prompt: '{text} {{{{c1::x}}}}'}}]")
        bank = load_bank(Path("b"))
        counts = BankProgress(bank, log, clock().date()).counts(bank.item_refs())
        assert (counts.answers, counts.new, counts.due) == (count, count == 0, 0)
        clock.advance(days=40_000)
        start(bank, language).answer("x")
        stabilities += [state.stability for state in BankProgress(bank, log, clock().date()).states.values()]
    assert stabilities == sorted(set(stabilities))


@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from([*Rating, "undo", "right", "tomorrow"]), max_size=30))
def test_the_stored_state_is_the_replayed_log(tmp_path_factory, steps):
    bank, clock = cards("a", "b", "c"), Clock()
    with Student(tmp_path_factory.mktemp("home"), clock=clock) as student:
        log, session = student.log, None
        for step in ["tomorrow", *steps]:
            if step == "tomorrow":
                clock.advance(days=1)
                session = student.study(bank)
            elif step == "undo":
                session.undo()
            elif step == "right":
                session.overrule(Rating.GOOD)
            elif session.current():
                session.answer(step)
        logged = events_in(log)
        rebuilt = {key: replayed([event for event in logged if event.item == key]).state for key in "abc"}
        assert log.states("b") == {key: state for key, state in rebuilt.items() if state}
