"""This module paints the pieces of the menus and the HUD, the wheels of the tower's map, and the medals."""

import math
from functools import partial

import numpy as np

from assets.source.art.parts import add_screw, add_stud, hand, scroll
from assets.source.art.studio.fields import colour
from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import BRASS, GOLD, Material, enamel, matt
from assets.source.art.studio.picture import Pictures
from assets.source.art.studio.relief import Relief, chiselled, dome, moulded
from assets.source.art.studio.shapes import Shape, box, disc, leaf, line, polygon, ring, star, symmetric, union

MAP_WHEEL_SIDE = 142  # This is half of the size at which it is shown, which keeps the files small.

# These have no texture, because a piece that the game stretches must be even along its length.
PLAIN_BRASS = Material(BRASS.colour, metal=1, gloss=0.55)
PLAIN_WALNUT = Material(colour("4c2c1a"), gloss=0.5)
LACQUER = Material(colour("161c34"), gloss=0.3)

_LINK = box(12, 7.5, radius=3.7).outline(2)
_WREATH = union(leaf(8, 3.4).turned(-0.5).at(13, 0).turned(turn) for turn in (-0.7, -0.2, 0.3, 0.8, 1.25)).mirrored()
# Each medal has a colour and an emblem.
MEDALS = {
    "time": ("24489c", ring(12, 2) | line([(0, -8), (0, 0), (5.5, 3)], 2.2) | box(6, 3, 0, -15, 1)),
    "chain": ("9c1c2c", (_LINK.at(-8.5, 0).repeated(2, 17, 0) | line([(-5, 0), (5, 0)], 3)).turned(-0.75)),
    "clean": ("107c60", disc(6.5, 0, -1) | _WREATH),
}


def model_panel(relief: Relief) -> None:
    """Model the framed panel behind a menu. The game stretches its middle, and leaves 40 units at each edge alone."""
    outer = box(114, 114, radius=5)
    relief.solid(outer, PLAIN_BRASS.shaded(0.7), 1.2)
    relief.solid(outer.grown(-1.4), PLAIN_WALNUT, 3, 2, z=1)
    face = box(96, 96) - disc(7, 48, -48).repeated(2, 0, 96).mirrored()
    relief.solid(face.grown(2.2), PLAIN_BRASS, 1.2, z=3)
    relief.solid(face, LACQUER, 1, -1, z=2)
    relief.emboss(face.grown(-3.5).outline(0.6), PLAIN_BRASS.shaded(0.5), 0.3)
    for x in (-49, 49):
        for y in (-49, 49):
            add_screw(relief, x, y, 3.1)


def model_plate(relief: Relief) -> None:
    """Model the plate behind a small label. The game stretches its middle, and leaves 10 units at each edge alone."""
    face = box(46, 30, radius=5)
    relief.solid(face, PLAIN_BRASS.shaded(0.75), 1)
    relief.solid(face.grown(-1.3), LACQUER, 1, -0.5, z=1)


def model_button(relief: Relief) -> None:
    """Model the red bar behind a menu's chosen item. The game leaves 20 units at each end unstretched."""
    face = symmetric([(30, -18), (39, -7), (39, 7), (30, 18)]).grown(0.5)
    relief.solid(face, Material(GOLD.colour, metal=1, gloss=0.6), 1.3)
    relief.solid(face.grown(-2.2), Material(colour("7c1c28"), gloss=0.8), 3, 1, z=1, form=dome(0, 0, 1e6, 44))


def model_keycap(relief: Relief) -> None:
    """Model a blank key, on which the game writes a key's name."""
    relief.solid(box(27, 23, radius=5.5), PLAIN_BRASS, 1)
    relief.solid(box(24, 20, radius=4.2), Material(colour("d8c8a8"), gloss=0.9), 3.6, 2.6, form=dome(0, 0, 1e6, 30))


def model_groove(relief: Relief) -> None:
    """Model the dark track of a slider or a gauge."""
    relief.solid(box(39, 9, radius=4.5), PLAIN_BRASS.shaded(0.6), 1)
    relief.solid(box(37, 7, radius=3.5), matt("100c10"), 2, -1.5, z=1)


def model_bar(relief: Relief) -> None:
    """Model the white bar that fills a groove, which the game tints."""
    relief.solid(box(36, 6, radius=3), Material(colour("f0f0f0"), gloss=1, glow=0.15), 3, 2)


