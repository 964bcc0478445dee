"""This module paints what upgrades put on the field.

Each family has a mote for trails and sparks, a strand for lines, and a fitting that hangs on the paddle. Their tables
are keyed by the values of the game's `Family`, and hold the layers of an inlay.
"""

from functools import partial
from typing import NamedTuple

from assets.source.art.parts import FLAME, HOURGLASS, cog, crescent, spoked_cog
from assets.source.art.studio.light import render_model
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.shapes import Shape, box, disc, line, ring, spiral, star, symmetric
from assets.source.art.upgrades.inlays import (
    GEM,
    KEG,
    PI,
    RIBS,
    SHELL,
    SHIELD,
    SPARK,
    Layer,
    arc,
    bar,
    fire,
    glaze,
    gold,
    ivory,
    link,
    metal,
    model_inlay,
    night,
    ruby,
    shot,
    steel,
    ticks,
)

MOTE_SIDE = 20
FITTING_SIDE = 32
STRAND_LENGTH = 96
STRAND_WIDTH = 16
BLUE = glaze("5c9cf8", 0.3)
VIOLET = glaze("b080f8", 0.3)
GREEN = glaze("50d058", 0.25)
ROSE = metal("ec7890")
TEAL = glaze("40c8c0", 0.2)

_CHEVRON = bar(2.4, (-3, -5), (3, 0), (-3, 5))

# Each mote is drawn as it flies to the right.
MOTES = {
    "chains": [gold(link(15, 2.6))],
    "many_balls": [Layer(ring(6.4, 1.8) | arc(3.4, -1.3, -0.2, 1.3), BLUE)],
    "blasts": [
        Layer(FLAME.scaled(0.82), glaze("ff6818", 0.7)),
        Layer(FLAME.scaled(0.42).at(0, 3), glaze("ffd040", 0.6)),
    ],
    "strikes": [Layer(ticks(7.4, 12, 2.6).grown(0.4) | bar(1.9, (0, -4.4), (0, 0), (3, 1.8)), glaze("c090ff", 0.6))],
    "shots": [steel(_CHEVRON)],
    "luck": [Layer(symmetric([(3.6, -5.4), (7, -1.4), (0.1, 7.4)]), GREEN, 3)],
    "clockwork": [Layer(cog(7.6, 8) - disc(2.6), ROSE)],
    "care": [Layer(SHIELD.scaled(1.2), TEAL, 2)],
}


def _along_strand(shape: Shape, spacing: float, shift: float = 0) -> Shape:
    """Return a shape repeated along a strand and past both its ends, so that one length of strand joins the next."""
    first = shape.at(shift - STRAND_LENGTH / 2 - spacing, 0)
    return first.repeated(round(STRAND_LENGTH / spacing) + 3, spacing, 0)


_WIRE = box(2 * STRAND_LENGTH, 1.4)
STRANDS = {
    "chains": [gold(_along_strand(link(14, 2.4), 24)), gold(_along_strand(box(17, 2.8, radius=1.4), 24, 12))],
    "many_balls": [gold(_WIRE), Layer(_along_strand(disc(4.4), 12), BLUE, 4.4)],
    "blasts": [
        ruby(_WIRE.grown(1)),
        fire(_along_strand(star(6, 7, 3.2), 24)),
        gold(_along_strand(SPARK.scaled(0.7), 24, 12)),
    ],
    "strikes": [
        Layer(_WIRE | _along_strand(box(1.3, 6), 6), VIOLET),
        Layer(_along_strand(box(2.6, 13, radius=1), 24), VIOLET),
    ],
    "shots": [steel(_along_strand(shot(13).turned(PI / 2).at(7, 0), 16))],
    "luck": [
        gold(_WIRE),
        Layer(_along_strand(box(8.4, 8.4, radius=1).turned(PI / 4), 24), GREEN, 3),
        ruby(_along_strand(disc(2.4), 24, 12)),
    ],
    "clockwork": [Layer(_WIRE.grown(1.2).at(0, 2.6) | _along_strand(symmetric([(1.3, -5), (2.8, 2)]), 8), ROSE)],
    "care": [Layer(_WIRE.grown(0.6), TEAL), gold(_along_strand(disc(2.4), 24))],
}

