"""This module paints the room that is seen behind the bricks on each floor.

Each room is built in layers, which fade and blur with distance.
"""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from assets.source.art.parts import add_screw, add_stud, add_wheel, bell, hour_numerals, scroll
from assets.source.art.studio.fields import GAMMA, Field, blur, colour, mix, noise, ramp
from assets.source.art.studio.light import Lamp, Lighting, render
from assets.source.art.studio.materials import BRASS, IRON, OLD_BRASS, ROPE, STONE, VERDIGRIS
from assets.source.art.studio.picture import Picture
from assets.source.art.studio.relief import Relief, chiselled, moulded
from assets.source.art.studio.shapes import Shape, arch, box, curve, disc, leaf, line, oval, ring, union
from assets.source.art.tower import sky
from assets.source.art.tower.glass import paint_dial_glass
from assets.source.art.tower.masonry import add_arch_stones, add_beam, add_strap, add_wall

SIZE = (960, 720)
CENTRE = (640, 360)
WHOLE = box(*SIZE, *CENTRE)
FLAME = "ffa04c"
# The game hangs its two lanterns here.
LANTERN_XS = (224, 1056)
HOOK_Y = 452


def _new_layer(density: float) -> Relief:
    """Return an empty relief that covers the whole room."""
    return Relief(*SIZE, density, CENTRE)


def _night_lighting(key: str, strength: float, reach: float = 120) -> Lighting:
    """Return a dim light from above, of the hex colour `key`, together with the light of the two lanterns."""
    lamps = tuple(Lamp(x, HOOK_Y + 46, 100, colour(FLAME, 1.7), reach) for x in LANTERN_XS)
    return Lighting(colour(key, strength), (-0.3, -0.75, 0.59), colour(key, strength * 0.5), lamps, 5)


def _lay_in_front(far: Picture, near: Picture) -> Picture:
    """Lay a near layer over a far one, on which it casts a soft shadow, and return the far one."""
    return far.lay(near.shadowed(9, 10, 0.7))


def _veil(room: Picture, shade: str) -> Picture:
    """Fade the upper part of a room towards one dark colour, and return the room.

    The bricks stand there, and a player must never take the scenery for moving bricks.
    """
    seen = np.maximum(room.rgb, 0) ** (1 / GAMMA)
    lightness = (blur(seen.mean(-1), 60 * room.density) + 0.1)[..., None] * 5
    share = 0.58 * ramp(room.y, 560, 380) + 0 * room.x
    room.rgb = mix(seen, colour(shade) ** (1 / GAMMA) * lightness, share) ** GAMMA
    return room


def _paint_outside(density: float, hour: sky.Hour, horizon: float) -> Picture:
    """Return a sky with clouds, to show through a room's openings."""
    picture = Picture(*SIZE, density, CENTRE)
    sky.paint_sky(picture, hour, 0, horizon)
    sky.paint_clouds(picture, hour, 0, horizon, 1)
    return picture


def _light_shaft(picture: Picture, x: float, y: float, heading: float, spread: float, reach: float) -> Field:
    """Return the strength, at each pixel, of a streaked and dusty shaft of light from (x, y).

    `heading` is its angle from straight down, and `spread` is the angle to each of its sides.
    """
    angle = np.arctan2(picture.x - x, picture.y - y) - heading
    distance = np.hypot(picture.x - x, picture.y - y)
    streaks = 1 + 0.3 * np.sin(angle * 43) + 0.25 * np.sin(angle * 71 + 1) + 0.2 * np.sin(angle * 19)
    dust = 1 + 0.16 * noise(picture.x, picture.y, 260, roughness=0.2)
    return np.asarray(ramp(np.abs(angle), spread, spread * 0.4) * streaks * dust * np.exp(-distance / reach))


def _add_sheen(relief: Relief, streak: Shape, width: float) -> None:
    """Stain a bright streak, with shade to its right, to make a thing of this width look round in poor light."""
    relief.stain(streak, np.array([5, 4.2, 3.6], np.float32), width * 0.14)
    relief.stain(streak.at(width * 0.46, 0).grown(width * 0.14), colour("707880"), width * 0.4)


