"""Bricks and their cracks. Every kind has a mark or a build of its own, so that colour is never the only clue."""

import math
import random
from collections.abc import Callable
from functools import partial

import numpy as np

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.ui.looks import colour_of
from assets.source.art.picture import (
    BLACK,
    HULL,
    STEEL,
    VOID,
    WHITE,
    Field,
    Picture,
    Pictures,
    mix,
    outline,
    union,
    within,
)

MARKS: dict[str, Callable[[Picture], Field]] = {
    "white": lambda p: outline(p.circle(0, 0, 3.6), 1.5),
    "orange": lambda p: outline(p.polygon([(0, -3.8), (4.4, 3.4), (-4.4, 3.4)]), 1.4),
    "cyan": lambda p: p.line([(x / 2, 2 * math.sin(x / 2.9)) for x in range(-18, 19)], 1.5),
    "green": lambda p: union(*(p.line([(x - 2, -3.4), (x + 2, 0), (x - 2, 3.4)], 1.5) for x in (-3, 3))),
    "red": lambda p: outline(p.polygon([(0, -4), (5.5, 0), (0, 4), (-5.5, 0)]), 1.4),
    "blue": lambda p: union(*(p.box(0, y, 15, 1.5, 0.7) for y in (-2, 2))),
    "magenta": lambda p: union(*(p.circle(x, 0, 1.7) for x in (-6, 0, 6))),
    "yellow": lambda p: union(*(p.line([(x - 1.8, 3.4), (x + 1.8, -3.4)], 1.5) for x in (-5, 0, 5))),
    "slate": lambda p: outline(p.box(0, 0, 7, 7), 1.4),
}


def slab(p: Picture, chamfer: float = 0) -> Field:
    shape = p.box(0, 0, 46.6, 22.6, 0 if chamfer else 3, chamfer)
    p.fill(shape - 0.7, VOID, 0.9)
    return shape


def glass(p: Picture, colour: Field) -> None:
    shape = slab(p)
    p.solid(shape, colour, 3, 0.8)
    face = shape + 3
    inner_light = np.exp(-((p.x / 20) ** 2) - ((p.y - 9) / 7) ** 2)
    p.fill(face, mix(colour * 0.66, mix(colour * 1.1, WHITE, np.array(0.22)), inner_light), soft=1)
    p.fill(within(face + 0.3, p.y + 0.5 + p.x * 0.07 + (p.x / 18) ** 2), WHITE, np.clip(0.1 - p.y * 0.04, 0, 1))
    p.fill(outline(face, 0.5), mix(colour, WHITE, np.array(0.6)), 0.45)


def metal(p: Picture, colour: Field, chamfer: float = 0) -> Field:
    shape = slab(p, chamfer)
    sweep = p.x + p.y * 0.9
    sheen = 0.8 - p.y * 0.014 + 0.36 * np.exp(-(((sweep + 9) / 6) ** 2)) + 0.2 * np.exp(-(((sweep - 3) / 1.6) ** 2))
    p.solid(shape, colour * (sheen + 0.012 * np.sin(p.y * 7))[..., None], 2.6, 0.9)
    return shape


def rivets(p: Picture, colour: Field) -> None:
    p.solid(union(*(p.circle(x, y, 1.4) for x in (-18, 18) for y in (-6, 6))), colour, 1.4, 0.9, shadow=1.2)


def coloured(p: Picture, colour: Field, mark: Callable[[Picture], Field]) -> None:
    glass(p, colour)
    p.fill(np.roll(mark(p), 2, axis=0), WHITE, 0.3)
    p.fill(mark(p), colour * 0.25, 0.62)


def silver(p: Picture, colour: Field) -> None:
    metal(p, colour)
    rivets(p, colour)


def gold(p: Picture, colour: Field) -> None:
    shape = metal(p, colour * np.array([1, 0.9, 0.6]), 6)
    p.engrave(shape + 4, 0.72)
    for x in (-11, 0, 11):
        p.solid(p.polygon([(x - 5, 0), (x, -5.2), (x + 5, 0), (x, 5.2)]), colour * 1.1, 3.4, 1)


def steel(p: Picture, colour: Field) -> None:
    shape = metal(p, colour * 0.8, 2)
    p.engrave(within(union(p.line([(-18, -7), (18, 7)], 1.6), p.line([(-18, 7), (18, -7)], 1.6)), shape + 4), 0.6)
    p.engrave(outline(shape + 3.6, 1), 0.6)


