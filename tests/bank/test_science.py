"""Numbers for science: powers of ten, significant digits, signs, units and statistics."""

import math
import re
import statistics
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.common import drawn, findings, one_question, run
from support.units import UNITS

from quizbank.bank.items.build import build_items
from quizbank.bank.items.formulas import FormulaError, evaluate
from quizbank.bank.items.variables import Variables
from quizbank.bank.load import load_bank
from quizbank.bank.lock.fingerprints import short_hash
from quizbank.model.grading import Unreadable, grade
from quizbank.model.wording import instruction
from quizbank.text.blocks import as_displayed, from_markdown, text_of
from quizbank.text.numbers import as_shown, format_number, read_number, significant
from quizbank.text.regions import Region
from quizbank.text.terminal.layout import screen_lines
from quizbank.views.solution import solved_blocks

MOLECULES = "vars: {n: {choose: [3]}}\nanswer: n * 6.022e23"


def number(keys, language="en", prompt="p"):
    (item,) = drawn(f"type: number\nprompt: '{prompt}'\n{keys}", language)
    return item


def filled(text, language="en", **values):
    return Variables(language, {name: Fraction(str(value)) for name, value in values.items()}, 0).text(text)


def test_a_very_large_answer_has_a_power_of_ten_and_says_how_to_round():
    item = number(MOLECULES)
    assert item.shape.solution == "1.81 × 10²⁴"
    assert instruction(item.shape, "en") == "Significant digits: 3."
    assert grade(item, "1.80e24").name == "wrong"
    assert grade(item, "1.807e23").name == "wrong"


@pytest.mark.parametrize("language", ["en", "fr", "el", "ar"])
def test_every_usual_way_to_type_a_power_of_ten_is_read(language):
    item = number(MOLECULES, language, prompt="How many molecules?")
    ways = (
        r"1.807e24|1,807e24|1.807E+24|1.807 e24|1.807×10^24|1,807·10²⁴|1.807*10**24|1.807 x 10^(24)"
        r"|1.807 ⋅ 10 ^ 24|1.807\times10^{24}|1,807.10^24|1.807 10^24|18.07e23|١٫٨٠٧×١٠^٢٤|1.807e24 molecules"
        r"|N = 1.807 × 10²⁴ molecules|1.81X10^24|1806600000000000000000000"
    )
    assert [typed for typed in ways.split("|") if not grade(item, typed).correct] == []


@pytest.mark.parametrize(
    ("language", "value", "shown"),
    [
        ("en", "6.02214076e23", r"6.02214076 × 10²³ ${6.02214076 \times 10^{23}}$ `6.02214076e23`"),
        ("fr", "-1.6e-19", r"−1,6 × 10⁻¹⁹ ${-1{,}6 \times 10^{-19}}$ `-1.6e-19`"),
        ("en", "5e14", r"5 × 10¹⁴ ${5 \times 10^{14}}$ `500000000000000`"),
        ("en", "3e8", "300,000,000 ${300000000}$ `300000000`"),
        ("en", "0.0001", "0.0001 ${0.0001}$ `0.0001`"),
        ("en", "1234567.89", "1,234,567.89 ${1234567.89}$ `1234567.89`"),
        ("en", "2/3", "0.666667 ${0.666667}$ `0.666667`"),
        ("en", 2**100, f"{2**100:,} ${{{2**100}}}$ `{2**100}`"),
    ],
)
def test_a_variable_in_prose_maths_and_code(language, value, shown):
    assert filled("{{x}} ${{x}}$ `{{x}}`", language, x=value) == shown


def test_a_power_of_ten_keeps_its_order_among_arabic_words():
    (line,) = screen_lines(from_markdown(filled("الشحنة {{q}} كولوم", "ar", q="-1.6e-19")), 60, True)
    assert "−1.6 × 10⁻¹⁹" in text_of(line)


