"""This module paints the badges that tell players apart, and the marks on the balls of two who play together.

The marks are white, so that the game can tint them.
"""

import math
from functools import partial

from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import GOLD, enamel
from assets.source.art.studio.picture import Pictures
from assets.source.art.studio.relief import Relief
from assets.source.art.studio.shapes import Shape, disc, leaf, polygon, ring, star

BADGE_SIDE = 48
MARK_SIDE = 44
IVORY = enamel("fff4dc")
# Each badge has an emblem and the colour of the ground behind it.
BADGES = {
    "moon": (disc(13.5) - disc(11.5, 6.5, -4), "0c6a70"),
    "sun": (disc(7) | polygon([(0, -16), (3, -9.5), (-3, -9.5)]).around(8), "c8481c"),
    "star": (star(5, 15.5, 6.4), "5c3cae"),
    "leaf": (leaf(30, 16).turned(math.pi / 4) - leaf(20, 1.6).turned(math.pi / 4), "3c7a24"),
}
MARKS = {"moon": disc(17.5) - disc(15, 5.5, -3.5), "sun": star(8, 20.5, 12.5) - disc(10)}


def model_badge(relief: Relief, emblem: Shape, ground: str) -> None:
    """Model a round badge in a gold rim, with an ivory emblem on enamel of the hex colour `ground`."""
    relief.solid(disc(20), enamel(ground), 2)
    relief.solid(ring(20.5, 3.4), GOLD, 1.7, z=1)
    relief.solid(emblem, IVORY, 1.2, z=2)


def model_mark(relief: Relief, shape: Shape) -> None:
    """Model the mark that lies round a ball to show whose it is."""
    relief.solid(shape, enamel("ffffff"), 1.2)


def pictures() -> Pictures:
    for name, (emblem, ground) in BADGES.items():
        painted = render_model(partial(model_badge, emblem=emblem, ground=ground), BADGE_SIDE, BADGE_SIDE)
        yield f"player/{name}.png", painted.shadowed(0.6, 0.5)
    for name, shape in MARKS.items():
        painted = render_model(partial(model_mark, shape=shape), MARK_SIDE, MARK_SIDE)
        yield f"player/{name}-mark.png", painted.shadowed(0.7, 0, 0.8)
