"""The four floors, each as one picture of the whole stage, and the small parts that move in them."""

from dataclasses import replace

import numpy as np

from assets.source.art.parts import lantern, wheel
from assets.source.art.studio.fields import colour, ramp
from assets.source.art.studio.light import modelled
from assets.source.art.studio.materials import BRASS, IRON, WALNUT, smooth
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, moulded
from assets.source.art.studio.shapes import box, disc, leaf, oval
from assets.source.art.tower import case, rooms, sky

DENSITY = 2
THUMBNAIL_DENSITY = 0.25
BRIGHTEST = 0.085  # that a room may be, so that all that is in play stands out
FLOORS = (
    (rooms.weights, sky.MIDNIGHT, "18264c"),
    (rooms.wheels, sky.SMALL_HOURS, "441620"),
    (rooms.bells, sky.FIRST_LIGHT, "103834"),
    (rooms.dial, sky.SUNRISE, "34204c"),
)


def calmed(room: Picture) -> Picture:
    """Its highlights held down, and darkest where the mender runs."""
    room.dimmed(1 - 0.7 * ramp(room.y, 520, 720))
    return room.dimmed(1 / np.hypot(1, room.rgb.mean(-1) / BRIGHTEST))


def floor(room: Picture, hour: sky.Hour, glaze: str) -> Picture:
    room = calmed(room).lay(rooms.brackets(room.density))
    for x in rooms.LANTERN_XS:
        room.halo(x, rooms.HOOK_Y + 46, 34, colour(rooms.FLAME, 0.1))
    return case.enclose(room, hour, glaze)


def _panelling(relief: Relief) -> None:
    """A tile for what a window shows beyond the stage."""
    relief.solid(box(100, 100), replace(WALNUT, texture=smooth, gloss=0))
    relief.solid(box(82, 82), replace(WALNUT, gloss=0).shaded(0.7), 7, -4, profile=moulded)
    relief.solid(leaf(20, 8).at(0, -12).around(4).turned(0.785) | disc(3), replace(WALNUT, gloss=0), 3, 2)


def _lantern(relief: Relief) -> None:
    relief.solid(oval(1.6, 3, 0, -30).outline(1.1).repeated(3, 0, 4.6), IRON, 0.6)
    lantern(relief, 0, -20, 54, 0.75)


def _living_parts() -> Pictures:
    yield "scenery/lantern.png", modelled(_lantern, 36, 72, 6).dimmed(0.6)
    turning = modelled(lambda relief: wheel(relief, 0, 0, 39, 23, 6, BRASS), 86, 86, 6)
    yield "scenery/wheel.png", turning.dimmed(0.17).shadowed(1, 0)


def pictures() -> Pictures:
    for number, (room, hour, glaze) in enumerate(FLOORS, 1):
        yield f"floor{number}.jpg", floor(room(DENSITY), hour, glaze)
        yield f"thumbnail/floor{number}.png", calmed(room(THUMBNAIL_DENSITY)).dimmed(0.7)
    yield from _living_parts()
    yield "panelling.png", modelled(_panelling, 96, 96, 3).dimmed(0.3)
