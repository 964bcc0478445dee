"""The mainspring's gauge, the hand that aims a pearl, and the light of bent time. White parts are tinted in play."""

import math

import numpy as np

from assets.source.art.parts import cog, hand
from assets.source.art.studio.fields import colour
from assets.source.art.studio.light import modelled
from assets.source.art.studio.materials import BRASS, GOLD, enamel, lit, matt
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, moulded
from assets.source.art.studio.shapes import box, disc, line, ring, spiral

WHITE = colour("ffffff")


def barrel(relief: Relief) -> None:
    """The spring lies in its middle, and the lamps in its groove."""
    relief.solid(cog(55, 44) | disc(51), BRASS.shaded(0.85), 2)
    relief.solid(disc(50.5), GOLD, 3, 2, z=2, profile=moulded)
    relief.solid(disc(46.5), matt("100c10"), 2, -1.5, z=4)
    relief.solid(disc(35), GOLD, 1.6, z=4)
    relief.solid(disc(32), enamel("161c34"), 3, -1.5, z=5)
    relief.solid(box(3, 14, 0, -40.5).around(3), GOLD, 1.4, z=5)


def coil(relief: Relief) -> None:
    relief.solid(line(spiral(4, 29, 0, 4.5 * math.tau), 2.3) | disc(5), lit("e8e8e8", 0.25), 1.1)


def clock_hand(relief: Relief) -> None:
    """Points up, and turns about a place 40 units below its middle."""
    relief.solid(hand(66, 5).at(0, 40) & box(40, 58), lit("ffc860", 0.3), 1.8)


def dial() -> Picture:
    picture = Picture(164, 164).fill(ring(80, 1.2), WHITE).fill(ring(71, 0.7), WHITE, 0.6)
    picture.fill(box(1, 8, 0, -75.5).around(60), WHITE, 0.6)
    return picture.fill(line([(0, -79), (0, -63)], 4, 1.2).around(12), WHITE)


def third() -> Picture:
    return Picture(32, 32).fill(line(spiral(13, 13, 0.24, math.tau / 3 - 0.24), 3.6), WHITE)


def wave() -> Picture:
    """Sharp at its front, and fading behind."""
    picture = Picture(96, 96)
    behind = 46 - np.hypot(picture.x, picture.y)
    return picture.cover(WHITE, np.clip(behind + 1, 0, 1) * np.exp(-np.abs(behind) / 3.5))


def ray() -> Picture:
    """Even along its length."""
    picture = Picture(32, 8)
    return picture.cover(WHITE, np.exp(-((picture.y / 1.8) ** 2)) + 0 * picture.x)


def streak() -> Picture:
    """A struck pearl's, with the pearl at its right end."""
    picture = Picture(96, 20)
    near = picture.x / 96 + 0.5
    across = picture.y / (1 + 4.5 * near)
    picture.cover(colour("ff9830"), near * np.exp(-(across**2)))
    return picture.cover(colour("fff0b8"), near**2 * np.exp(-5 * across**2))


def pictures() -> Pictures:
    yield "spring/barrel.png", modelled(barrel, 116, 116, 6).shadowed()
    yield "spring/coil.png", modelled(coil, 64, 64, 6)
    yield "spring/hand.png", modelled(clock_hand, 28, 62).shadowed(0.9, 0.3, 0.9)
    yield "spring/bead.png", Picture(10, 10).fill(disc(4.6), colour("100c10"), 0.8).fill(disc(3.2), WHITE)
    for paint in (dial, third, wave, ray, streak):
        yield f"spring/{paint.__name__}.png", paint()
