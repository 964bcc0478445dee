"""The mender, in the parts that the game moves, and its pearl. Grey parts take the player's colour."""

import math

import numpy as np

from assets.source.art.parts import cog, scroll, stud
from assets.source.art.studio.fields import colour, gradient, mix, ramp
from assets.source.art.studio.light import modelled
from assets.source.art.studio.materials import (
    BRASS,
    COPPER,
    GOLD,
    PEWTER,
    ROPE,
    Material,
    enamel,
    lit,
)
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, dome
from assets.source.art.studio.shapes import Shape, box, disc, line, oval, ring, spiral, union

PEARL_RADIUS = 9
LARGE = 2.1  # times its size in play, for the title
FACE_Y, BELLY_Y = -11, 9.5  # from the middle of the body, which is 24 below the top of the beam
TRIM = enamel("e8e8e8")


def beam(relief: Relief) -> None:
    """What the pearl strikes, which is stretched between its two scrolls."""
    relief.solid(box(140, 8), GOLD, 3.6, 3, form=dome(0, 0, 4000, 60))
    relief.engrave(box(140, 0.6, 0, 1.4), 0.3, 0.45)


def end_scroll(relief: Relief) -> None:
    relief.solid(disc(6), GOLD, 3)
    relief.engrave(line(spiral(4.4, 0.6, -1.5, 9), 0.7), 0.4, 0.75)


def _bow() -> Shape:
    return disc(78, 0, -65) & box(120, 26)


def inlay(relief: Relief) -> None:
    """The enamel of the rocker."""
    relief.solid(_bow().grown(-1), TRIM, 5, 2, form=dome(0, -6, 260, 40))
    relief.ripple(_bow(), lambda x, y: 0.12 * np.sin(np.arctan2(x, y + 22) * 44))


def rocker(relief: Relief) -> None:
    """The bow under the beam, which is stretched to its width."""
    relief.solid(scroll(27, 1.3).scaled(1, -1).turned(-0.3).at(17, 1.5).mirrored() & _bow(), GOLD, 0.7)
    relief.solid(_bow() - disc(74.6, 0, -65), BRASS.shaded(1.15), 1.7, z=1)


def head(relief: Relief, y: float = 0) -> None:
    relief.solid(box(5, 9, 17.5, y, 2).mirrored(), COPPER, 2, z=2)
    relief.solid(box(35, 25.5, 0, y - 0.2, 12), GOLD, 3.5, z=2.5)
    relief.solid(box(29, 20, 0, y, 9.6), Material(colour("ecdcc0"), gloss=0.45, glow=0.08), 4, 1.4, z=5.4)


def body(relief: Relief) -> None:
    relief.solid(cog(12.2, 22).at(0, BELLY_Y), BRASS.shaded(1.1), 2)
    relief.solid(disc(9.2, 0, BELLY_Y), enamel("1c1418"), 2, -1.5, z=2)
    head(relief, FACE_Y)


def face(mood: str, density: float = 9) -> Picture:
    """Eyes, cheeks and mouth, which slide over the head towards the pearl."""
    picture, ink = Picture(26, 16, density), colour("24141c")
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
    return picture.fill(disc(0.8, -6, -2.4).repeated(2, 10.8, 0), colour("ffffff"), mood in ("calm", "wary"))


def spring(relief: Relief) -> None:
    relief.solid(line(spiral(1, 8, 0, 2.6 * math.tau), 1.15) | disc(1.7), lit("e8e8e8", 0.35), 0.6)


def hammer(relief: Relief) -> None:
    """A clock's striking hammer, which turns on the pinion at its foot and drives rivets off the end of the beam."""
    relief.solid(line([(0, 9), (0, -9)], 3, 2.4), GOLD, 1.3)
    relief.solid(box(15, 8, 0, -9.5, 1.5), PEWTER.shaded(1.6), 2, z=1)
    relief.solid(box(2.6, 10, 7, -9.5, 1).mirrored(), COPPER, 1.2, z=2)
    relief.solid(cog(5, 8).at(0, 9), COPPER, 1, z=1)
    stud(relief, 0, 9, 1.8, GOLD)


def rivet(relief: Relief) -> None:
    relief.solid(line([(0, -3), (0, 7)], 3, 2), lit("f08838", 0.5), 1.5)
    relief.solid(disc(4, 0, -3) & box(9, 5, 0, -5), lit("ffc878", 0.5), 2)


