"""This module paints the backdrop of each of the four floors, and the small parts of the scenery that move."""

from dataclasses import replace

import numpy as np

from assets.source.art.parts import add_lantern, add_wheel
from assets.source.art.studio.fields import colour, ramp
from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import BRASS, IRON, WALNUT, smooth
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, moulded
from assets.source.art.studio.shapes import box, disc, leaf, oval
from assets.source.art.tower import case, rooms, sky

DENSITY = 2
THUMBNAIL_DENSITY = 0.25
BRIGHTEST = 0.085  # No part of a room is brighter than this, so that all that is in play stands out.
# Each floor has its room's painter, the sky in its windows, and the colour of the enamel on its case.
FLOORS = (
    (rooms.paint_weights, sky.MIDNIGHT, "18264c"),
    (rooms.paint_wheels, sky.SMALL_HOURS, "441620"),
    (rooms.paint_bells, sky.FIRST_LIGHT, "103834"),
    (rooms.paint_dial, sky.SUNRISE, "34204c"),
)


def darken_room(room: Picture) -> Picture:
    """Hold a room's highlights down and darken its bottom, where the paddle runs, so that play is easy to see."""
    room.dimmed(1 - 0.7 * ramp(room.y, 520, 720))
    return room.dimmed(1 / np.hypot(1, room.rgb.mean(-1) / BRIGHTEST))


def paint_backdrop(room: Picture, hour: sky.Hour, glaze: str) -> Picture:
    """Return a floor's whole backdrop: the room, the brackets and glow of its lanterns, and the case round it."""
    room = darken_room(room).lay(rooms.paint_brackets(room.density))
    for x in rooms.LANTERN_XS:
        room.halo(x, rooms.HOOK_Y + 46, 34, colour(rooms.FLAME, 0.1))
    return case.enclose(room, hour, glaze)


def _model_panelling(relief: Relief) -> None:
    """Model a tile of wooden panelling, which fills the margins of a window that is wider or taller than 16:9."""
    relief.solid(box(100, 100), replace(WALNUT, texture=smooth, gloss=0))
    relief.solid(box(82, 82), replace(WALNUT, gloss=0).shaded(0.7), 7, -4, profile=moulded)
    relief.solid(leaf(20, 8).at(0, -12).around(4).turned(0.785) | disc(3), replace(WALNUT, gloss=0), 3, 2)


def _model_lantern(relief: Relief) -> None:
    """Model a lantern on a short chain."""
    relief.solid(oval(1.6, 3, 0, -30).outline(1.1).repeated(3, 0, 4.6), IRON, 0.6)
    add_lantern(relief, 0, -20, 54, 0.75)


def _moving_scenery() -> Pictures:
    """Yield the lantern and the wheel that the game moves in front of a backdrop."""
    yield "scenery/lantern.png", render_model(_model_lantern, 36, 72, 6).dimmed(0.6)
    turning = render_model(lambda relief: add_wheel(relief, 0, 0, 39, 23, 6, BRASS), 86, 86, 6)
    yield "scenery/wheel.png", turning.dimmed(0.17).shadowed(1, 0)


def pictures() -> Pictures:
    for number, (paint_room, hour, glaze) in enumerate(FLOORS, 1):
        yield f"floor{number}.jpg", paint_backdrop(paint_room(DENSITY), hour, glaze)
        yield f"thumbnail/floor{number}.png", darken_room(paint_room(THUMBNAIL_DENSITY)).dimmed(0.7)
    yield from _moving_scenery()
    yield "panelling.png", render_model(_model_panelling, 96, 96, 3).dimmed(0.3)
