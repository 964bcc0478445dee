"""This module draws the handles of the selected parts, with guides that show how far each motion goes."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, ceil, dist, pi, radians

from arkanoid.game.state.field import Point
from arkanoid.game.state.levels.level import Level
from arkanoid.game.state.levels.rigs import Pose
from arkanoid.language import _
from arkanoid.motion import clamp
from arkanoid.packs.editing.cells import hub_of
from arkanoid.packs.editing.handles import Grip, Handle, swing_arm
from arkanoid.ui.editor.level_view import LEVEL_AREA
from arkanoid.ui.editor.options import HUB_COLUMN, HUB_ROW, OPTION_TEXTS, OptionText
from arkanoid.ui.gfx.atlas import BLANK
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded
from arkanoid.ui.gfx.text import Style, shaped
from arkanoid.ui.gfx.theme import GOLD, GOOD, NIGHT, TEXT

# These sizes are in units.
KNOB_SIDE = 12
ACTIVE_KNOB_SIDE = 16
ARROW_DISTANCE = 10  # from the edge of a knob
LABEL_TEXT_SIZE = 16
LABEL_HEIGHT = 26
LABEL_DISTANCE = 44  # above its handle

GUIDE_TINT = faded(GOOD, 0.8)
ARC_STEP_DEGREES = 8


def draw_handles(canvas: Canvas, level: Level, handles: list[Handle], active: Handle | None) -> None:
    """Draw the handles. The `active` one, which is pointed at or held, has arrows and shows its value."""
    with canvas.clipped(LEVEL_AREA):
        for handle in handles:
            for guide in _guides(handle):
                _draw_path(canvas, guide)
    for handle in handles:
        _draw_knob(canvas, handle, is_active=handle is active)
    if active:
        _draw_label(canvas, describe(level, active), active.point)


def describe(level: Level, handle: Handle) -> str:
    """Return the numbers that a handle changes, in the words of the Motion page."""
    part = handle.rig.part
    values: list[tuple[OptionText, float]]
    match handle.grip:
        case Grip.SLIDE_END if part.slide:
            values = [(OPTION_TEXTS["right"], part.slide.right), (OPTION_TEXTS["down"], part.slide.down)]
        case Grip.SWING if part.swing:
            values = [(OPTION_TEXTS["degrees"], part.swing.degrees)]
        case Grip.RADIUS:
            values = [(OPTION_TEXTS["radius"], part.shapes[handle.shape_index].radius)]
        case _:
            values = list(zip((HUB_COLUMN, HUB_ROW), hub_of(level, part.name), strict=True))
    return " · ".join(f"{_(text.label)}: {text.write(value)}" for text, value in values)


def _guides(handle: Handle) -> Iterator[list[Point]]:
    """Yield the paths that explain a handle: where a slide ends, how wide a swing is, or how long a radius."""
    rig = handle.rig
    if handle.grip is Grip.SWING and (swing := rig.part.swing):
        steps = ceil(2 * min(abs(swing.degrees), 180) / ARC_STEP_DEGREES) + 1
        angles = (radians(swing.degrees) * (2 * step / steps - 1) for step in range(steps + 1))
        arc = [Pose.at(*handle.origin, angle).outward(*swing_arm(rig)) for angle in angles]
        yield [handle.origin, *arc, handle.origin]
    elif handle.grip is not Grip.HUB:
        yield [handle.origin, handle.point]
    if handle.grip is Grip.SLIDE_END:
        box = rig.outline
        end = Pose.at(*Pose.at(*rig.hub).outward(*rig.travel))
        corners = [(box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)]
        yield [end.outward(*corner) for corner in (*corners, corners[0])]


def _draw_path(canvas: Canvas, points: list[Point]) -> None:
    for (x, y), (next_x, next_y) in pairwise(points):
        middle = LEVEL_AREA.x + (x + next_x) / 2, LEVEL_AREA.y + (y + next_y) / 2
        size = dist((x, y), (next_x, next_y)), 2
        canvas.sprite(BLANK, *middle, GUIDE_TINT, size, atan2(next_y - y, next_x - x))


def _draw_knob(canvas: Canvas, handle: Handle, is_active: bool) -> None:
    """Draw a diamond with a dark edge, which no brick or hub looks like, and arrows for the ways that it can go."""
    x, y = handle.point
    centre = LEVEL_AREA.x + x, LEVEL_AREA.y + y
    side = ACTIVE_KNOB_SIDE if is_active else KNOB_SIDE
    for border, tint in ((8, NIGHT), (4, TEXT), (0, GOLD if is_active else GOOD)):
        canvas.sprite(BLANK, *centre, tint, (side + border, side + border), pi / 4)
    if is_active:
        for angle in _ways_to_go(handle):
            canvas.sprite("ui/arrow", *Pose.at(*centre, angle).outward(side + ARROW_DISTANCE, 0), GOLD, angle=angle)


def _ways_to_go(handle: Handle) -> list[float]:
    """Return the directions in which dragging a handle changes something, in radians from three o'clock."""
    x, y = Pose.at(*handle.origin).inward(*handle.point)
    outwards = atan2(y, x)
    if handle.grip is Grip.RADIUS:
        return [outwards, outwards + pi]
    if handle.grip is Grip.SWING:
        return [outwards - pi / 2, outwards + pi / 2]
    return [0, pi / 2, pi, -pi / 2]


def _draw_label(canvas: Canvas, text: str, point: Point) -> None:
    """Draw a line of text above a point of the field, or below it if there is no room above."""
    x, y = point
    width = shaped(text, Style(LABEL_TEXT_SIZE)).width + 16
    x = clamp(x, width / 2, LEVEL_AREA.width - width / 2)
    y += LABEL_DISTANCE if y < LABEL_DISTANCE + LABEL_HEIGHT / 2 else -LABEL_DISTANCE
    box = Box.around(LEVEL_AREA.x + x, LEVEL_AREA.y + y, width, LABEL_HEIGHT)
    canvas.rectangle(box, faded(NIGHT, 0.9))
    canvas.outline(box, GOLD)
    canvas.text(text, box.centre_x, box.centre_y, LABEL_TEXT_SIZE, TEXT, "centre")
