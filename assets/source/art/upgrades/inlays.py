"""An inlay is a small picture made of layers of ivory, gold and enamel, each with a dark edge.

This module has their materials, and the shapes that several of them share. Angles are in radians, clockwise from twelve
o'clock.
"""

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

EDGE_WIDTH = 0.55  # A dark edge of this width sets each piece off from what is under it, even at the HUD's small size.
PI = math.pi
TAU = math.tau


class Layer(NamedTuple):
    """A layer is one piece of an inlay."""

    shape: Shape
    material: Material
    bevel: float = 0.95


def glaze(code: str, glow: float = 0.14) -> Material:
    """Return an enamel of this hex colour, which glows a little so that it stays bright at a small size."""
    return Material(colour(code), gloss=0.5, glow=glow)


def metal(code: str) -> Material:
    """Return a metal of this hex colour, which glows a little so that it stays bright at a small size."""
    return Material(colour(code), metal=0.55, gloss=0.6, glow=0.16)


IVORY = glaze("f4e6c4")
GOLD = metal("ffcc60")
STEEL = metal("b4d4f4")
FIRE = glaze("ff8c28", 0.3)
RUBY = glaze("e83040", 0.25)
NIGHT = glaze("1c1c40")
WOOD = glaze("c88850")
BALL_WHITE = Material(colour("f8f0f8"), gloss=0.8, glow=0.3)


def ivory(shape: Shape) -> Layer:
    """Return a layer of ivory in this shape."""
    return Layer(shape, IVORY)


def gold(shape: Shape) -> Layer:
    """Return a layer of gold in this shape."""
    return Layer(shape, GOLD)


def steel(shape: Shape) -> Layer:
    """Return a layer of pale blue steel in this shape."""
    return Layer(shape, STEEL)


def fire(shape: Shape) -> Layer:
    """Return a layer of glowing orange."""
    return Layer(shape, FIRE)


def ruby(shape: Shape) -> Layer:
    """Return a layer of red enamel in this shape."""
    return Layer(shape, RUBY)


def night(shape: Shape) -> Layer:
    """Return a flat layer of dark blue, for a background or a hollow."""
    return Layer(shape, NIGHT, 0.3)


def balls(radius: float, *places: Point) -> Layer:
    """Return a layer with a round white ball at each of the places."""
    return Layer(union(disc(radius, *place) for place in places), BALL_WHITE, radius)


def bar(width: float, *points: Point) -> Shape:
    """Return a stroke of this width through the points."""
    return line(points, width)


def arc(radius: float, start: float, end: float, width: float) -> Shape:
    """Return a stroke along a circle round the origin, from the angle `start` to the angle `end`."""
    return line(spiral(radius, radius, start, end), width)


def coil(radius: float, turns: float, width: float, end: float = 0) -> Shape:
    """Return a spiral spring that winds out from the origin, and stops at the angle `end`."""
    return line(spiral(0.6, radius, end - turns * TAU, end), width)


def pointer(length: float, angle: float, width: float = 2.2) -> Shape:
    """Return a plain, tapering clock hand that points from the origin at this angle."""
    return line([polar(-2, angle), polar(length, angle)], width, 0.7)


def ticks(radius: float, count: int = 12, length: float = 2) -> Shape:
    """Return the marks round a clock's face."""
    return box(0.9, length, 0, -radius).around(count)


def arrowhead(size: float, angle: float, x: float, y: float) -> Shape:
    """Return an arrowhead at (x, y) that points at this angle."""
    return symmetric([(0.01, -0.7), (0.75, 0.5)]).scaled(size).turned(angle).at(x, y)


def link(length: float = 8.4, width: float = 1.7) -> Shape:
    """Return one link of a chain, lying along x."""
    return box(length, length * 0.56, radius=length * 0.28).outline(width)


def hammer(length: float, head: float) -> Shape:
    """Return a hammer whose head is at the origin, and whose handle hangs down."""
    return box(head, head * 0.55, radius=0.7) | bar(1.7, (0, 0), (0, length))


def shot(length: float = 8) -> Shape:
    """Return a shot whose point is at the origin, and which flies upwards."""
    return (symmetric([(0.01, 0), (1.1, 2), (1.1, 7)]) | box(5, 1.5, 0, 7.2, 0.6)).scaled(length / 8)


def balance(radius: float) -> Shape:
    """Return a watch's balance wheel: a ring with three spokes, and small weights round its rim."""
    return ring(radius, 1.7) | box(1.4, radius, 0, -radius / 2).around(3) | disc(1.1, 0, -radius - 1.2).around(10)


SPARK = star(6, 4.6, 2)
KEG = oval(4.4, 7) & box(9, 9.4)
SHELL = union(line([(0, 0), polar(10, n * 0.42)], 2.4, 4.6) for n in range(-3, 4))
RIBS = union(bar(0.45, polar(3, (n + 0.5) * 0.42), polar(12, (n + 0.5) * 0.42)) for n in range(-3, 3))
SHIELD = symmetric([(5, -4.6), *curve((5, 0), (3.6, 3.6), (0.1, 6))])
GEM = polygon([polar(3.6, n * TAU / 6) for n in range(6)])
BIRD = oval(5, 3.6).turned(-0.4) | disc(3, 3.6, -4) | polygon([(-3, -1), (-9, -2), (-7.6, 2.6), (-2, 3)])


def model_inlay(relief: Relief, layers: list[Layer]) -> None:
    """Model the layers from the lowest up, each on a dark edge, and all on one gentle swelling."""
    width, height = relief.size
    swelling = dome(0, 0, 2 * width**2 / height, 60)
    for shape, material, bevel in layers:
        relief.solid(shape.grown(EDGE_WIDTH), matt("20100c"), 0.3, 0, z=0)
        relief.solid(shape, material, bevel, 0.8 * bevel, z=0, form=swelling)
