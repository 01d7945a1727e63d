"""Pixels as a terminal takes them, a line of cells at a time, so that scrolling encodes nothing anew."""

import base64
import io
import re
import time

from PIL import Image
from rich.color import Color, ColorSystem

_KITTY_CHUNK = 4096
_MOST_SIXEL_COLOURS = 128  # Each one adds to what is sent whenever the picture moves.
_COLOURS_OF_A_DIAGRAM = 8192
_SIXEL_CHARACTERS = bytes((63 + bits) % 256 for bits in range(256))
_RUN = re.compile(rb"(.)\1\1\1+")


def half_blocks(image: Image.Image, system: ColorSystem) -> list[list[str]]:
    """Each cell shows two pixels, one above the other."""
    data, width = image.tobytes(), image.width
    colours = [Color.from_rgb(*data[at : at + 3]).downgrade(system) for at in range(0, len(data), 3)]

    def cell(at: int) -> str:
        codes = colours[at].get_ansi_codes() + colours[at + width].get_ansi_codes(foreground=False)
        return f"\x1b[{';'.join(codes)}m▀"

    return [[cell(y * width + x) for x in range(width)] for y in range(0, image.height, 2)]


def sixel_lines(image: Image.Image, line_height: int, colours: int) -> list[str]:
    indexed = _indexed(image, min(colours, _MOST_SIXEL_COLOURS))
    percents = [round(value * 100 / 255) for value in indexed.getpalette() or ()]
    data, width, lines = indexed.tobytes(), image.width, []
    for top in range(0, image.height, line_height):
        strip = data[top * width : (top + line_height) * width]
        palette = "".join(
            "#{};2;{};{};{}".format(index, *percents[3 * index : 3 * index + 3]) for index in set(strip)
        )
        bands = (_sixel_band(strip[at : at + 6 * width], width) for at in range(0, len(strip), 6 * width))
        # The 1 leaves alone what is not painted, since the last band may hang over the next line.
        lines.append(f'\x1bP0;1q"1;1;{width};{len(strip) // width}{palette}{"-".join(bands)}\x1b\\')
    return lines


def _indexed(image: Image.Image, colours: int) -> Image.Image:
    if image.getcolors(_COLOURS_OF_A_DIAGRAM):
        # This keeps the colour of a thin line, however few its pixels are. A photo would take a second.
        return image.quantize(colours, Image.Quantize.MAXCOVERAGE)
    sample = image.resize((64, 64), Image.Resampling.NEAREST).quantize(colours, Image.Quantize.MAXCOVERAGE)
    return image.quantize(palette=sample, dither=Image.Dither.NONE)


def _sixel_band(band: bytes, width: int) -> str:
    """Up to six rows of pixels, painted once in each of their colours."""
    time.sleep(0)  # Lets the threads that answer a key go first.
    rows, passes = [band[at : at + width] for at in range(0, len(band), width)], []
    for colour in set(band):
        is_colour = bytes(colour) + b"\1" + bytes(255 - colour)
        # One long number holds a byte for each column, and each row sets one bit of those.
        bits = sum(int.from_bytes(row.translate(is_colour)) << y for y, row in enumerate(rows))
        columns = bits.to_bytes(width).rstrip(b"\0").translate(_SIXEL_CHARACTERS)
        passes.append(b"#%d%b" % (colour, _RUN.sub(lambda run: b"!%d%b" % (len(run[0]), run[1]), columns)))
    return b"$".join(passes).decode()


def kitty_upload(image: Image.Image, number: int) -> str:
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=3)
    data = base64.b64encode(png.getvalue()).decode()
    return "".join(
        f"\x1b_G{'' if at else f'a=t,f=100,i={number},'}q=2,m={int(at + _KITTY_CHUNK < len(data))};"
        f"{data[at : at + _KITTY_CHUNK]}\x1b\\"
        for at in range(0, len(data), _KITTY_CHUNK)
    )


def kitty_lines(image: Image.Image, number: int, line_height: int) -> list[str]:
    """Each places one strip of an uploaded picture at the cursor."""
    return [
        f"\x1b_Ga=p,i={number},y={top},h={min(line_height, image.height - top)},C=1,q=2\x1b\\"
        for top in range(0, image.height, line_height)
    ]
