"""Figures from the file to their geometry: draws, languages, errors and hashes."""

import math
import re
from fractions import Fraction

import pytest
from support.common import ROOT, drawn, findings, run, write

from quizbank.bank.items.float_formulas import function_of_x
from quizbank.bank.items.formulas import evaluate
from quizbank.bank.load import load_bank
from quizbank.text.figures.geometry import unpacked

TOPIC = """
bank: test
languages: [en, fr]
figures:
  plot:
    x: {min: 0, max: 4, label: {en: Area, fr: Surface}}
    layers:
      - points: [[1, 2], [3, 2.5]]
      - curve: x / 2
concepts:
  idea: '![C](figure:plot)'
questions:
  - {id: one, type: card, prompt: '![P](figure:plot) First?', answer: A}
  - {id: two, type: card, prompt: Second?, answer: 'B ![P](figure:plot)'}
  - {id: taught, type: card, prompt: Third?, answer: C, concept: idea}
  - {id: plain, type: card, prompt: Fourth?, answer: D}
"""


def figures_of(text):
    return [unpacked(geometry) for geometry in re.findall(r"\(figure:[\w-]+#([\w-]+)", text)]


def figure(spec):
    (item,) = drawn(f"type: card\nanswer: A\nprompt: '![P](figure:f)'\nfigures:\n  f: {spec}")
    return figures_of(item.prompt)[0]


def curve(formula, low, high):
    return figure(f"{{x: {{min: {low}, max: {high}}}, layers: [{{curve: '{formula}'}}]}}")


def test_a_figure_follows_the_draw_and_the_language():
    bank = load_bank(ROOT / "tests/data/figures.yaml")
    ref = next(ref for ref in bank.item_refs() if ref.key == "residuals")
    slopes = set()
    for seed in range(8):
        (fit,) = figures_of(bank.draw(ref, "fr", seed).prompt)
        slope = float(re.search(r"1,\d", fit.layers[1].label)[0].replace(",", "."))
        assert fit.layers[0].points[0] == (25, pytest.approx(25 * slope + 75), "A")
        assert fit.y.label == "Prix"
        slopes.add(slope)
    assert len(slopes) > 1


def test_a_residual_runs_from_its_point_to_the_fit():
    axes = "x: {min: 0, max: 4}, y: {min: 0, max: 4}"
    for fit in ("curve: x", "line: [[0, 0], [4, 4]]"):
        points, _ = figure(f"{{{axes}, layers: [{{points: [[1, 3]], residuals: true}}, {{{fit}}}]}}").layers
        assert points.strokes == [[[0.25, 0.75], [0.25, 0.25]]]


def test_bars_are_grouped_by_name_or_by_place():
    bars = figure("{layers: [{bars: [[A, 1], [B, 2]]}, {bars: [[B, 3], [C, 4]]}, {bars: [5, 6]}]}")
    assert bars.x.categories == ["A", "B", "C"]
    assert [[point.x for point in layer.points] for layer in bars.layers] == [[1, 2], [2, 3], [1, 2]]
    assert bars.y.low == 0


@pytest.mark.parametrize(
    ("formula", "low", "high", "pieces"),
    [
        ("1 / (x - 1)", -2, 3, 2),
        ("1 / (x - 1.013)", -2, 3, 2),
        ("1 / x ** 2", -1, 1.1, 2),
        ("tan(x)", "-pi", "pi", 3),
        ("sqrt(x ** 2 - 1)", -2, 2, 2),
        ("floor(x)", 0.5, 3.5, 4),
        ("ln(x)", -1, 4, 1),
        ("1 / (1 + exp(-200 * x))", -1, 1, 1),
    ],
)
def test_a_curve_is_broken_only_where_it_jumps_or_has_no_value(formula, low, high, pieces):
    plot = curve(formula, low, high)
    assert len(plot.layers[0].strokes) == pieces
    assert plot.y.high - plot.y.low < 500


def test_a_narrow_peak_is_not_taken_for_a_pole():
    assert curve("exp(-x ** 2 * 100)", -5, 5).y.high == 1


@pytest.mark.parametrize(
    "formula",
    [
        "-x ** 2 + w / 3",
        "max(0, 1 - x) + mean([x, w])",
        "1 if 0 < x <= w and not x == 1 else round(x, 1)",
        "normal_cdf(x) * sin(pi * x) + x % 2",
    ],
)
def test_a_curve_agrees_with_the_exact_formula(formula):
    function = function_of_x(formula, {"w": Fraction(2)})
    for x in (-1.25, 0.5, 1.0, 2.25):
        exact = evaluate(formula, {"w": Fraction(2), "x": Fraction(x)})
        assert math.isclose(function(x), exact, abs_tol=1e-12)


def test_layers_differ_by_more_than_colour():
    layers = "{points: [[1, 1]]}, {points: [[2, 2]], mark: dot}, {curve: x, label: A}, {curve: 1, label: B}"
    first, second, third, fourth, guide = figure(
        f"{{layers: [{layers}, {{curve: 2, style: dashed}}]}}"
    ).layers
    assert first.mark != second.mark
    assert third.style != fourth.style
    assert guide.colour == "grey"


