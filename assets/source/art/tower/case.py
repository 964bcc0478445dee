"""This module paints the clock's case, of walnut and brass, which frames the field.

From the top down, each side has a window, a panel that the HUD writes on, and a bay in which wheels show. In each
function, `side` is -1 for the left side and 1 for the right.
"""

from dataclasses import replace

import numpy as np

from assets.source.art.parts import add_jewel, add_screw, add_stud, add_wheel, scroll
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

SIDE_WIDTH = 172
CEILING_Y = 24
SIDE_MIDDLE = 78  # This is from the picture's edge to the middle of a side's panel, leaving out its column.
SILL_Y = 252
# These are the y of the top and of the foot. The HUD writes on the panel and the bay, so it must agree with them.
PANEL = 270, 472
BAY = 488, 706
DIAL_Y = 334
DIAL_RADIUS = 48


def _mirrored_about(shape: Shape, x: float) -> Shape:
    """Return the right half of a shape, moved to the right of `x`, together with its mirror image to the left."""
    return shape.mirrored().at(x, 0)


def _add_window(relief: Relief, x: float) -> None:
    """Add an arched window with its bars and its sill, and cut out its opening."""
    opening = arch(112, SILL_Y - 38, 0.45).at(x, SILL_Y - 2)
    relief.solid(opening.grown(11) & box(200, 220, x, SILL_Y - 110), WALNUT.shaded(1.5), 6, 4, z=0, profile=moulded)
    relief.solid(opening.grown(3.6), BRASS, 2, z=3)
    relief.pierce(opening)
    lights = _mirrored_about(arch(57, SILL_Y - 76, 0.45).at(28, SILL_Y + 6), x)
    rose = disc(9.2, 0, -8).around(4).at(x, 66)
    relief.solid((lights.outline(2.2) | rose.outline(2)) & opening.grown(1), OLD_BRASS, 1.1, z=1)
    relief.solid(box(112, 0.9, x, 124).repeated(4, 0, 32), IRON.shaded(0.5), 0.5, z=0)
    relief.solid(box(148, 10, x, SILL_Y + 3, 2), WALNUT_RAIL.shaded(1.7), 4, z=6)
    relief.solid(box(148, 2, x, SILL_Y + 7.5, 1), BRASS, 1, z=9)
    relief.solid(_mirrored_about(scroll(34, 2.3).scaled(1, -1).turned(0.5).at(38, 30), x), BRASS, 1.1, z=5)


def _add_frame(relief: Relief, x: float, top: float, foot: float) -> Shape:
    """Add a brass frame with a screw at each corner, and return the shape inside it."""
    face = box(140, foot - top, x, (top + foot) / 2) - _mirrored_about(disc(7, 70, top).repeated(2, 0, foot - top), x)
    relief.solid(face.outline(5.6), BRASS, 1.4, z=0.5)
    for end in (top + 1, foot - 1):
        for side in (-1, 1):
            add_screw(relief, x + side * 69, end, 2.5)
    return face


def _add_panel(relief: Relief, x: float, glaze: Material) -> None:
    """Add the framed panel of patterned enamel on which the HUD writes."""
    face = _add_frame(relief, x, *PANEL)
    y = sum(PANEL) / 2
    relief.solid(face, replace(glaze, gloss=0.5), 2, -1, z=1, form=dome(x, y, 700, 1100))
    relief.ripple(face.grown(-4), lambda u, v: 0.1 * np.sin(np.arctan2(v - DIAL_Y, u - x) * 60))
    relief.stain(face.outline(14), colour("888888"), 40)
    relief.emboss(face.grown(-3.6).outline(0.6), BRASS, 0.3)


