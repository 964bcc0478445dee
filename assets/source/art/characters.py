"""This module paints each character: the parts of its paddle, its portrait, and the tool that stands for its move.

The paddles share one plan, so that the game can put any of them together. Each has its own outline under the beam,
which stays recognisable however far it is stretched. The Mender's parts are modelled in `paddle.py`.
"""

import math
from functools import partial
from typing import NamedTuple

from assets.source.art.paddle import (
    BELLY_Y,
    FACE,
    FACE_Y,
    MENDER,
    TRIM,
    Figure,
    Model,
    add_belly,
    paint_face,
    paint_whole,
)
from assets.source.art.parts import add_stud, cog, hand, winding_key
from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import BRASS, COPPER, GOLD, IVORY, OAK, PEWTER, Material, enamel
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, chiselled, dome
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

PORTRAIT_SIDE = 120
PORTRAIT_SCALE = 1.75  # A portrait shows the head this many times as large as it is in play.
PORTRAIT_DENSITY = 4.5
EMBLEM_SIDE = 44
STEEL = PEWTER.shaded(1.45)
RED = enamel("d03838")
NAVY = enamel("284888")
PLUM = enamel("9050a8")
DARK_TRIM = enamel("808080")


def _add_face(relief: Relief, frame: Shape, material: Material) -> None:
    """Add a head of this shape, with a blank face. The shape is centred on the face."""
    relief.solid(frame.at(0, FACE_Y), material, 3, z=2.5)
    relief.solid(box(29, 19, 0, FACE_Y + 0.5, 8), FACE, 4, 1.4, z=5.4)


# The Smith stands in an anvil, with a hammer's head at each end.

ANVIL = symmetric([(58, -13), (56, -7), *curve((44, -4), (29, 0), (27, 5), (38, 9)), (39, 13)])


def _smith_beam(relief: Relief) -> None:
    relief.solid(box(140, 9), STEEL, 2.4, profile=chiselled, form=dome(0, 0, 4000, 60))


def _smith_end(relief: Relief) -> None:
    relief.solid(box(12, 17, 0, 2.5, 1), STEEL, 2.2, profile=chiselled)
    relief.solid(box(13, 4.5, 0, 2.5, 0.6), COPPER, 1.2)


def _smith_inlay(relief: Relief) -> None:
    relief.solid(ANVIL.grown(-0.5), TRIM, 4, 2, form=dome(0, -6, 260, 40))


def _smith_rocker(relief: Relief) -> None:
    relief.solid(ANVIL - ANVIL.grown(-2.2) - box(112, 6, 0, -14), STEEL, 1.1)
    for x in (-45, -35, -25, 25, 35, 45):
        add_stud(relief, x, -7.5, 1.5, COPPER)


def _smith_body(relief: Relief) -> None:
    add_belly(relief, star(3, 14.5, 14.5).turned(math.pi / 6), STEEL)
    _add_face(relief, box(38, 26, radius=4), COPPER)
    relief.solid(box(12, 3, 7, FACE_Y - 8.5, 1.4).mirrored(), enamel("402418"), 1.2, z=7)


def _smith_hat(relief: Relief) -> None:
    """Model a leather cap, with goggles pushed up on it."""
    relief.solid(oval(18, 10, 0, -23) & box(40, 12, 0, -28), enamel("6c4028"), 4, z=3)
    for x in (-7, 7):
        relief.solid(disc(5.6, x, -27), BRASS, 1.4, z=7)
        add_stud(relief, x, -27, 3.8, enamel("58b0b0"))


def _hammer(relief: Relief) -> None:
    relief.solid(box(4, 26, 0, 3, 1.6).turned(0.6), OAK.shaded(1.5), 1.8)
    relief.solid(box(20, 10, 0, -8, 1).turned(0.6), STEEL, 2, profile=chiselled)


# The Navigator stands in a boat, at a ship's wheel.

HULL = symmetric([(59, -13), *curve((57, -5), (52, 4), (43, 11)), (38, 12.5)])


