"""This module builds walls, arches and beams on a relief."""

import numpy as np

from assets.source.art.parts import add_stud
from assets.source.art.studio.fields import colour, mix, noise, polar
from assets.source.art.studio.materials import BEAM, IRON, POST, STONE, Material
from assets.source.art.studio.relief import Relief, dome
from assets.source.art.studio.shapes import Shape, box, line


def hewn(shape: Shape, wear: float = 0.9) -> Shape:
    """Return a shape with its edge chipped away unevenly, by about `wear` units."""
    return Shape(lambda x, y: shape.distance(x, y) + wear * (noise(x, y, 34, seed=8) + 0.5), shape.bounds)


def _add_stone(
    relief: Relief, shape: Shape, chance: np.random.Generator, z: float, material: Material, size: float
) -> None:
    """Add one stone of about this size. Its tone, its swelling and its height vary at random."""
    tone = mix(colour("f0f4ff"), colour("fff0dc"), chance.random()) * chance.uniform(0.65, 1.2)
    left, top, right, bottom = shape.bounds
    swell = dome(chance.uniform(left, right), chance.uniform(top, bottom), size * 12)
    worn = hewn(shape, size / 70)
    relief.solid(worn, material.shaded(tone), size / 12, size / 22, z=z + chance.random() * size / 25, form=swell)


def add_wall(relief: Relief, region: Shape, course: float, z: float = 0, material: Material = STONE) -> None:
    """Fill a region with rows of stones of random lengths, on a bed of mortar. `course` is the height of a row."""
    chance = np.random.default_rng(int(course + z))
    relief.solid(region, material.shaded(0.3), z=z - 1)
    left, top, right, bottom = region.bounds
    for y in np.arange(top, bottom, course).tolist():
        x = left - chance.uniform(0, course)
        while x < right:
            width = course * chance.uniform(1.2, 2.4)
            stone = box(width - course / 50, course * 0.98, x + width / 2, y + course / 2, course / 14)
            _add_stone(relief, stone & region, chance, z, material, course)
            x += width


def add_arch_stones(relief: Relief, opening: Shape, x: float, y: float, width: float, count: int, z: float) -> None:
    """Add a border of stones, `width` deep, round an arched opening.

    `count` wedges go round its head, with their joints pointing at (x, y). Plain stones go down its sides.
    """
    band = opening.grown(width) - opening
    reach = y - band.bounds.top + band.bounds.right - x
    chance = np.random.default_rng(count)
    relief.solid(band, STONE.shaded(0.25), z=z - 1)
    for index in range(count):
        side = box(reach * 2, reach * 2, reach + 0.3, 0)
        wedge = side.turned((index / count - 0.5) * np.pi) & side.turned(((index + 1) / count + 0.5) * np.pi)
        _add_stone(relief, band & wedge.at(x, y), chance, z, STONE.shaded(1.25), width)
    for stone_y in np.arange(y, band.bounds.bottom, width * 1.3).tolist():
        _add_stone(
            relief, box(reach * 2, width * 1.28, x, stone_y + width * 0.65) & band, chance, z, STONE.shaded(1.25), width
        )


def add_beam(relief: Relief, x: float, y: float, length: float, width: float, turn: float = 0, z: float = 0) -> None:
    """Add a timber centred at (x, y). It is upright unless `turn` turns it clockwise."""
    timber = hewn(box(width, length).turned(turn).at(x, y), 0.4)
    relief.solid(timber, BEAM if abs(turn) > 1 else POST, 4, 3, z=z)


def add_strap(relief: Relief, x: float, y: float, height: float) -> None:
    """Add an upright iron strap with two studs, such as binds a beam."""
    relief.solid(box(15, height, x, y, 1), IRON, 1.2)
    for end in (-0.28, 0.28):
        add_stud(relief, x, y + end * height, 2.8, IRON)


def spoke(inner_radius: float, outer_radius: float, angle: float, width: float) -> Shape:
    """Return a line that runs outwards from one radius to another, at this angle."""
    return line([polar(inner_radius, angle), polar(outer_radius, angle)], width)