@pytest.mark.parametrize(
    ("keys", "shown", "right", "wrong"),
    [
        ("answer: 2.5\nsignificant: 3", "2.50", "2.5", "2.51"),
        ("answer: 9.996\nsignificant: 3", "10.0", "10", "9.99"),
        ("answer: 0.0012\nsignificant: 3", "0.00120", "1.20e-3", "0.00121"),
        ("answer: 1201\nsignificant: 3", "1.20 × 10³", "1200", "1210"),
        ("answer: 1234\nsignificant: 3", "1230", "1.23e3", "1200"),
        ("answer: 6.02214e23\nsignificant: 2", "6.0 × 10²³", "6e23", "6.1e23"),
        ("answer: -6.62607e-34 * 2\nsignificant: 3", "−1.33 × 10⁻³³", "-1.33e-33", "0"),
        ("answer: 0\nsignificant: 3", "0", "0.00", "0.001"),
        ("answer: 6.02214076e23\ntolerance: 1%", "6.02214076 × 10²³", "6e23", "5.9e23"),
        ("answer: 2 ** 64", f"{2**64:,}", str(2**64), str(2**64 + 1)),
        ("answer: 2 ** 100", "1.27 × 10³⁰", "1.27e30", "1.26e30"),
        ("answer: 2 ** 100\ndecimals: 0", f"{2**100:,}", str(2**100), "1.27e30"),
    ],
)
def test_precision(keys, shown, right, wrong):
    item = number(keys)
    assert item.shape.solution == shown
    assert [grade(item, typed).correct for typed in (shown, right, wrong)] == [True, True, False]


@given(
    st.integers(-(10**15), 10**15),
    st.integers(-60, 60),
    st.none() | st.integers(1, 20),
    st.sampled_from(["en", "el", "nb", "ar"]),
    st.sampled_from([Region.PROSE, Region.CODE]),
)
def test_a_number_of_any_size_reads_back(figures, power, digits, language, region):
    value = figures * Fraction(10) ** power
    language = "en" if region is Region.CODE else language
    meant = Fraction(significant(value, digits)) if digits else as_shown(value)
    assert meant in read_number(format_number(value, language, region, digits=digits), language)


def test_a_long_literal_with_a_power_of_ten_is_told_to_have_a_precision():
    path = one_question("type: number\nprompt: p\nanswer: 6.02214e23")
    assert [found["rule"] for found in findings(path)] == ["missing-precision"]


@pytest.mark.parametrize(
    ("keys", "from_the_prompt", "exactly", "wrong"),
    [
        ("vars: {x: 1 / 3}\nanswer: 3 * x", "0.999999", "1", "0.99"),
        ("vars: {x: sqrt(2)}\nanswer: x * 1000\ndecimals: 4", "1414.2100", "1414.2136", "1414.2120"),
        ("vars: {x: 1000 + 1 / 7, d: x - 1000}\nanswer: d\nsignificant: 3", "0.140", "0.143", "0.142"),
        ("vars: {x: '[1 / 3, 2 / 3, 1 / 3]'}\nanswer: sum(x) * 3", "3.999999", "4", "3.9"),
    ],
)
def test_working_from_a_rounded_value_in_the_prompt_is_right(keys, from_the_prompt, exactly, wrong):
    item = number(keys, prompt="Take {{x}}.")
    assert [grade(item, typed).correct for typed in (from_the_prompt, exactly, wrong)] == [True, True, False]


def test_a_rounded_value_that_is_not_shown_widens_nothing():
    assert not grade(number("vars: {x: 1 / 3}\nanswer: 3 * x"), "0.999999").correct


def test_a_text_answer_takes_its_number_written_out_too():
    (item,) = drawn("type: text\nprompt: p\nvars: {x: 2 / 100000}\nanswers: ['{{x}}']")
    assert item.shape.solution == "2 × 10⁻⁵"
    assert [grade(item, typed).name for typed in ("0.00002", "2e-5")] == ["right", "right"]


