"""The calculator, in the engine and in both front ends."""

import pytest
from support.common import drawn, events, import_into, one_question, run, write
from support.driving import drive

from quizbank import BadCalculation
from quizbank.bank.load import load_bank
from quizbank.model.grading import grade
from quizbank.study.calculator import calculate

MEAN = "type: number\nvars: {a: 4}\nprompt: The mean of {{a}}, 9 and 4?\nanswer: 17 / 3\nunit: kg"
SUM = "= ( 4 + 9 + 4 ) / 3 enter"


def results(cases, language="en", keys=MEAN):
    (item,) = drawn(keys, language)

    def result(typed):
        try:
            calculation = calculate(item, typed, "en")
        except BadCalculation as error:
            return str(error)
        return calculation and calculation.value

    return {typed: result(typed) for typed in cases}


VALUES = {
    "en": {
        "=(4+9+4)/3": "5.66666666667",
        "= 17/3 =": "5.66666666667",
        "=0.1+0.2": "0.3",
        "=2^10 × 3 ÷ 4 − 1": "767",
        "=-2^2+2**3+3²": "13",
        "=2x3": "6",
        "=10^3": "1000",
        "=1,000*2+0,5": "2000.5",
        "=comb(5,2)+5!+√16": "134",
        "=max(1,200; 3)": "1200",
        "=SQRT(2)^2+cos(π)": "1",
        "=200*15%": "30",
        "=100*(1+5%)^2": "110.25",
        "=30%+20%": "0.5",
        "=3*6.022e23": "1.8066e24",
        "=1.6×10⁻¹⁹/2": "8e-20",
        "=2^64": str(2**64),
        "=1-1": "0",
    },
    "fr": {"=1,5*3": "4,5", "=mean(1,5; 2,5)": "2", "=1 000:8": "125", "=1.234*2": "2,468"},
    "ar": {"=(٤+٩٫٥)÷٢": "6.75", "=comb(٥،٢)×٥٠٪": "5"},
}


@pytest.mark.parametrize("language", VALUES)
def test_values(language):
    assert results(VALUES[language], language) == VALUES[language]


@pytest.mark.parametrize(
    ("language", "cases", "told"),
    [
        ("en", ["=", "=(1+2", "=a*2", "=n0+1", "=2x+1", "=1<2", "=1,2+3,", "=sqrt", "=7//2"], "cannot be"),
        ("en", ["=1/0", "=9^9^9", "=sqrt(-1)", "=1000000!"], "undefined or too large"),
        ("en", ["=200+10%", "=7%3", "=5*1+5%"], "two ways"),
        ("en", ["=max(1,000)", "=1.2.3+1"], "is unclear"),
        ("en", ["=1/6.022×10²³", "=1/6*10^3"], "Add brackets"),
        ("el", ["=1.234*2"], "is unclear"),
    ],
)
def test_a_bad_expression_is_explained(language, cases, told):
    assert {typed: said for typed, said in results(cases, language).items() if told not in str(said)} == {}


def test_a_percentage_is_unclear_where_the_answer_is_in_percent():
    assert "two ways" in results(["=30%+20%"], keys=MEAN.replace("kg", "'%'"))["=30%+20%"]


def test_a_number_after_an_equals_sign_is_an_answer():
    cases = ["=5", "= -5.67", "=5.67 kg", "=5e3", "=50%", "x = 5", "17/3"]
    assert results(cases) == dict.fromkeys(cases)


@pytest.mark.parametrize("keys", ["decimals: 15", "significant: 20"])
def test_the_value_has_the_digits_that_the_question_wants(keys):
    (item,) = drawn(f"{MEAN}\n{keys}", "fr")
    assert grade(item, calculate(item, "=17/3", "fr").value).correct


def test_only_a_number_question_has_it():
    (item,) = drawn("type: text\nprompt: p\nanswers: ['=1+1']")
    assert not item.calculator
    assert calculate(item, "=1+1", "en") is None


def test_the_nearest_setting_wins():
    write("b/bank.yaml", "bank: b\ncalculator: false\nchapters: [{folder: c}]")
    for name, head, own in (("x", "", "true"), ("y", "calculator: true", "false")):
        question = "type: number, prompt: p, answer: 1"
        questions = f"[{{id: {name}, {question}}}, {{id: {name}2, {question}, calculator: {own}}}]"
        write(f"b/c/{name}.yaml", f"{head}\nquestions: {questions}")
    bank = load_bank(write("b/c/z.yaml", "questions: []").parents[1])
    settings = {ref.key: bank.draw(ref, "en", 0).calculator for ref in bank.item_refs()}
    assert settings == {"x": False, "x2": True, "y": True, "y2": False}


def test_a_part_may_differ_from_its_question():
    part = "type: number, prompt: p, answer: 1"
    parts = f"[{{id: a, {part}}}, {{id: b, {part}, calculator: true}}]"
    items = drawn(f"type: parts\ncontext: c\ncalculator: false\nparts: {parts}")
    assert [item.calculator for item in items] == [False, True]


def test_switching_it_off_changes_neither_the_lock_nor_a_note(anki):
    body = "type: number\nprompt: {en: Six, fr: Six}\nanswer: 6"
    path = one_question(body, "[en, fr]")
    run("lock", path)
    run("export", "anki", path, "-o", "deck.apkg")
    import_into(anki, "deck.apkg")
    (lock,) = path.parent.glob("*.lock")
    before = lock.read_text()
    one_question(body + "\ncalculator: false", "[en, fr]")
    run("lock", path)
    run("export", "anki", path, "-o", "deck.apkg")
    assert lock.read_text() == before
    assert import_into(anki, "deck.apkg") == {"new": 0, "updated": 0, "duplicate": 1, "conflicting": 0}


def test_the_message_is_in_the_language_of_the_session(student):
    bank = load_bank(one_question(MEAN + "\ncalculator: false", "[en, fr]"))
    for session in (student.study(bank, language="fr"), student.exam(bank, language="fr")):
        with pytest.raises(BadCalculation, match="désactivée"):
            session.calculate("=1+1")


@pytest.mark.parametrize("command", ["study", "exam"])
def test_plain_mode_prints_the_value_and_asks_again(command):
    output = run(command, one_question(MEAN), "--plain", typed="=(4+9+4)/3\n=1+\n=5.67\n").stdout
    assert "To calculate, start with =" in output
    assert "(4+9+4)/3 = 5.66666666667" in output
    assert "cannot be calculated" in output
    assert [event["correct"] for event in events()] == [True]


def test_the_app_puts_the_value_in_the_box():
    steps = ("", SUM.removesuffix("enter"), "enter", "enter")
    asked, typed, worked_out, marked = drive(one_question(MEAN), *steps, at_home=False)
    assert "To calculate, start with =" in asked
    assert "Calculate" in typed
    assert "(4+9+4)/3 = 5.66666666667" in worked_out
    assert "✓ Right" not in worked_out
    assert "✓ Right" in marked
    assert len(events()) == 1


def test_an_exam_in_the_app_stays_on_the_question():
    *_, worked_out, _ = drive(one_question(MEAN), "x enter", SUM, "enter enter")
    assert "(4+9+4)/3 = 5.66666666667" in worked_out
    assert [event["correct"] for event in events()] == [True]


def test_the_app_says_when_it_is_off_and_which_unit_is_wanted():
    path = one_question(MEAN + "\ncalculator: false")
    asked, refused, other_unit = drive(path, "", SUM, "ctrl+u 5 g enter", at_home=False)
    assert "To calculate" not in asked
    assert "The calculator is off" in refused
    assert "Give the answer in kg." in other_unit
    assert events() == []
