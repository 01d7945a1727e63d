from collections import Counter
from datetime import UTC, date, datetime, timedelta, timezone
from random import Random

import fsrs
import pytest
from support.studying import Learner, bank_of, card, cards

from quizbank.model.events import Allowance, Rating, TargetRecall
from quizbank.schedule.calibration import Calibration, Trial, inputs_for
from quizbank.schedule.days import in_sequence
from quizbank.schedule.intervals import interval
from quizbank.schedule.memory import PARAMETERS, retrievability, reviewed

DAY = date(2030, 1, 1)
GAPS = "{id: gaps, type: cloze, prompt: '{{c1::a}} {{c2::b}} {{c3::c}}'}"
LEARNED = reviewed(reviewed(None, Rating.GOOD, DAY), Rating.GOOD, DAY + timedelta(2))


@pytest.mark.parametrize("seed", range(40))
def test_memory_follows_the_fsrs_package(seed):
    random = Random(seed)
    package = fsrs.Scheduler(PARAMETERS, learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    theirs, ours, now = fsrs.Card(0), None, datetime(2030, 1, 1, tzinfo=UTC)
    for rating, days in ((random.randint(1, 4), random.choice([0, 0, 1, 2, 7, 90])) for _ in range(12)):
        theirs, ours = (
            package.review_card(theirs, fsrs.Rating(rating), now)[0],
            reviewed(ours, rating, now.date()),
        )
        now += timedelta(days)
        assert (ours.stability, ours.difficulty) == (theirs.stability, theirs.difficulty)
        assert retrievability(ours.stability, days) == pytest.approx(
            package.get_card_retrievability(theirs, now)
        )


def test_an_answer_that_could_be_a_guess_earns_less():
    later = DAY + timedelta(40)
    missed, true_or_false, four_options, typed = (
        reviewed(LEARNED, rating, later, chance=chance).stability
        for rating, chance in [(1, 0), (3, 0.5), (3, 0.25), (3, 0)]
    )
    assert missed < true_or_false < four_options < typed


def calibrated(recalls, chance=0.0):
    """After a day of 60 reviews at each true recall, where FSRS expects 90%."""
    random, fitted = Random(1), Calibration()
    for number, recall in enumerate(recalls):
        fitted = fitted.on(DAY + timedelta(number))
        for _ in range(60):
            right = random.random() < recall + (1 - recall) * chance
            fitted = fitted.after(Trial(right, chance, inputs_for(LEARNED, 11)))
    return fitted.on(date.max)


@pytest.mark.parametrize("chance", [0, 0.5])
@pytest.mark.parametrize("recall", [0.75, 0.96])
def test_calibration_finds_the_true_recall_behind_guesses_and_moves_intervals(recall, chance):
    fitted = calibrated([recall] * 30, chance)
    assert fitted.curve(LEARNED)(11) == pytest.approx(recall, abs=0.03)
    assert (interval(LEARNED, fitted, 0.9) > 11) == (recall > 0.9)


def test_a_few_odd_days_cannot_wreck_the_schedule():
    usual = interval(LEARNED, calibrated([0.9] * 30), 0.9)
    assert interval(LEARNED, calibrated([0.9] * 30 + [0] * 3), 0.9) >= 0.6 * usual
    assert interval(LEARNED, calibrated([1] * 100), 0.9) <= 5 * 11


def test_a_higher_target_asks_sooner():
    def due(target):
        student = Learner(bank_of(cards(1)))
        student.choose(TargetRecall(target))
        return student.answer("q0").due

    assert due(0.95) < due(0.9) < due(0.8)


def test_the_allowance_comes_in_teaching_order_is_shared_by_sessions_and_can_be_passed():
    student = Learner(bank_of(cards(30)))
    assert student.keys() == [f"q{number}" for number in range(20)]
    student.choose(Allowance(2))
    student.answer("q0")
    assert (student.keys(), student.keys(more=2)) == (["q1"], ["q1", "q2", "q3"])
    student.study()
    assert student.keys() == []
    student.wait(1)
    assert student.keys() == ["q2", "q3"]


def test_new_items_are_mixed_among_reviews():
    student = Learner(bank_of(cards(6)))
    student.choose(Allowance(4))
    student.study()
    student.wait(2)
    assert student.keys() == ["q0", "q1", "q4", "q2", "q3", "q5"]


def test_under_a_backlog_the_best_remembered_come_first():
    student = Learner(bank_of(cards(3)))
    for key, rating in [("q0", Rating.HARD), ("q1", Rating.EASY), ("q2", Rating.GOOD)]:
        student.answer(key, rating)
    student.wait(60)
    assert student.keys() == ["q1", "q2", "q0"]


def test_items_learned_together_spread_over_several_days():
    student = Learner(bank_of(cards(45)))
    load = Counter(student.answer(ref.key, Rating.EASY).due for ref in student.refs)
    assert len(load) == 3
    assert max(load.values()) <= 20


def test_a_question_shows_one_gap_a_day_unless_asked_for_more():
    student, days = Learner(bank_of([GAPS])), []
    assert len(student.keys(more=9)) == 3
    for _ in range(20):
        days.append(student.study())
        assert student.keys() == []
        student.wait(1)
    assert max(map(len, days)) == 1
    assert min(Counter(key for day in days for key in day)[f"gaps#c{gap}"] for gap in (1, 2, 3)) >= 2


def test_items_of_one_concept_are_kept_apart():
    names = ["a1", "a2", "b1", "b2", "c1", "c2"]
    bank = bank_of([card(name, f"concept: {name[0]}") for name in names], "concepts: {a: A, b: B, c: C}")
    assert Learner(bank).keys() == ["a1", "b1", "c1", "a2", "b2", "c2"]


def test_an_item_that_keeps_failing_is_surfaced_until_it_sticks():
    student, surfaced = Learner(bank_of(cards(1))), []
    for rating in [1, 1, 1, 1, 3, 3, 3]:
        student.answer("q0", Rating(rating))
        surfaced.append(student.answer("q0").keeps_failing)
        assert bool(student.progress().failing(student.refs)) == surfaced[-1]
        student.wait(1)
    assert surfaced == [False, False, False, True, True, True, False]


def test_marks_and_a_reset_follow_a_rename():
    before = Learner(bank_of([card("old")]))
    before.answer("old")
    before.suspend(before.ref("old"))
    before.flag(before.ref("old"), "Typo")
    after = Learner(bank_of([card("new", "was: [old]")]), before.log)
    assert (after.keys(more=9), after.progress().flags) == ([], {"new": "Typo"})
    after.unsuspend(after.ref("new"))
    after.reset(after.refs)
    assert (after.keys(), after.progress().states, after.progress().flags) == (["new"], {}, {"new": "Typo"})


@pytest.mark.parametrize(
    ("days", "fixed"),
    [
        ([1, 3, 900, 8], [1, 3, 3, 8]),
        ([100, 103, 1, 108], [100, 103, 103, 108]),
        ([900, 901, 5], [5, 5, 5]),
        ([1, 5, 4, 9], [1, 5, 5, 9]),
    ],
)
def test_days_from_a_wrong_clock_are_fixed(days, fixed):
    assert in_sequence(list(map(date.fromordinal, days))) == list(map(date.fromordinal, fixed))


@pytest.mark.parametrize("error", [3650, -3650])
def test_a_day_with_a_wrong_clock_neither_buries_an_item_nor_inflates_it(error):
    student = Learner(bank_of(cards(1)))
    student.study()
    student.wait(2 + error)
    assert (student.study(), student.keys()) == (["q0"], [])
    student.choose(Allowance(1))
    student.wait(1 - error)
    student.choose(Allowance(2))
    assert student.keys() == ["q0"]
    assert 7 <= (student.answer("q0").due - student.today).days <= 20
    assert (student.keys(), student.progress().preferences.new_per_day) == ([], 2)


def test_flying_back_into_yesterday_keeps_a_miss_due_and_the_rest_done():
    student = Learner(bank_of(cards(2)))
    student.answer("q0")
    student.answer("q1", Rating.AGAIN)
    student.clock.now = student.clock.now.astimezone(timezone(timedelta(hours=-10)))
    assert student.today == date(2030, 2, 28)
    assert (student.study(), student.keys()) == (["q1"], [])
