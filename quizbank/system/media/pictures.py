"""Decoding a picture, once its header has shown that this is safe."""

import base64
import io
import json
import re
import shutil
import subprocess
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote_to_bytes

from PIL import Image, ImageOps, ImageStat

from quizbank.system.errors import RefusedInput
from quizbank.system.media.safe_images import LINKS, svg_drawing

MOST_PIXELS = 50_000_000
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "AVIF")  # Some of Pillow's others start programs.
_ORIENTATION, _ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)
_WHITE, _NEAR_BLACK = (255, 255, 255), (32, 32, 32)
_SVG_SECONDS = 10
_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
# With no folder to count from, no link can reach a file.
_DRAW_SVG = """
import json, os, sys, resvg_py
svg, fonts = sys.stdin.read(), json.loads(sys.argv[1])
sys.stdout.buffer.write(resvg_py.svg_to_bytes(svg, dpi=96, resources_dir=os.devnull, **fonts))
"""

# Pillow warns of odd metadata and of large pictures, and would print over the app's screen.
warnings.filterwarnings("ignore", module=r"PIL\.")


class Undrawable(RefusedInput):
    """The file is damaged, or is no picture."""


class TooManyPixels(Undrawable):
    pass


def size_of(path: Path) -> tuple[int, int]:
    """Width and height, the right way up. Nothing is decoded."""
    with _failures():
        if _is_svg(path):
            return _svg_size(_checked_svg(path))
        with _opened(path) as image:
            return (image.height, image.width) if _lies_on_its_side(image) else image.size


def pixels_of(path: Path, size: tuple[int, int]) -> Image.Image:
    """In RGB, the right way up, and scaled to `size`."""
    with _failures(), _opened(_drawn_svg(path, size) if _is_svg(path) else path) as opened:
        opened.draft(None, (max(size), max(size)))  # A JPEG decodes quicker at a fraction of its size.
        image = ImageOps.exif_transpose(opened) if "exif" in opened.info else opened
        if image.mode.startswith("I"):  # Converting would clip 16 bits, and not scale them.
            image = image.point(lambda value: value / 256)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        scaled = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
        return _on_paper(scaled) if scaled.mode == "RGBA" else scaled


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except Undrawable:
        raise
    except Image.DecompressionBombError as error:
        raise TooManyPixels from error
    except Exception as error:  # Decoders raise errors of many kinds on a damaged file.
        raise Undrawable from error


def _opened(file: Path | io.BytesIO) -> Image.Image:
    image = Image.open(file, formats=_FORMATS)
    if image.width * image.height > MOST_PIXELS:
        image.close()
        raise TooManyPixels
    return image


def _lies_on_its_side(image: Image.Image) -> bool:
    # Without that entry, Pillow would decode a PNG to look for more.
    return "exif" in image.info and image.getexif().get(_ORIENTATION) in _ON_ITS_SIDE


def _on_paper(image: Image.Image) -> Image.Image:
    """Whatever the theme: on white, unless all that is drawn is too pale for that."""
    alpha = image.getchannel("A")
    drawn = ImageStat.Stat(image.convert("L"), alpha.point(lambda value: 255 if value > 64 else 0))
    is_pale = drawn.count[0] > 0 and drawn.extrema[0][0] > 170
    paper = Image.new("RGB", image.size, _NEAR_BLACK if is_pale else _WHITE)
    paper.paste(image, mask=alpha)
    return paper


def _is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def _checked_svg(path: Path) -> Any:
    root = svg_drawing(path)
    for link in (element.get(name, "") for element in root.iter() for name in LINKS):
        if link.startswith("data:image/"):
            kind, _, data = link.partition(",")
            content = unquote_to_bytes(data)
            _opened(io.BytesIO(base64.b64decode(content) if "base64" in kind else content)).close()
    return root


def _svg_size(root: Any) -> tuple[int, int]:
    lengths = [re.fullmatch(r"([\d.]+)([a-z]*)", root.get(side, "").strip()) for side in ("width", "height")]
    sides = [
        float(each[1]) * _PIXELS_PER_UNIT[each[2]] for each in lengths if each and each[2] in _PIXELS_PER_UNIT
    ]
    if len(sides) < 2:  # It fills the room that it is given.
        box = [float(each) for each in root.get("viewBox", "0 0 300 150").replace(",", " ").split()[2:]]
        sides = [side * 600 / max(box) for side in box]
    width, height = (max(round(side), 1) for side in sides)
    return width, height


def _drawn_svg(path: Path, size: tuple[int, int]) -> io.BytesIO:
    """In a process of its own, since a few lines of SVG can take hours to draw."""
    from lxml import etree

    root = _checked_svg(path)
    if root.get("viewBox") is None:
        root.set("viewBox", "0 0 {} {}".format(*_svg_size(root)))
    root.attrib.update({"width": str(size[0]), "height": str(size[1])})
    command, svg = [sys.executable, "-P", "-c", _DRAW_SVG, json.dumps(_fonts())], etree.tostring(root)
    return io.BytesIO(
        subprocess.run(command, input=svg, capture_output=True, timeout=_SVG_SECONDS, check=True).stdout
    )


@cache
def _fonts() -> dict[str, str]:
    """resvg leaves out a label whose font is missing, and Linux need not have those that it expects."""
    if sys.platform != "linux" or not shutil.which("fc-match"):
        return {}
    return {
        f"{kind.replace('-', '_')}_family": subprocess.run(
            ["fc-match", "--format=%{family[0]}", kind], capture_output=True, text=True
        ).stdout
        for kind in ("serif", "sans-serif", "monospace")
    }
