"""What menus and the HUD are made of, and the medals."""

import math
from functools import partial

from assets.source.art.parts import hand, screw, scroll, stud
from assets.source.art.studio.fields import colour
from assets.source.art.studio.light import modelled
from assets.source.art.studio.materials import BRASS, GOLD, Material, enamel, matt
from assets.source.art.studio.picture import Pictures
from assets.source.art.studio.relief import Relief, chiselled, dome, moulded
from assets.source.art.studio.shapes import Shape, box, disc, leaf, line, polygon, ring, star, symmetric, union

# What is stretched must be even along its length.
PLAIN_BRASS = Material(BRASS.colour, metal=1, gloss=0.55)
PLAIN_WALNUT = Material(colour("4c2c1a"), gloss=0.5)
LACQUER = Material(colour("161c34"), gloss=0.3)

_LINK = box(12, 7.5, radius=3.7).outline(2)
MEDALS = {
    "time": ("24489c", ring(12, 2) | line([(0, -8), (0, 0), (5.5, 3)], 2.2) | box(6, 3, 0, -15, 1)),
    "chain": ("9c1c2c", (_LINK.at(-8.5, 0).repeated(2, 17, 0) | line([(-5, 0), (5, 0)], 3)).turned(-0.75)),
    "clean": ("107c60", disc(6.5, 0, -1) | union(
        leaf(8, 3.4).turned(-0.5).at(13, 0).turned(turn) for turn in (-0.7, -0.2, 0.3, 0.8, 1.25)).mirrored()),
}  # fmt: skip


def panel(relief: Relief) -> None:
    """40 units at each edge keep their shape."""
    outer = box(114, 114, radius=5)
    relief.solid(outer, PLAIN_BRASS.shaded(0.7), 1.2)
    relief.solid(outer.grown(-1.4), PLAIN_WALNUT, 3, 2, z=1)
    face = box(96, 96) - disc(7, 48, -48).repeated(2, 0, 96).mirrored()
    relief.solid(face.grown(2.2), PLAIN_BRASS, 1.2, z=3)
    relief.solid(face, LACQUER, 1, -1, z=2)
    relief.emboss(face.grown(-3.5).outline(0.6), PLAIN_BRASS.shaded(0.5), 0.3)
    for x in (-49, 49):
        for y in (-49, 49):
            screw(relief, x, y, 3.1)


def plate(relief: Relief) -> None:
    """A small label. 10 units at each edge keep their shape."""
    face = box(46, 30, radius=5)
    relief.solid(face, PLAIN_BRASS.shaded(0.75), 1)
    relief.solid(face.grown(-1.3), LACQUER, 1, -0.5, z=1)


def button(relief: Relief) -> None:
    """What is chosen in a menu. 20 units at each end keep their shape."""
    face = symmetric([(30, -18), (39, -7), (39, 7), (30, 18)]).grown(0.5)
    relief.solid(face, Material(GOLD.colour, metal=1, gloss=0.6), 1.3)
    relief.solid(face.grown(-2.2), Material(colour("7c1c28"), gloss=0.8), 3, 1, z=1, form=dome(0, 0, 1e6, 44))


def keycap(relief: Relief) -> None:
    relief.solid(box(27, 23, radius=5.5), PLAIN_BRASS, 1)
    relief.solid(box(24, 20, radius=4.2), Material(colour("d8c8a8"), gloss=0.9), 3.6, 2.6, form=dome(0, 0, 1e6, 30))


def groove(relief: Relief) -> None:
    relief.solid(box(39, 9, radius=4.5), PLAIN_BRASS.shaded(0.6), 1)
    relief.solid(box(37, 7, radius=3.5), matt("100c10"), 2, -1.5, z=1)


def bar(relief: Relief) -> None:
    relief.solid(box(36, 6, radius=3), Material(colour("f0f0f0"), gloss=1, glow=0.15), 3, 2)


def knob(relief: Relief) -> None:
    relief.solid(disc(7.4) | disc(1.2, 0, -7.4).around(14), GOLD, 1.5)
    stud(relief, 0, 0, 4.4, enamel("9c1c2c"))


def pointer(relief: Relief) -> None:
    relief.solid(hand(30, 2.6).turned(math.pi / 2).at(-11, 0), GOLD, 1.1)


def arrow(relief: Relief) -> None:
    relief.solid(polygon([(-4.5, -6.5), (5.5, 0), (-4.5, 6.5), (-2, 0)]), matt("ffffff"), 2, 1, profile=chiselled)


def dial_hand(relief: Relief) -> None:
    """Points up, and turns about the middle of the dial, 35 units below its own."""
    relief.solid(symmetric([(0.1, -10), (4, 0), (1.2, 3), (1.8, 9)]), enamel("8c1420"), 1.5, profile=chiselled)


def flourish(relief: Relief) -> None:
    rule = line([(52, 1), (118, 1)], 1.6, 0.4)
    relief.solid((scroll(44, 1.9).at(7, 2) | rule).mirrored() | star(4, 7, 2.6).at(0, 1), GOLD.shaded(0.9), 0.9)


def medal(relief: Relief, glaze: str, emblem: Shape) -> None:
    for side in (-1, 1):
        tail = polygon([(-8, 0), (8, 0), (8, 42), (0, 36), (-8, 42)]).turned(side * 0.3).at(0, -4)
        relief.solid(tail, matt(glaze), 2, 1)
        relief.emboss(box(2.4, 36, 0, 18).turned(side * 0.3).at(0, -4), matt("e8d8b0"), 0.3)
    relief.solid(star(16, 30, 24).at(0, -9), BRASS, 3, 2, z=2, profile=chiselled)
    relief.solid(disc(24, 0, -9), GOLD, 4, 2.5, z=4, profile=moulded)
    relief.solid(disc(19.5, 0, -9), enamel(glaze), 2, -0.6, z=6, form=dome(0, -9, 40))
    relief.solid(emblem.at(0, -9), GOLD.shaded(1.1), 1.2)


def pictures() -> Pictures:
    frames = (panel, (120, 120)), (plate, (48, 32)), (button, (82, 40)), (flourish, (240, 26))
    for paint, size in (*frames, (knob, (20, 20)), (pointer, (44, 14)), (dial_hand, (10, 22))):
        yield f"ui/{paint.__name__.replace('_', '-')}.png", modelled(paint, *size, 6).shadowed(0.7, 0.4)
    for paint, size in ((keycap, (28, 24)), (groove, (40, 10)), (bar, (40, 10)), (arrow, (12, 14))):
        yield f"ui/{paint.__name__}.png", modelled(paint, *size)
    for name, (glaze, emblem) in MEDALS.items():
        yield f"medal/{name}.png", modelled(partial(medal, glaze=glaze, emblem=emblem), 64, 84, 6).shadowed()
