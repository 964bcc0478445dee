"""This module paints the paddle, in the separate parts that the game moves, and the ball, the shot and the net.

The paddle is a small clockwork figure, the Mender, who carries a beam. The game tints grey parts in the player's
colour. `characters.py` saves the Mender's own parts, along with those of the other characters.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from assets.source.art.parts import add_stud, cog, scroll
from assets.source.art.studio.fields import colour, gradient, mix, ramp
from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import (
    BRASS,
    COPPER,
    GOLD,
    PEWTER,
    ROPE,
    Material,
    enamel,
    glowing,
)
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, dome
from assets.source.art.studio.shapes import Shape, box, disc, line, oval, ring, spiral, union

BALL_RADIUS = 9
LARGE_SCALE = 2.1  # The title shows the paddle this many times as large as it is in play.
# These are measured from the middle of the body, which is 24 units below the top of the beam.
FACE_Y = -11
BELLY_Y = 9.5
TRIM = enamel("e8e8e8")
FACE = Material(colour("ecdcc0"), gloss=0.45, glow=0.08)

Model = Callable[[Relief], None]


class Figure(NamedTuple):
    """A figure is the models of the parts in which one character's paddle differs from another's."""

    beam: Model
    end: Model  # of the beam
    inlay: Model
    rocker: Model
    body: Model


def model_beam(relief: Relief) -> None:
    """Model the gold bar that the ball bounces off. The game stretches it between two end scrolls."""
    relief.solid(box(140, 8), GOLD, 3.6, 3, form=dome(0, 0, 4000, 60))
    relief.engrave(box(140, 0.6, 0, 1.4), 0.3, 0.45)


def model_end_scroll(relief: Relief) -> None:
    """Model the curl at each end of the beam."""
    relief.solid(disc(6), GOLD, 3)
    relief.engrave(line(spiral(4.4, 0.6, -1.5, 9), 0.7), 0.4, 0.75)


def _rocker_shape() -> Shape:
    """Return the rocker's outline, which is flat on top and curved below."""
    return disc(78, 0, -65) & box(120, 26)


def model_inlay(relief: Relief) -> None:
    """Model the enamel that fills the rocker. It is grey, to take the player's colour."""
    relief.solid(_rocker_shape().grown(-1), TRIM, 5, 2, form=dome(0, -6, 260, 40))
    relief.ripple(_rocker_shape(), lambda x, y: 0.12 * np.sin(np.arctan2(x, y + 22) * 44))


def model_rocker(relief: Relief) -> None:
    """Model the brass edge and ornaments of the rocker, the curved part under the beam that the game stretches."""
    relief.solid(scroll(27, 1.3).scaled(1, -1).turned(-0.3).at(17, 1.5).mirrored() & _rocker_shape(), GOLD, 0.7)
    relief.solid(_rocker_shape() - disc(74.6, 0, -65), BRASS.shaded(1.15), 1.7, z=1)


def _add_head(relief: Relief, y: float = 0) -> None:
    """Add a head with two ears and a blank face."""
    relief.solid(box(5, 9, 17.5, y, 2).mirrored(), COPPER, 2, z=2)
    relief.solid(box(35, 25.5, 0, y - 0.2, 12), GOLD, 3.5, z=2.5)
    relief.solid(box(29, 20, 0, y, 9.6), FACE, 4, 1.4, z=5.4)


def add_belly(relief: Relief, shape: Shape, material: Material) -> None:
    """Add a belly of this shape, with a hollow in which the game draws the spring."""
    relief.solid(shape.at(0, BELLY_Y), material, 2)
    relief.solid(disc(9.2, 0, BELLY_Y), enamel("1c1418"), 2, -1.5, z=2)


def model_body(relief: Relief) -> None:
    """Model the head and the cog-shaped belly."""
    add_belly(relief, cog(12.2, 22), BRASS.shaded(1.1))
    _add_head(relief, FACE_Y)


MENDER = Figure(model_beam, model_end_scroll, model_inlay, model_rocker, model_body)


def paint_face(mood: str, density: float = 9) -> Picture:
    """Return the eyes, cheeks and mouth for a mood. The game slides them over the head, to look at the ball."""
    picture = Picture(26, 16, density)
    ink = colour("24141c")
    picture.fill(oval(2.6, 1.7, 8.8, 2.8).mirrored(), colour("e86858"), 0.6, 2)
    smile = line(spiral(3, 3, 2.3, 3.98), 0.9).at(0, 1.4)
    eyes, mouth = {
        "calm": (oval(2.1, 3, 5.4, -1.2), smile),
        "blink": (line(spiral(2.6, 2.6, 2.1, 4.2), 1.2).at(5.4, -2.4), smile),
        "glad": (line(spiral(2.3, 2.3, -1.3, 1.3), 1.3).at(5.4, -0.2), disc(2.8, 0, 2.8) & box(8, 4, 0, 4.8)),
        "wary": (oval(2.1, 3, 5.4, -1.2) | line([(3.6, -6.2), (7.6, -5)], 0.8), oval(1.2, 1.5, 0, 4.2)),
        "hurt": (line([(7.6, -3.4), (3.6, -1), (7.6, 1)], 1.3), line(spiral(3, 3, -0.8, 0.8), 0.9).at(0, 6.8)),
    }[mood]
    picture.fill(eyes.mirrored() | mouth, ink)
    if mood in ("calm", "wary"):  # Open eyes have a glint.
        picture.fill(disc(0.8, -6, -2.4).repeated(2, 10.8, 0), colour("ffffff"))
    return picture


