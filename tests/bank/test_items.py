from fractions import Fraction

import pytest
from support.common import drawn, one_question

from quizbank.bank.items.formula_functions import settled
from quizbank.bank.items.formulas import FormulaError, evaluate
from quizbank.bank.load import load_bank
from quizbank.model.grading import grade
from quizbank.text.blocks import as_displayed


def draws(body, count=60, language="en"):
    bank = load_bank(one_question(body))
    assert bank.diagnostics == []
    return [bank.draw(bank.item_refs()[0], language, seed) for seed in range(count)]


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("round(2.5) - round(-0.5)", "4"),
        ("round(2.675, 2)", "2.68"),
        ("floor(1 / 3 * 3) + ceil(0.1 * 30)", "4"),
        ("floor(log2(8)) + floor(log10(1000)) + floor(8 ** (1 / 3))", "8"),
        ("ln(exp(2)) - 2", "0"),
        ("median(2, 3, 4, 100) + mean([1, 2]) + sum([1, 2])", "8"),
        ("7 // 2 + 7 % 2 if 0.1 + 0.2 == 0.3 and not pi < 3 else 0", "4"),
    ],
)
def test_formulas_are_exact(formula, value):
    assert settled(evaluate(formula, {})) == Fraction(value)


@pytest.mark.parametrize(
    "formula",
    [
        "9 ** 9 ** 9",
        "'a' * 10 ** 9",
        "pi.real",
        "open('x')",
        "[1][0]",
        "(-8) ** 0.5",
        "ln(0)",
        "exp(10 ** 9)",
        "1e999",
    ],
)
def test_formulas_refuse_what_is_unbounded_or_foreign(formula):
    with pytest.raises(FormulaError):
        evaluate(formula, {})


def test_a_range_includes_both_ends_in_exact_steps():
    items = draws("type: card\nvars: {x: {min: 0.1, max: 0.3, step: 0.1}}\nprompt: 'x={{x}}'\nanswer: a")
    assert {item.prompt for item in items} == {"x=0.1", "x=0.2", "x=0.3"}


def test_bad_draws_are_repeated():
    body = """
        type: number
        vars: {n: {min: 0, max: 4}}
        require: n != 3
        prompt: '{{n}}'
        answer: 4 / n
        mistakes: [{answer: n, feedback: f}]
    """
    assert {item.prompt for item in draws(body)} == {"1", "4"}


def test_options_follow_the_draw():
    body = """
        type: choice
        vars: {a: {min: 1, max: 3}, b: {min: 1, max: 3}}
        prompt: Which is larger?
        options: [{text: '{{a}}', correct: a >= b}, {text: '{{b}}', correct: a < b}]
    """
    for item in draws(body):
        low, high = sorted(item.shape.options, key=lambda option: option.text)
        assert low.text != high.text
        assert not low.correct
        assert high.correct


def test_numbers_suit_their_place():
    body = r"""
        type: number
        vars: {x: 12345.5, y: 1 / 3, z: -3}
        prompt: '{{x}} $\frac{{{x}}}{{{z}}^2}$ `{{x}}` {{y}} {{ x }} {a}'
        answer: y
        decimals: 2
        explanation: '{{answer}}'
    """
    (item,) = drawn(body, "el")
    assert item.prompt == r"12.345,5 $\frac{{12345{,}5}}{{(-3)}^2}$ `12345.5` 0,333333 {{ x }} {a}"
    assert item.explanation == "0,33"


def test_braces_are_text_without_vars():
    assert drawn("type: card\nprompt: 'Hello {{name}}'\nanswer: a")[0].prompt == "Hello {{name}}"


def test_pinned_options_stay_while_others_move():
    options = "[{text: a, correct: true}, {text: b}, {text: c, pin: true}]"
    items = draws(f"type: choice\nprompt: p\noptions: {options}")
    assert {"".join(option.text for option in item.shape.options) for item in items} == {"abc", "bac"}


def test_steps_never_come_solved():
    assert ("a", "b", "c") not in {i.shape.choices for i in draws("type: order\nprompt: p\nsteps: [a, b, c]")}


def test_gaps_in_prose_maths_and_code():
    prose, maths, code = drawn(
        r"""
        type: cloze
        prompt: '{{c1::a\|b|__c__::tip}} $x^{{c2::\frac{1}{n}}}$ `std{{c10::\:\:Move}}`'
        """
    )
    assert [item.key for item in (prose, maths, code)] == ["q#c1", "q#c2", "q#c10"]
    assert prose.prompt == r"\[tip\] $x^{ \frac{1}{n} }$ `std::Move`"
    assert [grade(prose, typed).correct for typed in ("A|B", "__c__", "c")] == [True, True, False]
    assert [grade(maths, typed).correct for typed in ("1/n", r"\frac{1}{n}", "1/N")] == [True, True, False]
    assert [grade(code, typed).correct for typed in ("::Move", "::move")] == [True, False]


def test_a_gap_may_hold_a_variable():
    (item,) = drawn("type: cloze\nvars: {n: 12345.5}\nprompt: 'It is {{c1::{{n}}}}.'", "nb")
    assert item.solved_prompt == "It is 12\xa0345,5."
    assert [grade(item, typed).correct for typed in ("12345,5", "12345.5", "123455")] == [True, True, False]


def test_an_incomplete_translation_is_shown_whole_in_the_source():
    bank = load_bank(one_question("type: card\nprompt: {en: Dog, nb: Hund}\nanswer: {en: Woof}", "[en, nb]"))
    item = bank.draw(bank.item_refs()[0], "nb", 0)
    assert item.prompt == "Dog"
    assert item.language == "en"
    assert item.untranslated


def test_drawn_words_and_typed_answers_are_literal():
    body = """
        type: text
        vars: {v: {choose: ['3.10']}}
        prompt: 'In {{v}}?'
        answers: [__init__]
        hint: '{{answer}}'
    """
    (item,) = drawn(body)
    assert (as_displayed(item.prompt), as_displayed(item.hint)) == ("In 3.10?", "__init__")


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("type: card\nanswer: a\nvars: {a: 5, b: 9}\nprompt: 'From ${{a}}-${{b}}.'", "From $5-$9."),
        ("type: cloze\nprompt: 'From ${{c2::5}}-${{c1::9}}.'", "From $5-$[…]."),
        ("type: cloze\nprompt: 'Is $x = {{c1::9}}$?'", "Is x = […]?"),
        ("type: cloze\nprompt: '**{{c1::over}}**fitting'", "[…]\u2060fitting"),
    ],
)
def test_gaps_and_variables_leave_the_markdown_around_them_alone(keys, shown):
    assert as_displayed(drawn(keys)[0].prompt) == shown


def test_an_indented_paragraph_is_code_only_outside_a_list():
    for opening, is_code in (("Run:", True), ("1. Step", False)):
        (item,) = drawn(f'type: cloze\nprompt: "{opening}\\n\\n    The {{{{c1::Moon}}}} here"')
        assert grade(item, "moon").correct is not is_code


@pytest.mark.parametrize(
    ("formula", "typed"), [("sin(pi)", "0"), ("10 * sin(pi / 6)", "5"), ("atan(1)", "0.785")]
)
def test_trigonometry_has_no_noise(formula, typed):
    (item,) = drawn(f"type: number\nprompt: p\nanswer: {formula}")
    assert grade(item, typed).correct


@pytest.mark.parametrize("typed", ["1.5", "1.5 ×10³"])
def test_a_unit_that_reads_as_a_number_is_still_optional(typed):
    (item,) = drawn("type: number\nprompt: p\nanswer: 1.5\nunit: ×10³")
    assert grade(item, typed).correct
