"""Decoding pictures."""

import base64
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageFile
from support.common import findings, one_question, write
from support.driving import drive
from support.media import picture

from quizbank.system.media.pictures import TooManyPixels, Undrawable, pixels_of, size_of

RED, WHITE = (255, 0, 0), (255, 255, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}>{}</svg>'


def claiming(width, height):
    """A PNG whose header states this size."""
    data = picture("small.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("size", [(10_000, 5_001), (12_000, 12_000), (90_000, 90_000)])
def test_too_many_pixels_are_refused_before_decoding(size, monkeypatch):
    Path("huge.png").write_bytes(claiming(*size))
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("It was decoded."))
    with pytest.raises(TooManyPixels):
        pixels_of(Path("huge.png"), (9, 9))


def test_too_many_pixels_are_one_lint_error_and_a_notice():
    Path("huge.png").write_bytes(claiming(10_000, 5_001))
    path = one_question("type: card\nprompt: '![Stars](huge.png)'\nanswer: a")
    assert [(found["rule"], found["line"]) for found in findings(path)] == [("bad-image", 6)]
    assert "[Stars] This image is too large" in drive(path, "", at_home=False)[0]
    Path("huge.png").write_bytes(claiming(10_000, 5_000))
    assert findings(path) == []


def test_a_picture_inside_an_svg_has_the_same_limit():
    inner = f'<image href="data:image/png;base64,{base64.b64encode(claiming(9000, 9000)).decode()}"/>'
    with pytest.raises(TooManyPixels):
        size_of(write("a.svg", SVG.format("", inner)))


def test_a_photo_is_turned_the_right_way_up():
    image, exif = Image.new("RGB", (40, 20), WHITE), Image.Exif()
    image.paste(RED, (0, 0, 20, 20))
    exif[0x0112] = 6  # Its left is the top.
    image.save("a.png", exif=exif)
    assert size_of(Path("a.png")) == (20, 40)
    assert pixels_of(Path("a.png"), (20, 40)).getpixel((19, 0)) == RED


@pytest.mark.parametrize("ink", [0, 255])
def test_black_or_white_ink_stands_out_from_a_clear_background(ink):
    image = Image.new("LA", (20, 20))
    image.paste((ink, 255), (0, 0, 10, 20))
    image.save("a.png")
    ((darkest, lightest), *_) = pixels_of(Path("a.png"), (20, 20)).getextrema()
    assert lightest - darkest > 200


def test_sixteen_bits_of_grey_stay_grey():
    Image.new("I;16", (4, 4), 0x8000).save("a.png")
    assert pixels_of(Path("a.png"), (2, 2)).getpixel((0, 0)) == (128, 128, 128)


def test_an_svg_is_drawn_without_the_files_that_it_links_to():
    linked = picture("other.png", colour="blue").resolve()
    parts = f'<rect width="48" height="48" fill="red"/><image href="{linked}" width="96" height="48"/>'
    path = write("a.svg", SVG.format('width="1in" height="36pt"', parts))
    assert size_of(path) == (96, 48)
    image = pixels_of(path, (20, 10))
    assert [image.getpixel((x, 5)) for x in (8, 12)] == [RED, WHITE]


def test_no_other_format_is_decoded_under_a_known_name():
    Image.new("RGB", (4, 4)).save("a.png", "EPS")
    with pytest.raises(Undrawable):
        size_of(Path("a.png"))
