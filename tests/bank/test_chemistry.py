r"""Gaps and variables inside `\ce` and `\pu`."""

import pytest
from support.common import drawn

from quizbank.model.grading import grade
from quizbank.text.blocks import as_displayed

VARIABLES = "vars: {n: 6, m: 14, h: 0.5, big: 6.022e23, salt: {choose: [BaSO4]}}"


@pytest.mark.parametrize(
    ("written", "source", "shown"),
    [
        (r"\ce{C{{n}}H{{m}}}", r"\ce{C6H14}", "C₆H₁₄"),
        (r"\ce{{{m}}H2O + {{h}}O2}", r"\ce{14H2O + 0.5O2}", "14H₂O + 0.5O₂"),
        (r"\ce{Cr^{{n}}+}", r"\ce{Cr^6+}", "Cr⁶⁺"),
        (r"\ce{Cr^{{{n}}+}}", r"\ce{Cr^{6+}}", "Cr⁶⁺"),
        (r"\ce{^{{m}}_{{n}}C}", r"\ce{^14_6C}", "¹⁴₆C"),
        (r"\ce{{{salt}} v}", r"\ce{BaSO4 v}", "BaSO₄ ↓"),
        (r"\ce{{salt}}", r"\ce{BaSO4}", "BaSO₄"),
        (r"\ce{\frac{{n}}{{m}}O2}", r"\ce{\frac{6}{14}O2}", "6/14O₂"),
        (r"\pu{{{big}} mol-1}", r"\pu{6.022e23 mol-1}", "6.022 × 10²³ mol⁻¹"),
        (r"[\ce{H+}]^{{m}}", r"[\ce{H+}]^{14}", "[H⁺]¹⁴"),
    ],
)
def test_a_variable_reads_as_if_its_value_were_typed(written, source, shown):
    (item,) = drawn(f"type: card\nanswer: A\n{VARIABLES}\nprompt: '${written}$'")
    assert item.prompt == f"${source}$"
    assert as_displayed(item.prompt) == shown


def test_a_coefficient_has_the_language_s_decimal_mark():
    (item,) = drawn(f"type: card\nanswer: A\n{VARIABLES}\n" + r"prompt: '$\ce{{{h}}O2}$'", "nb")
    assert item.prompt == r"$\ce{0,5O2}$"


@pytest.mark.parametrize(
    ("written", "solved", "solution", "right", "wrong"),
    [
        (r"\ce{Ba^2+ -> {{c1::BaSO4}} v}", "Ba²⁺ → BaSO₄ ↓", "BaSO₄", "BaSO4 BaSO₄", "BaSO3 baso4 BaSO⁴"),
        (r"\ce{{{c1::SO4^{2-}}}}", "SO₄²⁻", "SO₄²⁻", "SO4^{2-} SO4^2- SO₄²⁻", "SO4 SO₄²⁺"),
        (r"\ce{{c1::H2O}}", "H₂O", "H₂O", "H2O H₂O", "H2O2"),
        (r"{{c1::\ce{H2O}}}", "H₂O", "H₂O", r"H2O H₂O \ce{H2O}", "HO"),
        (r"\ce{N2 + {{c1::3}}H2}", "N₂ + 3H₂", "3", "3", "₃ 2"),
        (r"\ce{C2H{{c1::6}}}", "C₂H₆", "6", "6 ₆", "⁶"),
        (r"\ce{Fe^{{c1::3+}}}", "Fe³⁺", "3+", "3+ ³⁺", "3"),
        (r"\ce{A {{c1::<=>}} B}", "A ⇌ B", "⇌", "<=> ⇌", "->"),
        (r"\ce{{{c1::C{{n}}H{{m}}}}}", "C₆H₁₄", "C₆H₁₄", "C6H14 C₆H₁₄", "C6H12"),
    ],
)
def test_a_gap_is_chemistry(written, solved, solution, right, wrong):
    (item,) = drawn(f"type: cloze\n{VARIABLES}\nprompt: '${written}$'")
    assert "[…]" in as_displayed(item.prompt)
    assert "\\" not in as_displayed(item.prompt)
    assert as_displayed(item.solved_prompt) == solved
    assert as_displayed(item.shape.solution) == solution
    assert [typed for typed in f"{right} {wrong}".split() if grade(item, typed).correct] == right.split()