def _add_weight(relief: Relief, x: float, y: float, width: float, height: float) -> None:
    """Add a brass clock weight that hangs from a pulley at (x, y), on two ropes."""
    pulley = width * 0.42
    for side in (-1, 1):
        relief.solid(box(5, y, x + side * pulley, y / 2), ROPE, 2.5, z=4)
    add_wheel(relief, x, y, pulley + 3, 60, 5, OLD_BRASS, 8)
    top = y + pulley + 24
    relief.solid(line([(x, y), (x, top - 16)], 8, 5) | ring(7, 3.5).at(x, top - 9), IRON, 2.5, z=14)
    add_stud(relief, x, y, 5)
    relief.solid(box(width, height, x, top + height / 2, 3), BRASS, 2, z=12)
    for band in (6, 18, height - 18, height - 6):
        relief.solid(box(width + 4, 7, x, top + band, 3), OLD_BRASS, 3, z=14)
    relief.solid(oval(width * 0.3, 9, x, top + height + 2) | disc(6, x, top + height + 14), OLD_BRASS, 6, z=4)
    _add_sheen(relief, box(width * 0.09, height, x - width * 0.2, top + height / 2), width)
    barrel = box(width + 4, height, x, top + height / 2)
    relief.ripple(barrel, lambda u, v: np.sqrt(np.maximum((width / 2 + 3) ** 2 - (u - x) ** 2, 1)))


def paint_brackets(density: float) -> Picture:
    """Return the two brass brackets from which the game hangs its lanterns."""
    relief = _new_layer(density)
    reach = LANTERN_XS[1] - 640
    arm = box(62, 3.4, reach + 25, HOOK_Y - 2) | scroll(54, 2.6).scaled(-1, 1).turned(0.42).at(reach + 54, HOOK_Y - 2)
    relief.solid(arm.mirrored().at(640, 0), BRASS, 1.5)
    return render(relief, _night_lighting("b8c8f0", 0.3)).dimmed(0.4).shadowed(1.5, 1.5, 0.9)


def paint_weights(density: float) -> Picture:
    """Return the first floor's room: a moonlit window behind a stone arch, and two hanging weights."""
    lighting = _night_lighting("7c9ce8", 0.2)
    far = _new_layer(density)
    add_wall(far, WHOLE, 40)
    window = arch(132, 300, 0.7).at(640, 450)
    add_arch_stones(far, window, 640, 270, 20, 9, 6)
    far.pierce(window)
    panes = arch(58, 210, 0.7).at(32, 447).mirrored() | disc(15, 0, -13).around(4).at(0, 212)
    far.solid(window - panes.at(640, 0), STONE, 4, z=0, profile=chiselled)
    lattice = union(box(1.1, 900).at(-300, 0).repeated(36, 17, 0).turned(lean) for lean in (-0.55, 0.55))
    far.solid(window & lattice.at(640, 300), IRON, z=-2)
    room = _paint_outside(density, sky.MIDNIGHT, 470).dimmed(0.62).lay(render(far, lighting).dimmed(0.42))
    room.hazed(colour("141e3c"), 0.25).blurred(0.7)

    near = _new_layer(density)
    opening = arch(610, 760, 0.22).at(640, 820)
    add_wall(near, WHOLE - opening, 58)
    add_arch_stones(near, opening, 640, 430, 44, 19, 10)
    _lay_in_front(room, render(near, lighting).dimmed(0.5))
    room.shine(colour("5878c0", 0.085), _light_shaft(room, 620, 120, 0.14, 0.33, 420) * ramp(room.y, 250, 470))

    hung = _new_layer(density)
    _add_weight(hung, 424, 300, 66, 170)
    _add_weight(hung, 856, 216, 66, 170)
    return _lay_in_front(
        room, render(hung, _night_lighting("a0b0e8", 0.36)).dimmed(0.5).hazed(colour("161e38"), 0.36).blurred(0.3)
    )


