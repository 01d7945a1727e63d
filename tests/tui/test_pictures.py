"""Pictures in the app: their place among the text, and what the terminal is sent."""

import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from rich.color import ColorSystem
from support.common import events, one_question, run, write
from support.driving import drive
from support.media import picture
from textual.geometry import Region

from quizbank import Student
from quizbank.tui.toolkit.media import encodings
from quizbank.tui.toolkit.media.graphics import Probe, parser_for
from quizbank.tui.toolkit.media.pictures import strips_in

CHOICE = """
type: choice
prompt: 'Look. ![Three stars](orion.png) Which?'
options: [{text: One, correct: true}, {text: Two}, {text: Three}, {text: Four}]
"""


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    for name in ("NO_COLOR", "TMUX", "QUIZBANK_PICTURES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("quizbank.tui.toolkit.media.graphics._cell_of_window", lambda: None)
    picture("orion.png", (800, 600))


def study(body, *steps, **options):
    return drive(one_question(body), *steps, at_home=False, **options)


def strips(into):
    """Notes the lines of the screen that show a picture, and which line of it."""
    return lambda pilot: into.append(
        [(y, each.line) for _, y, each in strips_in(pilot.app._canvas.frame.lines)]
    )


def sent(into, dialog=None):
    """Notes what follows a repaint of the whole screen, once the pictures are decoded."""

    async def step(pilot):
        pictures, lines = pilot.app._media.pictures, pilot.app._canvas.frame.lines
        pictures.overlay(lines, [y for _, y, _ in strips_in(lines)], dialog, (0, 0, 0))
        await asyncio.wrap_future(pictures._worker.submit(int))
        into.append(pictures.overlay(lines, range(99), dialog, (0, 0, 0)))

    return step


def test_a_picture_takes_the_room_that_the_question_leaves_and_follows_a_resize():
    seen = []
    steps = (strips(seen), lambda pilot: pilot.resize_terminal(120, 40), strips(seen))
    small, *_ = study(CHOICE, *steps)
    assert [text for text in ("Look.", "Which?", "One", "Two", "Three", "Four") if text not in small] == []
    assert "│" not in small
    assert "orion" not in small
    assert 10 <= len(seen[0]) < len(seen[1])


def test_the_pictures_of_four_options_are_all_in_view():
    options = ", ".join(f"{{text: '![{at}](orion.png)', correct: {at == 0}}}" for at in range(4))
    seen = []
    study(f"type: choice\nprompt: Which?\noptions: [{options.lower()}]", strips(seen), "1")
    assert [line for _, line in seen[0]] == [0, 1, 2, 3] * 4
    assert "orion.png" in events()[0]["response"][0]
    assert str(Path.cwd()) not in json.dumps(events())


def test_a_picture_keeps_its_size_and_is_clipped_when_the_verdict_scrolls_it():
    seen = []
    study(CHOICE + f"explanation: {'word ' * 80}", strips(seen), "f4", strips(seen), "home", strips(seen))
    asked, scrolled, back = seen
    assert scrolled[0][1] > 0
    assert scrolled[-1][1] == asked[-1][1]
    assert back == asked


def test_each_folder_has_its_own_picture_of_one_name():
    write("b/bank.yaml", "bank: b\nchapters: [{folder: one}, {folder: two}]")
    write("b/one/t.yaml", "concepts: {c: '![](p.png)'}\nquestions: []")
    write("b/two/t.yaml", "questions: [{id: q, type: text, concept: c, prompt: '![](p.png)', answers: [a]}]")
    picture("b/one/p.png", (9, 4), "blue")
    picture("b/two/p.png", (9, 4), "red")
    folders = []

    def note(pilot):
        folders.append([each.file.path.parent.name for each in pilot.app.page.viewport.media])

    drive(Path("b"), note, "f4", note, at_home=False)
    assert folders == [["two"], ["two", "one"]]


@pytest.mark.parametrize("kept", [0, 200])
def test_a_damaged_picture_is_a_notice(kept):
    Path("orion.png").write_bytes(Path("orion.png").read_bytes()[:kept])
    screen = study(CHOICE, sent([]), "")[-1]
    assert "[Three stars] This image cannot be drawn." in screen
    assert "orion" not in screen


def test_a_picture_is_painted_around_a_dialog():
    seen = []
    study(CHOICE, sent(seen, Region(10, 0, 8, 99)))
    runs = re.findall(r"\x1b\[4;(\d+)H((?:\x1b\[[\d;]+m▀)+)", seen[0])
    assert [int(column) for column, _ in runs] == [4, 19]
    assert runs[0][1].count("▀") == 7


def test_kitty_is_told_to_remove_a_picture_that_has_left_the_screen(monkeypatch):
    monkeypatch.setenv("QUIZBANK_PICTURES", "kitty")
    seen = []
    study(CHOICE, sent(seen), "escape", sent(seen))
    placed = re.findall(r"\x1b\[(\d+);\d+H\x1b_Ga=p", seen[0])
    assert len(placed) >= 10
    assert sorted(re.findall(r"a=d,d=y,y=(\d+)", seen[1])) == sorted(placed)


def test_the_student_can_choose_descriptions():
    steps = ("f8 down down down down down enter", "down down down down enter escape enter")
    assert "[Three stars]" in drive(one_question(CHOICE), *steps)[-1]
    assert Student().settings.pictures == "text"


def test_no_list_and_no_plain_output_names_the_file():
    path = one_question(CHOICE)
    for shown in (
        drive(path, "f3")[0],
        run("study", path, typed="").stdout,
        run("exam", path, typed="").stdout,
    ):
        assert "[Three stars]" in shown
        assert "orion" not in shown


@pytest.fixture
def opened(monkeypatch):
    paths = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: paths.append(command[1]))
    return paths


