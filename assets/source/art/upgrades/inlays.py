"""Pieces of ivory, gold and enamel, each in a dark setting, and the shapes that several pictures share."""

import math
from typing import NamedTuple

from assets.source.art.studio.fields import Point, colour, polar
from assets.source.art.studio.materials import Material, matt
from assets.source.art.studio.relief import Relief, dome
from assets.source.art.studio.shapes import (
    Shape,
    box,
    curve,
    disc,
    line,
    oval,
    polygon,
    ring,
    spiral,
    star,
    symmetric,
    union,
)

SETTING = 0.55  # the dark edge that parts a piece from what is under it, even in the HUD
PI, TAU = math.pi, math.tau


class Layer(NamedTuple):
    shape: Shape
    material: Material
    bevel: float = 0.95


def glaze(code: str, glow: float = 0.14) -> Material:
    return Material(colour(code), gloss=0.5, glow=glow)


def metal(code: str) -> Material:
    return Material(colour(code), metal=0.55, gloss=0.6, glow=0.16)


IVORY, GOLD, STEEL = glaze("f4e6c4"), metal("ffcc60"), metal("b4d4f4")
FIRE, RUBY, NIGHT, WOOD = glaze("ff8c28", 0.3), glaze("e83040", 0.25), glaze("1c1c40"), glaze("c88850")
NACRE = Material(colour("f8f0f8"), gloss=0.8, glow=0.3)


def ivory(shape: Shape) -> Layer:
    return Layer(shape, IVORY)


def gold(shape: Shape) -> Layer:
    return Layer(shape, GOLD)


def steel(shape: Shape) -> Layer:
    return Layer(shape, STEEL)


def fire(shape: Shape) -> Layer:
    return Layer(shape, FIRE)


def ruby(shape: Shape) -> Layer:
    return Layer(shape, RUBY)


def night(shape: Shape) -> Layer:
    return Layer(shape, NIGHT, 0.3)


def pearls(radius: float, *places: Point) -> Layer:
    return Layer(union(disc(radius, *place) for place in places), NACRE, radius)


def bar(width: float, *points: Point) -> Shape:
    return line(points, width)


def arc(radius: float, start: float, end: float, width: float) -> Shape:
    return line(spiral(radius, radius, start, end), width)


def coil(radius: float, turns: float, width: float, end: float = 0) -> Shape:
    return line(spiral(0.6, radius, end - turns * TAU, end), width)


def pointer(length: float, angle: float, width: float = 2.2) -> Shape:
    return line([polar(-2, angle), polar(length, angle)], width, 0.7)


def ticks(radius: float, count: int = 12, length: float = 2) -> Shape:
    return box(0.9, length, 0, -radius).around(count)


def tip(size: float, angle: float, x: float, y: float) -> Shape:
    """An arrow's head."""
    return symmetric([(0.01, -0.7), (0.75, 0.5)]).scaled(size).turned(angle).at(x, y)


def link(length: float = 8.4, width: float = 1.7) -> Shape:
    return box(length, length * 0.56, radius=length * 0.28).outline(width)


def hammer(length: float, head: float) -> Shape:
    """Its head is at the origin, and its handle hangs down."""
    return box(head, head * 0.55, radius=0.7) | bar(1.7, (0, 0), (0, length))


def rivet(length: float = 8) -> Shape:
    """Its point is at the origin, and it flies upwards."""
    return (symmetric([(0.01, 0), (1.1, 2), (1.1, 7)]) | box(5, 1.5, 0, 7.2, 0.6)).scaled(length / 8)


def balance(radius: float) -> Shape:
    return ring(radius, 1.7) | box(1.4, radius, 0, -radius / 2).around(3) | disc(1.1, 0, -radius - 1.2).around(10)


SPARK = star(6, 4.6, 2)
KEG = oval(4.4, 7) & box(9, 9.4)
SHELL = union(line([(0, 0), polar(10, n * 0.42)], 2.4, 4.6) for n in range(-3, 4))
RIBS = union(bar(0.45, polar(3, (n + 0.5) * 0.42), polar(12, (n + 0.5) * 0.42)) for n in range(-3, 3))
SHIELD = symmetric([(5, -4.6), *curve((5, 0), (3.6, 3.6), (0.1, 6))])
GEM = polygon([polar(3.6, n * TAU / 6) for n in range(6)])
BIRD = oval(5, 3.6).turned(-0.4) | disc(3, 3.6, -4) | polygon([(-3, -1), (-9, -2), (-7.6, 2.6), (-2, 3)])


def inlay(relief: Relief, layers: list[Layer]) -> None:
    for shape, material, bevel in layers:
        relief.solid(shape.grown(SETTING), matt("20100c"), 0.3, 0, z=0)
        relief.solid(
            shape, material, bevel, 0.8 * bevel, z=0, form=dome(0, 0, 2 * relief.size[0] ** 2 / relief.size[1], 60)
        )
