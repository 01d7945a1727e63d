"""Figures through both front ends and real Anki."""

import re

import pytest
import yaml
from support.common import EVERY_TYPE, ROOT, events, import_into, run, write
from support.driving import drive

from quizbank.bank.load import load_bank

FIGURES = ROOT / "tests/data/figures.yaml"


def only(path, name):
    source = yaml.safe_load(path.read_text(encoding="utf-8"))
    source |= {"questions": [one for one in source["questions"] if one["id"] == name]}
    return write("one.yaml", yaml.safe_dump(source | {"ignore": ["unused-concept"]}, sort_keys=False))


def plot_rows(screen):
    return len(re.findall("[┤│┼┴].*\n", screen))


@pytest.mark.parametrize("name", ["classes", "residuals", "degree", "scores"])
def test_a_question_and_its_options_are_in_view_with_its_figure(name):
    path = only(FIGURES, name)
    (screen,) = drive(path, "", at_home=False)
    bank = load_bank(path)
    options = bank.draw(bank.item_refs()[0], "en", 1).shape.options
    assert plot_rows(screen) >= 9
    assert "Which" in screen
    assert f"{len(options)} ( )" in screen
    assert "┃" not in screen  # The scroll bar.


def test_a_figure_grows_with_the_window_and_keeps_its_size_after_the_answer():
    def resize(pilot):
        return pilot.resize_terminal(120, 40)

    small, large, answered = drive(only(FIGURES, "classes"), "", resize, "1 enter", at_home=False)
    assert plot_rows(large) >= plot_rows(small) + 6
    assert plot_rows(answered) == plot_rows(large)


def test_a_figure_is_lowered_to_keep_the_context_in_view_after_a_miss():
    path = write(
        "b.yaml",
        """
        bank: b
        figures: {f: {layers: [{line: [[0, 0], [1, 1]]}]}}
        questions:
          - {id: q, type: number, context: 'Mass is 520. ![A line](figure:f)', prompt: Half?, answer: 260,
             explanation: Divide by two.}
        """,
    )
    asked, missed = drive(path, "", "9 enter", at_home=False)
    assert "Mass is 520." in missed
    assert "Divide by two." in missed
    assert 6 <= plot_rows(missed) < plot_rows(asked)


def test_a_plain_preview_gives_the_data_of_a_lesson_s_figure():
    assert "Neptune (30.1, 165)" in run("preview", "--plain", EVERY_TYPE).stdout


def test_a_lesson_s_step_shows_its_figure():
    (screen,) = drive(only(EVERY_TYPE, "shortest-year"), "", at_home=False, lessons=True)
    assert re.search("● Neptune|Neptune ●", screen)


def test_a_question_can_be_answered_from_the_data_in_plain_mode():
    path = only(EVERY_TYPE, "meteor-count")
    assert run("lint", "--strict", path).exit_code == 0
    study = ("study", path, "--plain", "--cram", "--seed", 3, "--lang", "fr")
    peak = re.search(r"Mardi = (\d+)", run(*study, typed="").stdout)[1]
    assert "✓" in run(*study, typed=f"{peak}\n").stdout


def test_a_chosen_figure_is_logged_without_its_geometry():
    path = write(
        "b.yaml",
        """
        bank: b
        figures:
          up: {layers: [{line: [[0, 0], [1, 1]]}]}
          down: {layers: [{line: [[0, 1], [1, 0]]}]}
        questions:
          - id: q
            type: choice
            prompt: Which rises?
            options: [{text: '![One](figure:up)', correct: true, pin: true}, {text: '![Two](figure:down)'}]
        """,
    )
    assert "(0, 1) → (1, 0)" in run("study", path, "--plain", typed="1\n").stdout
    assert [event["response"] for event in events()] == [["![One](figure:up)"]]


def test_anki_gets_svg_for_each_draw_and_an_edit_updates_the_note(anki):
    path = only(EVERY_TYPE, "meteor-count")
    assert run("export", "anki", path, "-o", "deck.apkg").exit_code == 0
    assert import_into(anki, "deck.apkg")["new"] == 1
    front = anki.get_card(anki.find_cards("")[0]).question()
    assert len(set(re.findall(r'<svg [^>]*aria-label="Meteors on three nights[^"]*"', front))) > 1
    assert anki.media.check().missing == []

    write(path, path.read_text(encoding="utf-8").replace("Monday", "Sunday"))
    assert run("export", "anki", path, "-o", "deck.apkg").exit_code == 0
    assert import_into(anki, "deck.apkg")["updated"] == 1
    assert ">Sunday</text>" in anki.get_card(anki.find_cards("")[0]).question()
