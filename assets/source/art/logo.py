"""The logo, whose O is a cracked clock with the dawn behind it, and the icon."""

import fontpkg
import numpy as np
from PIL import ImageFont

from assets.source.art.parts import cog, scroll
from assets.source.art.studio.fields import Field, colour, gradient
from assets.source.art.studio.light import modelled
from assets.source.art.studio.materials import BRASS, GOLD, JET, OLD_BRASS, Material, enamel, lit
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, chiselled, dome, moulded
from assets.source.art.studio.shapes import Shape, disc, leaf, lettering, line, polygon, star

LETTER_SIZE, BASELINE = 112, 34


def _font() -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(str(fontpkg.path("Fraunces")), 900)
    wanted = {b"Optical Size": 40, b"Weight": 720, b"Softness": 30, b"Wonky": 0}
    font.set_variation_by_axes([wanted[axis["name"] or b""] for axis in font.get_variation_axes()])
    return font


def clock(relief: Relief, x: float, y: float, radius: float) -> None:
    def placed(shape: Shape) -> Shape:
        return shape.scaled(radius).at(x, y)

    def dawn(base: Field, u: Field, v: Field) -> tuple[Field, Field]:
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
    for length, turn in ((0.44, -1.0), (0.68, 0.85)):
        relief.solid(
            placed(line([(0, 0.1), (0, -length)], 0.12, 0.04).turned(turn)), JET if turn > 0 else GOLD, 1, z=10
        )
    relief.solid(placed(disc(0.13)), lit("fff4ec", 0.25), radius * 0.13)


def logo(relief: Relief) -> None:
    font = _font()
    first, rest = lettering("H", font, LETTER_SIZE * 1.16), lettering("urbreak", font, LETTER_SIZE)
    radius = 41
    left = -(first.bounds[2] + radius * 2 + 10 + rest.bounds[2]) / 2
    middle = left + first.bounds[2] + radius + 5
    letters = first.at(left, BASELINE) | rest.at(middle + radius + 5, BASELINE)
    rule = scroll(84, 3.6).scaled(1, -1).at(12, 55) | line([(102, 56), (285, 56)], 3.4, 0.8)
    relief.solid(rule.mirrored() | star(4, 12, 4.5).at(0, 56), BRASS, 1.7)
    relief.solid(letters.grown(3.4).at(0, 2.4), OLD_BRASS.shaded(0.25), 2, z=0)
    relief.solid(letters.grown(2.6), enamel("381418"), 1.4, z=1)
    relief.solid(letters, GOLD.shaded(1.1), 3.2, 2.4, z=3, profile=chiselled, form=dome(0, 14, 3000, 170))
    clock(relief, middle, BASELINE - 32, radius)


def icon() -> Picture:
    picture = modelled(lambda relief: clock(relief, 0, 0, 37.5), 256 / 3, 256 / 3)
    return picture.shadowed(0.8, 0.8)


def pictures() -> Pictures:
    yield "logo.png", modelled(logo, 680, 176, 6).shadowed(2, 2.5, 0.7)
    yield "icon.png", icon()