def model_spring(relief: Relief) -> None:
    """Model the small spiral spring that shows in the belly."""
    relief.solid(line(spiral(1, 8, 0, 2.6 * math.tau), 1.15) | disc(1.7), glowing("e8e8e8", 0.35), 0.6)


def model_gun(relief: Relief) -> None:
    """Model the gun at each end of the beam. It looks like a clock's hammer, and turns on the cog at its foot."""
    relief.solid(line([(0, 9), (0, -9)], 3, 2.4), GOLD, 1.3)
    relief.solid(box(15, 8, 0, -9.5, 1.5), PEWTER.shaded(1.6), 2, z=1)
    relief.solid(box(2.6, 10, 7, -9.5, 1).mirrored(), COPPER, 1.2, z=2)
    relief.solid(cog(5, 8).at(0, 9), COPPER, 1, z=1)
    add_stud(relief, 0, 9, 1.8, GOLD)


def model_shot(relief: Relief) -> None:
    """Model a shot, which is a glowing bolt that flies head first."""
    relief.solid(line([(0, -3), (0, 7)], 3, 2), glowing("f08838", 0.5), 1.5)
    relief.solid(disc(4, 0, -3) & box(9, 5, 0, -5), glowing("ffc878", 0.5), 2)


def model_resin(relief: Relief) -> None:
    """Model the dripping amber that coats the beam of a sticky paddle."""
    drips = union(line([(x, -3), (x, low)], 2, 3) for x, low in ((-52, 3), (-46, 0), (45, 1), (52, 4)))
    relief.solid(box(114, 5, 0, -4, 2.5) | drips, glowing("e88c14", 0.35), 2.2)


def model_net(relief: Relief) -> None:
    """Model one length of the net that saves a ball. The game repeats it across the field."""
    for lean in (-1, 1):
        relief.solid(line([(-30, -6), (-30 + lean * 12, 6)], 1.1).repeated(6, 12, 0), ROPE.shaded(1.6), 0.6, z=0)
    relief.solid(box(30, 2.8, 0, -6), GOLD, 1.4)


def paint_glass(density: float = 9) -> Picture:
    """Return the glints on the glass that covers the belly."""
    picture = Picture(20, 20, density).fill(ring(8.6, 1), colour("b8dcf0"), 0.2, 1.2)
    picture.fill(line(spiral(6.6, 6.6, -1.3, -0.2), 0.8, 1.9), colour("ffffff"), 0.7, 0.6)
    return picture.fill(line(spiral(7.2, 7.2, 2.1, 3.1), 0.8), colour("ffe0b0"), 0.3, 0.6)


def paint_ball() -> Picture:
    """Return the ball. It looks like a pearl that is lit from within, with rose and green where it curves away."""
    side = BALL_RADIUS * 2.5 + 1.5  # This leaves room for a shadow.
    picture = Picture(side, side, density=9)
    x, y = picture.x / BALL_RADIUS, picture.y / BALL_RADIUS
    shades = {0: "ffffff", 0.4: "fff6e8", 0.66: "fcdcdc", 0.88: "ccc0e0", 1.05: "b0d8d4", 1.3: "ffe8b8"}
    surface = gradient(np.hypot(x + 0.25, y + 0.32), shades)
    highlight = ramp(np.hypot(x + 0.32, y + 0.42), 0.3, 0.1)
    surface = mix(surface * 1.1, colour("ffffff", 3), highlight)
    return picture.cover(surface, picture.coverage(np.hypot(picture.x, picture.y) - BALL_RADIUS))


def paint_whole(figure: Figure, density: float) -> Picture:
    """Return a whole paddle but for its face, in one picture that is centred on the middle of its body."""
    picture = Picture(128, 56, density)
    for piece, y in (
        (render_model(figure.inlay, 120, 28, density).tinted(colour("20a8a8")), -5),
        (render_model(figure.rocker, 120, 28, density), -5),
        (render_model(figure.beam, 108, 12, density).shadowed(0.6, 0.8), -20),
        (render_model(figure.body, 54, 56, density).shadowed(0.8, 0.6), 0),
        (render_model(model_spring, 20, 20, density).tinted(colour("ffc060")), BELLY_Y),
        (paint_glass(density), BELLY_Y),
    ):
        picture.lay(piece.placed(0, y))
    for x in (-54, 54):
        picture.lay(render_model(figure.end, 16, 52, density).shadowed(0.6, 0.5).placed(x, -18))
    return picture


def pictures() -> Pictures:
    yield "paddle/gun.png", render_model(model_gun, 18, 30).shadowed(0.6, 0.5)
    yield "paddle/resin.png", render_model(model_resin, 124, 16)
    yield "paddle/spring.png", render_model(model_spring, 20, 20)
    yield "paddle/glass.png", paint_glass()
    for mood in ("calm", "blink", "glad", "wary", "hurt"):
        yield f"paddle/{mood}.png", paint_face(mood)

    yield "large/paddle.png", paint_whole(MENDER, 9).placed(0, 0, LARGE_SCALE)
    yield "large/ball.png", paint_ball().placed(0, 0, LARGE_SCALE)
    for mood in ("calm", "blink", "glad"):
        yield f"large/{mood}.png", paint_face(mood).placed(0, 0, LARGE_SCALE)

    yield "net.png", render_model(model_net, 24, 16)
    yield "shot.png", render_model(model_shot, 10, 18)
    yield "ball.png", paint_ball().shadowed(0.6, 0, 1).shadowed(0.6, 0.3, 0.8)
