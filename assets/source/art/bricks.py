"""Every kind of brick, whole and damaged, in two widths so that no mark is stretched far."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from assets.source.art.parts import cog, cracks, crescent, screw, stud
from assets.source.art.studio.fields import Field, Point, colour, mix, noise, ramp
from assets.source.art.studio.light import render
from assets.source.art.studio.materials import (
    BRASS,
    COPPER,
    GOLD,
    IRON,
    OAK,
    OLD_BRASS,
    PEWTER,
    ROPE,
    SOOT,
    STONE,
    Material,
    enamel,
    lit,
    matt,
)
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, chiselled, dome
from assets.source.art.studio.shapes import Shape, box, disc, leaf, line, oval, polygon, ring, star, symmetric, union

WIDTHS, HEIGHT = (52, 72), 24
GAP = 1.6

_WAVE = line([(x / 2, 2.0 * math.sin(x * 0.37)) for x in range(-17, 18)], 1.7)
GLAZES = {  # where it is thin, where it pools, and the mark that tells it apart without colour
    "ivory": ("ccc0a4", "8c7450", ring(4, 1.5) | disc(1.3)),
    "amber": ("dc8430", "78280c", disc(2.3, 0, -3.1).around(3).at(0, 0.7)),
    "teal": ("2c9c98", "063c50", _WAVE.at(0, -2.2) | _WAVE.at(0, 2.2)),
    "moss": ("689840", "143c1c", leaf(8.5, 4.4).turned(1.1).at(4, -0.8).mirrored() | disc(1.1, 0, 3.2)),
    "garnet": ("b83040", "440818", polygon([(0, -5.4), (6.5, 0), (0, 5.4), (-6.5, 0)]) - disc(1.7)),
    "cobalt": ("3c68b8", "101c58", star(4, 6.4, 1.9)),
    "plum": ("8c4c90", "301040", crescent(5.2)),
    "ochre": ("d4b040", "745010", symmetric([(0.1, -4), (4.6, 3.6)]).outline(1.6)),
    "slate": ("6c7c90", "242c40", box(1.9, 9, -4.2, 0, 0.9).repeated(3, 4.2, 0)),
}


def slab(width: float, radius: float = 2) -> Shape:
    return box(width - GAP, HEIGHT - GAP, radius=radius)


def corners(width: float, inset: float) -> list[Point]:
    return [(side * (width / 2 - inset), end * (HEIGHT / 2 - inset)) for side in (-1, 1) for end in (-1, 1)]


def tile(relief: Relief, width: float, glaze: str) -> None:
    thin, pooled, mark = GLAZES[glaze]
    body = slab(width, 3)
    well = body.grown(-1.5)

    def pooling(base: Field, x: Field, y: Field) -> tuple[Field, Field]:
        depth = ramp(np.hypot(x / width * 1.7, (y - 2) / 13), 0.1, 1.25) + 0.35 * ramp(well.distance(x, y), -3, 0)
        clouds = 0.085 * noise(x, y, 16, 9, seed=len(glaze) + width, roughness=0.4)
        return mix(base, colour(pooled), depth * 0.86 + clouds + 0.05), 0.05 * noise(x, y, 20, roughness=-0.4)

    relief.solid(body, BRASS.shaded(0.8), 0.9, form=dome(0, 0, width * 3, 60))
    relief.solid(
        well, Material(colour(thin), pooling, gloss=0.95, glow=0.22), 3.4, 1.7, z=0, form=dome(0, 1, width * 4, 26)
    )
    wire = enamel("543018") if glaze in ("ivory", "ochre") else replace(GOLD, colour=colour("ffe4a8"), metal=0.6)
    relief.stain(mark.grown(0.6).at(0.2, 0.5), colour("a09898"), 1.4)
    relief.emboss(mark, wire, 0.6, 0.45)
    relief.emboss(disc(1.05, width / 2 - 8).mirrored(), wire.shaded(0.8), 1, 0.5)


def glass(relief: Relief, width: float) -> None:
    """One pane in its lead. It is clearest in the middle, where the room shows through."""
    body = slab(width, 1)
    pane = body.grown(-2)
    relief.solid(pane, Material(colour("8cd4ec"), gloss=0.4, glow=0.3), 1.6, 0.9, profile=chiselled)
    edge = ramp(pane.distance(relief.x, relief.y), -3.2, -0.6)
    glint = relief.coverage(line([(-width * 0.3, 4.5), (-width * 0.3 + 8, -4.5)], 1.2, 3).distance(relief.x, relief.y))
    opacity = np.maximum(0.3 + 0.2 * ramp(relief.y + relief.x / 4, -8, 16) + 0.36 * edge, glint)
    relief.colour = mix(relief.colour, colour("ffffff"), glint) * opacity[..., None]
    relief.alpha *= opacity
    relief.solid(body - pane, PEWTER.shaded(0.13), 0.9, z=0.4)


def oak(relief: Relief, width: float, damage: int) -> None:
    relief.solid(slab(width, 1.2), OAK, 2, 1.8, profile=chiselled)
    relief.engrave(box(width - 3, 0.7), 0.4, 0.7)
    for side in (-1, 1):
        x = side * (width / 2 - 8)
        relief.solid(box(5, HEIGHT - GAP, x), IRON, 0.7, z=2)
        for y in (-6, 6):
            stud(relief, x, y, 1.4, PEWTER)
    if damage:
        split = polygon([(-3, -13), (6, -13), (2, -5), (7, -1), (1, 3), (3, 9), (-3, 2), (1, -1), (-4, -5)])
        relief.emboss(split.grown(1.1), matt("e0b878"), 1, -0.8)
        relief.engrave(cracks(1, 0, 2, width * 0.36, 2), 0.6, 0.92)
        relief.solid(split & slab(width), SOOT, z=0)


def brass(relief: Relief, width: float, damage: int) -> None:
    body = slab(width, 1)
    relief.solid(body, BRASS.shaded(1 - 0.17 * damage), 2.6, 2, profile=chiselled, form=dome(2, 1, width * 2.4, 46))
    relief.engrave(box(width - 19, 13, radius=1).outline(0.6), 0.3)
    relief.stain(box(width - 20, 12), colour("846c54"))
    relief.ripple(box(width - 20, 12), lambda x, y: 0.16 * np.sin(y * 2.1))
    relief.solid(cog(6.4, 10) - disc(2), GOLD.shaded(0.9 - 0.2 * damage), 0.7, 1.2)
    for x, y in corners(width, 5.6)[damage:]:
        screw(relief, x, y, 1.9, PEWTER)
    for x, y in corners(width, 5.6)[:damage]:
        relief.engrave(disc(1.4, x, y), 0.5, 0.95)
    if damage:
        relief.emboss(disc(5, width * 0.2, 2), None, 5, -1.5)
        relief.engrave(cracks(width * 0.2, 2, 4, 15, 1.8), 0.5, 0.92)
    if damage > 1:
        hole = star(5, 9, 5).scaled(1.2, 0.85).turned(0.4).at(-width * 0.17, 0)
        relief.engrave(cracks(-width * 0.17, 0, 5, 19, 2.4), 0.5, 0.92)
        relief.solid(hole, SOOT, z=0)
        relief.solid(cog(6, 9).at(-width * 0.17 - 3, 4) & hole, COPPER.shaded(0.6), 0.5, z=0.6)


def iron(relief: Relief, width: float) -> None:
    body, reach = slab(width, 0.6), width / 2 - 4
    relief.solid(body, IRON.shaded(0.55), 1)
    braces = line([(-reach, -8), (reach, 8)], 3.6) | line([(-reach, 8), (reach, -8)], 3.6)
    relief.solid(braces, IRON.shaded(2.2), 0.9)
    relief.solid(body - body.grown(-4), IRON.shaded(2.8), 1.3, profile=chiselled, form=dome(0, 0, 200, 60))
    for x, y in [*corners(width, 3.8), (0, 0)]:
        stud(relief, x, y, 2.1 if x else 3, PEWTER.shaded(0.6))


def stone(relief: Relief, width: float) -> None:
    block = slab(width, 2.5)
    hewn = Shape(lambda x, y: block.distance(x, y) + 0.3 * noise(x, y, 9) + 0.2, block.bounds)
    relief.solid(hewn, STONE.shaded(1.05), 3, 2.4, profile=chiselled)
    relief.ripple(block, lambda x, y: 0.3 * noise(x, y, 13, seed=2))
    relief.engrave(
        line([(-width * 0.14, -12), (-width * 0.14, 0)], 1) | line([(width * 0.16, 0), (width * 0.16, 12)], 1)
    )
    relief.engrave(box(width, 1), 0.5)


def coil(relief: Relief, width: float) -> None:
    relief.solid(slab(width), IRON.shaded(0.3), 1)
    turns = round((width - 16) / 5.5)
    step = (width - 18) / (turns - 1)
    relief.solid(line([(9 - width / 2 + 2, 8), (9 - width / 2 + 4, -8)], 2).repeated(turns - 1, step, 0), IRON, 1)
    relief.solid(line([(8 - width / 2, -8.3), (10 - width / 2, 8.3)], 3.2).repeated(turns, step, 0), COPPER, 1.6,
                 form=dome(0, 0, 900, 12))  # fmt: skip
    relief.solid(box(6, HEIGHT - GAP, width / 2 - 3.6, 0, 1.5).mirrored(), STONE, 1.6, z=2, profile=chiselled)


def mirror(relief: Relief, width: float, damage: int) -> None:
    body = slab(width, 5)
    silver = Material(colour("84acd8"), metal=1, gloss=1)
    relief.solid(body, silver, 5, 1.6, profile=chiselled, form=dome(0, 0, 110, 50))
    for x, wide in ((-width * 0.16, 6), (-width * 0.16 + 8, 2)):
        relief.stain(box(wide, 40).turned(0.7).at(x, 0), np.full(3, 1.7, np.float32))
    for x, y, count in ((width * 0.2, -1, 5), (-width * 0.22, 2, 6), (0, -2, 7))[:damage]:
        relief.engrave(cracks(x, y, count, 15, 1.2), 0.4, 0.85)
    relief.solid(body - body.grown(-1.8), PEWTER.shaded(0.6), 0.9, z=1.6)


def wax(relief: Relief, width: float, hits: int) -> None:
    """A honeycomb, with more of its cells capped the more hits it has left."""
    body = slab(width, 4)
    beeswax = Material(colour("d4a858"), gloss=0.5, glow=0.06)
    relief.solid(body, beeswax, 2)
    cell = star(3, 4.1, 4.1)
    for row in (-1, 0, 1):
        for column in range(-5, 6):
            x, y = (column + row % 2 / 2) * 8.4, row * 7.2
            shape = cell.at(x, y) & body.grown(-1.6)
            if abs(x) < width * (0, 0, 0.22, 1)[hits]:
                relief.solid(shape, replace(beeswax, colour=colour("e4c684")), 3, 1.5, z=1.6)
            else:
                relief.solid(shape, lit("8c4408", 0.25), 2.5, -1.4, z=2)


def powder(relief: Relief, width: float) -> None:
    """A keg on its side."""
    keg = slab(width, 3) & oval(width * 0.78, 11.6)
    relief.solid(keg, replace(OAK, colour=colour("8c2c1c")), 3, 2, form=dome(0, 0, 160, 14))
    relief.engrave(box(width, 0.6, 0, -7).repeated(4, 0, 4.7), 0.3, 0.7)
    hoops = (box(3, 24, width / 2 - 5) | box(2, 24, width / 2 - 11)).mirrored() & keg.grown(0.3)
    relief.solid(hoops, IRON.shaded(1.3), 0.7, form=dome(0, 0, 900, 12))
    relief.emboss(star(7, 10, 5).scaled(1.15, 1), SOOT, 0.3)
    relief.emboss(star(7, 8.2, 3.8).scaled(1.15, 1), lit("ff8c20", 0.4), 0.6)
    relief.emboss(disc(2.4), lit("ffd870", 0.3), 1)


def ivy(relief: Relief, width: float) -> None:
    relief.solid(slab(width, 3), STONE.shaded(0.16), 2)
    chance = np.random.default_rng(4)
    lobes = union(leaf(size, 5).at(0, -size * 0.3).turned(turn) for size, turn in ((10, 0), (7.5, 1.2), (7.5, -1.2)))
    veins = union(line([(0, 0), (0, -5)], 0.45, 0.2).turned(turn) for turn in (0, 1.2, -1.2))
    for n, x in enumerate(chance.permutation(np.linspace(7 - width / 2, width / 2 - 7, int(width / 3.4))).tolist()):
        y, turn = (n % 2 - 0.5) * chance.uniform(3, 9), chance.uniform(0, math.tau)
        green = Material(colour(("2c6c34", "4c9440", "7cac48")[n % 3]), gloss=0.5)
        relief.solid((lobes | disc(2.6)).turned(turn).at(x, y) & slab(width), green, 1.6, 0.9, z=2 + n * 0.25)
        relief.stain(veins.turned(turn).at(x, y), np.full(3, 2.2, np.float32))


def nest(relief: Relief, width: float, damage: int, eggs: bool = True) -> None:
    """Woven of wire and straw, with eyes looking out of it until it is empty."""
    body = slab(width, 8)
    relief.solid(body, ROPE.shaded(0.12), 3)
    chance = np.random.default_rng(7)
    for n in range(int(width * 1.5) // (1 + damage)):
        x, y = chance.uniform(-0.45, 0.45) * width, chance.uniform(-10, 10)
        straw = line([(-8, 0), (0, -1), (8, 0)], 1.2).turned(chance.normal(x * y / -500, 0.35)).at(x, y) & body
        relief.solid(straw, (COPPER, matt("b8945c"), matt("7c5c34"))[n % 3], 0.6, z=2 + n * 0.02)
    hollow = oval(width * 0.22, 6.8)
    relief.solid(hollow, SOOT, z=0)
    relief.solid(hollow.outline(1.6), OLD_BRASS, 0.8, z=4)
    if eggs:
        relief.solid(leaf(6, 3.6).turned(1.2).at(4, 0).mirrored(), lit("ffb838", 0.7), 1, z=1)
        relief.emboss(oval(0.7, 1.6, 3.8).mirrored(), SOOT)
    if damage:
        relief.pierce(polygon([(-width * 0.36, -13), (-width * 0.16, -13), (-width * 0.27, -3)]))
        relief.pierce(polygon([(width * 0.38, 13), (width * 0.18, 13), (width * 0.3, 2)]))


def bell(relief: Relief, width: float, damage: int) -> None:
    """Gold on crimson, to be found at once among glass, between the marks of its sound. It cracks, as bells do."""
    frame = slab(width, 3)
    relief.solid(frame, lit("701020", 0.2), 1)
    relief.solid(frame - frame.grown(-2), lit("ffd060", 0.4), 0.9)
    waves = union(ring(radius, 1.8) for radius in (15.5, 20)[: 2 - damage // 2]) & box(width - 6, 12)
    relief.emboss(waves, lit("ffe8a8", 0.5), 0.6)
    body = symmetric([(0.1, -9), (3.6, -8), (5.6, -4), (6.6, 2), (10, 6), (10, 7.4), (0.1, 7.4)]).grown(1.1)
    relief.solid(disc(2.4, 0, 8), GOLD, 1.5, z=1)
    relief.solid(body, Material(colour("ffd868"), metal=0.4, gloss=0.8, glow=0.45), 5, 3, z=2, form=dome(0, 0, 14, 90))
    relief.emboss(box(21, 2, 0, 6.6) & body, GOLD, 0.6)
    for x, y in ((3, 4), (-2, -2))[:damage]:
        relief.engrave(cracks(x, y, 3, 8, 1.6) & body, 0.5, 0.92)


def _kinds() -> Iterator[tuple[str, Callable[[Relief, float], None]]]:
    """A damaged brick is named for the hits that it has taken."""
    yield from ((glaze, partial(tile, glaze=glaze)) for glaze in GLAZES)
    yield from ((painter.__name__, painter) for painter in (glass, iron, stone, coil, powder, ivy))
    yield from ((f"wax{hits}", partial(wax, hits=hits)) for hits in (1, 2, 3))
    for painter, hits in ((oak, 2), (brass, 3), (mirror, 4), (nest, 2), (bell, 3)):
        name = painter.__name__
        yield from ((f"{name}-{n}" if n else name, partial(painter, damage=n)) for n in range(hits))
    yield from ((f"nest-empty{'-1' * n}", partial(nest, damage=n, eggs=False)) for n in range(2))


def pictures() -> Pictures:
    for width in WIDTHS:
        for name, paint in _kinds():
            relief = Relief(width, HEIGHT)
            paint(relief, width)
            yield f"brick/{width}/{name}.png", render(relief).shadowed(0.4, 0, 0 if paint is glass else 0.9)
    black: Field = np.zeros(3, np.float32)
    yield "brick/shadow.png", Picture(64, 36, 3).fill(box(52, 24, radius=4), black, 0.6, 11)
