"""This module paints every kind of brick, whole and damaged. Each comes in two widths, so that none is stretched far.

In each function, `damage` is the number of hits that the brick has taken.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from assets.source.art.parts import add_screw, add_stud, cog, cracks, crescent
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
    glowing,
    matt,
)
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, chiselled, dome
from assets.source.art.studio.shapes import Shape, box, disc, leaf, line, oval, polygon, ring, star, symmetric, union

WIDTHS = (52, 72)
HEIGHT = 24
GAP = 1.6  # between two bricks that stand side by side


class Glaze(NamedTuple):
    """A glaze is the look of one colour of tile. Its mark tells it apart for a player who cannot see the colour."""

    thin_colour: str
    pooled_colour: str  # The glaze is darker where it pools, round the edges.
    mark: Shape


_WAVE = line([(x / 2, 2.0 * math.sin(x * 0.37)) for x in range(-17, 18)], 1.7)
GLAZES = {
    "ivory": Glaze("ccc0a4", "8c7450", ring(4, 1.5) | disc(1.3)),
    "amber": Glaze("dc8430", "78280c", disc(2.3, 0, -3.1).around(3).at(0, 0.7)),
    "teal": Glaze("2c9c98", "063c50", _WAVE.at(0, -2.2) | _WAVE.at(0, 2.2)),
    "moss": Glaze("689840", "143c1c", leaf(8.5, 4.4).turned(1.1).at(4, -0.8).mirrored() | disc(1.1, 0, 3.2)),
    "garnet": Glaze("b83040", "440818", polygon([(0, -5.4), (6.5, 0), (0, 5.4), (-6.5, 0)]) - disc(1.7)),
    "cobalt": Glaze("3c68b8", "101c58", star(4, 6.4, 1.9)),
    "plum": Glaze("8c4c90", "301040", crescent(5.2)),
    "ochre": Glaze("d4b040", "745010", symmetric([(0.1, -4), (4.6, 3.6)]).outline(1.6)),
    "slate": Glaze("6c7c90", "242c40", box(1.9, 9, -4.2, 0, 0.9).repeated(3, 4.2, 0)),
}


def slab(width: float, radius: float = 2) -> Shape:
    """Return the outline of a brick, with its corners rounded to `radius`."""
    return box(width - GAP, HEIGHT - GAP, radius=radius)


def corners(width: float, inset: float) -> list[Point]:
    """Return the four places that lie `inset` inside a brick's corners."""
    return [(side * (width / 2 - inset), end * (HEIGHT / 2 - inset)) for side in (-1, 1) for end in (-1, 1)]


def model_tile(relief: Relief, width: float, glaze: str) -> None:
    """Model a plain brick: coloured enamel in a brass rim, with its colour's mark in wire."""
    thin, pooled, mark = GLAZES[glaze]
    body = slab(width, 3)
    well = body.grown(-1.5)

    def pooling(base: Field, x: Field, y: Field) -> tuple[Field, Field]:
        """Return the texture of the glaze, which darkens towards the rim."""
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


def model_glass(relief: Relief, width: float) -> None:
    """Model a pane of glass in a lead frame. It is clearest in the middle, where the room shows through."""
    body = slab(width, 1)
    pane = body.grown(-2)
    relief.solid(pane, Material(colour("8cd4ec"), gloss=0.4, glow=0.3), 1.6, 0.9, profile=chiselled)
    edge = ramp(pane.distance(relief.x, relief.y), -3.2, -0.6)
    glint = relief.coverage(line([(-width * 0.3, 4.5), (-width * 0.3 + 8, -4.5)], 1.2, 3).distance(relief.x, relief.y))
    opacity = np.maximum(0.3 + 0.2 * ramp(relief.y + relief.x / 4, -8, 16) + 0.36 * edge, glint)
    relief.colour = mix(relief.colour, colour("ffffff"), glint) * opacity[..., None]
    relief.alpha *= opacity
    relief.solid(body - pane, PEWTER.shaded(0.13), 0.9, z=0.4)