def test_a_negative_value_is_subtracted():
    item = number("vars: {b: {choose: [-2]}}\nanswer: -b", prompt="Solve $x + {{b}} = 0$.")
    assert as_displayed(item.prompt) == "Solve x − 2 = 0."


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("x + {{b}}, x - {{b}}, x − {{b}}, 2x+{{b}}y", "x − 2, x + 2, x + 2, 2x−2y"),
        ("{{b}} + {{b}} and cost + {{b}}", "−2 − 2 and cost − 2"),
        ("3 × {{b}}, 3 * {{b}}, 6/{{b}}, -{{b}}", "3 × (−2), 3 * (−2), 6/(−2), -(−2)"),
        ("x + {{b}}², x + {{b}} mod 5, x + {{b}}**2", "x + (−2)², x + (−2) mod 5, x + (−2)**2"),
        ("Day 1 - {{b}} °C", "Day 1 - (−2) °C"),
        ("In C++ {{b}}", "In C++ (−2)"),
        ("It is **{{b}}** or *{{b}}*, x + ({{b}})", "It is **−2** or *−2*, x + (−2)"),
        ("List:\n- {{b}}\n+ {{b}}\n* {{b}}", "List:\n- −2\n+ −2\n* −2"),
        ("`x + {{b}} * {{b}}`", "`x + -2 * -2`"),
        ("$x^2 + {{b}}x - {{b}}$", "$x^2 - {2}x + {2}$"),
        (r"$3 \cdot {{b}} \pm {{b}}$", r"$3 \cdot {(-2)} \pm {(-2)}$"),
        (r"$\frac{-{{b}}}{2} \le -{{b}}$", r"$\frac{-{(-2)}}{2} \le -{(-2)}$"),
        (r"$x - {{b}}^2 + e^{{b}} = {{b}}^\circ$", r"$x - {(-2)}^2 + e^{-2} = {-2}^\circ$"),
        ("1 / {{big}} + {{big}}² + {{big}} / 2", "1 / (3 × 10²⁰) + (3 × 10²⁰)² + 3 × 10²⁰ / 2"),
        ("x + {{small}}", "x − 3 × 10⁻⁹"),
    ],
)
def test_signs(written, shown):
    assert filled(written, b=-2, big="3e20", small="-3e-9") == shown


@given(st.lists(st.sampled_from([" + ", " - ", " * ", " / ", " + -", " * -"]), max_size=4), st.data())
def test_tidying_the_signs_keeps_the_value(operators, data):
    values = {f"v{n}": data.draw(st.sampled_from([-3, -2, 5])) for n in range(len(operators) + 1)}
    formula = "v0" + "".join(f"{sign}v{n}" for n, sign in enumerate(operators, 1))
    wanted = evaluate(formula, {name: Fraction(value) for name, value in values.items()})
    for frame in ("{}", "${}$"):
        shown = filled(frame.format(re.sub(r"v\d", r"{{\g<0>}}", formula)), **values)
        assert evaluate(re.sub("[${}]", "", shown), {}) == wanted


def test_each_spelling_of_a_unit_is_taken_and_the_first_is_shown():
    item = number("answer: 0.4\nunit: {en: [mol/L, mol/l, M, '$\\mathrm{mol \\cdot L^{-1}}$']}")
    assert item.shape.solution == "0.4 mol/L"
    ways = ["0.4", "0.4 mol/L", "0.4 mol / l", "0.4M", "0.4 mol·L⁻¹", "0.4 mol L^-1", "4e-1 mol.L-1"]
    assert [typed for typed in ways if not grade(item, typed).correct] == []


def test_lists_of_units_pass_lint_in_several_languages():
    body = "type: number\nprompt: {en: a, fr: b}\nanswer: 4\nunit: {en: [$m^2$, sqm], fr: [$m^2$]}"
    assert findings(one_question(body, "[en, fr]")) == []


