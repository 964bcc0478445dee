"""These are the clock parts and other pieces that many pictures share.

A function that begins with `add_` builds its piece on a relief. The others return a shape.
"""

import math

import numpy as np

from assets.source.art.studio.fields import Field, colour
from assets.source.art.studio.materials import BRASS, GOLD, IRON, Material, glowing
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
    symmetric,
    union,
)

NUMERALS = ("XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI")
FLAME = polygon(curve((1, -11), (2.5, -5), (7, 1), (5.5, 7.5), (0, 9.5), (-6, 7), (-6.8, -1))) | polygon(
    [(-6.8, 0), (-5.6, -5), (-3, -1.5), (-2.5, -6), (1, -11), (1, 3)]
)
HOURGLASS = symmetric([(5.4, -7), (4.8, -4), (1.2, 0), (4.8, 4), (5.4, 7)])


def cog(radius: float, teeth: int) -> Shape:
    """Return a solid toothed wheel. `radius` reaches to the middle of its teeth."""
    pitch = math.tau * radius / teeth
    tooth = symmetric([(pitch * 0.15, -pitch * 0.22), (pitch * 0.25, 0), (pitch * 0.29, pitch * 0.5)])
    return disc(radius - pitch * 0.22) | tooth.at(0, -radius).around(teeth)


def spoked_cog(radius: float, teeth: int, spokes: int) -> Shape:
    """Return a toothed wheel with openings between its spokes."""
    rim = radius * 0.88 - math.tau * radius / teeth * 0.35
    spoke = line([(0, 0), (0, -radius)], radius * 0.17, radius * 0.06).around(spokes)
    return cog(radius, teeth) - (disc(rim) - spoke - disc(radius * 0.24))


def add_wheel(
    relief: Relief, x: float, y: float, radius: float, teeth: int, spokes: int, material: Material, z: float = 0
) -> None:
    """Add a toothed wheel with spokes, a hub and a screw. Its angle follows from its place, so that wheels differ."""
    bevel = 0.4 + radius * 0.012
    body = spoked_cog(radius, teeth, spokes).turned(x + y).at(x, y)
    relief.solid(body, material, bevel, z=z, profile=chiselled, form=dome(x, y, radius * 5))
    relief.ripple(body, lambda u, v: 0.035 * np.sin(np.hypot(u - x, v - y) * 1.9))
    relief.engrave(ring(radius * 0.93 - math.tau * radius / teeth * 0.35, bevel * 0.8).at(x, y), bevel * 0.4)
    relief.solid(disc(radius * 0.17, x, y), material, radius * 0.05)
    add_screw(relief, x, y, radius * 0.08, IRON)


def add_screw(relief: Relief, x: float, y: float, radius: float, material: Material = BRASS) -> None:
    """Add the slotted head of a screw. The slot's angle follows from its place, so that screws differ."""
    relief.solid(disc(radius, x, y), material, radius, radius * 0.6)
    relief.engrave(box(radius * 1.9, radius * 0.34).turned(x * 1.7 + y).at(x, y), radius * 0.2, 0.85)


def add_stud(relief: Relief, x: float, y: float, radius: float, material: Material = BRASS) -> None:
    """Add a small round boss of metal, like the head of a nail."""
    relief.solid(disc(radius, x, y), material, radius, radius * 0.8)


def scroll(length: float, width: float) -> Shape:
    """Return an ornament: a stem that runs from the origin to the right, bears a bud, and curls up at its end."""
    radius = length * 0.2
    curl = [(length - radius + x, y - radius * 0.4) for x, y in spiral(radius, radius * 0.2, math.pi, -1.7 * math.pi)]
    stem = curve((0, 0), (length * 0.28, -radius * 0.35), (length * 0.55, radius * 0.3), curl[0])
    bud = leaf(length * 0.34, length * 0.12).turned(1.0).at(length * 0.36, -radius * 0.95)
    return line(stem, width * 0.5, width) | line(curl, width, width * 0.6) | disc(width * 0.75, *curl[-1]) | bud


def hand(length: float, width: float) -> Shape:
    """Return a clock's hand that points from the origin to twelve, with a pierced moon near its tip."""
    shaft = line([(0, length * 0.2), (0, -length)], width * 1.3, width * 0.2)
    moon = disc(width * 1.9, 0, -length * 0.68)
    tail = disc(width * 1.2, 0, length * 0.2)
    return (shaft | moon | tail | disc(width * 1.6)) - disc(width * 1.2, 0, -length * 0.68 - width * 0.25)