class Wheel(NamedTuple):
    """This is one great wheel in the second floor's room."""

    x: float
    y: float
    radius: float
    spokes: int


FAR_WHEELS = (
    Wheel(470, 150, 190, 6),
    Wheel(735, 330, 138, 5),
    Wheel(560, 520, 126, 5),
    Wheel(960, 160, 152, 6),
    Wheel(850, 620, 180, 6),
)
MIDDLE_WHEELS = (Wheel(640, 350, 250, 8), Wheel(318, 520, 122, 5), Wheel(985, 318, 104, 5))
NEAR_WHEELS = (Wheel(200, 30, 170, 6), Wheel(1090, 690, 190, 6), Wheel(1070, 60, 112, 5), Wheel(200, 700, 104, 5))


def _add_bridge(relief: Relief) -> None:
    """Add the iron bar that holds the axles of the middle layer of wheels."""
    bar = line([(150, 560), (318, 520), (640, 350), (985, 318), (1130, 330)], 24)
    bearings = union(disc(25, wheel.x, wheel.y) for wheel in MIDDLE_WHEELS)
    relief.solid(bar | bearings, IRON, 5, z=34, profile=chiselled)
    for wheel in MIDDLE_WHEELS:
        relief.solid(disc(15, wheel.x, wheel.y), BRASS, 5, profile=moulded)
        add_screw(relief, wheel.x, wheel.y, 7)


def paint_wheels(density: float) -> Picture:
    """Return the second floor's room: three layers of great wheels in front of a warm glow."""
    lighting = replace(_night_lighting("ffd8a0", 0.3, reach=85), ambient=colour("6070c0", 0.1))
    room = Picture(*SIZE, density, CENTRE).cover(colour("0a0a14")).halo(660, 400, 220, colour("c06820", 0.14))
    for wheels, haze, softness in ((FAR_WHEELS, 0.6, 1.6), (MIDDLE_WHEELS, 0.3, 0.5), (NEAR_WHEELS, 0.0, 0.0)):
        layer = _new_layer(density)
        for index, (x, y, radius, spokes) in enumerate(wheels):
            metal = OLD_BRASS if index % 2 else BRASS
            add_wheel(layer, x, y, radius, int(radius / 3.4), spokes, metal, z=index * 3)
            add_wheel(layer, x, y, radius * 0.3, int(radius / 11) + 3, 4, OLD_BRASS, z=index * 3 + 14)
        if wheels is MIDDLE_WHEELS:
            _add_bridge(layer)
        picture = render(layer, lighting)
        picture.dimmed(0.08 + 1.8 * np.minimum(picture.rgb[..., 0], 0.4))  # Only the bright edges are left.
        _lay_in_front(room, picture.hazed(colour("0c0c18"), haze).blurred(softness))
    return _veil(room, "161220")


def add_bell(relief: Relief, x: float, y: float, size: float) -> None:
    """Add a green bronze bell, about `size` high and wide, that hangs from (x, y)."""

    def swelling(u: Field, v: Field) -> Field:
        """Return the heights of a round body that flares towards its lip."""
        half = size * (0.28 + 0.27 * ((v - y) / size) ** 4)
        return np.sqrt(np.maximum(half**2 - (u - x) ** 2, 1)).astype(np.float32) * 0.8

    body = bell(size).at(x, y)
    relief.solid(line([(x, y + size * 0.9), (x, y + size * 1.05)], size * 0.04, size * 0.1), IRON, size * 0.05, z=0)
    relief.solid(ring(size * 0.06, size * 0.04).at(x, y + size * 0.04), VERDIGRIS, size * 0.02, z=4)
    relief.solid(body, replace(VERDIGRIS, metal=0.85, gloss=0.5), size * 0.03, z=10, form=swelling)
    waist = [
        (x - across * size, y + down * size) for across, down in ((0.1, 0.16), (0.14, 0.45), (0.2, 0.72), (0.3, 0.95))
    ]
    _add_sheen(relief, line(curve(*waist), size * 0.04, size * 0.08), size)
    for depth in (0.22, 0.25, 0.37, 0.76, 0.8, 0.92):
        hoop = oval(size * 0.7, size * 0.1, x, y + size * (depth - 0.08)).outline(size * 0.013)
        front_half = box(size, size * 0.1, x, y + size * (depth + 0.01))
        relief.emboss(hoop & front_half & body, None, size * 0.007)
    frieze = leaf(size * 0.08, size * 0.035).at(x - size * 0.24, y + size * 0.325).repeated(9, size * 0.06, 0)
    relief.emboss(frieze, OLD_BRASS, size * 0.008)