@pytest.mark.parametrize(
    ("unit", "typed", "told"),
    [
        ("unit: mol/L", "0.4 mol/l", "Give the answer in mol/L."),
        ("unit: mol/L", "4×10^2 mM", "Give the answer in mol/L."),
        ("unit: mol/L", "no idea", "That could not be read"),
        ("unit: mol/L", "4e-", "That could not be read"),
        ("", "0.4 kg", "Give the number alone"),
    ],
)
def test_another_unit_is_told_which_is_wanted(unit, typed, told):
    path = one_question(f"type: number\nprompt: p\nanswer: 0.4\n{unit}")
    assert told in run("study", path, "--plain", typed=f"{typed}\n").stdout


def test_the_statistics_agree_with_the_standard_library():
    data = [2, 4, 4, 4.5, 5, 7, 9]
    normal = statistics.NormalDist(100, 15)
    wanted = {
        f"sd({data})": statistics.stdev(data),
        f"var({data})": statistics.variance(data),
        f"sd_pop({data})": statistics.pstdev(data),
        f"var_pop({str(data)[1:-1]})": statistics.pvariance(data),
        "normal_cdf(80, 100, 15)": normal.cdf(80),
        "normal_inv(0.9, 100, 15)": normal.inv_cdf(0.9),
        "normal_inv(0.025)": -1.959963984540054,
        "1 - normal_cdf(8)": 6.220960574271784e-16,
        "comb(990, 495)": math.comb(990, 495),
        "factorial(160)": math.factorial(160),
    }
    got = {formula: float(evaluate(formula, {})) for formula in wanted}
    assert got == pytest.approx(wanted, rel=1e-11, abs=0)


@pytest.mark.parametrize(
    "claim", ["comb(2, 5) == 0", "factorial(sqrt(2) ** 2) == 2", "normal_cdf(0) == 0.5", "sd(1, 2, 3) == 1"]
)
def test_exact_values(claim):
    assert evaluate(claim, {}) is True


@pytest.mark.parametrize(
    "formula",
    [
        *("factorial(10 ** 200)", "factorial(200)", "factorial(2.5)", "factorial(-1)"),
        *("comb(10 ** 299, 10 ** 200)", "comb(10 ** 299, 999)", "comb(5, -1)", "comb(5)"),
        *("sd(1)", "var()", "sd(many, many)", "normal_inv(1)", "normal_inv(-1)", "normal_cdf(1, 0, 0)"),
    ],
)
def test_what_is_undefined_or_huge_is_refused(formula):
    with pytest.raises(FormulaError):
        evaluate(formula, {"many": [Fraction(1, n) for n in range(1, 600)]})


def test_variables_may_have_the_names_of_functions():
    item = number("vars: {var: 9, sd: sqrt(var)}\nanswer: sd * var + var(1, 2, 3)", prompt="{{var}} {{sd}}")
    assert (item.prompt, item.shape.solution) == ("9 3", "28")


def test_lint_tries_the_draws_of_a_new_function():
    body = "type: number\nprompt: '{{p}}'\nvars: {p: {min: 0.5, max: 1, step: 0.1}}\nanswer: normal_inv(p)"
    assert [found["rule"] for found in findings(one_question(body))] == ["failing-formula"]


@pytest.mark.parametrize(
    ("keys", "right", "wrong"),
    [
        ("answer: 1.0e-8\nsignificant: 2", "1e-8 9.95e-9 1.04e-8", "9.6e-9 9.9e-9 9.94e-9 1.1e-8"),
        ("answer: -1.04\nsignificant: 2", "-1.0 -1.04 -0.996", "-0.99 -1.1 1.0"),
        ("answer: 9.96\nsignificant: 2", "10 9.96", "9.9 11"),
        ("answer: 100\nsignificant: 1", "100 96 140", "90 50 200"),
        ("answer: 1 + 1 / 7000", "1.00 1.0001", "0.996 0.999"),
        ("answer: 1\ndecimals: 1", "0.96", "0.9"),
        ("answer: 1\nsignificant: 2\ntolerance: 0.05", "0.96", "0.9"),
    ],
)
def test_below_a_power_of_ten_the_margin_is_that_of_the_finer_digit(keys, right, wrong):
    item = number(keys)
    assert [typed for typed in f"{right} {wrong}".split() if grade(item, typed).correct] == right.split()


