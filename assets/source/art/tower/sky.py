"""This module paints the sky at each hour of the night, and the town's roofs against it."""

from typing import NamedTuple

import numpy as np

from assets.source.art.parts import crescent
from assets.source.art.studio.fields import Field, Point, colour, gradient, mix, noise, ramp
from assets.source.art.studio.picture import Picture
from assets.source.art.studio.shapes import Shape, arch, box, disc, oval, polygon, symmetric


class Hour(NamedTuple):
    """An hour holds the hex colours of the sky at one time of the night."""

    shades: tuple[str, str, str, str]  # from overhead to the horizon
    cloud: str
    cloud_edge: str
    roofs: str
    stars: float  # This runs from 1 at midnight to 0 at sunrise.


MIDNIGHT = Hour(("070c24", "101e4a", "1e3a72", "40669c"), "141e40", "6c88bc", "080c1c", 1.0)
SMALL_HOURS = Hour(("10143c", "262c68", "4a4488", "8c6494"), "282450", "a488b8", "120e24", 0.7)
FIRST_LIGHT = Hour(("183058", "2c6080", "78a0a0", "ecbc8c"), "44506c", "f0b8a0", "101830", 0.35)
SUNRISE = Hour(("4874b0", "a0a4c0", "f8b488", "ffdc90"), "a07490", "ffdca8", "40283c", 0.0)


def air(hour: Hour) -> Field:
    """Return the colour that distant things fade to."""
    return mix(colour(hour.cloud), colour(hour.shades[2]), 0.35)


def paint_sky(picture: Picture, hour: Hour, top: float, horizon: float) -> None:
    """Fill a picture with the sky's colours from `top` to `horizon`, and with stars that fade towards the horizon."""
    down = (picture.y - top) / (horizon - top)
    picture.cover(gradient(down, dict(zip((0, 0.42, 0.76, 1), hour.shades, strict=True))))
    chance = np.random.default_rng(3)
    width, _ = picture.size
    middle, _ = picture.centre
    for _ in range(int(width * (horizon - top) / 600 * hour.stars)):
        depth = chance.random()
        size = chance.random() ** 6
        star = disc(0.4 + 0.65 * size, middle + chance.uniform(-0.5, 0.5) * width, top + depth * (horizon - top))
        picture.fill(star, colour("e4ecff"), (0.14 + 0.8 * size) * (1 - depth) * hour.stars, 0.9)


def paint_clouds(picture: Picture, hour: Hour, top: float, horizon: float, lit_from: float) -> None:
    """Paint two layers of cloud, with bright edges on the side of the light.

    `lit_from` is -1 for a light above them, and 1 for one below.
    """
    span = horizon - top
    down = (picture.y - top) / span
    for seed, size, low, high in ((2, 0.5, 0.6, 0.9), (5, 0.9, 0.15, 0.62)):
        here, towards_light = (
            noise(picture.x, picture.y + shift * span * size, span * size * 1.5, span * size * 0.3, seed, 0.4)
            for shift in (0, 0.022 * lit_from)
        )
        body = ramp(here - 1.3 + ramp(down, low, high) - ramp(down, high + 0.05, high + 0.3), 0, 0.7)
        edge = ramp(here - towards_light, -0.3, 1.1) * (1.15 - 0.6 * body)
        picture.cover(mix(colour(hour.cloud), colour(hour.cloud_edge), edge), body * 0.8)


def paint_moon(picture: Picture, x: float, y: float, radius: float) -> None:
    """Paint a crescent moon, with its dark part faintly showing and a halo round it."""
    picture.halo(x, y, radius * 2.4, colour("88a4e0", 0.35))
    picture.fill(disc(radius, x, y), colour("40588c"), 0.6)
    picture.fill(crescent(radius).at(x, y), colour("f8f0d8"))


class House(NamedTuple):
    """A house is about one unit wide, and has the middle of its eaves at the origin."""

    walls: Shape
    roof: Shape
    width: float


def _random_house(chance: np.random.Generator) -> House:
    """Return a house with a spire, a dome, a gable or a long roof. Most have a chimney."""
    half = chance.uniform(0.4, 0.7)
    kind = chance.random()
    if kind < 0.07:
        half = 0.3
        roof = symmetric([(0.01, -2.8), (0.1, -1.7), (0.34, -0.9), (0.28, -0.85), (0.28, 0.01)])
    elif kind < 0.12:
        roof = oval(half, 0.75) & box(2, 2, 0, -0.99) | symmetric([(0.01, -1.4), (0.12, -0.7)])
    elif kind < 0.65:
        roof = polygon([(-half - 0.07, 0.03), (0, -half * chance.uniform(1.2, 1.9)), (half + 0.07, 0.03)])
    else:
        half += 0.25
        roof = symmetric([(half - 0.28, -0.58), (half + 0.07, 0.03)])
    if kind > 0.3:
        roof |= (box(0.14, 0.7, 0, -0.45) | box(0.2, 0.06, 0, -0.78)).at(half * 0.6 * chance.choice((-1, 1)), 0)
    return House(box(half * 2, 9, 0, 4.5), roof, half * 2)


def paint_roofs(picture: Picture, hour: Hour, eaves: float, size: float, haze: float) -> None:
    """Paint one street of houses, each about `size` wide, across the picture with their eaves near y = `eaves`.

    `haze` is the share by which distance fades them. Some of their windows are lit, and more so at night.
    """
    chance = np.random.default_rng(int(eaves + picture.centre[0]))
    dark = mix(colour(hour.roofs), air(hour), haze)
    x = float(picture.x.min()) - size
    while x < picture.x.max() + size:
        walls, roof, width = _random_house(chance)
        place: Point = (x + width * size / 2, eaves + size * (chance.uniform(-0.45, 0.45) + 0.4 * np.sin(x / 170)))
        walls = walls.scaled(size).at(*place)
        roof = roof.scaled(size).at(*place)
        tone = chance.uniform(0.7, 1.3)
        picture.fill(walls, dark * tone + air(hour) * 0.02).fill(roof, dark * tone * 0.7)
        picture.fill(roof - roof.at(size * 0.03 + 0.3, size * 0.02), colour(hour.cloud_edge), 0.3)
        for across, down in np.ndindex(3, 3):
            if chance.random() < 0.1 + 0.14 * hour.stars:
                pane = arch(0.11, 0.21, 0).at((across - 1) * width * 0.28, 0.36 + down * 0.42).scaled(size).at(*place)
                picture.fill(pane.grown(size * 0.05), colour("ff9c40"), 0.1, size * 0.3)
                picture.fill(pane, colour("ffc060"), chance.uniform(0.35, 1) * (1 - haze))
        x += width * size * 0.94
    picture.cover(air(hour), ramp(picture.y, eaves, eaves + size * 2.4) * (0.06 + haze * 0.4))
