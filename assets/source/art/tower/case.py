"""The clock's case round the field: walnut and brass, with a window, a panel and open wheelwork on each side."""

from dataclasses import replace

import numpy as np

from assets.source.art.parts import jewel, screw, scroll, stud, wheel
from assets.source.art.studio.fields import colour, noise
from assets.source.art.studio.light import Lamp, Lighting, render
from assets.source.art.studio.materials import (
    BLUED,
    BRASS,
    COPPER,
    GOLD,
    IRON,
    IVORY,
    JET,
    OLD_BRASS,
    WALNUT,
    WALNUT_RAIL,
    Material,
    enamel,
)
from assets.source.art.studio.picture import Picture
from assets.source.art.studio.relief import Relief, chiselled, dome, moulded
from assets.source.art.studio.shapes import Shape, arch, box, disc, leaf, line, ring
from assets.source.art.tower import sky

WIDTH, CEILING = 172, 24
MIDDLE = 78  # of a side, from the window's edge; the rest of its width is the column
SILL = 252
PANEL, BAY = (270, 472), (488, 706)  # tops and feet; arkanoid/ui/play/hud.py writes on them
DIAL_Y, DIAL_RADIUS = 334, 48


def _across(shape: Shape, x: float) -> Shape:
    """The shape, drawn about x = 0, to the right of `x` and mirrored to its left."""
    return shape.mirrored().at(x, 0)


def _window(relief: Relief, x: float) -> None:
    opening = arch(112, SILL - 38, 0.45).at(x, SILL - 2)
    relief.solid(opening.grown(11) & box(200, 220, x, SILL - 110), WALNUT.shaded(1.5), 6, 4, z=0, profile=moulded)
    relief.solid(opening.grown(3.6), BRASS, 2, z=3)
    relief.pierce(opening)
    lights = _across(arch(57, SILL - 76, 0.45).at(28, SILL + 6), x)
    rose = disc(9.2, 0, -8).around(4).at(x, 66)
    relief.solid((lights.outline(2.2) | rose.outline(2)) & opening.grown(1), OLD_BRASS, 1.1, z=1)
    relief.solid(box(112, 0.9, x, 124).repeated(4, 0, 32), IRON.shaded(0.5), 0.5, z=0)
    relief.solid(box(148, 10, x, SILL + 3, 2), WALNUT_RAIL.shaded(1.7), 4, z=6)
    relief.solid(box(148, 2, x, SILL + 7.5, 1), BRASS, 1, z=9)
    relief.solid(_across(scroll(34, 2.3).scaled(1, -1).turned(0.5).at(38, 30), x), BRASS, 1.1, z=5)


def _framed(relief: Relief, x: float, top: float, foot: float) -> Shape:
    face = box(140, foot - top, x, (top + foot) / 2) - _across(disc(7, 70, top).repeated(2, 0, foot - top), x)
    relief.solid(face.outline(5.6), BRASS, 1.4, z=0.5)
    for end in (top + 1, foot - 1):
        for side in (-1, 1):
            screw(relief, x + side * 69, end, 2.5)
    return face


def _panel(relief: Relief, x: float, glaze: Material) -> None:
    face, y = _framed(relief, x, *PANEL), sum(PANEL) / 2
    relief.solid(face, replace(glaze, gloss=0.5), 2, -1, z=1, form=dome(x, y, 700, 1100))
    relief.ripple(face.grown(-4), lambda u, v: 0.1 * np.sin(np.arctan2(v - DIAL_Y, u - x) * 60))
    relief.stain(face.outline(14), colour("888888"), 40)
    relief.emboss(face.grown(-3.6).outline(0.6), BRASS, 0.3)


def _movement(density: float, side: int, glaze: Material) -> Picture:
    """Seen through the bay. The game turns one more wheel in front of these."""
    x, y = 640 + side * (640 - MIDDLE), sum(BAY) / 2
    relief = Relief(WIDTH, 240, density, (x, y))
    relief.solid(box(WIDTH, 240, x, y), replace(glaze, gloss=0))
    train = ((30, -84, 52, OLD_BRASS), (50, 92, 34, OLD_BRASS), (-26, -30, 56, BRASS), (46, 22, 31, COPPER))
    for n, (dx, dy, radius, metal) in enumerate(train):
        wheel(relief, x + side * dx, y + dy, radius, int(radius / 1.7), 5, metal, 3 + n * 3)
    cock = line([(x + side * 76, y - 62), (x - side * 26, y - 30)], 20, 11) | disc(9, x - side * 26, y - 30)
    relief.solid(cock, BRASS.shaded(0.8), 1.6, z=16, profile=chiselled)
    jewel(relief, x - side * 26, y - 30, 3.6)
    screw(relief, x + side * 52, y - 54.5, 4.5, BLUED)
    return render(relief, Lighting(colour("ffe8cc", 0.13), ambient=colour("a8b0e0", 0.08), scale=1.6))


