"""What the system's player is given."""

from pathlib import Path

import pytest
from support.media import FakePlayer, eventually, sound

from quizbank.system.media.player import Playback


def test_the_player_gets_a_nameless_copy_and_is_told_its_format(monkeypatch):
    player = FakePlayer(monkeypatch)
    sound("--script=owl.ogg", "call")
    Playback([Path("--script=owl.ogg")], print)
    assert player.heard(1) == ["call"]
    (call,) = player.calls
    assert "owl" not in " ".join(call)
    assert "--demuxer-lavf-format=mp3" in call
    assert eventually(lambda: not Path(call[-1]).exists())


@pytest.mark.parametrize(
    "content", ["#EXTM3U\nother.mp3", "[playlist]\nFile1=other.mp3", "ffconcat version 1.0", ""]
)
def test_a_playlist_reaches_no_player(monkeypatch, content):
    player, failures = FakePlayer(monkeypatch), []
    Path("a.mp3").write_text(content)
    Playback([Path("a.mp3")], failures.append)
    assert eventually(lambda: failures) == ["unplayable"]
    assert player.calls == []


def test_each_player_is_tried_and_a_failure_does_not_stop_the_next_sound(monkeypatch):
    FakePlayer(monkeypatch, "ffplay")
    player, failures = FakePlayer(monkeypatch), []
    sound("a.mp3", "fail")
    sound("b.mp3", "next")
    Playback([Path("a.mp3"), Path("gone.mp3"), Path("b.mp3")], failures.append)
    assert player.heard(3) == ["fail", "fail", "next"]
    assert failures == ["unplayable"]
