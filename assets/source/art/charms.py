"""This module paints the charms, each as a medallion with an emblem.

Good charms are round and bright, and bad ones are spiked and dark. Each file is named after its charm's stored key.
"""

import math
from functools import partial

from assets.source.art.parts import FLAME, HOURGLASS, bell, winding_key
from assets.source.art.studio.fields import colour
from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import GOLD, IRON, Material, enamel, glowing
from assets.source.art.studio.picture import Pictures
from assets.source.art.studio.relief import Relief, chiselled, dome
from assets.source.art.studio.shapes import (
    Shape,
    box,
    curve,
    disc,
    leaf,
    line,
    oval,
    polygon,
    ring,
    spiral,
    star,
    symmetric,
    union,
)

SIDE = 42
# The colour of a good charm tells what it acts on.
TEAL = "0c9498"  # the paddle
BLUE = "2860d0"  # the ball
ORANGE = "d86410"  # damage
GREEN = "389030"  # the score, and other charms
VIOLET = "8c48c0"  # time
SLATE = "6c6c78"  # This one may turn out either good or bad.

_ARROW = polygon([(0, -1.5), (4.4, -1.5), (4.4, -5), (10, 0), (4.4, 5), (4.4, 1.5), (0, 1.5)])
_DROP = disc(6, 0, 3) | symmetric([(0.1, -10), (5.3, 0.2)])
_MAGNET = (line([(5.6, -8), *spiral(5.6, 5.6, math.pi / 2, math.pi)], 4.6).mirrored() & box(22, 18, 0, 1)) - box(
    20, 1.2, 0, -3.8
)
_SNAIL = disc(6.4, -2, -1.5) - line(spiral(0.5, 5.4, 0, 9), 1).at(-2, -1.5)

# Each good charm has a colour and an emblem. A bad one has only an emblem.
GOOD_CHARMS: dict[str, tuple[str, Shape]] = {
    "reach": (TEAL, _ARROW.at(1, 0).mirrored() | box(2.4, 12, radius=1)),
    "resin": (
        TEAL,
        disc(4.6, 0, -5.6)
        | box(20, 3.4, 0, 1, 1.7)
        | line([(-5, 1), (-5, 8)], 2, 3.4)
        | line([(4, 1), (4, 5.6)], 2, 3.2),
    ),
    "rivets": (ORANGE, (disc(4, 0, -4) & box(9, 5, 0, -6) | line([(0, -4), (0, 8)], 3.2, 2)).at(4.8, 0).mirrored()),
    "pearls": (BLUE, disc(4.2, 0, -5.6).around(3)),
    "lull": (BLUE, _SNAIL | line([(-9, 6.4), (4, 6.4), (7, 4), (7.4, -1)], 1.6, 3.4) | line([(7.4, -1), (9, -5)], 1)),
    "ember": (ORANGE, FLAME - _DROP.scaled(0.45).at(0, 4)),
    "powder": (ORANGE, star(8, 11.5, 5) - ring(2.8, 1.2)),
    "net": (TEAL, union(box(2, 24, -6.6).repeated(3, 6.6, 0).turned(turn) for turn in (0.785, -0.785)) & disc(11)),
    "lodestone": (GREEN, _MAGNET),
    "spare": (TEAL, (disc(5, 4.3, -3) | polygon([(-1, -2), (8, 0.4), (0, 9.4), (-1, 8)])).mirrored()),
    "coin": (GREEN, disc(9.6) - box(5.6, 5.6).turned(0.785)),
    "windfall": (GREEN, union(box(13, 3.4, x, y, 1.5) for x, y in ((0, 7), (-2, 2.4), (1.5, -2.2), (-1, -6.8)))),
    "gather": (
        GREEN,
        symmetric([(10, 0), (7, 8.6)]) | line(spiral(7.4, 7.4, -1.6, 1.6), 2.4).at(0, -1),
    ),
    "hourglass": (
        VIOLET,
        HOURGLASS - (HOURGLASS.grown(-1.2) & box(12, 5, 0, -5.4)) | box(14, 2, 0, -8.6, 1).repeated(2, 0, 17.2),
    ),
    "riddle": (SLATE, box(15.5, 15.5, radius=3).turned(0.3) - (disc(1.6, 0, -5.6).around(4).turned(1.085) | disc(1.6))),
    "echo": (
        VIOLET,
        (disc(3) | union(line(spiral(n, n, 0.9, 2.24), 3.4 - n / 8) for n in (6.4, 11, 15.4))).at(-6.4, 0),
    ),
    "encore": (
        VIOLET,
        oval(3.4, 2.6).turned(-0.4).at(-5.4, 6).repeated(2, 9.4, -1.6)
        | line([(-2.8, 5), (-2.8, -6.4), (6.6, -8), (6.6, 3.6)], 1.6)
        | line([(-2, -5.4), (6, -6.8)], 3),
    ),
    "key": (VIOLET, winding_key(18.5).at(0, 9.6) | box(5, 3.6, 0, 8.4, 0.6)),
    "standstill": (
        VIOLET,
        ring(2.2, 1.5).at(0, -8.2)
        | box(2.2, 15, 0, 1.5)
        | box(9, 1.8, 0, -3.4)
        | (line(spiral(8.4, 8.4, 1.8, 3.14), 1.8, 2.6) | star(3, 3.4, 1.7).turned(0.3).at(8.2, 2)).mirrored(),
    ),
    "foresight": (VIOLET, leaf(22.5, 13).turned(math.pi / 2) - ring(4, 2.4)),
    "toll": (VIOLET, bell(17.5).at(0, -11) | disc(2.1, 0, 8.2) | disc(1.6, 0, -9.6)),
}
BAD_CHARMS: dict[str, Shape] = {
    "pinch": _ARROW.scaled(-0.92, 1.1).at(10.6, 0).mirrored(),
    "haste": line([(-7, -6), (-1.6, 0), (-7, 6)], 2.8).repeated(2, 8.6, 0),
    "rust": box(14, 10.5, 0, 3.6, 1.5) - line([(0, 2), (0, 6)], 3, 1.4) | ring(4.4, 2).at(0, -4) & box(14, 8, 0, -5.6),
    "snuff": box(6, 9.5, 0, 3, 0.8)
    | box(14, 2, 0, 8, 1)
    | line(curve((0, -3), (2, -5.4), (-1, -8), (1.6, -10.6)), 1.6, 1),
    "wobble": line(curve((-9, 4), (-5.5, -5), (-1.5, 5), (2.5, -4.5), (6, 3)), 2.2)
    | star(3, 4, 2).turned(0.5).at(7.4, 1.4),
    "fade": disc(9) & union(box(width, 20, x) for x, width in ((-5.6, 7), (0.8, 2.6), (4.6, 1.5), (7.8, 0.9))),
    "jinx": _MAGNET.scaled(1, -1),
    "dull": leaf(20, 9).turned(0.7).at(1, -1)
    - line([(-6, 7), (4, -4.4)], 0.9)
    - line([(1, 1), (7, 1)], 1)
    - line([(-1, -1), (-2, -6)], 1)
    | line([(-8, 9), (-4, 4.4)], 1.4),
    "unwind": union(
        ring(2.8, 1.6).at(side * 4.6, 6.4) | line([(side * 3, 3.6), (-side * 5.6, -9)], 3, 1) for side in (-1, 1)
    ),
    "slack": line([*spiral(0.6, 6.6, -3.4, math.pi * 2.5), (7, 5), (4, 9), (-1, 10)], 1.8).at(0, -1.4),
}


