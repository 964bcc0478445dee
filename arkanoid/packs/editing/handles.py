"""This module has the handles of a part: points of the field that are dragged to change one of its numbers.

A handle is placed by where its part stands before the clockwork has moved.
"""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from math import atan2, degrees, dist, hypot, radians
from typing import NamedTuple

from arkanoid.game.state.field import GRID_DEPTH, WIDTH, Point, cell_size
from arkanoid.game.state.levels.layout import faults, layout
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.game.state.levels.parts import Part, Ring, Spokes, reflection
from arkanoid.game.state.levels.rigs import Pose, Rig
from arkanoid.motion import clamp
from arkanoid.packs.editing import motions
from arkanoid.packs.editing.cells import group_of, mirrored_cell
from arkanoid.packs.editing.motions import OPTION_RANGES

_PULL = 6.0  # px within which a handle snaps to half a cell; further off, it snaps to a tenth
_SHORTEST_SWING_ARM = 48.0  # px from the hub to the handle of a swing


class Grip(Enum):
    """This is what a handle changes."""

    SLIDE_END = auto()
    HUB = auto()
    RADIUS = auto()
    SWING = auto()


class Handle(NamedTuple):
    """A handle stands for one of a part's numbers, or for two that make a point."""

    grip: Grip
    rig: Rig  # of its part
    point: Point  # always inside the field, so that it can be grabbed
    origin: Point  # the point that it is measured from
    shape_index: int = 0  # for a radius: in the part's `shapes`

    def is_same_as(self, other: "Handle") -> bool:
        """Return whether both stand for the same number, perhaps before and after it has changed."""
        is_of_same_part = self.rig.part.name == other.rig.part.name
        return is_of_same_part and self.grip is other.grip and self.shape_index == other.shape_index


def handles_of(level: Level, part: Part) -> Iterator[Handle]:
    """Yield the handles of one of a level's parts."""
    rig = layout(level).rigs[level.parts.index(part)]
    start = rig.pose(0.0)
    hub = start.x, start.y
    if part.slide:
        end = Pose.at(*rig.hub).outward(*rig.travel)
        yield Handle(Grip.SLIDE_END, rig, _kept_in_field(end), rig.hub)
    if part.shapes or rig.spins:
        yield Handle(Grip.HUB, rig, _kept_in_field(hub), hub)
    for index, shape in enumerate(part.shapes):
        yield Handle(Grip.RADIUS, rig, _radius_point(level, start, shape), hub, index)
    if part.swing:
        far_end = Pose.at(*hub, -radians(part.swing.degrees)).outward(*swing_arm(rig))
        yield Handle(Grip.SWING, rig, _kept_in_field(far_end), hub)


def swing_arm(rig: Rig) -> Point:
    """Return the way from a rig's hub to the middle of its bricks. If those are all round the hub, it points down."""
    box = rig.outline
    x = (box.left + box.right) / 2
    y = (box.top + box.bottom) / 2
    if hypot(x, y) < _SHORTEST_SWING_ARM:
        return 0.0, max(box.bottom, 0) + _SHORTEST_SWING_ARM / 2
    return x, y


def dragged(level: Level, handle: Handle, point: Point) -> Part:
    """Return the handle's part with the nearest numbers that are allowed for the handle to be at this point."""
    part = handle.rig.part
    width, height = cell_size(level.columns, level.rows)
    point = _kept_in_field(point)
    x, y = Pose.at(*handle.origin).inward(*point)
    match handle.grip:
        case Grip.SLIDE_END if part.slide:
            right = _in_range("right", _snapped(x / width, width))
            down = _in_range("down", _snapped(y / height, height))
            return replace(part, slide=replace(part.slide, right=right, down=down))
        case Grip.SWING if part.swing:
            arm_x, arm_y = swing_arm(handle.rig)
            angle = (degrees(atan2(arm_y, arm_x) - atan2(y, x)) + 180) % 360 - 180
            step = OPTION_RANGES["degrees"].step
            return replace(part, swing=replace(part.swing, degrees=step * round(angle / step)))
        case Grip.RADIUS:
            shape = part.shapes[handle.shape_index]
            radius = _snapped((dist(point, handle.origin) - _arm_length(level, shape)) / height, height)
            shape = _with_radius(level, shape, _in_range("radius", radius))
            return motions.with_shape(part, handle.shape_index, shape)
        case _:
            hub_x, hub_y = Pose.at(*handle.rig.hub).outward(x, y)
            return replace(part, hub=(_snapped(hub_x / width + 0.5, width), _snapped(hub_y / height + 0.5, height)))


def with_part_and_twin(level: Level, changed: Part) -> Level:
    """Return the level with a changed part. Another part that was its mirror image still is. This may raise Refused."""
    old = next(part for part in level.parts if part.name == changed.name)
    mirrored_cells = {mirrored_cell(level, cell) for cell in group_of(level, old.name)}
    for other in level.parts:
        if other is not old and other == _as_twin(level, old, other) and group_of(level, other.name) == mirrored_cells:
            level = motions.with_part(level, _as_twin(level, changed, other))
            break
    return motions.with_part(level, changed)


def _as_twin(level: Level, part: Part, twin: Part) -> Part:
    """Return a part's mirror image, with the name and the links of its twin."""
    return replace(reflection(part, level.columns), name=twin.name, on=twin.on, driver=twin.driver)


def _radius_point(level: Level, start: Pose, shape: Ring | Spokes) -> Point:
    """Return a point on a ring, or the tip of an arm. One that is inside the field is preferred."""
    _width, height = cell_size(level.columns, level.rows)
    length = shape.radius * height + _arm_length(level, shape)
    angles: list[float] = [90, 270, 180, 0]
    if isinstance(shape, Spokes):
        angles = [degrees(start.angle) + shape.angle + 360 * arm / shape.count for arm in range(shape.count)]
    points = [Pose.at(start.x, start.y, radians(angle)).outward(0, -length) for angle in angles]
    return _kept_in_field(min(points, key=lambda point: dist(point, _kept_in_field(point))))


def _arm_length(level: Level, shape: Ring | Spokes) -> float:
    """Return the px from a shape's radius to its handle. That is the length of its arms, if it has any."""
    width, _height = cell_size(level.columns, level.rows)
    return len(shape.bricks) * width if isinstance(shape, Spokes) else 0.0


def _with_radius(level: Level, shape: Ring | Spokes, radius: float) -> Ring | Spokes:
    """Return the shape with this radius. A ring shrinks only as far as it has room for all its bricks."""
    if isinstance(shape, Spokes) or radius >= shape.radius:
        return replace(shape, radius=radius)
    blank = Level("", (EMPTY * level.columns,) * level.rows)
    while radius < shape.radius:
        smaller = replace(shape, radius=radius)
        if not faults(replace(blank, parts=(Part("a", (1, 1), (smaller,)),))):
            return smaller
        radius = round(radius + OPTION_RANGES["radius"].step, 1)
    return shape


def _snapped(cells: float, cell_length: float) -> float:
    """Return a number of columns or rows as a half if it is close to one, and otherwise as a tenth."""
    half = round(2 * cells) / 2
    return half if abs(cells - half) * cell_length <= _PULL else round(cells, 1)


def _in_range(option: str, value: float) -> float:
    return clamp(value, OPTION_RANGES[option].least, OPTION_RANGES[option].most)


def _kept_in_field(point: Point) -> Point:
    x, y = point
    return clamp(x, 0, WIDTH), clamp(y, 0, GRID_DEPTH)
