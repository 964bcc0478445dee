"""The clockmaker's stock: pieces that many pictures share."""

import math

import numpy as np

from assets.source.art.studio.fields import Field, colour
from assets.source.art.studio.materials import BRASS, GOLD, IRON, Material, lit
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

HOURS = ("XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI")
FLAME = polygon(curve((1, -11), (2.5, -5), (7, 1), (5.5, 7.5), (0, 9.5), (-6, 7), (-6.8, -1))) | polygon(
    [(-6.8, 0), (-5.6, -5), (-3, -1.5), (-2.5, -6), (1, -11), (1, 3)]
)
HOURGLASS = symmetric([(5.4, -7), (4.8, -4), (1.2, 0), (4.8, 4), (5.4, 7)])


def cog(radius: float, teeth: int) -> Shape:
    pitch = math.tau * radius / teeth
    tooth = symmetric([(pitch * 0.15, -pitch * 0.22), (pitch * 0.25, 0), (pitch * 0.29, pitch * 0.5)])
    return disc(radius - pitch * 0.22) | tooth.at(0, -radius).around(teeth)


def spoked(radius: float, teeth: int, spokes: int) -> Shape:
    rim = radius * 0.88 - math.tau * radius / teeth * 0.35
    spoke = line([(0, 0), (0, -radius)], radius * 0.17, radius * 0.06).around(spokes)
    return cog(radius, teeth) - (disc(rim) - spoke - disc(radius * 0.24))


def wheel(
    relief: Relief, x: float, y: float, radius: float, teeth: int, spokes: int, material: Material, z: float = 0
) -> None:
    bevel = 0.4 + radius * 0.012
    body = spoked(radius, teeth, spokes).turned(x + y).at(x, y)
    relief.solid(body, material, bevel, z=z, profile=chiselled, form=dome(x, y, radius * 5))
    relief.ripple(body, lambda u, v: 0.035 * np.sin(np.hypot(u - x, v - y) * 1.9))
    relief.engrave(ring(radius * 0.93 - math.tau * radius / teeth * 0.35, bevel * 0.8).at(x, y), bevel * 0.4)
    relief.solid(disc(radius * 0.17, x, y), material, radius * 0.05)
    screw(relief, x, y, radius * 0.08, IRON)


def screw(relief: Relief, x: float, y: float, radius: float, material: Material = BRASS) -> None:
    relief.solid(disc(radius, x, y), material, radius, radius * 0.6)
    relief.engrave(box(radius * 1.9, radius * 0.34).turned(x * 1.7 + y).at(x, y), radius * 0.2, 0.85)


def stud(relief: Relief, x: float, y: float, radius: float, material: Material = BRASS) -> None:
    relief.solid(disc(radius, x, y), material, radius, radius * 0.8)


def scroll(length: float, width: float) -> Shape:
    """A stem from the origin to the right, which curls up at its end."""
    radius = length * 0.2
    curl = [(length - radius + x, y - radius * 0.4) for x, y in spiral(radius, radius * 0.2, math.pi, -1.7 * math.pi)]
    stem = curve((0, 0), (length * 0.28, -radius * 0.35), (length * 0.55, radius * 0.3), curl[0])
    bud = leaf(length * 0.34, length * 0.12).turned(1.0).at(length * 0.36, -radius * 0.95)
    return line(stem, width * 0.5, width) | line(curl, width, width * 0.6) | disc(width * 0.75, *curl[-1]) | bud


def hand(length: float, width: float) -> Shape:
    """A clock's hand with a pierced moon near its tip, pointing at twelve."""
    shaft = line([(0, length * 0.2), (0, -length)], width * 1.3, width * 0.2)
    moon, tail = disc(width * 1.9, 0, -length * 0.68), disc(width * 1.2, 0, length * 0.2)
    return (shaft | moon | tail | disc(width * 1.6)) - disc(width * 1.2, 0, -length * 0.68 - width * 0.25)


