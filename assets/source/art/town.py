"""This module paints the tower from outside: at midnight for the title, and at sunrise for the ending."""

import math
from typing import NamedTuple

import numpy as np

from assets.source.art.parts import add_lantern, hand, hour_numerals, scroll
from assets.source.art.studio.fields import Field, colour, mix, noise, ramp
from assets.source.art.studio.light import Lamp, Lighting, render
from assets.source.art.studio.materials import BRASS, GOLD, IRON, SOOT, STONE, VERDIGRIS, glowing
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, dome, moulded
from assets.source.art.studio.shapes import arch, box, curve, disc, leaf, line, symmetric
from assets.source.art.tower import sky
from assets.source.art.tower.glass import paint_dial_glass
from assets.source.art.tower.masonry import add_arch_stones, add_wall, hewn
from assets.source.art.tower.rooms import add_bell

DENSITY = 2
TOWER_X = 1000
DIAL_Y = 322
DIAL_RADIUS = 112
PERCH_X, PERCH_Y = 716, 654  # The game stands the Mender here.
LANTERN_X, LANTERN_Y = 1188, 524  # of its flame


class TimeOfDay(NamedTuple):
    """A time of day holds all that differs between the two pictures, but for the sun and the moon."""

    sky: sky.Hour
    clouds_lit_from: float  # -1 is from above, and 1 is from below.
    key_light: Field
    towards_key_light: tuple[float, float, float]
    ambient_light: Field
    lantern_strength: float
    window_glow: float
    hand_turns: tuple[float, float]  # The hour hand and the minute hand have gone these shares of the way round.


MIDNIGHT = TimeOfDay(
    sky=sky.MIDNIGHT,
    clouds_lit_from=-1,
    key_light=colour("88a8f8", 0.36),
    towards_key_light=(-0.65, -0.5, 0.57),
    ambient_light=colour("5064b0", 0.2),
    lantern_strength=1.8,
    window_glow=0.55,
    hand_turns=(0.992, 0.9),
)
SUNRISE = TimeOfDay(
    sky=sky.SUNRISE,
    clouds_lit_from=1,
    key_light=colour("ffc088", 1.2),
    towards_key_light=(-0.75, -0.15, 0.64),
    ambient_light=colour("9080c0", 0.4),
    lantern_strength=0.5,
    window_glow=0.9,
    hand_turns=(0.51, 0.12),
)