@given(st.integers(1, 99999), st.integers(-30, 30), st.integers(1, 5), st.integers(0, 4))
def test_every_correct_rounding_is_right(figures, power, digits, more):
    question = {"id": "q", "type": "number", "prompt": "p", "answer": f"{figures}e{power}"}
    (item,) = build_items(question | {"significant": digits}, "en", 0)
    assert grade(item, str(significant(figures * Fraction(10) ** power, digits + more))).correct


def test_a_preview_shows_a_mistake_at_a_power_of_ten_as_written():
    item = number("answer: 5\nsignificant: 2\nmistakes: [{answer: 100, feedback: f}]")
    assert "✗ 100" in [
        text_of(line).strip() for line in screen_lines(solved_blocks(item, "en").notes, 60, False)
    ]


def test_the_answer_has_the_digits_that_were_asked_for_and_an_explanation_keeps_its_own():
    item = number("vars: {z: 2}\nanswer: 1 - normal_cdf(z)\nexplanation: '{{answer}}'")
    assert (item.shape.solution, item.explanation) == ("0.0228", "0.0227501")
    assert grade(item, item.explanation).correct


def test_three_digits_are_right_for_every_answer_if_they_are_asked_for():
    item = number("answer: [12345, sqrt(2)]")
    assert item.shape.solution == "12,300"
    assert grade(item, "12300").name == "right"


def test_the_lock_hashes_a_computed_answer_to_six_digits():
    (question,) = load_bank(one_question("type: number\nprompt: p\nanswer: 2 / 3")).questions()
    assert question.fingerprint["key"] == short_hash("0.666667")


@pytest.mark.parametrize(
    ("variable", "shown"),
    [
        ("{choose: [1.5], significant: 4}", "1,500 ${1{,}500}$ `1.500`"),
        ("{min: 8, max: 8, step: 0.1, decimals: 1}", "8,0 ${8{,}0}$ `8.0`"),
        ("{choose: [-2.5], decimals: 0}", "−3 ${-3}$ `-3`"),
        ("{choose: [1e-8], significant: 2}", r"1,0 × 10⁻⁸ ${1{,}0 \times 10^{-8}}$ `1.0e-8`"),
        ("{formula: 20, significant: 4}", "20,00 ${20{,}00}$ `20.00`"),
        ("{formula: '[1, 2 / 3]', decimals: 1}", "1,0; 0,7 ${1{,}0; 0{,}7}$ `1.0, 0.7`"),
        ("{formula: 1 / 4}", "0,25 ${0{,}25}$ `0.25`"),
        ("{choose: [1.500]}", "1,5 ${1{,}5}$ `1.5`"),
    ],
)
def test_a_variable_with_a_precision_keeps_its_zeros(variable, shown):
    assert number(f"vars: {{x: {variable}}}\nanswer: 1", "fr", "{{x}} ${{x}}$ `{{x}}`").prompt == shown


@pytest.mark.parametrize("variable", ["{formula: 2 / 3, decimals: 2}", "{choose: [0.666], significant: 2}"])
def test_formulas_get_the_rounded_value(variable):
    item = number(f"vars: {{x: {variable}, y: 3 * x}}\nanswer: y", prompt="{{x}}")
    assert (item.prompt, item.shape.solution) == ("0.67", "2.01")
    assert not grade(item, "2").correct


def test_a_hidden_rounded_variable_follows_the_value_that_the_student_reads():
    keys = "vars: {x: 1000 + 1 / 7, d: {formula: x - 1000, decimals: 3}}\nanswer: d"
    item = number(keys, prompt="{{x}}")
    assert [grade(item, typed).correct for typed in ("0.143", "0.14", "0.142")] == [True, True, False]