def numeral(text: str, height: float) -> Shape:
    thick, thin, half, x = height * 0.14, height * 0.06, height / 2, 0.0
    strokes = []
    for letter in text:
        width = height * (0.23 if letter == "I" else 0.55)
        left, middle, right = x + thick * 0.7, x + width / 2, x + width - thick * 0.7
        first, last, back = {"I": (middle, middle, None), "V": (left, middle, middle), "X": (left, right, left)}[letter]
        strokes.append(line([(first, -half), (last, half)], thick))
        if back is not None:
            strokes.append(line([(right, -half), (back, half)], thin))
        x += width
    serifs = box(x + thin, thin, x / 2, -half).repeated(2, 0, height)
    return ((union(strokes) | serifs) & box(x * 2, height + thin, x / 2)).at(-x / 2, 0)


def hours(radius: float, height: float) -> list[Shape]:
    return [numeral(text, height).at(0, -radius).turned(n * math.tau / 12) for n, text in enumerate(HOURS)]


def bell(size: float) -> Shape:
    """Hangs from the origin, and is about `size` high and wide."""
    side = curve((0.02, 0.08), (0.2, 0.13), (0.27, 0.3), (0.3, 0.56), (0.38, 0.78), (0.5, 0.93))
    return symmetric([*side, (0.5, 0.97), (0.25, 1.0), (0.01, 1.01)]).scaled(size)


def winding_key(size: float) -> Shape:
    """Its stem starts at the origin and points up."""
    bow = (oval(0.3, 0.25, 0.27, -0.75) - disc(0.115, 0.32, -0.75)).mirrored()
    return (bow | box(0.17, 0.8, 0, -0.4)).scaled(size)


def crescent(radius: float) -> Shape:
    return disc(radius) - disc(radius * 0.85, radius * 0.5, -radius * 0.25)


def lantern(relief: Relief, x: float, y: float, size: float, glow: float = 1.0) -> None:
    """Hangs by its ring at (x, y); its flame is 0.62 of `size` lower."""

    def placed(shape: Shape) -> Shape:
        return shape.scaled(size).at(x, y)

    def flame(base: Field, u: Field, v: Field) -> tuple[Field, Field]:
        heat = np.exp(-(((u - x) / size / 0.1) ** 2) - ((v - y - 0.64 * size) / size / 0.17) ** 2)
        return base * 0.4 + colour("ffd890") * heat[..., None], 0 * heat

    glass = symmetric([(0.25, 0.36), (0.17, 0.88)])
    relief.solid(placed(ring(0.06, 0.03).at(0, 0.06)), IRON, size * 0.015)
    relief.solid(placed(glass), Material(colour("f08c28"), flame, glow=glow), 1)
    relief.solid(placed(glass.outline(0.035) | line([(0.11, 0.36), (0.075, 0.88)], 0.022).mirrored()), IRON, 0.6)
    roof = symmetric([(0.04, 0.11), (0.08, 0.2), (0.31, 0.34), (0.31, 0.38)])
    foot = box(0.44, 0.06, 0, 0.9) | polygon([(-0.12, 0.92), (0.12, 0.92), (0, 1.02)])
    relief.solid(placed(roof | foot), BRASS.shaded(0.35), size * 0.04)


def jewel(relief: Relief, x: float, y: float, radius: float, code: str = "b01c30") -> None:
    relief.solid(disc(radius * 1.4, x, y), GOLD, radius * 0.5)
    stud(relief, x, y, radius, lit(code, 0.35))


def cracks(x: float, y: float, count: int, reach: float, width: float = 1.3) -> Shape:
    chance = np.random.default_rng(count)
    rays = []
    for n in range(count):
        headings = (n + 0.2) * math.tau / count + chance.normal(0, 0.5, 5)
        steps = np.cumsum(np.stack([np.cos(headings), np.sin(headings) * 0.8], 1) * reach / 5, 0)
        rays.append(line([(x, y), *((x + dx, y + dy) for dx, dy in steps)], width, 0.25))
    return union(rays)