def test_a_draw_that_puts_a_point_out_of_sight_is_repeated():
    body = """
        type: number
        vars: {n: {min: 1, max: 20}}
        figures: {f: {y: {min: 0, max: 5}, layers: [{points: [[1, n]]}]}}
        prompt: '![P](figure:f)'
        answer: n
    """
    assert all(int(drawn(body, seed=seed)[0].shape.solution) <= 5 for seed in range(6))


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("x / 2", "x ^ 2", 8, "`**`"),
        ("x / 2", "x / w", 8, "Unknown variable `w`"),
        ("x / 2", "sqrt(-1 - x)", 8, "no value"),
        ("x / 2", "x\n        from: 9", 9, "`from` and `to`"),
        ("x / 2", "x\n        style: dashd", 9, "Did you mean `dashed`?"),
        ("x / 2", "x\n        residuals: true", 9, "is for `points`"),
        ("x / 2", "x\n        line: [[0, 0], [1, 1]]", 8, "A layer has one of"),
        ("[1, 2]", "[1, 1 / 0]", 7, "divides by zero"),
        ("[1, 2]", "[5, 2]", 7, "outside the range of `x`"),
        ("[1, 2]", "[1, 2, '{{w}}']", 7, "Unknown variable `w`"),
        ("[1, 2]", ", ".join(["[1, 2]"] * 500), 7, "500 points"),
        ("max: 4", "max: 0", 5, "is empty"),
        ("max: 4", "max: 4, log: true", 5, "above 0"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_figure_is_one_error_and_leaves_out_only_those_that_show_it(old, new, line, words):
    path = write("t.yaml", TOPIC.replace(old, new))
    (found,) = findings(path)
    assert (found["rule"], found["line"]) == ("bad-figure", line)
    assert words in found["message"]
    bank = load_bank(path)
    assert [ref.key for ref in bank.item_refs()] == ["taught", "plain"]
    assert bank.draw(bank.item_refs()[0], "en", 0).concept == "![C](figure:plot)"


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("![P](figure:plto)", "Did you mean `plot`?"),
        ("[P](figure:plot)", "does not show the figure"),
        ("![P](figure:plot#AAAA)", "Unknown figure"),
    ],
)
def test_a_bad_reference_is_one_error(written, words):
    path = write("t.yaml", TOPIC.replace("![P](figure:plot) First", f"{written} First"))
    (found,) = findings(path)
    assert (found["rule"], found["line"]) == ("bad-figure", 12)
    assert words in found["message"]
    assert [ref.key for ref in load_bank(path).item_refs()] == ["two", "taught", "plain"]


@pytest.mark.parametrize("text", ["Write `![P](figure:f)`.", r"Write !\[P\](figure:f)."])
def test_a_reference_in_code_or_escaped_is_only_text(text):
    (item,) = drawn(f"type: card\nanswer: A\nprompt: '{text}'")
    assert item.prompt == text


def test_a_point_needs_no_space_but_a_decimal_comma_is_an_error():
    assert findings(write("t.yaml", TOPIC.replace("[1, 2]", "[1,2], [2,2,A]"))) == []
    assert [one["rule"] for one in findings(write("t.yaml", TOPIC.replace("[1, 2]", "[1,5, 2]")))] == [
        "comma-in-text"
    ]


def test_a_translation_that_lacks_the_figure_is_a_warning():
    text = TOPIC.replace("'![P](figure:plot) First?'", "{en: '![P](figure:plot) First?', fr: 'Premier ?'}")
    assert [one["rule"] for one in findings(write("t.yaml", text))] == ["mismatched-translation"]


def test_each_form_and_part_has_only_the_figures_that_it_shows():
    path = write(
        "t.yaml",
        """
        bank: test
        figures:
          shared: {layers: [{points: [[1, n]]}]}
        questions:
          - id: whole
            type: parts
            parts:
              - {id: a, type: card, vars: {n: 7}, prompt: '![P](figure:shared)', answer: A}
              - id: b
                type: card
                figures: {own: {layers: [{points: [[1, 2]]}]}}
                prompt: '![P](figure:own)'
                answer: B
                forms:
                  - figures: {own: {layers: [{points: [[1, 3]]}]}}
        """,
    )
    assert findings(path) == []
    bank = load_bank(path)
    a, b = bank.item_refs()
    prompts = [bank.draw(ref, "en", 0, form).prompt for ref, form in ((a, 1), (b, 1), (b, 2))]
    assert [figures_of(prompt)[0].layers[0].points[0].y for prompt in prompts] == [7, 2, 3]


def hashes(text, language):
    bank = load_bank(write("t.yaml", text), use_cache=False)
    return {question.ids[0]: bank.shown_hash(question, language) for question in bank.questions()}


@pytest.mark.parametrize(
    ("old", "new", "language", "changed"),
    [
        ("2.5", "2.6", "en", {"one", "two", "taught"}),
        ("Surface", "Aire", "fr", {"one", "two", "taught"}),
        ("Surface", "Aire", "en", set()),
    ],
)
def test_an_edit_changes_the_hash_of_those_that_show_it(old, new, language, changed):
    before, after = hashes(TOPIC, language), hashes(TOPIC.replace(old, new), language)
    assert {name for name in before if before[name] != after[name]} == changed


def test_an_edited_label_makes_its_translation_stale():
    path = write("t.yaml", TOPIC)
    assert run("lock", path).exit_code == 0
    assert {found["rule"] for found in findings(write("t.yaml", TOPIC.replace("Area", "Size")))} == {
        "stale-translation"
    }


def test_an_untranslated_label_is_one_missing_translation():
    path = write(
        "t.yaml", TOPIC.replace(", fr: Surface", "").replace("First?'", "First?', hint: {en: H, fr: I}")
    )
    assert [(found["rule"], found["line"]) for found in findings(path)] == [("missing-translation", 5)]
    bank = load_bank(path)
    assert [bank.draw(ref, "fr", 0).untranslated for ref in bank.item_refs()] == [True, True, False, False]