def _add_ledge(relief: Relief, y: float, width: float) -> None:
    """Add a stone ledge right across the tower, with a row of small blocks under it."""
    relief.solid(box(7, 9, TOWER_X - width / 2 + 14, y + 10).repeated(int(width - 20) // 14 + 1, 14, 0), STONE, 2, z=18)
    relief.solid(hewn(box(width, 14, TOWER_X, y), 0.4), STONE.shaded(1.3), 6, 5, z=22, profile=moulded)


def _add_spire(relief: Relief, x: float, foot_y: float, half_width: float, height: float, z: float) -> None:
    """Add a ribbed copper roof that curves up to a gold point."""
    side = curve((0.02, -1), (0.2, -0.6), (0.52, -0.25), (1, 0))  # in shares of the half width and the height
    side_xs, side_ys = np.array(side).T

    def ribs(u: Field, v: Field) -> Field:
        """Return the heights of ribs that draw together as the roof narrows."""
        width_share = np.interp((v - foot_y) / height, side_ys, side_xs)
        return np.asarray(0.9 * np.abs(np.sin((u - x) / width_share / half_width * 11)))

    roof = symmetric([(across * half_width, down * height) for across, down in side]).at(x, foot_y)
    relief.solid(roof, VERDIGRIS, 2, z=z, form=dome(x, foot_y, half_width * 0.8, 1e5))
    relief.ripple(roof, ribs)
    top_y = foot_y - height
    relief.solid(disc(3.4, x, top_y) | line([(x, top_y), (x, top_y - 16)], 2, 0.5), GOLD, 2)


def _add_shaft(relief: Relief, glow: float) -> None:
    """Add the tower's lowest storey, with two barred windows that glow this brightly."""
    add_wall(relief, box(236, 260, TOWER_X, 600), 19)
    for x in (TOWER_X - 42, TOWER_X + 42):
        slit = arch(30, 86, 0.6).at(x, 600)
        add_arch_stones(relief, slit, x, 540, 8, 5, 3)
        relief.solid(slit, glowing("ffa030", 1.1 * glow), z=0)
        relief.solid(slit & (box(2, 90, x, 560) | box(30, 1.6, x, 540).repeated(4, 0, 16)), IRON, z=1)


def _add_belfry(relief: Relief) -> None:
    """Add the tower's top storey, with three bells in its arches and a spire above."""
    add_wall(relief, box(190, 100, TOWER_X, 134), 17)
    for x in (TOWER_X - 54, TOWER_X, TOWER_X + 54):
        opening = arch(36, 66, 0.5).at(x, 176)
        add_arch_stones(relief, opening, x, 136, 7, 5, 3)
        relief.solid(opening, glowing("2c140c", 0.6), z=0)
        add_bell(relief, x, 128, 28)
    _add_spire(relief, TOWER_X, 84, 108, 62, 10)
    relief.solid(box(212, 9, TOWER_X, 86), STONE.shaded(1.3), 4, z=16)


def _add_clock_storey(relief: Relief) -> None:
    """Add the tower's middle storey, with its turrets and ledges, and a round opening for the dial."""
    add_wall(relief, box(276, 280, TOWER_X, DIAL_Y), 20, 8)
    for side in (-1, 1):
        add_wall(relief, box(26, 330, TOWER_X + side * 142, 306), 22, 14)
        add_wall(relief, box(24, 250, TOWER_X + side * 118, 600), 22, 7)
        _add_spire(relief, TOWER_X + side * 142, 142, 19, 66, 18)
        for end in (-1, 1):
            relief.solid(
                leaf(30, 11).around(4).turned(0.785).at(TOWER_X + side * 106, DIAL_Y + end * 108), BRASS, 3, z=12
            )
    _add_ledge(relief, 182, 324)
    _add_ledge(relief, 464, 324)
    relief.solid(disc(DIAL_RADIUS + 14, TOWER_X, DIAL_Y), BRASS, 12, 7, z=12, profile=moulded)
    relief.pierce(disc(DIAL_RADIUS, TOWER_X, DIAL_Y))


def _paint_tower(lighting: Lighting, glow: float, hand_turns: tuple[float, float]) -> Picture:
    """Return the whole tower, with its dial and its windows glowing this brightly."""
    size = 420, 720
    centre = TOWER_X, 360
    relief = Relief(*size, DENSITY, centre)
    _add_shaft(relief, glow)
    _add_belfry(relief)
    _add_clock_storey(relief)

    tower = Picture(*size, DENSITY, centre)
    relief.solid(paint_dial_glass(tower, TOWER_X, DIAL_Y, DIAL_RADIUS + 1), IRON.shaded(0.5), 1, z=12)
    tower.dimmed(glow * (0.8 + 1.3 * np.exp(-((tower.x - TOWER_X) ** 2 + (tower.y - DIAL_Y - 30) ** 2) / 110**2)))
    for figure in hour_numerals(DIAL_RADIUS * 0.815, DIAL_RADIUS * 0.16):
        relief.solid(figure.grown(0.2).at(TOWER_X, DIAL_Y), SOOT, z=12)
    for length, turn in zip((66, 100), hand_turns, strict=True):
        pointer = hand(length, 5).turned(turn * math.tau).at(TOWER_X, DIAL_Y)
        relief.solid(pointer.grown(1.5), BRASS, 1, z=18)
        relief.solid(pointer.grown(0.3), SOOT, z=18)

    # The tower darkens towards its right side, and under each ledge.
    relief.ripple(box(*size, *centre), dome(TOWER_X, 360, 420, 1e6))
    stonework = render(relief, lighting).dimmed(1.5 - 1.05 * ramp(relief.x, TOWER_X - 190, TOWER_X + 130))
    for eaves, reach in ((90, 34), (192, 30), (474, 70)):
        stonework.dimmed(1 - 0.7 * ramp(relief.y, eaves + reach, eaves) * ramp(relief.y, eaves - 2, eaves + 2))
    return tower.lay(stonework)


def _paint_parapet(lighting: Lighting, glow: float) -> Picture:
    """Return the wall of a roof nearby, on which the Mender stands, and its lamp post."""
    y = PERCH_Y
    relief = Relief(1280, 280, DENSITY, (640, 580))
    add_wall(relief, box(800, 60, 950, y + 46), 34)
    for left in range(534, 1280, 140):
        relief.solid(hewn(box(139, 22, left + 70, y + 9, 3)), STONE.shaded(1.2), 6, 5, z=6)
    post = line([(1244, y), (1244, 480), *curve((1244, 480), (1232, 458), (1204, 458), (LANTERN_X, 480))], 7, 3)
    relief.solid(post | scroll(44, 3).turned(-2).at(1244, 530) | box(18, 14, 1244, y - 8, 3), IRON, 3, z=2)
    add_lantern(relief, LANTERN_X, 478, 74, glow)
    return render(relief, lighting).dimmed(1 - 0.75 * ramp(relief.y, y + 10, y + 50))


def _paint_sun(picture: Picture) -> None:
    """Paint the rising sun and its rays."""
    angle = np.arctan2(picture.x - 330, 530 - picture.y)
    rays = ramp(np.sin(angle * 13) + 0.6 * np.sin(angle * 29 + 1), -1, 1.5)
    picture.shine(colour("ffd090", 0.22), rays * np.exp(-np.hypot(picture.x - 330, picture.y - 530) / 260))
    picture.halo(330, 520, 110, colour("ff9848", 0.9))
    picture.fill(disc(40, 330, 520), colour("fff4d0", 2), 1, 4)


def _paint_background(time: TimeOfDay) -> Picture:
    """Return all that lies behind the tower: the sky, two ranges of hills, and four streets of roofs."""
    picture = Picture(1280, 720, DENSITY, (640, 360))
    sky.paint_sky(picture, time.sky, -40, 560)
    if time is SUNRISE:
        _paint_sun(picture)
    else:
        sky.paint_moon(picture, 752, 92, 27)
    sky.paint_clouds(picture, time.sky, -40, 560, time.clouds_lit_from)
    for seed, hill_y, haze in ((1, 528, 0.75), (2, 552, 0.55)):
        ridge = hill_y + 13 * noise(picture.x, picture.y[:1], 520, seed=seed, roughness=0.2)
        picture.cover(mix(colour(time.sky.roofs), sky.air(time.sky), haze), ramp(picture.y - ridge, -0.6, 0.6))
    for eaves, size, haze in ((566, 10, 0.45), (590, 16, 0.28), (626, 25, 0.13), (690, 42, 0.02)):
        sky.paint_roofs(picture, time.sky, eaves, size, haze)
    return picture


def paint_town(time: TimeOfDay) -> Picture:
    """Return the whole view of the town, the tower and the parapet, darkened towards its corners."""
    picture = _paint_background(time)

    dial_lamp = Lamp(TOWER_X, DIAL_Y, 70, colour("ffa860", 1.2), 130)
    lighting = Lighting(time.key_light, time.towards_key_light, time.ambient_light, (dial_lamp,), 2.5)
    tower = _paint_tower(lighting, time.window_glow, time.hand_turns)
    picture.lay(tower.hazed(sky.air(time.sky), 0.03 + 0.2 * ramp(tower.y, 440, 700)))
    picture.halo(TOWER_X, DIAL_Y, 130, colour("ff9c50", 0.04))

    lantern_lamp = Lamp(LANTERN_X, LANTERN_Y, 50, colour("ffa850", time.lantern_strength), 150)
    ball_lamp = Lamp(PERCH_X, 540, 70, colour("ffe0b8", 1.0), 130)
    lamps = lantern_lamp, ball_lamp
    lighting = Lighting(time.key_light * 0.5, time.towards_key_light, time.ambient_light * 0.6, lamps, 2.5)
    picture.lay(_paint_parapet(lighting, 1.4))
    picture.halo(LANTERN_X, LANTERN_Y, 34, colour("ff9c48", 0.22))

    vignette = ramp(np.hypot(picture.x - 700, (picture.y - 340) * 1.5), 450, 900)
    return picture.bloomed(9, 0.5).dimmed(1 - 0.3 * vignette)


def pictures() -> Pictures:
    yield "title.jpg", paint_town(MIDNIGHT)
    yield "ending.jpg", paint_town(SUNRISE)