def model_oak(relief: Relief, width: float, damage: int) -> None:
    """Model a plank with two iron straps, which splits when it is damaged."""
    relief.solid(slab(width, 1.2), OAK, 2, 1.8, profile=chiselled)
    relief.engrave(box(width - 3, 0.7), 0.4, 0.7)
    for side in (-1, 1):
        x = side * (width / 2 - 8)
        relief.solid(box(5, HEIGHT - GAP, x), IRON, 0.7, z=2)
        for y in (-6, 6):
            add_stud(relief, x, y, 1.4, PEWTER)
    if damage:
        split = polygon([(-3, -13), (6, -13), (2, -5), (7, -1), (1, 3), (3, 9), (-3, 2), (1, -1), (-4, -5)])
        relief.emboss(split.grown(1.1), matt("e0b878"), 1, -0.8)
        relief.engrave(cracks(1, 0, 2, width * 0.36, 2), 0.6, 0.92)
        relief.solid(split & slab(width), SOOT, z=0)


def model_brass(relief: Relief, width: float, damage: int) -> None:
    """Model a brass plate with a cog on it. Each hit dulls it, takes out a screw and cracks it further."""
    body = slab(width, 1)
    relief.solid(body, BRASS.shaded(1 - 0.17 * damage), 2.6, 2, profile=chiselled, form=dome(2, 1, width * 2.4, 46))
    relief.engrave(box(width - 19, 13, radius=1).outline(0.6), 0.3)
    relief.stain(box(width - 20, 12), colour("846c54"))
    relief.ripple(box(width - 20, 12), lambda x, y: 0.16 * np.sin(y * 2.1))
    relief.solid(cog(6.4, 10) - disc(2), GOLD.shaded(0.9 - 0.2 * damage), 0.7, 1.2)
    for x, y in corners(width, 5.6)[damage:]:
        add_screw(relief, x, y, 1.9, PEWTER)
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


def model_iron(relief: Relief, width: float) -> None:
    """Model the unbreakable brick: a dark plate with crossed braces and studs."""
    body = slab(width, 0.6)
    reach = width / 2 - 4
    relief.solid(body, IRON.shaded(1.8), 1)
    braces = line([(-reach, -8), (reach, 8)], 3.6) | line([(-reach, 8), (reach, -8)], 3.6)
    relief.solid(braces, IRON.shaded(4.4), 0.9)
    relief.solid(body - body.grown(-4), IRON.shaded(5.4), 1.3, profile=chiselled, form=dome(0, 0, 200, 60))
    for x, y in [*corners(width, 3.8), (0, 0)]:
        add_stud(relief, x, y, 2.1 if x else 3, PEWTER.shaded(0.6))


def model_stone(relief: Relief, width: float) -> None:
    """Model a rough block, with joints cut in its face."""
    block = slab(width, 2.5)
    hewn = Shape(lambda x, y: block.distance(x, y) + 0.3 * noise(x, y, 9) + 0.2, block.bounds)
    relief.solid(hewn, STONE.shaded(1.05), 3, 2.4, profile=chiselled)
    relief.ripple(block, lambda x, y: 0.3 * noise(x, y, 13, seed=2))
    relief.engrave(
        line([(-width * 0.14, -12), (-width * 0.14, 0)], 1) | line([(width * 0.16, 0), (width * 0.16, 12)], 1)
    )
    relief.engrave(box(width, 1), 0.5)


def model_coil(relief: Relief, width: float) -> None:
    """Model a copper spring that lies between two stone ends."""
    relief.solid(slab(width), IRON.shaded(0.3), 1)
    turns = round((width - 16) / 5.5)
    step = (width - 18) / (turns - 1)
    relief.solid(line([(9 - width / 2 + 2, 8), (9 - width / 2 + 4, -8)], 2).repeated(turns - 1, step, 0), IRON, 1)
    front_wires = line([(8 - width / 2, -8.3), (10 - width / 2, 8.3)], 3.2).repeated(turns, step, 0)
    relief.solid(front_wires, COPPER, 1.6, form=dome(0, 0, 900, 12))
    relief.solid(box(6, HEIGHT - GAP, width / 2 - 3.6, 0, 1.5).mirrored(), STONE, 1.6, z=2, profile=chiselled)