def _navigator_beam(relief: Relief) -> None:
    relief.solid(box(140, 8.5), OAK.shaded(2.2), 2.6, form=dome(0, 0, 4000, 60))
    relief.solid(box(140, 3.4, 0, -2.6), GOLD, 1.6)


def _navigator_end(relief: Relief) -> None:
    """Model a lifebuoy."""
    buoy = ring(4.6, 4.2).at(0, 1)
    relief.solid(buoy, IVORY, 2)
    relief.emboss(buoy & box(4, 16).around(4).turned(math.pi / 4).at(0, 1), RED, 0.3)


def _navigator_inlay(relief: Relief) -> None:
    relief.solid(HULL.grown(-0.5), TRIM, 5, 2, form=dome(0, -8, 300, 30))
    relief.engrave(box(120, 0.7, 0, -5).repeated(3, 0, 5.5), 0.4, 0.5)


def _navigator_rocker(relief: Relief) -> None:
    relief.solid(HULL - HULL.grown(-2) - box(114, 6, 0, -14), BRASS.shaded(1.15), 1)
    for x in (-43, -30, 30, 43):
        relief.solid(disc(4, x, -1), GOLD, 1.2)
        relief.solid(disc(2.4, x, -1), enamel("182840"), 1, -0.6)


def _navigator_body(relief: Relief) -> None:
    add_belly(relief, disc(12.4) | line([(0, -11), (0, -16)], 2.2, 3.2).around(8), OAK.shaded(1.9))
    _add_face(relief, oval(18.5, 13.5), GOLD)
    relief.solid(oval(20, 5, 0, FACE_Y - 8.5) & box(42, 7, 0, FACE_Y - 10), NAVY, 1.6, z=7)


def _navigator_hat(relief: Relief) -> None:
    """Model a captain's hat, which is turned up at each side."""
    brim = symmetric([*curve((0.1, -36), (9, -33), (17, -25), (24, -23)), (22, -19.5), (0.1, -21)])
    relief.solid(brim, NAVY, 3, z=7)
    relief.emboss(brim - brim.grown(-1.3), GOLD)
    relief.solid(star(4, 4.6, 1.6).at(0, -28), GOLD, 0.8)


def _compass(relief: Relief) -> None:
    relief.solid(ring(10.5, 2.2), BRASS, 1)
    relief.solid(star(4, 10, 3).turned(math.pi / 4), COPPER, 1.5, profile=chiselled)
    relief.solid(star(4, 16, 4), IVORY, 2.5, profile=chiselled)


# The Juggler wears a fool's collar, with a bell on each point.

COLLAR_POINTS = [(-50, 3), (-30, 9), (-10, 9), (10, 9), (30, 9), (50, 3)]


def _collar_point(x: float, tip_y: float) -> Shape:
    return polygon([(x - 11, -13), (x + 11, -13), (x + 10, -7), (x, tip_y), (x - 10, -7)])


def _juggler_beam(relief: Relief) -> None:
    relief.solid(box(140, 8), IVORY, 3.6, 3, form=dome(0, 0, 4000, 60))
    relief.emboss(line([(-64, 6), (-56, -6)], 5).repeated(11, 12, 0) & box(140, 8), RED, 0.2)


def _juggler_end(relief: Relief) -> None:
    """Model a cup."""
    relief.solid(box(7, 2.4, 0, 7.5, 1) | box(2.4, 6, 0, 4), GOLD, 1)
    relief.solid(oval(7, 9, 0, -5) & box(16, 10, 0, -1), GOLD, 3)


def _juggler_inlay(relief: Relief) -> None:
    for x, tip_y in COLLAR_POINTS:
        relief.solid(_collar_point(x, tip_y), DARK_TRIM if abs(x) == 50 else TRIM, 4, 2, z=0)


def _juggler_rocker(relief: Relief) -> None:
    for x, tip_y in COLLAR_POINTS:
        relief.solid(_collar_point(x, tip_y).outline(1.3), GOLD, 0.6, z=0)
        add_stud(relief, x, tip_y + 1, 3.2, GOLD)


