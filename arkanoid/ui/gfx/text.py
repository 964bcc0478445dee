"""This module measures, fits, wraps and draws lines of text, with the library HarfBuzz.

To *shape* a line is to choose its glyphs and their places, with kerning and ligatures. To *ink* it is to make an image
of it. Measures are in units of the stage, so they are the same in a window of any size.
"""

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

LONGEST_LINE = 600  # characters, which is more than fit across the stage
# Ink may reach this share of the text's size below a line and beside it, and three times as far above its baseline.
OVERHANG = 0.4
ELLIPSIS = "…"
# Text may shrink to fit its room, but not below this share of its size or below this size, so that it can be read.
LEAST_SHARE = 0.7
LEAST_SIZE = 12
# These are Unicode's categories of punctuation and of spaces.
OPENING_PUNCTUATION = ("Ps", "Pi")
CLOSING_PUNCTUATION = ("Pe", "Pf", "Po", "Pd")
SPACE = "Zs"


class Style(NamedTuple):
    """A style says how large, how heavy and how widely spaced text is."""

    size: float
    bold: bool = False
    spacing: float = 0.0  # added between letters

    @property
    def least_size(self) -> float:
        """Return the smallest size to which text in this style may shrink."""
        return min(max(self.size * LEAST_SHARE, LEAST_SIZE), self.size)


class Glyph(NamedTuple):
    """A glyph is one shape from a font, at its place in a line."""

    font: hb.Font
    number: int  # in the font; 0 is the sign for a missing character
    x: float
    y: float  # above the baseline


class ShapedLine(NamedTuple):
    """This is a line of text whose glyphs have been chosen and placed."""

    style: Style
    glyphs: list[Glyph]
    prefix_widths: list[float]  # item n is the width of the first n characters

    @property
    def width(self) -> float:
        return max(self.prefix_widths[-1] - self.style.spacing, 0)


class Ink(NamedTuple):
    """This is the image of a line of text, cropped to its letters."""

    image: Image.Image
    left: int  # pixels from where the line starts to the image's left edge
    top: int  # pixels from the middle of the capital letters to the image's top edge


class _Break(NamedTuple):
    """This is a place where text may be wrapped. The two indexes differ if a space is dropped there."""

    line_end: int
    next_start: int


@lru_cache(maxsize=256)
def shaped(text: str, style: Style) -> ShapedLine:
    """Choose and place the glyphs of one line. Characters that cannot be printed become spaces."""
    text = "".join(character if character.isprintable() else " " for character in text)
    scale = style.size / EM
    glyphs = []
    character_widths = [0.0] * len(text)
    x = 0.0
    for font, start, length in _font_runs(text, style.bold):
        buffer = hb.Buffer()
        buffer.add_str(text[start : start + length])
        buffer.guess_segment_properties()
        hb.shape(font, buffer, {"liga": not style.spacing})  # spacing could not part the letters of a ligature
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(font, info.codepoint, x + position.x_offset * scale, position.y_offset * scale))
            if position.x_advance:  # an accent has none, and gets no spacing either
                advance = position.x_advance * scale + style.spacing
                character_widths[start + info.cluster] += advance
                x += advance
    return ShapedLine(style, glyphs, [0.0, *accumulate(character_widths)])


def _font_runs(text: str, bold: bool) -> Iterator[tuple[hb.Font, int, int]]:
    """Yield the font, the start and the length of each stretch of the text that one font draws."""
    fonts = [font_for(character, bold) for character in text]
    # A space takes the font of the words around it. Otherwise words that run from right to left would swap places.
    for index in range(1, len(text) - 1):
        if text[index] == " " and fonts[index - 1] is fonts[index + 1]:
            fonts[index] = fonts[index - 1]
    start = 0
    for font, run in groupby(fonts):
        length = len(list(run))
        yield font, start, length
        start += length


def fitted(text: str, style: Style, room: float) -> ShapedLine:
    """Shape a line so that it is at most `room` wide.

    A line that is too wide first loses its letter spacing, then shrinks, and at last is cut short with an ellipsis.
    """
    # Accents are joined to their letters, as the game's font has more accented letters than loose accents.
    text = unicodedata.normalize("NFC", text[:LONGEST_LINE])
    line = shaped(text, style)
    if line.width > room and style.spacing:
        style = style._replace(spacing=0)
        line = shaped(text, style)
    if line.width > max(room, 0):
        size_that_fits = math.floor(4 * style.size * room / line.width - 0.01) / 4  # rounded down to a quarter
        style = style._replace(size=max(size_that_fits, style.least_size))
        line = shaped(text, style)
    characters_kept = bisect(line.prefix_widths, room)
    while line.width > room and characters_kept:
        characters_kept -= 1
        line = shaped(text[:characters_kept] + ELLIPSIS, style)
    return line


@lru_cache(maxsize=32)
def wrapped(text: str, style: Style, room: float) -> list[str]:
    """Return the text broken into lines that are at most `room` wide.

    It is broken between words, and inside a word only if that is too long for a line, as a file's path can be.
    """
    paragraphs = unicodedata.normalize("NFC", text).split("\n")
    return [line for paragraph in paragraphs for line in _wrap_paragraph(paragraph, style, room)]