def model_mirror(relief: Relief, width: float, damage: int) -> None:
    """Model a mirror in a pewter frame, which gains a star of cracks for each hit."""
    body = slab(width, 5)
    silver = Material(colour("84acd8"), metal=1, gloss=1)
    relief.solid(body, silver, 5, 1.6, profile=chiselled, form=dome(0, 0, 110, 50))
    for x, wide in ((-width * 0.16, 6), (-width * 0.16 + 8, 2)):
        relief.stain(box(wide, 40).turned(0.7).at(x, 0), np.full(3, 1.7, np.float32))
    for x, y, count in ((width * 0.2, -1, 5), (-width * 0.22, 2, 6), (0, -2, 7))[:damage]:
        relief.engrave(cracks(x, y, count, 15, 1.2), 0.4, 0.85)
    relief.solid(body - body.grown(-1.8), PEWTER.shaded(0.6), 0.9, z=1.6)


def model_wax(relief: Relief, width: float, hits_left: int) -> None:
    """Model a honeycomb. The more hits it has left, the more of its cells are capped."""
    body = slab(width, 4)
    beeswax = Material(colour("d4a858"), gloss=0.5, glow=0.06)
    relief.solid(body, beeswax, 2)
    cell = star(3, 4.1, 4.1)
    capped_share = {1: 0, 2: 0.22, 3: 1}[hits_left]  # of the width, to each side of the middle
    for row in (-1, 0, 1):
        for column in range(-5, 6):
            x, y = (column + row % 2 / 2) * 8.4, row * 7.2
            shape = cell.at(x, y) & body.grown(-1.6)
            if abs(x) < width * capped_share:
                relief.solid(shape, replace(beeswax, colour=colour("e4c684")), 3, 1.5, z=1.6)
            else:
                relief.solid(shape, glowing("8c4408", 0.25), 2.5, -1.4, z=2)


def model_powder(relief: Relief, width: float) -> None:
    """Model a powder keg that lies on its side, with a blast painted on it."""
    keg = slab(width, 3) & oval(width * 0.78, 11.6)
    relief.solid(keg, replace(OAK, colour=colour("8c2c1c")), 3, 2, form=dome(0, 0, 160, 14))
    relief.engrave(box(width, 0.6, 0, -7).repeated(4, 0, 4.7), 0.3, 0.7)
    hoops = (box(3, 24, width / 2 - 5) | box(2, 24, width / 2 - 11)).mirrored() & keg.grown(0.3)
    relief.solid(hoops, IRON.shaded(1.3), 0.7, form=dome(0, 0, 900, 12))
    relief.emboss(star(7, 10, 5).scaled(1.15, 1), SOOT, 0.3)
    relief.emboss(star(7, 8.2, 3.8).scaled(1.15, 1), glowing("ff8c20", 0.4), 0.6)
    relief.emboss(disc(2.4), glowing("ffd870", 0.3), 1)


def model_ivy(relief: Relief, width: float) -> None:
    """Model a dark stone that is overgrown with leaves."""
    relief.solid(slab(width, 3), STONE.shaded(0.16), 2)
    chance = np.random.default_rng(4)
    lobes = union(leaf(size, 5).at(0, -size * 0.3).turned(turn) for size, turn in ((10, 0), (7.5, 1.2), (7.5, -1.2)))
    veins = union(line([(0, 0), (0, -5)], 0.45, 0.2).turned(turn) for turn in (0, 1.2, -1.2))
    for index, x in enumerate(chance.permutation(np.linspace(7 - width / 2, width / 2 - 7, int(width / 3.4))).tolist()):
        y = (index % 2 - 0.5) * chance.uniform(3, 9)
        turn = chance.uniform(0, math.tau)
        green = Material(colour(("2c6c34", "4c9440", "7cac48")[index % 3]), gloss=0.5)
        relief.solid((lobes | disc(2.6)).turned(turn).at(x, y) & slab(width), green, 1.6, 0.9, z=2 + index * 0.25)
        relief.stain(veins.turned(turn).at(x, y), np.full(3, 2.2, np.float32))