def model_knob(relief: Relief) -> None:
    """Model the handle of a slider."""
    relief.solid(disc(7.4) | disc(1.2, 0, -7.4).around(14), GOLD, 1.5)
    add_stud(relief, 0, 0, 4.4, enamel("9c1c2c"))


def model_pointer(relief: Relief) -> None:
    """Model the clock hand that points right, at a menu's chosen item."""
    relief.solid(hand(30, 2.6).turned(math.pi / 2).at(-11, 0), GOLD, 1.1)


def model_arrow(relief: Relief) -> None:
    """Model a white arrowhead that points right, which the game tints and turns."""
    relief.solid(polygon([(-4.5, -6.5), (5.5, 0), (-4.5, 6.5), (-2, 0)]), matt("ffffff"), 2, 1, profile=chiselled)


def model_dial_hand(relief: Relief) -> None:
    """Model the tip of the hand on the HUD's dial.

    It points up, and the game turns it about a place 35 units below its middle.
    """
    relief.solid(symmetric([(0.1, -10), (4, 0), (1.2, 3), (1.8, 9)]), enamel("8c1420"), 1.5, profile=chiselled)


def model_flourish(relief: Relief) -> None:
    """Model the ornamental rule that stands under a heading."""
    rule = line([(52, 1), (118, 1)], 1.6, 0.4)
    relief.solid((scroll(44, 1.9).at(7, 2) | rule).mirrored() | star(4, 7, 2.6).at(0, 1), GOLD.shaded(0.9), 0.9)


def model_medal(relief: Relief, glaze: str, emblem: Shape) -> None:
    """Model a medal with two ribbons, and a gold emblem on enamel of the hex colour `glaze`."""
    for side in (-1, 1):
        tail = polygon([(-8, 0), (8, 0), (8, 42), (0, 36), (-8, 42)]).turned(side * 0.3).at(0, -4)
        relief.solid(tail, matt(glaze), 2, 1)
        relief.emboss(box(2.4, 36, 0, 18).turned(side * 0.3).at(0, -4), matt("e8d8b0"), 0.3)
    relief.solid(star(16, 30, 24).at(0, -9), BRASS, 3, 2, z=2, profile=chiselled)
    relief.solid(disc(24, 0, -9), GOLD, 4, 2.5, z=4, profile=moulded)
    relief.solid(disc(19.5, 0, -9), enamel(glaze), 2, -0.6, z=6, form=dome(0, -9, 40))
    relief.solid(emblem.at(0, -9), GOLD.shaded(1.1), 1.2)


def model_map_face(relief: Relief) -> None:
    """Model the pale face of a wheel on the tower's map, which the game tints."""
    relief.solid(disc(70), enamel("b8b8b8"), 3)
    relief.stain(disc(46), np.full(3, 0.55, np.float32))


def model_map_bezel(relief: Relief) -> None:
    """Model the three brass rings that lie over a wheel on the tower's map."""
    for radius, width in ((69, 3.4), (45.5, 1.1), (31.5, 1.6)):
        relief.solid(ring(radius, width), BRASS, width / 2)


def pictures() -> Pictures:
    for name, model, width, height in (
        ("panel", model_panel, 120, 120),
        ("plate", model_plate, 48, 32),
        ("button", model_button, 82, 40),
        ("flourish", model_flourish, 240, 26),
        ("knob", model_knob, 20, 20),
        ("pointer", model_pointer, 44, 14),
        ("dial-hand", model_dial_hand, 10, 22),
    ):
        yield f"ui/{name}.png", render_model(model, width, height, density=6).shadowed(0.7, 0.4)
    yield "ui/keycap.png", render_model(model_keycap, 28, 24)
    yield "ui/groove.png", render_model(model_groove, 40, 10)
    yield "ui/bar.png", render_model(model_bar, 40, 10)
    yield "ui/arrow.png", render_model(model_arrow, 12, 14)
    yield "ui/face.png", render_model(model_map_face, MAP_WHEEL_SIDE, MAP_WHEEL_SIDE)
    yield "ui/bezel.png", render_model(model_map_bezel, MAP_WHEEL_SIDE, MAP_WHEEL_SIDE)
    for name, (glaze, emblem) in MEDALS.items():
        medal = render_model(partial(model_medal, glaze=glaze, emblem=emblem), 64, 84, density=6)
        yield f"medal/{name}.png", medal.shadowed()