def test_options_and_typed_answers_keep_the_zeros_too():
    common = "prompt: p\nvars: {x: {choose: [2e-5], significant: 3}}\n"
    (choice,) = drawn(common + "type: choice\noptions: [{text: '{{x}}', correct: true}, {text: b}]")
    assert "2.00 × 10⁻⁵" in choice.shape.choices
    (text,) = drawn(common + "type: text\nanswers: ['{{x}}']")
    assert text.shape.key.blanks[0].spellings == ("2.00 × 10⁻⁵", "0.0000200", "2.00e-5")


@pytest.mark.parametrize(
    ("variable", "rule", "told"),
    [
        ("{choose: [1], decimals: 1, significant: 2}", "bad-value", "by decimals or by significant"),
        ("{choose: [1], min: 1, max: 2}", "bad-value", "either choose or a range"),
        ("{formula: 1, choose: [1]}", "bad-value", "either a formula or drawn"),
        ("{choose: [1], significant: 0}", "bad-value", "from 1 to 20"),
        ("{choose: [1, red], decimals: 1}", "bad-variable", "A word cannot be rounded"),
        ("{formula: 1 > 0, decimals: 1}", "bad-variable", "cannot be rounded"),
        ("{formula: y, decimals: 1}", "unknown-variable", "`y`"),
        ("{formula: 1 / 0, decimals: 1}", "bad-formula", "`1 / 0` divides by zero"),
        ("{choose: [0.01, 1], decimals: 1}", "failing-formula", "With x = 0,"),
    ],
)
def test_a_fault_in_a_rounded_variable_is_named(variable, rule, told):
    (found,) = findings(one_question(f"type: number\nprompt: p\nvars: {{x: {variable}}}\nanswer: 1 / x"))
    assert found["rule"] == rule
    assert told in found["message"]


@pytest.mark.parametrize(
    ("prompt", "told"),
    [
        ("{{m:.2f}}", "`decimals` or `significant`"),
        ("${{m:.3g}}$", "`decimals` or `significant`"),
        ("{{m}} {{c1:3.5}}", "A gap is written"),
    ],
)
def test_a_format_in_braces_is_pointed_to_the_variables_precision(prompt, told):
    (found,) = findings(one_question(f"type: card\nprompt: '{prompt}'\nvars: {{m: 2}}\nanswer: a"))
    assert told in found["message"]


@pytest.mark.parametrize(
    "formula", ["normal_cdf(110, 100)", "normal_inv(0.9, 100)", "normal_cdf(1, 2, 3, 4)"]
)
def test_a_mean_needs_its_standard_deviation(formula):
    (found,) = findings(one_question(f"type: number\nprompt: p\nanswer: '{formula}'"))
    assert "takes one argument, or three" in found["message"]


@pytest.mark.parametrize("name", ["lambda", "in", "None", "m²"])
def test_a_name_that_formulas_cannot_use_is_one_error(name):
    keys = f"vars: {{{name}: {{min: 1, max: 3}}, y: 2 * {name}}}\nrequire: {name} > 1\nanswer: exp(-{name})"
    figure = f"figures: {{f: {{layers: [{{curve: {name} * x}}]}}}}"
    path = one_question(f"type: number\nprompt: '![a](figure:f)'\n{keys}\n{figure}")
    assert [found["rule"] for found in findings(path)] == ["bad-variable"]


def test_a_reserved_word_that_is_no_variable_is_named():
    with pytest.raises(FormulaError, match="`lambda` is a reserved word"):
        evaluate("exp(-lambda)", {})


@pytest.mark.parametrize(("unit", "same", "others"), UNITS)
def test_a_unit_may_be_typed_in_the_usual_ways_but_never_as_another(unit, same, others):
    item = number(f"answer: 2.5\nunit: '{unit}'")
    assert [each for each in same.split("|") if not grade(item, f"2.5 {each}").correct] == []
    for other in others.split("|"):
        with pytest.raises(Unreadable):
            grade(item, f"2.5 {other}")