def resin(relief: Relief) -> None:
    drips = union(line([(x, -3), (x, low)], 2, 3) for x, low in ((-52, 3), (-46, 0), (45, 1), (52, 4)))
    relief.solid(box(114, 5, 0, -4, 2.5) | drips, lit("e88c14", 0.35), 2.2)


def net(relief: Relief) -> None:
    """One length of it, which repeats."""
    for lean in (-1, 1):
        relief.solid(line([(-30, -6), (-30 + lean * 12, 6)], 1.1).repeated(6, 12, 0), ROPE.shaded(1.6), 0.6, z=0)
    relief.solid(box(30, 2.8, 0, -6), GOLD, 1.4)


def glass(density: float = 9) -> Picture:
    picture = Picture(20, 20, density).fill(ring(8.6, 1), colour("b8dcf0"), 0.2, 1.2)
    picture.fill(line(spiral(6.6, 6.6, -1.3, -0.2), 0.8, 1.9), colour("ffffff"), 0.7, 0.6)
    return picture.fill(line(spiral(7.2, 7.2, 2.1, 3.1), 0.8), colour("ffe0b0"), 0.3, 0.6)


def pearl(radius: float = PEARL_RADIUS, density: float = 9, margin: float = 1.25) -> Picture:
    """Nacre: lit from within, with rose and green where it turns away."""
    picture = Picture(radius * 2 * margin + 1.5, radius * 2 * margin + 1.5, density)
    x, y = picture.x / radius, picture.y / radius
    shade = np.hypot(x + 0.25, y + 0.32)
    nacre = gradient(shade, {0: "ffffff", 0.4: "fff6e8", 0.66: "fcdcdc", 0.88: "ccc0e0", 1.05: "b0d8d4", 1.3: "ffe8b8"})
    nacre = mix(nacre * 1.1, colour("ffffff", 3), ramp(np.hypot(x + 0.32, y + 0.42), 0.3, 0.1))
    return picture.cover(nacre, picture.coverage(np.hypot(picture.x, picture.y) - radius))


def portrait(density: float) -> Picture:
    """All its parts but the face together, about the middle of its body."""
    picture = Picture(128, 56, density)
    for piece, y in (
        (modelled(inlay, 120, 28, density).tinted(colour("20a8a8")), -5),
        (modelled(rocker, 120, 28, density), -5),
        (modelled(beam, 108, 12, density).shadowed(0.6, 0.8), -20),
        (modelled(body, 46, 52, density).shadowed(0.8, 0.6), 0),
        (modelled(spring, 20, 20, density).tinted(colour("ffc060")), BELLY_Y),
        (glass(density), BELLY_Y),
    ):
        picture.lay(piece.placed(0, y))
    for x in (-54, 54):
        picture.lay(modelled(end_scroll, 16, 16, density).shadowed(0.6, 0.5).placed(x, -18))
    return picture


def pictures() -> Pictures:
    for paint, size in ((beam, (108, 12)), (rocker, (120, 28)), (body, (46, 52)), (hammer, (18, 30))):
        yield f"paddle/{paint.__name__}.png", modelled(paint, *size).shadowed(0.6, 0.5)
    for paint, size in ((inlay, (120, 28)), (resin, (124, 16)), (spring, (20, 20))):
        yield f"paddle/{paint.__name__}.png", modelled(paint, *size)
    for mood in ("calm", "blink", "glad", "wary", "hurt"):
        yield f"paddle/{mood}.png", face(mood)
    spare = portrait(9)
    yield "paddle/scroll.png", modelled(end_scroll, 16, 16).shadowed(0.6, 0.5)
    yield "paddle/life.png", spare.lay(face("calm").placed(0, FACE_Y)).shadowed(0.6, 0.5).placed(0, 0, 0.6)
    yield "large/paddle.png", portrait(9).placed(0, 0, LARGE)
    yield "large/ball.png", pearl().placed(0, 0, LARGE)
    yield from ((f"large/{mood}.png", face(mood).placed(0, 0, LARGE)) for mood in ("calm", "blink", "glad"))
    yield "net.png", modelled(net, 24, 16)
    yield "paddle/glass.png", glass()
    yield "shot.png", modelled(rivet, 10, 18)
    yield "ball.png", pearl().shadowed(0.6, 0, 1).shadowed(0.6, 0.3, 0.8)