def _paint_wheels(density: float, side: int, glaze: Material) -> Picture:
    """Return the dim wheels that show through one side's bay. The game turns one more wheel in front of them."""
    x, y = 640 + side * (640 - SIDE_MIDDLE), sum(BAY) / 2
    relief = Relief(SIDE_WIDTH, 240, density, (x, y))
    relief.solid(box(SIDE_WIDTH, 240, x, y), replace(glaze, gloss=0))
    wheels = ((30, -84, 52, OLD_BRASS), (50, 92, 34, OLD_BRASS), (-26, -30, 56, BRASS), (46, 22, 31, COPPER))
    for index, (dx, dy, radius, metal) in enumerate(wheels):
        add_wheel(relief, x + side * dx, y + dy, radius, int(radius / 1.7), 5, metal, 3 + index * 3)
    bracket = line([(x + side * 76, y - 62), (x - side * 26, y - 30)], 20, 11) | disc(9, x - side * 26, y - 30)
    relief.solid(bracket, BRASS.shaded(0.8), 1.6, z=16, profile=chiselled)
    add_jewel(relief, x - side * 26, y - 30, 3.6)
    add_screw(relief, x + side * 52, y - 54.5, 4.5, BLUED)
    return render(relief, Lighting(colour("ffe8cc", 0.13), ambient=colour("a8b0e0", 0.08), scale=1.6))


def _add_dial(relief: Relief, x: float) -> None:
    """Add the small ivory dial, with a black centre, on which the HUD moves a hand."""
    y = DIAL_Y
    radius = DIAL_RADIUS
    relief.solid(disc(radius + 7, x, y), BRASS, 6, 4, z=3, profile=moulded)
    relief.solid(disc(radius, x, y), IVORY.shaded(0.85), 3, -1.5, z=6, form=dome(x, y, 260))
    minutes = box(0.6, 4, 0, 5 - radius).around(60) | ring(radius - 3, 0.5) | ring(radius - 7, 0.5)
    fives = leaf(7, 2.8).at(0, 12 - radius).around(12)
    relief.stain((minutes | fives).at(x, y), colour("483020"))
    relief.solid(disc(27, x, y), BRASS, 1.4)
    relief.solid(disc(24.6, x, y), JET, 2, -1, form=dome(x, y, 90))


def _add_column(relief: Relief, x: float) -> None:
    """Add the twisted brass column that stands between a side and the field."""
    relief.solid(box(15, 720, x, 360), WALNUT.shaded(0.8), 7, 6, z=2)
    shaft = box(9, 720, x, 360)
    relief.solid(shaft, BRASS, 4.5, 3, z=7)
    relief.ripple(shaft, lambda u, v: 1.1 * np.abs(np.sin((v + np.abs(u - 640) * 1.1) * 0.3)))
    for y in (34, SILL_Y + 3, 480, 708):
        relief.solid(box(15, 20, x, y, 1), OLD_BRASS, 5, 3, z=9)
        relief.solid(box(16, 3.4, x, y - 10, 1.6).repeated(2, 0, 20), BRASS, 1.7, z=11)
        add_stud(relief, x, y, 3.4, GOLD)


def _paint_view(density: float, side: int, hour: sky.Hour) -> Picture:
    """Return the sky and the roofs that show through one side's window.

    The moon is in the left window while it is dark, and the sun is in the right one once the stars have gone.
    """
    x = 640 + side * (640 - SIDE_MIDDLE)
    is_dark = hour.stars > 0.5
    view = Picture(SIDE_WIDTH, SILL_Y + 2, density, (640 + side * (640 - SIDE_WIDTH / 2), SILL_Y / 2 + 1))
    sky.paint_sky(view, hour, 20, SILL_Y - 22)
    if side < 0 and is_dark:
        sky.paint_moon(view, x - 27, 140 + 110 * (1 - hour.stars), 11)
    if side > 0 and not hour.stars:
        view.halo(x + 26, SILL_Y - 48, 30, colour("ffc870", 1.2))
        view.fill(disc(13, x + 26, SILL_Y - 48), colour("fff0c0", 1.5))
    sky.paint_clouds(view, hour, 20, SILL_Y - 22, lit_from=-1 if is_dark else 1)
    sunk = 12 * (1 - hour.stars)  # The roofs sink from floor to floor, as the player climbs.
    for height, size, haze in ((36, 7, 0.4), (24, 11, 0.16), (6, 17, 0.01)):
        sky.paint_roofs(view, hour, SILL_Y - height - 6 + sunk, size, haze)
    return view


