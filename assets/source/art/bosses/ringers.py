"""This module paints the Ringers: two stout clockwork figures on wheels, their mallets, and their great bell."""

from functools import partial

import numpy as np

from assets.source.art.parts import add_stud, bell, hour_numerals
from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import (
    BRASS,
    GOLD,
    IRON,
    IVORY,
    JET,
    OAK,
    PEWTER,
    SOOT,
    enamel,
    glowing,
    matt,
)
from assets.source.art.studio.picture import Pictures
from assets.source.art.studio.relief import Relief, dome
from assets.source.art.studio.shapes import box, curve, disc, leaf, line, oval, ring, spiral, star, symmetric


def model_ringer(relief: Relief, coat: str, bearded: bool) -> None:
    """Model one Ringer, in a coat of this hex colour.

    One has a beard and a pointed hat. The other has a monocle, and a helmet with a feather.
    """
    relief.solid(line([(9, 26), (2, 44)], 6, 4).mirrored(), BRASS, 3)
    belly = oval(32, 26, 0, 9)
    relief.solid(belly, GOLD, 2)
    relief.solid(belly.grown(-1.6), enamel(coat, 0.12), 12, 6, form=dome(0, 9, 50))
    relief.engrave(line(curve((9, -12), (19, 8), (14, 32)), 0.8).mirrored())
    relief.emboss(box(70, 6, 0, 19) & belly, JET, 1)
    relief.emboss(box(11, 9, 0, 19, 2).outline(2), GOLD, 1)
    relief.solid(oval(5, 7, 0, -15).around(14).scaled(1.1, 0.5).at(0, -9), IVORY, 2, z=9)
    relief.solid(disc(17, 0, -23), PEWTER.shaded(1.9), 11, 6, z=11)
    relief.emboss(oval(2.1, 2.8, 6, -25).mirrored(), JET, 1)
    relief.emboss(line([(2.6, -28.5), (10.5, -31.5)], 2.2, 1.2).mirrored(), SOOT, 0.8)
    if bearded:
        relief.solid(symmetric([(4, -19), (15, -17), (10, -3), (0.1, 8)]), BRASS, 4, 3)
        relief.engrave(box(0.6, 16, -6, -6).repeated(5, 3, 0))
        relief.engrave(oval(3.4, 1.4, 0, -15), 0.6, 0.9)
        relief.solid(symmetric([(0.6, -58), (8, -43), (19, -34), (17, -32)]), enamel(coat), 5, 3, z=18)
        add_stud(relief, 0, -56, 3.2, GOLD)
    else:
        relief.emboss(ring(5, 1.6).at(6, -25), GOLD, 1)
        relief.engrave(box(15, 5, 0, -14, 2).outline(1) | box(0.9, 5, -4, -14).repeated(3, 4, 0), 0.6, 0.9)
        relief.solid(leaf(24, 8).turned(0.6).at(14, -48), IVORY, 3, z=16)
        relief.solid(bell(24).scaled(1.7, 1).at(0, -56), BRASS, 7, 4, z=18)
    add_stud(relief, 0, -21, 2.2, GOLD)


def model_wheel(relief: Relief) -> None:
    """Model the small spoked wheel on which a Ringer rolls."""
    relief.solid(ring(9, 3) | box(1.6, 9, 0, -4).around(5) | disc(3), BRASS, 1.2)


def model_mallet(relief: Relief) -> None:
    """Model an arm that holds a mallet. It points down from the shoulder, which is the middle of the picture."""
    relief.solid(box(4.4, 34, 0, 28), OAK, 2)
    relief.solid(line([(0, 0), (0, 17)], 10, 7), BRASS, 4)
    add_stud(relief, 0, 21, 5, IVORY)
    relief.solid(box(28, 17, 0, 48, 4), OAK.shaded(1.3), 6, 4)
    relief.emboss(box(3.4, 18, 10, 48).mirrored(), GOLD, 1.4)


def model_great_bell(relief: Relief) -> None:
    """Model the great brass bell, with a red sun and the numeral XII on its side."""
    body = bell(132).scaled(1.04, 0.9).at(0, -68)
    relief.solid(ring(8, 5).at(0, -62), IRON.shaded(2), 2)
    relief.solid(disc(11, 0, 55), glowing("f06028", 0.5), 9)
    relief.solid(body, BRASS, 7, 4, z=10, form=lambda x, y: -(x**2) / (105 + 0.9 * y) + 0.12 * y)
    for y, width in ((-40, 2.4), (-34, 1.2), (24, 1.4), (41, 3.4)):
        relief.emboss(line([(x, y + 4 - x * x / 1100) for x in np.linspace(-70, 70, 15)], width) & body, GOLD, 1)
    relief.emboss(star(12, 23, 17).at(0, -4), GOLD, 1.4)
    relief.emboss(disc(16, 0, -4), glowing("d02838", 0.4), 6, 2)
    relief.emboss(hour_numerals(0, 13)[0].at(0, -4), GOLD, 0.6)
    relief.emboss(leaf(10, 4.4).at(-45, 35).repeated(11, 9, 0), matt("2c7868"), 0.6)


def model_chime(relief: Relief) -> None:
    """Model the red-hot hand bell that the Ringers throw."""
    relief.solid(line(spiral(3, 3, 0, 6.3), 2).at(0, -13) | disc(3.6, 0, 14), GOLD, 1)
    relief.solid(bell(26).scaled(1.2, 1).at(0, -13), glowing("f04824", 0.6), 6, 4)
    relief.emboss(box(26, 2, 0, 8), GOLD, 0.8)


def pictures() -> Pictures:
    for name, coat, bearded in (("left", "24887c", True), ("right", "6c48a8", False)):
        yield (
            f"ringers/{name}.png",
            render_model(partial(model_ringer, coat=coat, bearded=bearded), 72, 124, 6).shadowed(),
        )
    yield "ringers/wheel.png", render_model(model_wheel, 22, 22)
    yield "ringers/mallet.png", render_model(model_mallet, 32, 118, 6).shadowed(1, 0)
    yield "ringers/bell.png", render_model(model_great_bell, 144, 148, 6).shadowed()
    yield "ringers/chime.png", render_model(model_chime, 36, 40, 6).shadowed()