def _juggler_body(relief: Relief) -> None:
    add_belly(relief, disc(11) | disc(3.2, 0, -11.5).around(12), IVORY)
    horn = line(curve((10, -20), (18, -20), (22.5, -14), (23, -8)), 8, 2)
    relief.solid(horn, RED, 3, z=1)
    relief.solid(horn.scaled(-1, 1), PLUM, 3, z=1)
    relief.solid(disc(2.6, 23, -6).mirrored(), GOLD, 2.6, z=3)
    _add_face(relief, box(34, 25, radius=12), GOLD)


def _juggler_hat(relief: Relief) -> None:
    """Model the third point of a fool's cap."""
    relief.solid(line(curve((-1, -25), (0, -31), (4, -35), (10, -35)), 11, 2), enamel("e8b030"), 4, z=1)
    add_stud(relief, 11, -34, 2.6, GOLD)


def _three_balls(relief: Relief) -> None:
    for (x, y), material in zip(((-9, 6), (0, -9), (9, 6)), (RED, IVORY, enamel("e8b030")), strict=True):
        add_stud(relief, x, y, 6.5, material)


# The Tailor stands in a reel of thread, under a tape measure.

REEL = box(112, 17, 0, -4.5, 2)


def _tailor_beam(relief: Relief) -> None:
    relief.solid(box(140, 8.5), enamel("f8dc70"), 1.6, form=dome(0, 0, 4000, 60))
    relief.engrave(box(0.9, 3, -60, 2.6).repeated(31, 4, 0) | box(1.1, 6, -60, 1.2).repeated(7, 20, 0), 0.2, 0.9)


def _tailor_end(relief: Relief) -> None:
    """Model one end of the reel."""
    relief.solid(box(9, 30, 0, 9, 3.5), OAK.shaded(2), 3.5)
    relief.solid(box(10, 3, 0, 9, 1), GOLD, 1.2)


def _tailor_inlay(relief: Relief) -> None:
    relief.solid(REEL, TRIM, 7, 4)
    relief.engrave(line([(-58, 5), (-54, -14)], 0.8).repeated(38, 3, 0) & REEL, 0.5, 0.5)


def _tailor_rocker(relief: Relief) -> None:
    """Model the loose end of the thread, and the needle that hangs from it."""
    relief.solid(line(curve((-24, 3), (-30, 10), (-38, 7), (-46, 11)), 1.2), IVORY, 0.6)
    relief.solid(line([(22, 10), (50, 6.5)], 2.8, 0.6) - oval(2, 0.5, 25, 9.6), STEEL, 1.2)
    relief.solid(REEL.outline(1), GOLD, 0.5)


def _tailor_body(relief: Relief) -> None:
    add_belly(relief, disc(13.4), PLUM)
    _add_face(relief, symmetric([(13, -11), (17, -6), (19, 11)]).grown(1.6), STEEL)
    relief.solid(polygon([(0, 2), (7, -1), (7, 5)]).mirrored() | disc(1.8, 0, 2), RED, 1, z=7)


def _tailor_hat(relief: Relief) -> None:
    """Model a thimble."""
    relief.solid(symmetric([(6, -35), (9, -24)]).grown(2), BRASS, 4, z=3)
    relief.engrave(
        union(disc(0.8, -6 + row % 2 * 1.5, -34 + 2.6 * row).repeated(5 - row % 2, 3, 0) for row in range(4))
    )
    relief.solid(box(25, 3, 0, -23, 1.5), GOLD, 1.4)


def _pin_and_thread(relief: Relief) -> None:
    relief.solid(line(spiral(13, 6, 1.2, 8.2), 1.4), IVORY, 0.7)
    relief.solid(line([(5, -6), (-10, 12)], 3, 0.6), STEEL, 1.4)
    add_stud(relief, 6, -7, 5.5, RED)


def _mender_hat(relief: Relief) -> None:
    relief.solid(winding_key(15).at(0, -22), GOLD, 1.3, z=1)


def _clock_hand(relief: Relief) -> None:
    relief.solid(cog(9, 10), COPPER, 1)
    relief.solid(hand(20, 1.9).at(0, 4).turned(0.6), GOLD, 1)