# Each fitting hangs by its top.
FITTINGS = {
    "chains": [
        gold(link(11, 2.2).turned(PI / 2).at(0, -8)),
        gold(link(15, 3).turned(PI / 2).at(0, 6)),
        ivory(box(2.6, 10, 0, -2.6, 1.3)),
    ],
    "many_balls": [Layer((SHELL - RIBS | box(9, 3, 0, 1.6, 1)).scaled(1.15, -1.3).at(0, -7), BLUE, 1.6)],
    "blasts": [
        fire(star(9, 14, 9)),
        ruby(KEG.scaled(1.75)),
        gold(box(15, 1.4, 0, -4.6).repeated(2, 0, 9.2)),
    ],
    "strikes": [Layer(HOURGLASS.scaled(1.4), VIOLET, 2), gold(box(19, 2.8, 0, -10.6, 1.4).repeated(2, 0, 21.2))],
    "shots": [
        gold(shot(17).at(-6, -13).repeated(3, 6, 0)),
        steel(box(22, 11, 0, 4, 2) - disc(1.2, -6, 4).repeated(3, 6, 0)),
    ],
    "luck": [
        gold(bar(1.2, (0, -13), (8, 0)).mirrored() | bar(1.2, (0, -13), (0, 4))),
        Layer(GEM.scaled(1.2).at(8.6, 0).mirrored() | GEM.scaled(1.6).at(0, 7), GREEN, 3),
    ],
    "clockwork": [Layer(spoked_cog(12.4, 12, 4), ROSE), gold(disc(3))],
    "care": [gold(SHIELD.scaled(1.9).at(0, -1)), Layer(SHIELD.scaled(1.35).at(0, -1), TEAL, 2)],
}


class Part(NamedTuple):
    """A part is something that one upgrade puts on the field, such as a pendulum's bob."""

    layers: list[Layer]
    width: float
    height: float


PARTS = {
    "bob": Part([Layer(ring(27.5, 6), ROSE, 2), gold(ring(32, 3) | star(4, 25, 5)), ruby(disc(4))], 70, 70),
    "fizz": Part([fire(star(9, 15, 8)), gold(star(9, 11, 6))], 32, 32),
    "plumb": Part(
        [gold(symmetric([(3, -20), (3, -14), (12, -11), (12, -4), (0.1, 20)])), Layer(box(24, 5, 0, -7.4), ROSE)],
        28,
        44,
    ),
    "moon": Part([night(disc(9)), Layer(crescent(9), ROSE, 2), gold(ring(9, 1.2))], 22, 22),
    "rotor": Part([Layer(line(spiral(13.4, 13.4, 2.1, 4.2), 4.4), VIOLET, 2)], 34, 34),
}


def _paint_inlay(layers: list[Layer], width: float, height: float) -> Picture:
    """Return the picture of an inlay, set to be saved in few colours."""
    return render_model(partial(model_inlay, layers=layers), width, height).in_colours(24)


def pictures() -> Pictures:
    for family, mote in MOTES.items():
        yield f"upgrade/mote/{family}.png", _paint_inlay(mote, MOTE_SIDE, MOTE_SIDE)
        yield f"upgrade/strand/{family}.png", _paint_inlay(STRANDS[family], STRAND_LENGTH, STRAND_WIDTH)
        yield f"upgrade/fitting/{family}.png", _paint_inlay(FITTINGS[family], FITTING_SIDE, FITTING_SIDE)
    for name, part in PARTS.items():
        yield f"upgrade/part/{name}.png", _paint_inlay(*part)
