"""The tower from outside: at midnight for the title, and at sunrise for the ending."""

import math

import numpy as np

from assets.source.art.parts import hand, hours, lantern, scroll
from assets.source.art.studio.fields import colour, mix, noise, ramp
from assets.source.art.studio.light import Lamp, Lighting, render
from assets.source.art.studio.materials import BRASS, GOLD, IRON, SOOT, STONE, VERDIGRIS, lit
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, dome, moulded
from assets.source.art.studio.shapes import arch, box, curve, disc, leaf, line, symmetric
from assets.source.art.tower import sky
from assets.source.art.tower.glass import stained_face
from assets.source.art.tower.masonry import hewn, voussoirs, wall
from assets.source.art.tower.rooms import hang_bell

DENSITY = 2
X, DIAL_Y, DIAL_RADIUS = 1000, 322, 112
PERCH = (716, 654)  # where the game stands the mender
LANTERN = (1188, 500)


def _ledge(relief: Relief, y: float, width: float) -> None:
    relief.solid(box(7, 9, X - width / 2 + 14, y + 10).repeated(int(width - 20) // 14 + 1, 14, 0), STONE, 2, z=18)
    relief.solid(hewn(box(width, 14, X, y), 0.4), STONE.shaded(1.3), 6, 5, z=22, profile=moulded)


def _spire(relief: Relief, x: float, foot: float, half: float, height: float, z: float) -> None:
    side = curve((0.02, -1), (0.2, -0.6), (0.52, -0.25), (1, 0))
    roof = symmetric([(u * half, v * height) for u, v in side]).at(x, foot)
    relief.solid(roof, VERDIGRIS, 2, z=z, form=dome(x, foot, half * 0.8, 1e5))
    relief.ripple(
        roof,
        lambda u, v: (
            0.9 * np.abs(np.sin((u - x) / np.interp((v - foot) / height, *np.array(side).T[::-1]) / half * 11))
        ),
    )
    relief.solid(disc(3.4, x, foot - height) | line([(x, foot - height), (x, foot - height - 16)], 2, 0.5), GOLD, 2)


def _tower(lighting: Lighting, glow: float, time: tuple[float, float]) -> Picture:
    size, centre = (420, 720), (X, 360)
    relief = Relief(*size, DENSITY, centre)
    wall(relief, box(236, 260, X, 600), 19)
    for x in (X - 42, X + 42):
        slit = arch(30, 86, 0.6).at(x, 600)
        voussoirs(relief, slit, x, 540, 8, 5, 3)
        relief.solid(slit, lit("ffa030", 1.1 * glow), z=0)
        relief.solid(slit & (box(2, 90, x, 560) | box(30, 1.6, x, 540).repeated(4, 0, 16)), IRON, z=1)
    wall(relief, box(190, 100, X, 134), 17)
    for x in (X - 54, X, X + 54):
        opening = arch(36, 66, 0.5).at(x, 176)
        voussoirs(relief, opening, x, 136, 7, 5, 3)
        relief.solid(opening, lit("2c140c", 0.6), z=0)
        hang_bell(relief, x, 128, 28)
    _spire(relief, X, 84, 108, 62, 10)
    relief.solid(box(212, 9, X, 86), STONE.shaded(1.3), 4, z=16)
    wall(relief, box(276, 280, X, DIAL_Y), 20, 8)
    for side in (-1, 1):
        wall(relief, box(26, 330, X + side * 142, 306), 22, 14)
        wall(relief, box(24, 250, X + side * 118, 600), 22, 7)
        _spire(relief, X + side * 142, 142, 19, 66, 18)
        for end in (-1, 1):
            relief.solid(leaf(30, 11).around(4).turned(0.785).at(X + side * 106, DIAL_Y + end * 108), BRASS, 3, z=12)
    _ledge(relief, 182, 324)
    _ledge(relief, 464, 324)
    relief.solid(disc(DIAL_RADIUS + 14, X, DIAL_Y), BRASS, 12, 7, z=12, profile=moulded)
    relief.pierce(disc(DIAL_RADIUS, X, DIAL_Y))

    tower = Picture(*size, DENSITY, centre)
    relief.solid(stained_face(tower, X, DIAL_Y, DIAL_RADIUS + 1), IRON.shaded(0.5), 1, z=12)
    tower.dimmed(glow * (0.8 + 1.3 * np.exp(-((tower.x - X) ** 2 + (tower.y - DIAL_Y - 30) ** 2) / 110**2)))
    for figure in hours(DIAL_RADIUS * 0.815, DIAL_RADIUS * 0.16):
        relief.solid(figure.grown(0.2).at(X, DIAL_Y), SOOT, z=12)
    for length, turn in zip((66, 100), time, strict=True):
        pointer = hand(length, 5).turned(turn * math.tau).at(X, DIAL_Y)
        relief.solid(pointer.grown(1.5), BRASS, 1, z=18)
        relief.solid(pointer.grown(0.3), SOOT, z=18)
    relief.ripple(box(*size, *centre), dome(X, 360, 420, 1e6))
    stonework = render(relief, lighting).dimmed(1.5 - 1.05 * ramp(relief.x, X - 190, X + 130))
    for eaves, reach in ((90, 34), (192, 30), (474, 70)):
        stonework.dimmed(1 - 0.7 * ramp(relief.y, eaves + reach, eaves) * ramp(relief.y, eaves - 2, eaves + 2))
    return tower.lay(stonework)


def _parapet(lighting: Lighting, glow: float) -> Picture:
    """A roof nearby, from which the mender looks up."""
    _, y = PERCH
    relief = Relief(1280, 280, DENSITY, (640, 580))
    wall(relief, box(800, 60, 950, y + 46), 34)
    for left in range(534, 1280, 140):
        relief.solid(hewn(box(139, 22, left + 70, y + 9, 3)), STONE.shaded(1.2), 6, 5, z=6)
    post = line([(1244, y), (1244, 480), *curve((1244, 480), (1232, 458), (1204, 458), (LANTERN[0], 480))], 7, 3)
    relief.solid(post | scroll(44, 3).turned(-2).at(1244, 530) | box(18, 14, 1244, y - 8, 3), IRON, 3, z=2)
    lantern(relief, LANTERN[0], 478, 74, glow)
    return render(relief, lighting).dimmed(1 - 0.75 * ramp(relief.y, y + 10, y + 50))


def scene(dawn: bool) -> Picture:
    hour = sky.SUNRISE if dawn else sky.MIDNIGHT
    picture = Picture(1280, 720, DENSITY, (640, 360))
    sky.paint_sky(picture, hour, -40, 560)
    if dawn:
        angle = np.arctan2(picture.x - 330, 530 - picture.y)
        rays = ramp(np.sin(angle * 13) + 0.6 * np.sin(angle * 29 + 1), -1, 1.5)
        picture.shine(colour("ffd090", 0.22), rays * np.exp(-np.hypot(picture.x - 330, picture.y - 530) / 260))
        picture.halo(330, 520, 110, colour("ff9848", 0.9)).fill(disc(40, 330, 520), colour("fff4d0", 2), 1, 4)
    else:
        sky.paint_moon(picture, 752, 92, 27)
    sky.paint_clouds(picture, hour, -40, 560, 1 if dawn else -1)
    for seed, height, haze in ((1, 528, 0.75), (2, 552, 0.55)):
        ridge = height + 13 * noise(picture.x, picture.y[:1], 520, seed=seed, roughness=0.2)
        picture.cover(mix(colour(hour.roofs), sky.air(hour), haze), ramp(picture.y - ridge, -0.6, 0.6))
    for eaves, size, haze in ((566, 10, 0.45), (590, 16, 0.28), (626, 25, 0.13), (690, 42, 0.02)):
        sky.paint_roofs(picture, hour, eaves, size, haze)

    flame = Lamp(LANTERN[0], 524, 50, colour("ffa850", 0.5 if dawn else 1.8), 150)
    pearl = Lamp(PERCH[0], 540, 70, colour("ffe0b8", 1.0), 130)
    face = Lamp(X, DIAL_Y, 70, colour("ffa860", 1.2), 130)
    key, ambient = (
        (colour("ffc088", 1.2), colour("9080c0", 0.4)) if dawn else (colour("88a8f8", 0.36), colour("5064b0", 0.2))
    )
    towards = (-0.75, -0.15, 0.64) if dawn else (-0.65, -0.5, 0.57)
    tower = _tower(
        Lighting(key, towards, ambient, (face,), 2.5), 0.9 if dawn else 0.55, (0.51, 0.12) if dawn else (0.992, 0.9)
    )
    picture.lay(tower.hazed(sky.air(hour), 0.03 + 0.2 * ramp(tower.y, 440, 700)))
    picture.halo(X, DIAL_Y, 130, colour("ff9c50", 0.04))
    picture.lay(_parapet(Lighting(key * 0.5, towards, ambient * 0.6, (flame, pearl), 2.5), 1.4))
    picture.halo(LANTERN[0], 524, 34, colour("ff9c48", 0.22))
    return picture.bloomed(9, 0.5).dimmed(1 - 0.3 * ramp(np.hypot(picture.x - 700, (picture.y - 340) * 1.5), 450, 900))


def pictures() -> Pictures:
    yield "title.jpg", scene(dawn=False)
    yield "ending.jpg", scene(dawn=True)
