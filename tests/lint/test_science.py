"""Warnings about formulas, descriptions and figures."""

import pytest
from support.common import findings, one_question

FIGURE = "figures: {f: {layers: [{line: [[0, 0], [1, 1]]}]}}"
CARD, TEXT = "type: card\nanswer: Erlenmeyer flask", "type: text\nanswers: [Conical flask, urn]"
CHOICE = "type: choice\noptions: [{text: Rising, correct: true}, {text: Falling}]"


def rules_in(body):
    return [found["rule"] for found in findings(one_question(body))]


@pytest.mark.parametrize(
    "prompt", [r"Name \ce{H2SO4}.", r"Is it 5\pu{kg}?", r"Add \frac{1}{2}.", r"Find \alpha."]
)
def test_a_command_outside_maths_is_reported(prompt):
    assert rules_in(f"{CARD}\nprompt: '{prompt}'") == ["unbalanced-maths"]


@pytest.mark.parametrize(
    "prompt",
    [
        r"Name $\ce{H2SO4}$.",
        r"Explain `\ce{H2O}`.",
        r"Explain \\ce{H2O}.",
        r"Open C:\log, .\pi, \log\old or \log.txt.",
        r"What are \n, \t and \section{A}?",
    ],
)
def test_code_and_paths_are_not_taken_for_maths(prompt):
    assert rules_in(f"{CARD}\nprompt: '{prompt}'") == []


@pytest.mark.parametrize(
    ("keys", "where", "description", "is_reported"),
    [
        (CARD, "prompt", "Erlenmeyer flask", True),
        (CARD + "\nreverse: true", "prompt", "A photo of an *erlenmeyer flask*", True),
        (CARD, "context", "An Erlenmeyer flask", True),
        (CARD, "prompt", "A piece of glassware", False),
        (CARD, "context", "A beaker, a funnel and an Erlenmeyer flask", False),
        (CARD, "explanation", "Erlenmeyer flask", False),
        (TEXT, "prompt", "Urn", True),
        (TEXT, "context", "conical flask", True),
        (TEXT, "prompt", "A burner", False),
        ("type: number\nanswer: 7", "prompt", "7", True),
        ("type: number\nanswer: 7", "prompt", "Days 1 to 7", False),
        (CHOICE, "prompt", "A rising line", True),
        (CHOICE, "prompt", "A rising line and a falling one", False),
    ],
)
def test_a_description_that_gives_the_answer_is_reported(keys, where, description, is_reported):
    texts = {"prompt": "Name it."} | {where: f"![{description}](figure:f) Look."}
    body = "\n".join([keys, FIGURE, *(f"{key}: '{text}'" for key, text in texts.items())])
    assert rules_in(body) == (["answer-in-prompt"] if is_reported else [])


@pytest.mark.parametrize(
    ("source", "translation", "quoted"),
    [
        ("$N_A = {{n}}$ {{c1::a}}", "{{n}} {{c1::a}}", "formula `N_A = {{n}}`"),
        ("{{n}} {{c1::a}}", "`f({{n}})` {{c1::a}}", "code `f({{n}})`"),
        ("${{n}}x = {{c1::y|z}}$", "{{n}} {{c1::y}}", "formula `{{n}}x = {{c1::y|z}}`"),
    ],
)
def test_a_mismatch_is_quoted_as_it_is_written(source, translation, quoted):
    body = f"type: cloze\nvars: {{n: 2}}\nprompt: {{en: '{source}', nb: '{translation}'}}"
    (found,) = findings(one_question(body, "[en, nb]"))
    assert quoted in found["message"]


@pytest.mark.parametrize("formula", [r"\farc{1}{ {{n}} }", "x^{ {{n}}"])
def test_a_faulty_formula_with_a_variable_is_pointed_at(formula):
    line = f"prompt: 'What is ${formula}$?'"
    (found,) = findings(one_question(f"{CARD}\nvars: {{n: 2}}\n{line}"))
    assert found["column"] == 5 + line.index(formula)


@pytest.mark.parametrize(
    ("layer", "rules"),
    [
        ("{bars: [[0, 0.1], [1, 0.4]], label: 2024}", []),
        ("{points: [[1, 1, 1], [2, 2, 2]]}", []),
        ("{bars: [[true, 1]]}", ["ambiguous-scalar"]),
    ],
)
def test_a_number_may_be_a_name_in_a_figure(layer, rules):
    assert rules_in(f"{CARD}\nprompt: '![Counts](figure:f)'\nfigures: {{f: {{layers: [{layer}]}}}}") == rules