def girder(p: Picture, colour: Field) -> None:
    shape = metal(p, colour, 1)
    p.fill(shape + 3.6, VOID)
    p.solid(within(p.line([(x * 10 - 20, 8 if x % 2 else -8) for x in range(5)], 3), shape + 2), colour, 1.5)


def bumper(p: Picture, colour: Field) -> None:
    p.solid(slab(p, 5), HULL, 2.5)
    p.neon(outline(p.box(0, 0, 37, 14, 7), 1.6), colour, 3)
    p.solid(union(*(p.circle(x, 0, 3.2) for x in (-10, 0, 10))), colour, 3.2, 1)


def armoured(p: Picture, colour: Field, plates: int) -> None:
    metal(p, np.array(STEEL) * 0.65, 4)
    width = 37 / plates
    for n in range(plates):
        p.solid(p.box((n - (plates - 1) / 2) * width, 0, width - 2, 13, chamfer=3), colour, 2.2, 0.8, shadow=2)


def hidden(p: Picture, colour: Field) -> None:
    shape = slab(p)
    p.solid(shape, colour * 0.3, 2.5)
    p.fill(within(np.sin(p.y * 2.4) * 0.5, shape + 2.5), colour, 0.2)
    p.neon(within(outline(shape + 2.4, 1), np.sin((p.x + p.y) * 0.9)), colour, 2)
    p.neon(union(outline(p.ellipse(0, 0, 8, 4), 1), p.circle(0, 0, 1.8)), colour, 2)


def healing(p: Picture, colour: Field, crosses: int) -> None:
    glass(p, colour * 0.55)
    for n in range(crosses):
        x = (n - (crosses - 1) / 2) * 12
        p.neon(union(p.box(x, 0, 9, 3), p.box(x, 0, 3, 9)), mix(colour, WHITE, np.array(0.3)), 3)


def explosive(p: Picture, colour: Field) -> None:
    shape = slab(p)
    p.solid(shape, mix(VOID, (1, 0.72, 0.1), np.sin((p.x + p.y) * 0.75) * 4 + 0.5), 2.5)
    p.solid(p.box(0, 0, 25, 20, 4), colour * 0.45, 2, shadow=2)
    spikes = [(n * math.pi / 8, 3.6 if n % 2 else 8.2) for n in range(16)]
    p.neon(p.polygon([(math.cos(turn) * reach, math.sin(turn) * reach) for turn, reach in spikes]), (1, 0.5, 0.1), 5)


def growing(p: Picture, colour: Field) -> None:
    glass(p, colour * 0.4)
    p.neon(p.line([(0, 7), (0, 0)], 1.4), colour, 2)
    for side in (-1, 1):
        p.solid(p.ellipse(side * 6, -2, 6.5, 3, -side * 0.5), colour * 1.1, 2.5, 0.7, shadow=1.5)
        p.neon(p.circle(side * 16, 2, 1.3), colour, 2)


BUILDS: dict[str, Callable[[Picture, Field], None]] = {
    **{key: partial(coloured, mark=mark) for key, mark in MARKS.items()},
    **{build.__name__: build for build in (silver, gold, steel, girder, bumper, hidden, explosive, growing)},
    **{f"armour{n}": partial(armoured, plates=n) for n in (1, 2, 3)},
    **{f"healing{n}": partial(healing, crosses=n) for n in (1, 2, 3)},
}


def cracks(stage: int) -> Picture:
    """Each stage keeps the cracks of the one before it."""
    p, chance = Picture(48, 24), random.Random(4)
    p.fill(p.box(0, 0, 46, 22, 3), BLACK, 0.1 * stage)
    for x, y in [(-7, -1), (11, 2), (-15, 4)][:stage]:
        for ray in range(5):
            heading, path = ray * 1.26 + chance.random(), [(float(x), float(y))]
            for _ in range(4):
                turn = heading + chance.uniform(-0.7, 0.7)
                path.append((path[-1][0] + 3.4 * math.cos(turn), path[-1][1] + 2.6 * math.sin(turn)))
            taper = p.circle(x, y, 0) * 0.045
            p.engrave(within(p.line(path, 1.6) + taper, p.box(0, 0, 45, 21, 3)), 0.75)
    return p


def pictures() -> Pictures:
    for key, kind in BRICKS.items():
        p = Picture(48, 24)
        BUILDS[key](p, np.array(colour_of(kind)[:3]))
        yield f"brick/{key}.png", p
    for stage in (1, 2, 3):
        yield f"brick/cracks{stage}.png", cracks(stage)
    p = Picture(56, 32)
    p.fill(p.box(0, 0, 48, 24, 4), BLACK, 0.55, soft=7)
    yield "brick/shadow.png", p
