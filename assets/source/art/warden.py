"""The Warden: the eye at the centre of the dial, with its darts and its beam of gathered sunlight."""

import math
from functools import partial

import numpy as np

from assets.source.art.parts import cog, cracks, hand, jewel, wheel
from assets.source.art.studio.fields import colour, gradient, ramp
from assets.source.art.studio.light import modelled
from assets.source.art.studio.materials import (
    BRASS,
    GOLD,
    IRON,
    JET,
    OLD_BRASS,
    SOOT,
    enamel,
    lit,
    matt,
)
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, chiselled, dome, moulded
from assets.source.art.studio.shapes import box, disc, leaf, oval, ring, star, symmetric

SIZE = (268, 172)  # round a body of 240 by 140
EYE = leaf(176, 88).turned(math.pi / 2)


def white(relief: Relief) -> None:
    relief.solid(EYE.grown(3), matt("c8b898"), form=dome(0, 0, 130, 70))
    relief.stain(box(0.6, 70, 0, -72).around(48) | ring(52, 0.7) | ring(70, 0.7), colour("a08060"))
    relief.stain(EYE.outline(10), colour("603830"), 30)


def iris(relief: Relief) -> None:
    """Grey glass, which takes the colour of its temper."""
    relief.solid(disc(34), lit("707070", 0.5), 2, form=dome(0, 0, 60))
    relief.emboss(star(12, 33, 17), lit("c8c8c8", 0.5), 3, 0.8)
    relief.emboss(star(12, 24, 14).turned(math.pi / 12), lit("ffffff", 0.6), 2, 0.6)
    relief.solid(star(12, 33, 17).outline(0.9) | ring(33, 3), IRON.shaded(0.5), 0.6)
    relief.solid(cog(15, 12), IRON.shaded(2), 1)
    relief.solid(hand(32, 2.4).turned(1) | hand(24, 2.6).turned(-1), JET.shaded(0.4), 1)
    relief.solid(disc(11.5), JET.shaded(0.4), 11, 5)


def shell(relief: Relief) -> None:
    for x in (-92, 92):
        for y in (-42, 42):
            wheel(relief, x, y, 30, 22, 5, OLD_BRASS)
    for n in range(24):
        turn = n * math.tau / 24
        reach = (1 - n % 2 * 0.13) / math.hypot(math.sin(turn) / 130, math.cos(turn) / 80)
        ray = symmetric([(0.1, -reach), (11, -reach * 0.7), (4, -20)]).turned(turn)
        relief.solid(ray, (BRASS, OLD_BRASS)[n % 2], 10, 4, z=6 - n % 2 * 3, profile=chiselled)
    mask = leaf(232, 126).turned(math.pi / 2)
    relief.solid(mask, BRASS, 3, z=10)
    relief.solid(mask.grown(-3), enamel("1c2c68"), 2, -0.6, z=13, form=dome(0, 0, 300, 120))
    for n in range(-5, 6):
        for end in (-1, 1):
            relief.emboss(star(4, 4, 1.4).at(n * 17, end * (55 - n * n * 1.36)), GOLD, 0.8)
    relief.solid(EYE.grown(5), BRASS, 5, 4, z=13, profile=moulded)
    relief.pierce(EYE)
    for side in (-1, 1):
        jewel(relief, side * 102, 0, 4.5)


def frown(relief: Relief, temper: int) -> None:
    """Laid over the shell: with each stage the lid lowers and more cracks glow."""
    edge = oval(120, 50, 0, 24) if not temper else symmetric([(0.1, temper * 8 - 26), (95, -38), (95, 70)])
    lid = EYE.grown(0.5) - edge
    relief.solid(lid, BRASS.shaded(0.75), 1, form=dome(0, 0, 300, 70))
    relief.engrave(box(0.7, 120, 0, -110).around(72).at(0, 90) & lid, 0.4)
    relief.solid(edge.outline(3.6) & EYE.grown(1), GOLD, 1.8, z=1)
    for x, y, count in ((-58, 39, 5), (64, -38, 4), (30, 50, 6), (-80, -27, 7))[: temper * 2]:
        relief.solid(cracks(x, y, count, 24, 4), SOOT, z=0)
        relief.emboss(cracks(x, y, count, 24, 4).grown(-0.8), lit("ff6018"), 0.3)


def dart(relief: Relief) -> None:
    """A red-hot clock hand, pointing down."""
    blade = symmetric([(0.1, 13), (6, 1), (1.6, -3), (1.6, -9), (4, -14), (0.1, -11)])
    relief.solid(blade.grown(1), lit("f03c20", 0.8), 1)
    relief.solid(blade.grown(-0.4), lit("ffc070", 0.5), 4, 2, profile=chiselled)


def lens(relief: Relief) -> None:
    """Hangs from the ceiling, and turns the eye's light downwards."""
    relief.solid(oval(23, 9, 0, 2), lit("ffc060", 0.5), 6)
    relief.solid(symmetric([(8, -12), (27, -1), (27, 3)]), BRASS, 2, form=dome(0, 0, 40))


def beam() -> Picture:
    """A slice, to be stretched down the field."""
    picture = Picture(56, 4, 3)
    across = np.abs(picture.x) + 0 * picture.y
    shades = gradient(across, {0: "fffcf0", 6: "fff0c0", 14: "ffc050", 22: "f07020"})
    return picture.cover(shades, ramp(across, 30, 10))


def pictures() -> Pictures:
    yield "warden/white.png", modelled(white, 184, 96, 3)
    yield "warden/iris.png", modelled(iris, 72, 72, 6)
    yield "warden/shell.png", modelled(shell, *SIZE, 6).shadowed(1.2, 1.5)
    for temper in range(3):
        yield f"warden/frown{temper}.png", modelled(partial(frown, temper=temper), 216, 140, 6).shadowed(1.6, 2.5)
    yield "warden/dart.png", modelled(dart, 20, 34).shadowed(0.8, 0, 1)
    yield "warden/lens.png", modelled(lens, 58, 24).shadowed()
    yield "warden/beam.png", beam()