def paint_bells(density: float) -> Picture:
    """Return the third floor's room: three bells on a beam, in front of arches that open on the town."""
    lighting = _night_lighting("a0d8e8", 0.36, reach=95)
    dusky = sky.Hour(("08182c", "0c3048", "1c4c60", "805458"), "102438", "406478", "060c16", 0.6)
    room = _paint_outside(density, dusky, 610)
    for eaves, size, haze in ((596, 11, 0.35), (622, 18, 0.12), (660, 27, 0)):
        sky.paint_roofs(room, dusky, eaves, size, haze)
    room.dimmed(0.72).blurred(0.5)

    arcade = _new_layer(density)
    openings = [arch(214, 560, 0.5).at(x, 670) for x in (350, 640, 930)]
    add_wall(arcade, WHOLE - union(openings), 46)
    for x, opening in zip((350, 640, 930), openings, strict=True):
        add_arch_stones(arcade, opening, x, 262, 24, 11, 6)
    room.lay(render(arcade, lighting).dimmed(0.2).blurred(0.7))

    frame = _new_layer(density)
    for side in (-1, 1):
        add_beam(frame, 640 + side * 392, 160, 260, 26, -side * 0.75)
    for x, drop, size in ((640, 70, 300), (350, 150, 160), (930, 150, 160)):
        frame.solid(box(7, drop + 20, x - 9, 96 + drop / 2).repeated(2, 18, 0), IRON, 2, z=0)
        add_bell(frame, x, 96 + drop, size)
    add_beam(frame, 640, 76, 960, 44, math.pi / 2, 22)
    for x in (336, 364, 622, 658, 916, 944):
        add_strap(frame, x, 77, 50)
    hung = render(frame, lighting).tinted(colour("ffc0d0", 0.55)).hazed(colour("0c2030"), 0.3).blurred(0.6)
    return _veil(_lay_in_front(room, hung), "0c182c")


def paint_dial(density: float) -> Picture:
    """Return the fourth floor's room: the great dial of stained glass, seen from behind.

    Only its upper half shows, so that its hub is nowhere near the hubs of the wheels in play.
    """
    x = 640
    y = 668
    radius = 630
    room = Picture(*SIZE, density, CENTRE).cover(colour("100a10"))
    ironwork = paint_dial_glass(room, x, y, radius, from_inside=True)
    room.fill(disc(56, x, y), colour("501019"))  # This hides the middle pane, which is spiked like a bad charm.
    room.dimmed(0.5 + 0.4 * ramp(np.hypot(room.x - x, room.y - y), 440, 200))
    frame = _new_layer(density)
    add_wall(frame, WHOLE - disc(radius, x, y), 58)
    band = disc(radius, x, y)
    add_arch_stones(frame, band, x, y, 46, 30, 10)
    frame.solid(ironwork, IRON.shaded(2), 2, z=2)
    for figure in hour_numerals(radius * 0.81, radius * 0.15):
        frame.solid(figure.scaled(-1, 1).at(x, y), IRON, 2, z=3)
    return room.lay(render(frame, _night_lighting("d8a0d0", 0.15, reach=90)).dimmed(0.4))
