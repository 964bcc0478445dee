"""The emblems that tell players apart, and the marks that a pair's pearls wear. Marks are grey, to take a colour."""

import math
from functools import partial

from assets.source.art.studio.light import modelled
from assets.source.art.studio.materials import GOLD, enamel
from assets.source.art.studio.picture import Pictures
from assets.source.art.studio.relief import Relief
from assets.source.art.studio.shapes import Shape, disc, leaf, polygon, ring, star

BADGE_SIDE, MARK_SIDE = 48, 44
IVORY = enamel("fff4dc")
EMBLEMS = {
    "moon": (disc(13.5) - disc(11.5, 6.5, -4), "0c6a70"),
    "sun": (disc(7) | polygon([(0, -16), (3, -9.5), (-3, -9.5)]).around(8), "c8481c"),
    "star": (star(5, 15.5, 6.4), "5c3cae"),
    "leaf": (leaf(30, 16).turned(math.pi / 4) - leaf(20, 1.6).turned(math.pi / 4), "3c7a24"),
}
MARKS = {"moon": disc(17.5) - disc(15, 5.5, -3.5), "sun": star(8, 20.5, 12.5) - disc(10)}


def badge(relief: Relief, emblem: Shape, ground: str) -> None:
    relief.solid(disc(20), enamel(ground), 2)
    relief.solid(ring(20.5, 3.4), GOLD, 1.7, z=1)
    relief.solid(emblem, IVORY, 1.2, z=2)


def mark(relief: Relief, shape: Shape) -> None:
    relief.solid(shape, enamel("ffffff"), 1.2)


def pictures() -> Pictures:
    for name, (emblem, ground) in EMBLEMS.items():
        painted = modelled(partial(badge, emblem=emblem, ground=ground), BADGE_SIDE, BADGE_SIDE)
        yield f"livery/{name}.png", painted.shadowed(0.6, 0.5)
    for name, shape in MARKS.items():
        painted = modelled(partial(mark, shape=shape), MARK_SIDE, MARK_SIDE)
        yield f"livery/{name}-mark.png", painted.shadowed(0.7, 0, 0.8)
