"""The wheels of the tower's map: a pale face that takes any tint, and the brass that holds it."""

import numpy as np

from assets.source.art.studio.light import modelled
from assets.source.art.studio.materials import BRASS, enamel
from assets.source.art.studio.picture import Pictures
from assets.source.art.studio.relief import Relief
from assets.source.art.studio.shapes import disc, ring

SIDE = 142  # half of the size at which it is shown, which keeps the files small


def face(relief: Relief) -> None:
    relief.solid(disc(70), enamel("b8b8b8"), 3)
    relief.stain(disc(46), np.full(3, 0.55, np.float32))


def bezel(relief: Relief) -> None:
    for radius, width in ((69, 3.4), (45.5, 1.1), (31.5, 1.6)):
        relief.solid(ring(radius, width), BRASS, width / 2)


def pictures() -> Pictures:
    for build in (face, bezel):
        yield f"ui/{build.__name__}.png", modelled(build, SIDE, SIDE)
