"""What the app hands to the system's viewer."""

import subprocess
from pathlib import Path

import pytest
from support.common import one_question
from support.driving import drive

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" {}>'
    '<path d="M0 9" fill="url(#shade)"/>{}</svg>'
)
HTML = 'xmlns="http://www.w3.org/1999/xhtml"'


@pytest.fixture
def view(monkeypatch):
    def press_open(name, content):
        opened = []
        monkeypatch.setattr(subprocess, "Popen", lambda command, **_: opened.append(command[1].read_bytes()))
        Path(name).write_bytes(content)
        path = one_question(f"type: card\nprompt: '![Stars]({name})'\nanswer: a")
        return opened, drive(path, "f12", at_home=False)[0]

    return press_open


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_only_the_drawing_of_an_svg_reaches_the_viewer(view, encoding):
    active = f"""
        <script>BAD()</script><h:script xmlns:h="http://www.w3.org/1999/xhtml">BAD()</h:script>&hidden;
        <a href="javascript:BAD()"><text>Label</text></a><image x:href="BAD.png"/><use href="BAD.svg#a"/>
        <image href="data:image/svg+xml,BAD"/><set attributeName="x:href" to="BAD"/><g xml:base="BAD"/>
        <style>@import "BAD";</style><style>a {{ fill: u<!-- -->rl(BAD) }}</style>
        <g style="fill: \\75rl(BAD)"/><g fill="URL( 'BAD')"/><feImage href="BAD.png"/>
        <foreignObject><p {HTML}>Note<iframe src="BAD"/><table background="BAD"/></p></foreignObject>
    """
    head = (
        '<?xml-stylesheet href="BAD"?><!DOCTYPE svg SYSTEM "BAD" [<!ENTITY hidden "<script>BAD</script>">]>'
    )
    [opened], _ = view("a.svg", (head + SVG.format('onload="BAD()"', active)).encode(encoding))
    assert b"BAD" not in opened.replace(b"\0", b"")
    assert [kept for kept in (b'<path d="M0 9"', b"Label", b"Note") if kept not in opened] == []


def test_an_ordinary_svg_opens_whole(view):
    parts = '<style>* {fill: red}</style><use x:href="#a"/><image href="data:image/png;base64,AA=="/>'
    drawing = SVG.format('viewBox="0 0 9 9" opacity="1"', parts).encode()
    [opened], _ = view("a.svg", drawing)
    assert opened.endswith(drawing)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.png", "<html><script>run()</script>"),
        ("a.jpg", SVG.format("", "")),
        ("a.svg", "<html><script>run()</script></html>"),
        ("a.svg", "<svg><script>"),
    ],
)
def test_a_file_that_is_not_what_it_is_called_stays_closed(view, name, content):
    opened, screen = view(name, content.encode())
    assert opened == []
    assert "It is not" in screen
    assert name not in screen


@pytest.mark.parametrize(
    "start", [b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"GIF89a", b"RIFF\n\0\0\0WEBP", b"\0\0\0\x1cftypavif"]
)
def test_any_bitmap_opens_under_any_bitmaps_name(view, start):
    assert view("a.png", start)[0] == [start]
