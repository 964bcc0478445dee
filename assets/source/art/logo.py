"""This module paints the logo and the icon. The logo's O is a cracked clock with the dawn behind it."""

import fontpkg
import numpy as np
from PIL import ImageFont

from assets.source.art.parts import cog, scroll
from assets.source.art.studio.fields import Field, colour, gradient
from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import BRASS, GOLD, JET, OLD_BRASS, Material, enamel, glowing
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, chiselled, dome, moulded
from assets.source.art.studio.shapes import Shape, disc, leaf, lettering, line, polygon, star

LETTER_SIZE = 112
BASELINE = 34


def _logo_font() -> ImageFont.FreeTypeFont:
    """Return the logo's typeface at a very large size, which gives its outlines clean edges."""
    font = ImageFont.truetype(str(fontpkg.path("Fraunces")), 900)
    wanted = {b"Optical Size": 40, b"Weight": 720, b"Softness": 30, b"Wonky": 0}
    font.set_variation_by_axes([wanted[axis["name"] or b""] for axis in font.get_variation_axes()])
    return font


def _add_clock(relief: Relief, x: float, y: float, radius: float) -> None:
    """Add a blue clock in a toothed rim, with a piece of its face broken out where the dawn shows through."""

    def placed(shape: Shape) -> Shape:
        return shape.scaled(radius).at(x, y)

    def dawn(base: Field, u: Field, v: Field) -> tuple[Field, Field]:
        """Return the texture of the sky in the gap, which is yellow at the middle and red further out."""
        return gradient(np.hypot(u - x, v - y) / radius, {0: "fff0b0", 0.4: "ffb040", 0.85: "e04828"}), 0 * u * v

    relief.solid(placed(cog(1.03, 24)), BRASS, radius * 0.05, z=3, profile=chiselled)
    relief.solid(placed(disc(0.95)), GOLD, radius * 0.16, radius * 0.1, z=5, profile=moulded)
    face = placed(disc(0.79))
    relief.solid(face, enamel("1c3078"), 2, -1, z=8, form=dome(x, y, radius * 2.2))
    relief.emboss(placed(leaf(0.2, 0.08).at(0, -0.62).around(12)), GOLD, 0.6)
    gap = placed(
        polygon([(0, 0), (0.14, -0.3), (0.06, -0.46), (0.26, -0.9), (1, -0.9), (0.9, 0.06), (0.5, -0.08), (0.36, 0.04)])
    )
    relief.solid(gap & face, Material(colour("ffffff"), dawn, glow=0.5), z=5)
    for length, turn, material in ((0.44, -1.0, GOLD), (0.68, 0.85, JET)):
        clock_hand = line([(0, 0.1), (0, -length)], 0.12, 0.04).turned(turn)
        relief.solid(placed(clock_hand), material, 1, z=10)
    relief.solid(placed(disc(0.13)), glowing("fff4ec", 0.25), radius * 0.13)


def model_logo(relief: Relief) -> None:
    """Model the game's name in gold letters, with the clock for its O and an ornamental rule below."""
    font = _logo_font()
    first = lettering("H", font, LETTER_SIZE * 1.16)
    rest = lettering("urbreak", font, LETTER_SIZE)
    radius = 41
    left = -(first.bounds.right + radius * 2 + 10 + rest.bounds.right) / 2
    middle = left + first.bounds.right + radius + 5
    letters = first.at(left, BASELINE) | rest.at(middle + radius + 5, BASELINE)
    rule = scroll(84, 3.6).scaled(1, -1).at(12, 55) | line([(102, 56), (285, 56)], 3.4, 0.8)
    relief.solid(rule.mirrored() | star(4, 12, 4.5).at(0, 56), BRASS, 1.7)
    relief.solid(letters.grown(3.4).at(0, 2.4), OLD_BRASS.shaded(0.25), 2, z=0)
    relief.solid(letters.grown(2.6), enamel("381418"), 1.4, z=1)
    relief.solid(letters, GOLD.shaded(1.1), 3.2, 2.4, z=3, profile=chiselled, form=dome(0, 14, 3000, 170))
    _add_clock(relief, middle, BASELINE - 32, radius)


def paint_icon() -> Picture:
    """Return the program's icon, which is the logo's clock alone, at 256 pixels a side."""
    picture = render_model(lambda relief: _add_clock(relief, 0, 0, 37.5), 256 / 3, 256 / 3)
    return picture.shadowed(0.8, 0.8)


def pictures() -> Pictures:
    yield "logo.png", render_model(model_logo, 680, 176, 6).shadowed(2, 2.5, 0.7)
    yield "icon.png", paint_icon()