@pytest.mark.parametrize("command", ["study", "exam"])
def test_plain_mode_opens_a_copy_under_another_name(opened, command):
    assert "type :open" in run(command, one_question(CHOICE), typed=":open\n").stdout
    (copy,) = opened
    assert copy.read_bytes() == Path("orion.png").read_bytes()
    assert "orion" not in copy.name


def test_a_hints_image_opens_only_once_the_hint_is_shown(opened):
    body = "type: text\nprompt: Name it\nanswers: [a]\nhint: '![Stars](orion.png)'"
    assert "Name it" in drive(one_question(body), "f5 enter f3 f12")[0]
    assert "Name it" in study(body, "f12")[0]
    assert opened == []
    study(body, "f3 f12")
    assert len(opened) == 1


def read_sixel(sequence):
    width, height, body = re.fullmatch(r'\x1bP0;1q"1;1;(\d+);(\d+)(.*)\x1b\\', sequence).groups()
    image, palette, x, top = Image.new("RGB", (int(width), int(height))), {}, 0, 0
    for number, rgb, times, sign in re.findall(r"#(\d+)(?:;2;([\d;]+))?|(?:!(\d+))?([$?-~-])", body):
        if rgb:
            palette[number] = tuple(round(int(each) * 2.55) for each in rgb.split(";"))
        elif number:
            colour = palette[number]
        elif sign in "$-":
            x, top = 0, top + 6 if sign == "-" else top
        else:
            for y in (top + bit for bit in range(6) if ord(sign) - 63 >> bit & 1):
                image.paste(colour, (x, y, x + int(times or 1), y + 1))
            x += int(times or 1)
    return image


def test_the_lines_of_a_sixel_give_back_the_picture():
    image = Image.new("RGB", (30, 40), "blue")
    image.paste("yellow", (3, 5, 20, 23))
    image.putpixel((29, 39), (255, 0, 0))
    lines = encodings.sixel_lines(image, 17, 16)
    assert b"".join(read_sixel(line).tobytes() for line in lines) == image.tobytes()


def test_a_half_block_has_the_upper_pixel_in_front():
    image = Image.frombytes("RGB", (1, 2), bytes([1, 2, 3, 4, 5, 6]))
    assert encodings.half_blocks(image, ColorSystem.TRUECOLOR) == [["\x1b[38;2;1;2;3;48;2;4;5;6m▀"]]


@pytest.mark.skipif(sys.platform == "win32", reason="Nothing is asked there.")
@pytest.mark.parametrize("piece", [1, 5, 999])
@pytest.mark.parametrize(
    ("replies", "method", "questions"),
    [
        ("\x1b[?62;ca\x1b_Gi=1;OK\x1b\\\x1b[6;17;8t\x1b[A\x1b[?62;cb", "kitty", 2),
        ("\x1b[?63;1;2;4;6;9;15;16;17;18;21;22;28ca\x1b[6;17;8t\x1b[?1;0;16S\x1b[A\x1b[?63;4cb", "sixel", 2),
        ("\x1b[?63;4ca\x1b[A\x1b[?63;4cb", "blocks", 2),  # The size of a cell is unknown.
        ("a\x1b[A\x1b[?1;2cb", "blocks", 1),
    ],
)
def test_the_terminals_replies_are_told_from_the_keys_among_them(replies, method, questions, piece):
    asked = []
    probe = Probe(asked.append)
    parser = parser_for(probe, probe.take)()
    probe.ask()
    keys = [
        each.key for at in range(0, len(replies), piece) for each in parser.feed(replies[at : at + piece])
    ]
    assert keys == ["a", "up", "b"]
    assert probe.graphics("").method == method
    assert len(asked) == questions


def test_a_bank_without_pictures_loads_no_decoder():
    script = f"""
import sys
sys.path.insert(0, {str(Path(__file__).parents[1])!r})
from pathlib import Path
from support.driving import drive
assert "No answer" in drive(Path("test.yaml"), "f4", at_home=False)[0]
assert "PIL" not in sys.modules
"""
    one_question("type: text\nprompt: '*Name* it'\nanswers: [a]")
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0