def _dial(relief: Relief, x: float) -> None:
    y, radius = DIAL_Y, DIAL_RADIUS
    relief.solid(disc(radius + 7, x, y), BRASS, 6, 4, z=3, profile=moulded)
    relief.solid(disc(radius, x, y), IVORY.shaded(0.85), 3, -1.5, z=6, form=dome(x, y, 260))
    minutes = box(0.6, 4, 0, 5 - radius).around(60) | ring(radius - 3, 0.5) | ring(radius - 7, 0.5)
    fives = leaf(7, 2.8).at(0, 12 - radius).around(12)
    relief.stain((minutes | fives).at(x, y), colour("483020"))
    relief.solid(disc(27, x, y), BRASS, 1.4)
    relief.solid(disc(24.6, x, y), JET, 2, -1, form=dome(x, y, 90))


def _column(relief: Relief, x: float) -> None:
    relief.solid(box(15, 720, x, 360), WALNUT.shaded(0.8), 7, 6, z=2)
    shaft = box(9, 720, x, 360)
    relief.solid(shaft, BRASS, 4.5, 3, z=7)
    relief.ripple(shaft, lambda u, v: 1.1 * np.abs(np.sin((v + np.abs(u - 640) * 1.1) * 0.3)))
    for y in (34, SILL + 3, 480, 708):
        relief.solid(box(15, 20, x, y, 1), OLD_BRASS, 5, 3, z=9)
        relief.solid(box(16, 3.4, x, y - 10, 1.6).repeated(2, 0, 20), BRASS, 1.7, z=11)
        stud(relief, x, y, 3.4, GOLD)


def _side(density: float, side: int, hour: sky.Hour, glaze: Material) -> Picture:
    centre, x = (640 + side * (640 - WIDTH / 2), 360), 640 + side * (640 - MIDDLE)
    relief = Relief(WIDTH, 720, density, centre)
    relief.solid(box(WIDTH + 8, 730, *centre), WALNUT)
    _window(relief, x)
    _panel(relief, x, glaze)
    relief.pierce(_framed(relief, x, *BAY))
    if side > 0:
        _dial(relief, x)
    _column(relief, 640 + side * (640 - WIDTH + 7.5))

    view = Picture(WIDTH, SILL + 2, density, (centre[0], SILL / 2 + 1))
    sky.paint_sky(view, hour, 20, SILL - 22)
    if side < 0 and hour.stars > 0.5:
        sky.paint_moon(view, x - 27, 140 + 110 * (1 - hour.stars), 11)
    if side > 0 and not hour.stars:
        view.halo(x + 26, SILL - 48, 30, colour("ffc870", 1.2)).fill(disc(13, x + 26, SILL - 48), colour("fff0c0", 1.5))
    sky.paint_clouds(view, hour, 20, SILL - 22, 1 - 2 * (hour.stars > 0.5))
    for eaves, size, haze in ((36, 7, 0.4), (24, 11, 0.16), (6, 17, 0.01)):  # they sink as the player climbs
        sky.paint_roofs(view, hour, SILL - eaves - 6 + 12 * (1 - hour.stars), size, haze)

    spill = Lamp(x, 150, 40, colour(hour.shades[3], 0.7), 80)
    lamp = Lamp(640 + side * 440, 400, 90, colour("ffc890", 0.6), 170)
    case = render(
        relief, Lighting(colour("fff0dc", 0.85), ambient=colour("a8b0e0", 0.35), lamps=(spill, lamp), scale=1.6)
    )
    case.dimmed(np.exp(0.07 * noise(case.x, case.y, 200, roughness=0) - 0.45 * ((case.y - 300) / 420) ** 2))
    return (
        Picture(WIDTH, 720, density, centre)
        .lay(view)
        .lay(_movement(density, side, glaze))
        .lay(case.shadowed(2, 2, 0.6))
    )


def _cornice(density: float, glaze: Material) -> Picture:
    relief = Relief(1280, 40, density, (640, 20))
    relief.solid(box(1300, CEILING + 6, 640, CEILING / 2 - 3), WALNUT_RAIL.shaded(1.1), 2)
    relief.solid(box(1300, 4.4, 640, CEILING - 2.2), BRASS, 2.2, z=4)
    relief.solid(box(1300, 2, 640, 1.5), OLD_BRASS, 1, z=4)
    arcade = arch(9, 12, 0.6).at(8, 17.5).repeated(80, 16, 0)
    relief.emboss(arcade, WALNUT.shaded(0.25), 1.5, -1.5)
    relief.emboss(disc(1.3, 16, 7).repeated(80, 16, 0), BRASS, 1.3)
    relief.solid(_across(scroll(56, 3).at(176, 15), 640), BRASS, 1.5, z=5)
    plate = box(364, 30, 640, 9, 14)
    relief.solid(plate, BRASS, 2, z=6, profile=chiselled)
    relief.solid(plate.grown(-2.6), glaze.shaded(0.7), 1.5, -0.6, z=8)
    for side in (-1, 1):
        stud(relief, 640 + side * 170, 11, 2, GOLD)
    return render(relief, Lighting(colour("fff0dc", 0.8)))


def enclose(room: Picture, hour: sky.Hour, glaze_code: str) -> Picture:
    glaze, stage = enamel(glaze_code), Picture(1280, 720, room.density, (640, 360))
    stage.lay(room)
    case = Picture(1280, 720, room.density, (640, 360))
    for side in (-1, 1):
        case.lay(_side(room.density, side, hour, glaze))
    return stage.lay(case.lay(_cornice(room.density, glaze)).shadowed(7, 0, 0.85))
