"""Painting figures in cells, in words and as SVG."""

import re
from xml.etree import ElementTree

import pytest
from support.common import ROOT, drawn

from quizbank.bank.load import load_bank
from quizbank.text.blocks import from_markdown, text_of
from quizbank.text.html import to_html
from quizbank.text.terminal.layout import screen_lines, stream_lines
from quizbank.text.terminal.wrapping import width_of

SVG = "{http://www.w3.org/2000/svg}"


def prompts(language):
    bank = load_bank(ROOT / "tests/data/figures.yaml")
    return {ref.key: bank.draw(ref, language, 1).prompt for ref in bank.item_refs()}


def prompt(spec, language="en"):
    return drawn(f"type: card\nanswer: A\nprompt: '![Told](figure:f)'\nfigures:\n  f: {spec}", language)[
        0
    ].prompt


def painted(text, width=75, right_to_left=False):
    lines = map(text_of, screen_lines(from_markdown(text), width, right_to_left))
    return [line for line in lines if line.strip()]


def svg(text):
    return ElementTree.fromstring(re.search("<svg.*</svg>", to_html(text, str))[0])


def test_a_point_stands_in_the_row_and_the_column_of_its_ticks():
    lines = painted(prompt("{x: {min: 0, max: 10}, y: {min: 0, max: 60}, layers: [{points: [[6, 40, P]]}]}"))
    (row,) = [line for line in lines if "●" in line]
    assert row.startswith("40 ┤")
    assert row.index("● P") == lines[-1].index("6")


def test_the_legend_has_each_layer_s_mark():
    text = "\n".join(painted(prompts("en")["classes"]))
    assert re.search("● +Wanted", text)
    assert re.search("▲ +Spam", text)
    assert (text.count("●"), text.count("▲")) == (9 + 1, 8 + 1)


def bell(*others):
    layers = ", ".join(("{curve: exp(-x ** 2 / 2)}", *others))
    return prompt(f"{{x: {{min: -6, max: 6}}, y: {{ticks: false}}, layers: [{layers}]}}")


@pytest.mark.parametrize("start", [0, 2, 4, 5])
def test_a_tail_is_shaded_from_its_start_however_thin(start):
    *_, axis, ticks = painted(bell(f"{{curve: exp(-x ** 2 / 2), from: {start}, fill: true}}"))
    zero, end = ticks.index("0"), ticks.rindex("6")
    assert axis.index("░") == pytest.approx(zero + (end - zero) * start / 6, abs=1)
    assert axis.rindex("░") >= end - 1


def test_a_filled_curve_is_not_shaded_where_it_is_zero():
    *_, axis, ticks = painted(bell("{curve: 0.5 if x > 0 else 0, fill: true}"))
    assert axis.index("░") >= ticks.index("0")


def test_filled_layers_differ_without_colour_and_both_show_where_they_overlap():
    text = bell("{curve: 0.5, fill: true, label: Low}", "{curve: 0.8, fill: true, label: High}")
    lines = "\n".join(painted(text))
    assert "░░░░░ Low" in lines
    assert "╱╱╱╱╱ High" in lines
    assert "░╱░╱" in lines


def test_an_svg_legend_shows_the_shading():
    drawing = svg(bell("{curve: 0.5, fill: true, label: Low}"))
    assert [path.get("fill") for path in drawing.iter(f"{SVG}path") if path.get("opacity") == ".18"] == [
        "#d9730d"
    ] * 2


def test_numbers_name_bars_as_they_are_typed():
    assert painted(prompt("{layers: [{bars: [[0, 1], [1.0, 4], [2.50, 5]]}]}"))[-1].split() == [
        "0",
        "1.0",
        "2.50",
    ]


def test_a_point_does_not_hide_its_neighbour():
    text = "".join(painted(prompt("{layers: [{points: [[0, 0], [5, 5], [9, 9]]}, {points: [[5.01, 5]]}]}")))
    assert "●▲" in text


def test_a_ring_goes_around_an_earlier_point():
    text = "".join(painted(prompt("{layers: [{points: [[1, 1], [5, 5]]}, {points: [[5, 5]], mark: ring}]}")))
    assert "(●)" in text


@pytest.mark.parametrize("language", ["en", "ar"])
def test_no_line_is_wider_than_its_room(language):
    for text in prompts(language).values():
        for width in (1, 12, 24, 30, 41, 55, 75, 101):
            assert max(map(width_of, screen_lines(from_markdown(text), width, language == "ar"))) <= width


def test_arabic_labels_are_joined_and_in_the_order_that_they_are_drawn():
    from arabic_reshaper import reshape
    from bidi import get_display

    text = "\n".join(painted(prompts("ar")["scores"], right_to_left=True))
    for label in ("شجرة عميقة", "التدريب", "الدقة"):
        assert get_display(reshape(label)) in text


def test_ticks_have_the_language_s_marks():
    text = prompt("{y: {min: -0.5, max: 0.5}, layers: [{points: [[1, 0]]}]}", "fr")
    assert re.search("−0,[45]", "".join(painted(text)))
    assert re.search("−0,[45]", "".join(svg(text).itertext()))


def test_a_log_axis_has_a_tick_for_each_power():
    lines = painted(prompt("{x: {min: 0.01, max: 100, log: true}, layers: [{curve: ln(x)}]}"))
    assert lines[-1].split() == ["0.01", "0.1", "1", "10", "100"]


@pytest.mark.parametrize(
    "points",
    ["[[1, 1]]", "[[0, 0]]", "[[1e-40, 1e99], [3e-40, -1e99]]", "[[1000000.1, -5], [1000000.2, -5]]"],
)
def test_any_data_gets_a_range_that_shows_it(points):
    text = prompt(f"{{layers: [{{points: {points}}}]}}")
    assert "".join(painted(text)).count("●") == points.count("[") - 1
    assert svg(text).get("role") == "img"


def test_a_pipe_gets_the_description_and_the_data():
    text = prompt(
        "{x: {min: 0, max: 2, step: 1}, layers: [{points: [[1, 0.5, A]], label: P}, {curve: x * x}]}"
    )
    assert list(stream_lines(from_markdown(text))) == [
        "[Told]",
        "  x: 0 … 2",
        "  y: 0 … 4",
        "  P: A (1, 0.5)",
        "  Line: (0, 0) → (1, 1) → (2, 4)",
    ]


def test_bars_in_svg_are_as_tall_as_their_values():
    picture = svg(prompt("{layers: [{bars: [[A, 1], [B, 3], [C, -2]]}]}"))
    first, second, third = picture.iter(f"{SVG}rect")
    heights = [float(bar.get("height")) for bar in (first, second, third)]
    assert [height / heights[0] for height in heights] == pytest.approx([1, 3, 2], rel=0.01)
    assert float(third.get("y")) == pytest.approx(float(first.get("y")) + heights[0], abs=0.1)
    assert picture.get("aria-label").startswith("Told. y: −2 … 3. Bars: A = 1, B = 3")


def test_an_author_s_text_stays_text_in_svg():
    label = '</text><script>"&'
    picture = svg(
        prompt(f"{{x: {{label: '{label}'}}, layers: [{{points: [[1, 1, '{label}']], label: '{label}'}}]}}")
    )
    assert {element.tag.removeprefix(SVG) for element in picture.iter()} == {"svg", "path", "text"}
    assert [element.text for element in picture.iter()].count(label) == 3
    assert label in picture.get("aria-label")
