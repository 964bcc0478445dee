"""This module paints a plaque for each family of upgrades.

A plaque's outline, its pattern and its colour each tell the family by themselves, so that no player needs all three.
"""

import math
from typing import NamedTuple

import numpy as np

from assets.source.art.parts import add_stud
from assets.source.art.studio.fields import Point, colour, polar
from assets.source.art.studio.materials import BRASS, GOLD, JET, enamel
from assets.source.art.studio.relief import Form, Relief, dome, moulded
from assets.source.art.studio.shapes import Shape, arch, box, curve, disc, polygon, symmetric

SIDE = 40
RIM = 2.3


class Plaque(NamedTuple):
    """A plaque is the design of the ground on which the emblems of one family stand."""

    outline: Shape
    glaze: str
    pattern: Form  # This is cut in the metal under the enamel.
    studs: list[Point]


def _regular_polygon(sides: int, radius: float, turn: float = 0) -> Shape:
    """Return a polygon with equal sides and rounded corners, one of which is at the angle `turn`."""
    return polygon([polar(radius - 1.5, turn + index * math.tau / sides) for index in range(sides)]).grown(1.5)


def _points_around(count: int, radius: float, turn: float = 0) -> list[Point]:
    """Return points spaced evenly round the origin, the first of which is at the angle `turn`."""
    return [polar(radius, turn + index * math.tau / count) for index in range(count)]


EIGHTH_TURN = math.pi / 4
_SHIELD = symmetric([(0.1, -18.2), (8, -16), (16.4, -16.8), *curve((16.4, -2), (14.4, 7), (8.6, 14), (0.1, 18.4))])

# The keys are the values of the game's `Family`.
PLAQUES = {
    "chains": Plaque(
        _regular_polygon(6, 19.4),
        "946008",
        lambda x, y: np.sin(x * 1.5 + y * 0.87) * np.sin(x * 1.5 - y * 0.87),
        _points_around(6, 17.9),
    ),
    "many_balls": Plaque(
        disc(10.6, 0, -8.4).around(4).turned(EIGHTH_TURN).scaled(1.08) | disc(14),
        "1c4cb0",
        lambda x, y: np.sin(y * 2 + 2 * np.abs(np.sin(x * 0.6))),
        _points_around(4, 19.3, EIGHTH_TURN),
    ),
    "blasts": Plaque(
        box(27.4, 27.4, radius=1) | box(27.4, 27.4, radius=1).turned(EIGHTH_TURN),
        "a82410",
        lambda x, y: np.sin(np.arctan2(x, y) * 24) * np.hypot(x, y) / 12,
        _points_around(8, 17.2),
    ),
    "strikes": Plaque(
        arch(32, 36.6, 0.16).at(0, 17.4).grown(0.2),
        "5c2c98",
        lambda x, y: np.sin(np.hypot(x, y) * 2.4),
        [(0, -17.9), (-14.8, 16.2), (14.8, 16.2)],
    ),
    "shots": Plaque(
        box(33, 33, radius=1.2),
        "3c4c60",
        lambda x, y: np.sin(x * 2.4) + 0 * y,
        _points_around(4, 21.7, EIGHTH_TURN) + _points_around(4, 15.4),
    ),
    "luck": Plaque(
        _regular_polygon(4, 19.6) | disc(15.6),
        "206c28",
        lambda x, y: np.sin((x + y) * 1.3) * np.sin((x - y) * 1.3),
        _points_around(4, 17.6),
    ),
    "clockwork": Plaque(
        disc(16.2) | box(7, 8, 0, -14.8, 1).around(8).turned(EIGHTH_TURN / 2),
        "9c2060",
        lambda x, y: np.sin(np.hypot(x, y) * 2 + np.arctan2(x, y) * 12),
        _points_around(8, 17.5, EIGHTH_TURN / 2),
    ),
    "care": Plaque(
        _SHIELD.grown(0.6),
        "047078",
        lambda x, y: np.sin((y + np.abs(x) * 0.7) * 2),
        [(-15.6, -16), (15.6, -16), (0, 17.4)],
    ),
}


def model_plaque(relief: Relief, design: Plaque) -> None:
    """Model a plaque: patterned enamel in a studded brass rim."""
    face = design.outline.grown(-RIM)
    relief.solid(design.outline, BRASS.shaded(1.15), RIM, 1.6, profile=moulded)
    relief.solid(face, enamel(design.glaze, 0.16), 1.2, -0.6, z=1.6, form=dome(0, 0, 70))
    relief.ripple(face.grown(-0.4), lambda x, y: 0.09 * design.pattern(x, y))
    relief.stain(face.outline(3), colour("a0a0a0"), 5)
    for x, y in design.studs:
        add_stud(relief, x, y, 0.95, GOLD)


def model_price_seal(relief: Relief) -> None:
    """Model the black seal with a minus sign, which marks an upgrade that has a drawback."""
    relief.solid(disc(5.4) | disc(1.3, 0, -5).around(10), enamel("ff6048", 0.4), 1)
    relief.solid(disc(4.4), JET, 0.8, -0.3)
    relief.solid(box(6, 2, radius=0.6), enamel("ffd8c8", 0.5), 0.6)
