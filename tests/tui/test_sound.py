"""When the app and plain mode play a sound."""

import pytest
from support.common import EVERY_TYPE, one_question, run, write
from support.driving import drive
from support.media import FakePlayer, eventually, sound

from quizbank.plain import console

LISTENING = """
type: text
prompt: 'Who? ![A call](owl.mp3)'
answers: [a]
hint: '![Again](hint.mp3)'
explanation: '![Its name](name.mp3)'
"""


@pytest.fixture
def player(monkeypatch):
    for name, content in (("owl", "call"), ("hint", "hint"), ("name", "name")):
        sound(f"{name}.mp3", content)
    return FakePlayer(monkeypatch)


def expect(player, *sounds):
    def step(_):
        assert player.heard(len(sounds)) == list(sounds)

    return step


def test_each_sound_plays_when_its_text_is_first_shown_and_again_by_a_key(player):
    steps = (
        *("x", expect(player, "call")),
        *("ctrl+r", expect(player, "call", "call")),
        *("r f3", expect(player, "call", "call", "hint")),
        *("f1 escape f4", expect(player, "call", "call", "hint", "name")),
    )
    screens = drive(one_question(LISTENING), *steps, at_home=False)
    assert "Who? [♪ A call]" in screens[0]
    assert "Ctrl+R Play again" in screens[0]
    assert "xr" in screens[4]
    assert not any("owl" in screen for screen in screens)


@pytest.mark.parametrize("leaving", ["escape", "ctrl+q", "f1"])
def test_keys_work_during_a_sound_and_leaving_stops_it(player, leaving):
    sound("owl.mp3", "long")

    def is_playing(_):
        assert player.is_playing()

    def has_stopped(_):
        assert eventually(lambda: not player.is_playing())

    steps = (expect(player, "long"), "x y z", is_playing, leaving, has_stopped)
    assert "xyz" in drive(one_question(LISTENING), *steps, at_home=False)[1]


def test_an_exam_plays_only_the_question_and_not_again_for_a_dialog(player):
    steps = ("f5 enter", expect(player, "call"), "x f8", "escape", expect(player, "call"))
    assert "Mock exam" in drive(one_question(LISTENING), *steps)[-1]


def test_a_lesson_plays_its_own_sound_before_the_question_does(player):
    question = "{id: q, type: card, concept: c, prompt: '![](owl.mp3)', answer: a}"
    path = write("b.yaml", f"bank: b\nconcepts: {{c: '![](name.mp3)'}}\nquestions: [{question}]")
    drive(path, "enter", expect(player, "name"), "enter", expect(player, "name", "call"), lessons=True)


def test_a_missing_player_is_one_notice(player):
    player.program.unlink()

    async def told(pilot):
        while not pilot.app.page.notice:
            await pilot.pause(0.01)

    screens = drive(one_question(LISTENING), told, "f3", "", "ctrl+r", told, at_home=False)
    assert ["No player was found" in screens[at] for at in (0, 2, 4)] == [True, False, True]


def test_plain_mode_plays_in_a_terminal_and_on_request(player, monkeypatch):
    def lines():
        assert player.heard(1) == ["call"]
        yield ":play"
        assert player.heard(2) == ["call", "call"]
        yield ":hint"
        assert player.heard(3) == ["call", "call", "hint"]
        yield ":quit"

    monkeypatch.setattr(console, "is_interactive", lambda: True)
    monkeypatch.setattr(console, "read_line", lines().__next__)
    output = run("study", one_question(LISTENING), "--plain").stdout
    assert "Who? [♪ A call]" in output
    assert "type :play" in output
    assert "owl" not in output


def test_a_pipe_hears_nothing_and_may_answer_with_a_commands_name(player):
    output = run("study", one_question(LISTENING.replace("[a]", "[':play']")), typed=":play\n").stdout
    assert "✓ Right" in output
    assert player.calls == []


def test_the_example_is_drawn_and_played_by_both_front_ends(player):
    def is_drawn(pilot):
        assert len(player.heard(1)) == 1
        assert [each.file.path.name for each in pilot.app.page.viewport.media] == ["pulsar.png", "pulsar.wav"]

    _, asked, _, marked = drive(EVERY_TYPE, "f3 t i c k i n g", "f6", is_drawn, "p u l s a r enter")
    assert "[♪ four even ticks]" in asked
    assert "pulsar" not in asked
    assert "✓ Right" in marked
    output = run("study", EVERY_TYPE, "--cram", typed=":suspend\n" * 60).stdout
    assert "[A star with two beams]" in output
    assert "pulsar." not in output