def numeral(text: str, height: float) -> Shape:
    """Return a Roman numeral made of the letters I, V and X, with one bar along its top and one along its foot."""
    thick = height * 0.14
    thin = height * 0.06
    half = height / 2
    x = 0.0
    strokes = []
    for letter in text:
        width = height * (0.23 if letter == "I" else 0.55)
        left = x + thick * 0.7
        middle = x + width / 2
        right = x + width - thick * 0.7
        if letter == "I":
            strokes.append(line([(middle, -half), (middle, half)], thick))
        elif letter == "V":
            strokes.append(line([(left, -half), (middle, half)], thick))
            strokes.append(line([(right, -half), (middle, half)], thin))
        else:
            strokes.append(line([(left, -half), (right, half)], thick))
            strokes.append(line([(right, -half), (left, half)], thin))
        x += width
    serifs = box(x + thin, thin, x / 2, -half).repeated(2, 0, height)
    return ((union(strokes) | serifs) & box(x * 2, height + thin, x / 2)).at(-x / 2, 0)


def hour_numerals(radius: float, height: float) -> list[Shape]:
    """Return the twelve numerals of a clock's face, in their places round the origin, starting with XII."""
    return [numeral(text, height).at(0, -radius).turned(hour * math.tau / 12) for hour, text in enumerate(NUMERALS)]


def bell(size: float) -> Shape:
    """Return a bell that hangs from the origin, and is about `size` high and wide."""
    side = curve((0.02, 0.08), (0.2, 0.13), (0.27, 0.3), (0.3, 0.56), (0.38, 0.78), (0.5, 0.93))
    return symmetric([*side, (0.5, 0.97), (0.25, 1.0), (0.01, 1.01)]).scaled(size)


def winding_key(size: float) -> Shape:
    """Return a clock's key, whose stem starts at the origin and points up."""
    bow = (oval(0.3, 0.25, 0.27, -0.75) - disc(0.115, 0.32, -0.75)).mirrored()
    return (bow | box(0.17, 0.8, 0, -0.4)).scaled(size)


def crescent(radius: float) -> Shape:
    """Return a crescent moon, whose horns point to the upper right."""
    return disc(radius) - disc(radius * 0.85, radius * 0.5, -radius * 0.25)


def add_lantern(relief: Relief, x: float, y: float, size: float, glow: float = 1.0) -> None:
    """Add a lit lantern that hangs by its ring at (x, y). Its flame is lower by 0.62 of `size`."""

    def placed(shape: Shape) -> Shape:
        return shape.scaled(size).at(x, y)

    def flame(base: Field, u: Field, v: Field) -> tuple[Field, Field]:
        """Return the texture of the glass, which is brightest round the flame."""
        heat = np.exp(-(((u - x) / size / 0.1) ** 2) - ((v - y - 0.64 * size) / size / 0.17) ** 2)
        return base * 0.4 + colour("ffd890") * heat[..., None], 0 * heat

    glass = symmetric([(0.25, 0.36), (0.17, 0.88)])
    relief.solid(placed(ring(0.06, 0.03).at(0, 0.06)), IRON, size * 0.015)
    relief.solid(placed(glass), Material(colour("f08c28"), flame, glow=glow), 1)
    relief.solid(placed(glass.outline(0.035) | line([(0.11, 0.36), (0.075, 0.88)], 0.022).mirrored()), IRON, 0.6)
    roof = symmetric([(0.04, 0.11), (0.08, 0.2), (0.31, 0.34), (0.31, 0.38)])
    foot = box(0.44, 0.06, 0, 0.9) | polygon([(-0.12, 0.92), (0.12, 0.92), (0, 1.02)])
    relief.solid(placed(roof | foot), BRASS.shaded(0.35), size * 0.04)


def add_jewel(relief: Relief, x: float, y: float, radius: float, code: str = "b01c30") -> None:
    """Add a jewel of the hex colour `code`, in a gold setting."""
    relief.solid(disc(radius * 1.4, x, y), GOLD, radius * 0.5)
    add_stud(relief, x, y, radius, glowing(code, 0.35))


def cracks(x: float, y: float, count: int, reach: float, width: float = 1.3) -> Shape:
    """Return `count` jagged cracks that spread from (x, y) to about `reach`.

    The same arguments give the same cracks.
    """
    chance = np.random.default_rng(count)
    rays = []
    for index in range(count):
        headings = (index + 0.2) * math.tau / count + chance.normal(0, 0.5, 5)
        steps = np.cumsum(np.stack([np.cos(headings), np.sin(headings) * 0.8], 1) * reach / 5, 0)
        rays.append(line([(x, y), *((x + dx, y + dy) for dx, dy in steps)], width, 0.25))
    return union(rays)
