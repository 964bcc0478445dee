"""This module paints the spring's gauge, the hand that aims a strike, and the effects of a strike and a rewind.

The game tints the parts that are white.
"""

import math

import numpy as np

from assets.source.art.parts import cog, hand
from assets.source.art.studio.fields import colour
from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import BRASS, GOLD, enamel, glowing, matt
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, moulded
from assets.source.art.studio.shapes import box, disc, line, ring, spiral

WHITE = colour("ffffff")


def model_barrel(relief: Relief) -> None:
    """Model the round case of the gauge. The game lays the coil in its middle, and three lamps in its groove."""
    relief.solid(cog(55, 44) | disc(51), BRASS.shaded(0.85), 2)
    relief.solid(disc(50.5), GOLD, 3, 2, z=2, profile=moulded)
    relief.solid(disc(46.5), matt("100c10"), 2, -1.5, z=4)
    relief.solid(disc(35), GOLD, 1.6, z=4)
    relief.solid(disc(32), enamel("161c34"), 3, -1.5, z=5)
    relief.solid(box(3, 14, 0, -40.5).around(3), GOLD, 1.4, z=5)


def model_coil(relief: Relief) -> None:
    """Model the spiral of the spring, which the game turns as it charges."""
    relief.solid(line(spiral(4, 29, 0, 4.5 * math.tau), 2.3) | disc(5), glowing("e8e8e8", 0.25), 1.1)


def model_clock_hand(relief: Relief) -> None:
    """Model the tip of the hand that aims a strike.

    It points up, and the game turns it about a place 40 units below its middle.
    """
    relief.solid(hand(66, 5).at(0, 40) & box(40, 58), glowing("ffc860", 0.3), 1.8)


def paint_dial() -> Picture:
    """Return the ring of minute marks that stands round the ball while a strike is aimed."""
    picture = Picture(164, 164).fill(ring(80, 1.2), WHITE).fill(ring(71, 0.7), WHITE, 0.6)
    picture.fill(box(1, 8, 0, -75.5).around(60), WHITE, 0.6)
    return picture.fill(line([(0, -79), (0, -63)], 4, 1.2).around(12), WHITE)


def paint_third() -> Picture:
    """Return an arc that shows a third of the spring's charge, which is the cost of one strike."""
    return Picture(32, 32).fill(line(spiral(13, 13, 0.24, math.tau / 3 - 0.24), 3.6), WHITE)


def paint_wave() -> Picture:
    """Return a ring of light, which the game grows or shrinks. It is sharp outside, and fades inwards."""
    picture = Picture(96, 96)
    behind = 46 - np.hypot(picture.x, picture.y)
    return picture.cover(WHITE, np.clip(behind + 1, 0, 1) * np.exp(-np.abs(behind) / 3.5))


def paint_ray() -> Picture:
    """Return a soft line of light. It is even along its length, so that the game can stretch it."""
    picture = Picture(32, 8)
    return picture.cover(WHITE, np.exp(-((picture.y / 1.8) ** 2)) + 0 * picture.x)


def paint_streak() -> Picture:
    """Return the fiery trail of a ball that has been struck. The ball is at its right end."""
    picture = Picture(96, 20)
    near = picture.x / 96 + 0.5
    across = picture.y / (1 + 4.5 * near)
    picture.cover(colour("ff9830"), near * np.exp(-(across**2)))
    return picture.cover(colour("fff0b8"), near**2 * np.exp(-5 * across**2))


def pictures() -> Pictures:
    yield "spring/barrel.png", render_model(model_barrel, 116, 116, 6).shadowed()
    yield "spring/coil.png", render_model(model_coil, 64, 64, 6)
    yield "spring/hand.png", render_model(model_clock_hand, 28, 62).shadowed(0.9, 0.3, 0.9)
    yield "spring/bead.png", Picture(10, 10).fill(disc(4.6), colour("100c10"), 0.8).fill(disc(3.2), WHITE)
    yield "spring/dial.png", paint_dial()
    yield "spring/third.png", paint_third()
    yield "spring/wave.png", paint_wave()
    yield "spring/ray.png", paint_ray()
    yield "spring/streak.png", paint_streak()