class Look(NamedTuple):
    """A look is all that is painted for one character."""

    figure: Figure
    hat: Model  # Only the portrait shows it, as nothing may stand above the beam in play.
    tool: Model
    ground: str  # the hex colour behind the portrait


LOOKS = {
    "mender": Look(MENDER, _mender_hat, _clock_hand, "14686c"),
    "smith": Look(
        Figure(_smith_beam, _smith_end, _smith_inlay, _smith_rocker, _smith_body), _smith_hat, _hammer, "7c2818"
    ),
    "navigator": Look(
        Figure(_navigator_beam, _navigator_end, _navigator_inlay, _navigator_rocker, _navigator_body),
        _navigator_hat,
        _compass,
        "3c84b0",
    ),
    "juggler": Look(
        Figure(_juggler_beam, _juggler_end, _juggler_inlay, _juggler_rocker, _juggler_body),
        _juggler_hat,
        _three_balls,
        "2c6834",
    ),
    "tailor": Look(
        Figure(_tailor_beam, _tailor_end, _tailor_inlay, _tailor_rocker, _tailor_body),
        _tailor_hat,
        _pin_and_thread,
        "542c6c",
    ),
}


def _model_medallion(relief: Relief, radius: float, ground: str) -> None:
    relief.solid(disc(radius - 1), enamel(ground), 3)
    relief.solid(ring(radius - radius / 20, radius / 10), GOLD, radius / 20, z=2)


def paint_emblem(look: Look, density: float) -> Picture:
    """Return a character's tool on a small medallion."""
    picture = render_model(partial(_model_medallion, radius=20, ground=look.ground), EMBLEM_SIDE, EMBLEM_SIDE, density)
    return picture.lay(render_model(look.tool, EMBLEM_SIDE, EMBLEM_SIDE, density).shadowed(0.6, 0.6))


def paint_portrait(look: Look) -> Picture:
    """Return a medallion with a character's head and hat, and its tool in front of its belly."""
    medallion = partial(_model_medallion, radius=PORTRAIT_SIDE / 2 - 2, ground=look.ground)
    picture = render_model(medallion, PORTRAIT_SIDE, PORTRAIT_SIDE, PORTRAIT_DENSITY)

    def model_figure(relief: Relief) -> None:
        look.figure.body(relief)
        look.hat(relief)

    density = PORTRAIT_DENSITY * PORTRAIT_SCALE
    middle_y = 12
    figure = render_model(model_figure, 56, 80, density).shadowed(0.8, 0.8)
    figure.lay(paint_face("calm", density).placed(0, FACE_Y))
    picture.lay(figure.placed(0, middle_y, PORTRAIT_SCALE))
    return picture.lay(paint_emblem(look, PORTRAIT_DENSITY).placed(0, middle_y + BELLY_Y * PORTRAIT_SCALE + 3))


def _model_pin(relief: Relief) -> None:
    """Model the pin that marks a ball's place. Its point is at the origin."""
    relief.solid(line([(11, -14), (0, 0)], 3.2, 0.8), STEEL, 1.4)
    add_stud(relief, 12, -15, 6, RED)


def pictures() -> Pictures:
    yield "character/pin.png", render_model(_model_pin, 44, 48).shadowed(0.8, 0.8)
    for key, look in LOOKS.items():
        figure = look.figure
        for name, model, width, height in (
            ("beam", figure.beam, 108, 12),
            ("end", figure.end, 16, 52),
            ("rocker", figure.rocker, 120, 28),
            ("body", figure.body, 54, 56),
        ):
            yield f"character/{key}/{name}.png", render_model(model, width, height).shadowed(0.6, 0.5)
        yield f"character/{key}/inlay.png", render_model(figure.inlay, 120, 28)
        with_face = paint_whole(figure, 9).lay(paint_face("calm").placed(0, FACE_Y))
        yield f"character/{key}/whole.png", with_face.shadowed(0.6, 0.5)
        if figure is not MENDER:  # whose gauge shows the bare spring
            yield f"character/{key}/emblem.png", paint_emblem(look, 6).shadowed(0.6, 0.5)
        yield f"character/{key}/portrait.png", paint_portrait(look).shadowed(0.6, 0.5)