def _add_emblem(relief: Relief, shape: Shape, material: Material) -> None:
    """Add a raised emblem, with a soft dark edge that sets it off from the medallion."""
    relief.stain(shape.grown(0.9), colour("909090"), 1.5)
    relief.solid(shape, material, 0.9, 0.8)


def model_good_charm(relief: Relief, glaze: str, emblem: Shape) -> None:
    """Model a round gold medallion with an ivory emblem on enamel of the hex colour `glaze`."""
    relief.solid(disc(17), GOLD.shaded(1.1), 2.2)
    relief.emboss(disc(0.8, 0, -15.4).around(28), None, 0.8, 0.5)
    relief.solid(disc(13.6), enamel(glaze, 0.22), 2, -0.6, z=2, form=dome(0, 0, 28))
    _add_emblem(relief, emblem, Material(colour("f8e8c0"), gloss=0.5, glow=0.1))


def model_bad_charm(relief: Relief, emblem: Shape) -> None:
    """Model a dark, spiked medallion with a glowing red edge and emblem."""
    spikes = star(10, 20, 13)
    relief.solid(spikes, glowing("ff5a3c", 0.9), 1)
    relief.solid(spikes.grown(-2), IRON.shaded(0.8), 3, 2.4, z=1, profile=chiselled)
    relief.solid(disc(11.8), enamel("300c10"), 1.5, -0.8, z=3, form=dome(0, 0, 60))
    _add_emblem(relief, emblem.scaled(0.92), glowing("ffc8b0", 0.6))


def pictures() -> Pictures:
    for key, (glaze, emblem) in GOOD_CHARMS.items():
        yield (
            f"charm/{key}.png",
            render_model(partial(model_good_charm, glaze=glaze, emblem=emblem), SIDE, SIDE).shadowed(),
        )
    for key, emblem in BAD_CHARMS.items():
        yield f"charm/{key}.png", render_model(partial(model_bad_charm, emblem=emblem), SIDE, SIDE)