def _wrap_paragraph(paragraph: str, style: Style, room: float) -> Iterator[str]:
    """Yield the lines of one paragraph, each ending at the last break that fits."""
    widths = shaped(paragraph, style).prefix_widths
    breaks = list(_breaks(paragraph))
    # By custom, the last line of a Chinese paragraph has more than one character.
    if breaks and _is_one_wide_character(paragraph[breaks[-1].next_start :]):
        breaks.pop()
    start = 0
    while True:
        farthest_end = max(bisect(widths, widths[start] + room) - 1, start + 1)
        if farthest_end >= len(paragraph):
            yield paragraph[start:]
            return
        breaks_that_fit = (place for place in breaks if start < place.line_end <= farthest_end)
        chosen = max(breaks_that_fit, default=_Break(farthest_end, farthest_end))
        yield paragraph[start : chosen.line_end]
        start = chosen.next_start


@lru_cache(maxsize=32)
def paragraph_size(text: str, size: float, width: float, height: float, leading: float) -> float:
    """Return the largest size, up to `size`, at which wrapped text fits a box with no word split.

    Lines are `leading` times the size apart. If no readable size fits, the smallest readable one is returned.
    """
    least_size = Style(size).least_size
    while size > least_size:
        lines = wrapped(text, Style(size), width)
        if len(lines) <= lines_within(height, size * leading) and not splits_word(text, lines):
            break
        size = max(size - 1, least_size)
    return size


def lines_within(height: float, line_height: float) -> int:
    """Return how many lines fit in a height. The last may lack a quarter of its own, which is only empty space."""
    return max(int(height / line_height + 0.25), 1)


def splits_word(text: str, lines: list[str]) -> bool:
    """Return whether wrapping the text into these lines has split a word, so that they have more words than it has."""
    return sum(map(_count_words, lines)) > sum(map(_count_words, text.split("\n")))


def _count_words(line: str) -> int:
    """Count the stretches between the places where a line may be wrapped, with or without a space."""
    breaks_without_space = [place for place in _breaks(line) if place.line_end == place.next_start]
    return len(line.split()) + len(breaks_without_space)


def _breaks(text: str) -> Iterator[_Break]:
    """Yield the places where text may wrap: at a space, after a hyphen in a word, and almost anywhere in Chinese."""
    for index, (before, after) in enumerate(pairwise(text), 1):
        after_hyphen = before == "-" and index > 1 and (text[index - 2] + after).isalpha()
        in_chinese = _is_wide(before) or _is_wide(after)
        if after == " ":
            yield _Break(index, index + 1)
        elif after_hyphen or (in_chinese and not _must_stay_together(before, after)):
            yield _Break(index, index)


def _must_stay_together(before: str, after: str) -> bool:
    """Return whether a break between two characters would part punctuation, or a space, from what it belongs to."""
    category_before = unicodedata.category(before)
    category_after = unicodedata.category(after)
    return (
        category_before in OPENING_PUNCTUATION
        or category_after in CLOSING_PUNCTUATION
        or SPACE in (category_before, category_after)
    )


def _is_one_wide_character(line: str) -> bool:
    """Return whether a line is a single Chinese character, apart from its punctuation."""
    letters = list(filter(str.isalnum, line))
    return len(letters) == 1 and _is_wide(letters[0])


def _is_wide(character: str) -> bool:
    """Return whether a character is of the square East Asian kind, which is written without spaces between words."""
    return unicodedata.east_asian_width(character) in ("W", "F")


def inked(line: ShapedLine, scale: float) -> Ink:
    """Draw a shaped line as a grey image, at `scale` pixels per unit."""
    size = line.style.size
    capital_height = own_font(line.style.bold).get_metric_position(hb.OTMetricsTag.CAP_HEIGHT)
    # Capitals are a whole number of pixels high, so that their tops are as sharp as their feet. The height is more
    # often rounded up than down, since taller letters are easier to read.
    capital_pixels = max(math.ceil(capital_height / EM * size * scale - 0.25), 1)
    margin = math.ceil(OVERHANG * size * scale)
    width = math.ceil(line.width * scale) + 2 * margin
    height = 4 * margin
    baseline = 3 * margin
    raster = hb.RasterDraw()
    raster.extents = hb.RasterExtents(-margin, -baseline, width, height, width)  # by default it stops at 4,096 pixels
    scale_x = size * scale / EM
    scale_y = -capital_pixels / capital_height  # a font's y axis runs up
    for glyph in line.glyphs:
        raster.transform = scale_x, 0, 0, scale_y, glyph.x * scale, -glyph.y * scale
        raster.draw_glyph(glyph.font, glyph.number)
    image = Image.frombytes("L", (width, height), raster.render().buffer)
    left, top, right, bottom = image.getbbox() or (0, 0, 0, 0)
    return Ink(image.crop((left, top, right, bottom)), left - margin, top - baseline + (capital_pixels + 1) // 2)
