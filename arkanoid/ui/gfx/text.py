"""Whole lines of text, shaped, kerned and inked by HarfBuzz. Measures are in units, and the same in any window."""

import math
import unicodedata
from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb
from PIL import Image

from arkanoid.ui.gfx.fonts import EM, font_for, own_font

LONGEST_LINE = 600  # characters; more than the stage is wide
OVERHANG = 0.4  # of the size: how far ink may reach below and beside a line, and a third of how far above
ELLIPSIS = "…"
LEAST_SHARE, LEAST_SIZE = 0.7, 12  # how far text may shrink to fit its room, and still be easy to read
OPENING, CLOSING = ("Ps", "Pi"), ("Pe", "Pf", "Po", "Pd")  # Unicode's kinds of punctuation


class Style(NamedTuple):
    size: float
    bold: bool = False
    spacing: float = 0.0  # added between letters

    @property
    def least_size(self) -> float:
        return min(max(self.size * LEAST_SHARE, LEAST_SIZE), self.size)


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
    """All of it, set closer and smaller if need be; or else as much as fits in `room`, with an ellipsis."""
    text = unicodedata.normalize("NFC", text[:LONGEST_LINE])  # the own font has more letters than loose accents
    line = shaped(text, style)
    if line.width > room and style.spacing:
        line = shaped(text, style := style._replace(spacing=0))
    if line.width > max(room, 0):
        size = max(math.floor(4 * style.size * room / line.width - 0.01) / 4, style.least_size)
        line = shaped(text, style := style._replace(size=size))
    kept = bisect(line.edges, room)
    while line.width > room and kept:
        kept -= 1
        line = shaped(text[:kept] + ELLIPSIS, style)
    return line


@lru_cache(maxsize=32)
def wrapped(text: str, style: Style, room: float) -> list[str]:
    """Breaks between words, or inside a word that is too long for a line, as a path can be."""
    lines = []
    for paragraph in unicodedata.normalize("NFC", text).split("\n"):
        edges, start = shaped(paragraph, style).edges, 0
        breaks = list(_breaks(paragraph))
        if breaks and _is_lone_character(paragraph[breaks[-1][1] :]):
            breaks.pop()
        while (end := max(bisect(edges, edges[start] + room) - 1, start + 1)) < len(paragraph):
            stop, resume = max((span for span in breaks if start < span[0] <= end), default=(end, end))
            lines.append(paragraph[start:stop])
            start = resume
        lines.append(paragraph[start:])
    return lines


@lru_cache(maxsize=32)
def paragraph_size(text: str, size: float, width: float, height: float, leading: float) -> float:
    """The largest size, up to `size`, at which it fits with no word broken; `leading` is in sizes from line to line."""
    least = Style(size).least_size
    while size > least:
        lines = wrapped(text, Style(size), width)
        if len(lines) <= lines_within(height, size * leading) and not splits_word(text, lines):
            break
        size = max(size - 1, least)
    return size


def lines_within(height: float, step: float) -> int:
    return max(int(height / step + 0.25), 1)  # the space under the last line may be short


def splits_word(text: str, lines: list[str]) -> bool:
    """Whether `wrapped` had to."""
    return sum(map(_words, lines)) > sum(map(_words, text.split("\n")))


def _words(line: str) -> int:
    return len(line.split()) + sum(stop == resume for stop, resume in _breaks(line))


def _breaks(text: str) -> Iterator[tuple[int, int]]:
    """Where a line may stop, and the next resume: at a space, after a hyphen in a word, or anywhere in Chinese that
    leaves punctuation beside what it belongs to."""
    for at, (before, after) in enumerate(pairwise(text), 1):
        hyphenated = before == "-" and at > 1 and (text[at - 2] + after).isalpha()
        if after == " ":
            yield at, at + 1
        elif hyphenated or ((_is_wide(before) or _is_wide(after)) and not _hold_together(before, after)):
            yield at, at


def _hold_together(before: str, after: str) -> bool:
    kinds = unicodedata.category(before), unicodedata.category(after)
    return kinds[0] in OPENING or kinds[1] in CLOSING or "Zs" in kinds


def _is_lone_character(line: str) -> bool:
    """Chinese is not set with one character, and its punctuation, for a last line."""
    letters = list(filter(str.isalnum, line))
    return len(letters) == 1 and _is_wide(letters[0])


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in ("W", "F")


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