def _paint_side(density: float, side: int, hour: sky.Hour, glaze: Material) -> Picture:
    """Return one whole side of the case, with all that shows through its window and its bay."""
    centre = 640 + side * (640 - SIDE_WIDTH / 2), 360
    x = 640 + side * (640 - SIDE_MIDDLE)
    relief = Relief(SIDE_WIDTH, 720, density, centre)
    relief.solid(box(SIDE_WIDTH + 8, 730, *centre), WALNUT)
    _add_window(relief, x)
    _add_panel(relief, x, glaze)
    relief.pierce(_add_frame(relief, x, *BAY))
    if side > 0:
        _add_dial(relief, x)
    _add_column(relief, 640 + side * (640 - SIDE_WIDTH + 7.5))

    window_light = Lamp(x, 150, 40, colour(hour.shades[-1], 0.7), 80)
    lantern_light = Lamp(640 + side * 440, 400, 90, colour("ffc890", 0.6), 170)
    lamps = window_light, lantern_light
    case = render(relief, Lighting(colour("fff0dc", 0.85), ambient=colour("a8b0e0", 0.35), lamps=lamps, scale=1.6))
    case.dimmed(np.exp(0.07 * noise(case.x, case.y, 200, roughness=0) - 0.45 * ((case.y - 300) / 420) ** 2))

    picture = Picture(SIDE_WIDTH, 720, density, centre)
    picture.lay(_paint_view(density, side, hour))
    picture.lay(_paint_wheels(density, side, glaze))
    return picture.lay(case.shadowed(2, 2, 0.6))


def _paint_cornice(density: float, glaze: Material) -> Picture:
    """Return the carved rail along the top of the case, with a plate in its middle for the level's name."""
    relief = Relief(1280, 40, density, (640, 20))
    relief.solid(box(1300, CEILING_Y + 6, 640, CEILING_Y / 2 - 3), WALNUT_RAIL.shaded(1.1), 2)
    relief.solid(box(1300, 4.4, 640, CEILING_Y - 2.2), BRASS, 2.2, z=4)
    relief.solid(box(1300, 2, 640, 1.5), OLD_BRASS, 1, z=4)
    arcade = arch(9, 12, 0.6).at(8, 17.5).repeated(80, 16, 0)
    relief.emboss(arcade, WALNUT.shaded(0.25), 1.5, -1.5)
    relief.emboss(disc(1.3, 16, 7).repeated(80, 16, 0), BRASS, 1.3)
    relief.solid(_mirrored_about(scroll(56, 3).at(176, 15), 640), BRASS, 1.5, z=5)
    plate = box(364, 30, 640, 9, 14)
    relief.solid(plate, BRASS, 2, z=6, profile=chiselled)
    relief.solid(plate.grown(-2.6), glaze.shaded(0.7), 1.5, -0.6, z=8)
    for side in (-1, 1):
        add_stud(relief, 640 + side * 170, 11, 2, GOLD)
    return render(relief, Lighting(colour("fff0dc", 0.8)))


def enclose(room: Picture, hour: sky.Hour, glaze_code: str) -> Picture:
    """Return a picture of the whole window, in which the case frames the room and casts a shadow on it."""
    glaze = enamel(glaze_code)
    whole = Picture(1280, 720, room.density, (640, 360))
    whole.lay(room)
    case = Picture(1280, 720, room.density, (640, 360))
    for side in (-1, 1):
        case.lay(_paint_side(room.density, side, hour, glaze))
    return whole.lay(case.lay(_paint_cornice(room.density, glaze)).shadowed(7, 0, 0.85))
