"""This module paints the Warden: an eye with a clock for its iris, its shutters and hands, and its beam of sunlight."""

import numpy as np

from assets.source.art.parts import add_stud, hand
from assets.source.art.studio.fields import colour, gradient, ramp
from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import BRASS, GOLD, IRON, JET, SOOT, enamel, glowing
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, chiselled, dome, moulded
from assets.source.art.studio.shapes import box, disc, leaf, oval, ring, star, symmetric


def model_eyeball(relief: Relief) -> None:
    """Model the white of the eye, with a clock's minute marks round it."""
    relief.solid(disc(56), enamel("e0d0b0"), 20, 6, form=dome(0, 0, 110))
    relief.stain(box(0.7, 5, 0, -48).around(60) | box(2, 9, 0, -46).around(12), colour("705040"))
    relief.stain(ring(56, 8), colour("805048"), 22)


def model_bezel(relief: Relief) -> None:
    """Model the brass ring that holds the eye."""
    relief.solid(ring(58, 9), BRASS, 4, 3, profile=moulded)


def model_iris(relief: Relief) -> None:
    """Model the iris and the pupil. The iris is grey, so that the game can tint it by the boss's mood."""
    relief.solid(disc(29), glowing("909090", 0.5), 2, form=dome(0, 0, 60))
    relief.emboss(star(12, 28, 15), glowing("f0f0f0", 0.6), 3, 0.8)
    relief.solid(box(1.8, 6, 0, -25).around(12) | ring(29, 3), IRON.shaded(0.4), 0.6)
    relief.solid(disc(9), JET.shaded(0.4), 9, 4)


def model_iris_hand(relief: Relief) -> None:
    """Model one of the small clock hands on the iris."""
    relief.solid(hand(27, 2.8), JET.shaded(0.3), 1)


def model_lid(relief: Relief) -> None:
    """Model a starry lid that covers the upper half of the eye. Its straight edge is at y = 28."""
    half = (disc(56) & box(120, 60, 0, -30)).at(0, 28)
    relief.solid(half, enamel("283c8c", 0.1), 8, 3, form=dome(0, 28, 90))
    for index in range(-3, 4):
        relief.emboss(star(4, 5, 1.7).at(0, -38 + index % 2 * 13).turned(index * 0.38).at(0, 28), GOLD, 0.8)
    relief.solid(box(112, 5, 0, 25.5, 2), GOLD, 2.4)


def model_shutter(relief: Relief) -> None:
    """Model one of the plates that guard the eye in a ring: the one at twelve o'clock, about its own middle."""
    plate = (ring(79, 31) & symmetric([(0.1, 0), (26, -100)])).at(0, 79)
    relief.solid(plate, BRASS, 2)
    relief.solid(plate.grown(-2.6), enamel("34407c"), 2, -0.8, form=dome(0, 0, 70))
    relief.emboss(leaf(22, 9) | oval(13, 2, 0, -1), GOLD, 2.4)
    add_stud(relief, 0, -1, 2.6, enamel("b01c30"))


def model_great_hand(relief: Relief) -> None:
    """Model the part of a great clock hand that shows outside the shutters."""
    blade = symmetric([(0.2, -54), (9, -30), (4, -18), (6, 54)]) | ring(8, 4.4).at(0, -8)
    relief.solid(blade - disc(5.4, 0, -8), GOLD, 4, 3, profile=chiselled)


def model_dart(relief: Relief) -> None:
    """Model the red-hot spiked star that the boss fires."""
    relief.solid(star(9, 13, 7), glowing("f04824", 0.7), 3, 2, profile=chiselled)
    relief.solid(disc(4), SOOT, 1)
    relief.solid(disc(2), glowing("ffc060"), 1)


def paint_beam() -> Picture:
    """Return the beam of light. It widens from the pupil, at its top, and the game stretches it down the field."""
    picture = Picture(56, 64, 3)
    across = np.abs(picture.x) / (0.62 + 0.38 * picture.y / 32)
    shades = gradient(across, {0: "ffffff", 7: "fff4d0", 14: "ffc050", 22: "f07020"})
    return picture.cover(shades, ramp(across, 28, 10) * ramp(picture.y, 32, 30))


def paint_corona() -> Picture:
    """Return the rays of sun behind the eye, at half the size at which they are shown."""
    picture = Picture(100, 100, 3)
    reach = np.hypot(picture.x, picture.y)
    rays = 0.75 + 0.25 * np.cos(12 * np.arctan2(picture.x, picture.y))
    return picture.cover(gradient(reach, {28: "ffe8a0", 46: "f07020"}), ramp(reach / rays, 50, 26))


def pictures() -> Pictures:
    yield "warden/ball.png", render_model(model_eyeball, 114, 114, 3)
    yield "warden/bezel.png", render_model(model_bezel, 132, 132, 6).shadowed(1.2, 0)
    yield "warden/iris.png", render_model(model_iris, 62, 62, 6)
    yield "warden/lash.png", render_model(model_iris_hand, 14, 56, 6)
    yield "warden/lid.png", render_model(model_lid, 114, 58, 6)
    yield "warden/shutter.png", render_model(model_shutter, 52, 40, 6).shadowed(0.8, 0)
    yield "warden/hand.png", render_model(model_great_hand, 28, 112, 6).shadowed(1.2, 0)
    yield "warden/dart.png", render_model(model_dart, 28, 28)
    yield "warden/corona.png", paint_corona()
    yield "warden/beam.png", paint_beam()
