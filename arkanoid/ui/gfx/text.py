"""Whole lines of text, shaped, kerned and inked by HarfBuzz. Measures are in units, and the same in any window."""

import math
import unicodedata
from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

import uharfbuzz as hb
from PIL import Image

from arkanoid.ui.gfx.fonts import EM, font_for, own_font

LONGEST_LINE = 600  # characters; more than the stage is wide
OVERHANG = 0.4  # of the size: how far ink may reach below and beside a line, and a third of how far above
ELLIPSIS = "…"


class Style(NamedTuple):
    size: float
    bold: bool = False
    spacing: float = 0.0  # added between letters


class Glyph(NamedTuple):
    font: hb.Font
    number: int
    x: float
    y: float  # above the baseline


class Shaped(NamedTuple):
    style: Style
    glyphs: list[Glyph]
    edges: list[float]  # the width of none of its characters, of the first, of the first two, and so on

    @property
    def width(self) -> float:
        return max(self.edges[-1] - self.style.spacing, 0)


def shaped(text: str, style: Style) -> Shaped:
    text = "".join(character if character.isprintable() else " " for character in text)
    glyphs, advances, x, unit = [], [0.0] * len(text), 0.0, style.size / EM
    for font, start, length in _runs(text, style.bold):
        buffer = hb.Buffer()
        buffer.add_str(text[start : start + length])
        buffer.guess_segment_properties()
        hb.shape(font, buffer, {"liga": not style.spacing})
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(font, info.codepoint, x + place.x_offset * unit, place.y_offset * unit))
            advance = place.x_advance * unit + style.spacing if place.x_advance else 0
            advances[start + info.cluster] += advance
            x += advance
    return Shaped(style, glyphs, [0.0, *accumulate(advances)])


def fitted(text: str, style: Style, room: float) -> Shaped:
    """All of it, or as much as fits in `room` with an ellipsis."""
    text = unicodedata.normalize("NFC", text[:LONGEST_LINE])  # the own font has more letters than loose accents
    line = shaped(text, style)
    kept = bisect(line.edges, room)
    while line.width > room and kept:
        kept -= 1
        line = shaped(text[:kept] + ELLIPSIS, style)
    return line


@lru_cache(maxsize=32)
def wrapped(text: str, style: Style, room: float) -> list[str]:
    """Breaks at spaces, or inside a word that is too long for a line, as a path can be."""
    lines = []
    for paragraph in unicodedata.normalize("NFC", text).split("\n"):
        edges, start = shaped(paragraph, style).edges, 0
        while (end := max(bisect(edges, edges[start] + room) - 1, start + 1)) < len(paragraph):
            space = paragraph.rfind(" ", start + 1, end + 1)
            lines.append(paragraph[start : end if space < 0 else space])
            start = end if space < 0 else space + 1
        lines.append(paragraph[start:])
    return lines


def inked(line: Shaped, scale: float) -> tuple[Image.Image, int, int]:
    """Its picture at `scale` pixels a unit, and that picture's corner from the start of the capitals' middle."""
    size, bold, _ = line.style
    capital = own_font(bold).get_metric_position(hb.OTMetricsTag.CAP_HEIGHT)
    # Whole, so that their tops are as sharp as their feet, and rather taller than shorter, which is easier to read.
    capital_pixels = max(math.ceil(capital / EM * size * scale - 0.25), 1)
    margin, raster = math.ceil(OVERHANG * size * scale), hb.RasterDraw()
    width, height, baseline = math.ceil(line.width * scale) + 2 * margin, 4 * margin, 3 * margin
    raster.extents = hb.RasterExtents(-margin, -baseline, width, height, width)  # its own stop at 4,096 pixels
    for font, number, x, y in line.glyphs:
        raster.transform = size * scale / EM, 0, 0, -capital_pixels / capital, x * scale, -y * scale
        raster.draw_glyph(font, number)
    ink = Image.frombytes("L", (width, height), raster.render().buffer)
    left, top, *_ = used = ink.getbbox() or (0, 0, 0, 0)
    return ink.crop(used), left - margin, top - baseline + (capital_pixels + 1) // 2


def _runs(text: str, bold: bool) -> Iterator[tuple[hb.Font, int, int]]:
    """The font, start and length of each stretch that one font draws."""
    fonts = [font_for(character, bold) for character in text]
    for n in range(1, len(text) - 1):
        if text[n] == " " and fonts[n - 1] is fonts[n + 1]:  # or words that run from the right would change places
            fonts[n] = fonts[n - 1]
    start = 0
    for font, run in groupby(fonts):
        length = len(list(run))
        yield font, start, length
        start += length