def model_nest(relief: Relief, width: float, damage: int, occupied: bool = True) -> None:
    """Model a nest of wire and straw. Eyes look out of it while it is occupied, and damage tears it."""
    body = slab(width, 8)
    relief.solid(body, ROPE.shaded(0.12), 3)
    chance = np.random.default_rng(7)
    for index in range(int(width * 1.5) // (1 + damage)):
        x, y = chance.uniform(-0.45, 0.45) * width, chance.uniform(-10, 10)
        straw = line([(-8, 0), (0, -1), (8, 0)], 1.2).turned(chance.normal(x * y / -500, 0.35)).at(x, y) & body
        relief.solid(straw, (COPPER, matt("b8945c"), matt("7c5c34"))[index % 3], 0.6, z=2 + index * 0.02)
    hollow = oval(width * 0.22, 6.8)
    relief.solid(hollow, SOOT, z=0)
    relief.solid(hollow.outline(1.6), OLD_BRASS, 0.8, z=4)
    if occupied:
        relief.solid(leaf(6, 3.6).turned(1.2).at(4, 0).mirrored(), glowing("ffb838", 0.7), 1, z=1)
        relief.emboss(oval(0.7, 1.6, 3.8).mirrored(), SOOT)
    if damage:
        relief.pierce(polygon([(-width * 0.36, -13), (-width * 0.16, -13), (-width * 0.27, -3)]))
        relief.pierce(polygon([(width * 0.38, 13), (width * 0.18, 13), (width * 0.3, 2)]))


def model_bell(relief: Relief, width: float, damage: int) -> None:
    """Model a bell between the marks of its sound. Each hit cracks it.

    It is gold on crimson, so that a player finds it at once among glass.
    """
    frame = slab(width, 3)
    relief.solid(frame, glowing("701020", 0.2), 1)
    relief.solid(frame - frame.grown(-2), glowing("ffd060", 0.4), 0.9)
    waves = union(ring(radius, 1.8) for radius in (15.5, 20)[: 2 - damage // 2]) & box(width - 6, 12)
    relief.emboss(waves, glowing("ffe8a8", 0.5), 0.6)
    body = symmetric([(0.1, -9), (3.6, -8), (5.6, -4), (6.6, 2), (10, 6), (10, 7.4), (0.1, 7.4)]).grown(1.1)
    relief.solid(disc(2.4, 0, 8), GOLD, 1.5, z=1)
    relief.solid(body, Material(colour("ffd868"), metal=0.4, gloss=0.8, glow=0.45), 5, 3, z=2, form=dome(0, 0, 14, 90))
    relief.emboss(box(21, 2, 0, 6.6) & body, GOLD, 0.6)
    for x, y in ((3, 4), (-2, -2))[:damage]:
        relief.engrave(cracks(x, y, 3, 8, 1.6) & body, 0.5, 0.92)


def _models() -> dict[str, Callable[[Relief, float], None]]:
    """Return the model of every brick by its file's name. A name such as "oak-1" tells the hits that it has taken."""
    models: dict[str, Callable[[Relief, float], None]] = {
        "glass": model_glass,
        "iron": model_iron,
        "stone": model_stone,
        "coil": model_coil,
        "powder": model_powder,
        "ivy": model_ivy,
    }
    for glaze in GLAZES:
        models[glaze] = partial(model_tile, glaze=glaze)
    for hits_left in (1, 2, 3):
        models[f"wax{hits_left}"] = partial(model_wax, hits_left=hits_left)
    tough_bricks: list[tuple[str, Callable[..., None], int]] = [
        ("oak", model_oak, 2),
        ("brass", model_brass, 3),
        ("mirror", model_mirror, 4),
        ("nest", model_nest, 2),
        ("nest-empty", partial(model_nest, occupied=False), 2),
        ("bell", model_bell, 3),
    ]
    for name, model, hits in tough_bricks:
        models[name] = partial(model, damage=0)
        for damage in range(1, hits):
            models[f"{name}-{damage}"] = partial(model, damage=damage)
    return models


def pictures() -> Pictures:
    for width in WIDTHS:
        for name, model in _models().items():
            relief = Relief(width, HEIGHT)
            model(relief, width)
            shadow_opacity = 0 if name == "glass" else 0.9  # A shadow would show through the glass.
            yield f"brick/{width}/{name}.png", render(relief).shadowed(0.4, 0, shadow_opacity)
    black: Field = np.zeros(3, np.float32)
    yield "brick/shadow.png", Picture(64, 36, 3).fill(box(52, 24, radius=4), black, 0.6, 11)
