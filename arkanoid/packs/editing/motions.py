"""This module turns a selection into a part of the clockwork, and changes how parts move.

A shape is one of a part's rings or sets of spokes. Each function that returns a level may raise Refused.
"""

from dataclasses import replace
from itertools import cycle, islice
from typing import Any, NamedTuple, TypeVar

from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.game.state.levels.parts import Part, Place, Ring, Shutter, Slide, Spokes, Swing, Turn
from arkanoid.language import _
from arkanoid.motion import clamp
from arkanoid.packs.editing.cells import (
    Cell,
    group_of,
    has_brick,
    hooks_of,
    hub_of,
    part_name_at,
    parts_needed_by,
    with_hooks,
)
from arkanoid.packs.editing.painting import Layer
from arkanoid.packs.editing.repair import Refused, free_part_name, repaired
from arkanoid.packs.editing.selection import Selection, content_at, whole_parts, with_contents

Shape = TypeVar("Shape", bound=Ring | Spokes)
Clause = TypeVar("Clause", bound=Slide | Turn | Swing | Shutter | Ring | Spokes)  # one motion or shape of a part

_USUAL_SLIDE_COLUMNS = 3
_RING_SPACING = 1.5  # rows between a new ring and the largest one so far


class OptionRange(NamedTuple):
    """This says by how much the editor changes a number at each press, and between which limits."""

    step: float
    least: float
    most: float


OPTION_RANGES = {  # by the name of the field in a clause
    "right": OptionRange(0.5, -64, 64),
    "down": OptionRange(0.5, -64, 64),
    "every": OptionRange(1, 1, 256),
    "rest": OptionRange(0.5, 0, 64),
    "late": OptionRange(0.5, 0, 256),
    "degrees": OptionRange(5, -180, 180),
    "shut": OptionRange(0.5, 0.5, 64),
    "open": OptionRange(0.5, 0.5, 64),
    "radius": OptionRange(0.5, 0, 32),
    "angle": OptionRange(5, -360, 360),
    "count": OptionRange(1, 1, 24),
}


class ShapeBrick(NamedTuple):
    """This names one brick of a ring, or the same brick in every arm of a set of spokes."""

    part_name: str
    shape_index: int  # in the part's `shapes`
    position: int  # in the shape's `bricks`


def selected_part(level: Level, selection: Selection) -> Part | None:
    """Return the one part that lies wholly inside the selection. Return None if there is none, or more than one."""
    parts = whole_parts(level, selection)
    return parts[0] if len(parts) == 1 else None


def make_into_part(level: Level, selection: Selection) -> tuple[Level, Part]:
    """Give all the selected bricks to the selected part, or to a new part. Return the new level and that part.

    If no brick is selected, the new part is just a hub in the middle of the selection, ready for a ring or spokes.
    """
    part = selected_part(level, selection)
    if not (part or selection.cells):
        raise Refused(_("First select some bricks. To make a wheel, select an empty place."))
    if part and len(part.name) > 1:  # It cannot have cells, because a cell of `groups` holds only one character.
        return level, part
    brick_cells = [cell for cell in selection.cells if has_brick(level, cell)]
    parts = level.parts
    if not part:
        name = free_part_name([other.name for other in parts])
        part = Part(name, hub=None if brick_cells else _middle_of(selection.cells))
        parts = (*parts, part)
    contents = {cell: content_at(level, cell)._replace(part_name=part.name) for cell in brick_cells}
    level = repaired(level, replace(with_contents(level, contents), parts=parts))
    return level, _part_named(level, part.name)


def with_part(level: Level, part: Part) -> Level:
    """Return the level with this part in place of the one that has its name."""
    needs_a_hub = part.shapes or part.turn or part.swing or part.driver
    if needs_a_hub and not (part.hub or group_of(level, part.name)):
        part = replace(part, hub=hub_of(level, part.name))
    parts = tuple(part if old.name == part.name else old for old in level.parts)
    return repaired(level, replace(level, parts=parts))


def without_part(level: Level, name: str) -> Level:
    """Return the level without a part. Its bricks in the grid stay, and stand still."""
    parts = tuple(part for part in level.parts if part.name != name)
    return repaired(level, replace(level, parts=parts))


def with_new_clause(level: Level, part: Part, field: str, brick: str) -> Part:
    """Return the part with a new motion or one more shape, with numbers that are likely to fit.

    `field` is the field of Part to set. A new shape is made of bricks with the symbol `brick`.
    """
    match field:
        case "rings":
            radius = max((ring.radius for ring in part.rings), default=_RING_SPACING) + _RING_SPACING
            return replace(part, hub=hub_of(level, part.name), rings=(*part.rings, full_ring(brick, radius)))
        case "spokes":
            spokes = Spokes(brick, count=4, angle=45 * len(part.spokes) % 360)  # between the arms of the last set
            return replace(part, hub=hub_of(level, part.name), spokes=(*part.spokes, spokes))
        case "slide":
            return replace(part, slide=_slide_that_fits(level, part))
        case "turn":
            return replace(part, turn=Turn())
        case "swing":
            return replace(part, swing=Swing(degrees=20))
        case "shutter":
            return replace(part, shutter=Shutter())
    raise ValueError(f"{field!r} is neither a motion nor a shape")


def full_ring(brick: str, radius: float) -> Ring:
    """Return a ring without gaps, whose bricks are each about two rows long."""
    return Ring(brick * round(3 * radius + 1), radius)


def with_something_to_move(level: Level, part: Part, brick: str) -> Part:
    """Return the part as it is if it has bricks or carries another part. Otherwise make it a wheel of this brick."""
    if part.shapes or group_of(level, part.name) or any(other.on == part.name for other in level.parts):
        return part
    return with_new_clause(level, part, "rings", brick)


def with_option_changed(clause: Clause, option: str, steps: int) -> Clause:
    """Return the clause with one number raised or lowered by some steps, or with one switch flipped."""
    value: Any = getattr(clause, option)
    if isinstance(value, bool):
        value = not value
    else:
        step, least, most = OPTION_RANGES[option]
        # A value that was typed into the file may be outside the range. It must not jump when it is changed.
        value = round(clamp(value + steps * step, min(least, value), max(most, value)), 6)
    return replace(clause, **{option: value})


def lengthened(shape: Shape, extra_bricks: int) -> Shape:
    """Return a shape with more bricks, or with fewer but at least one. A pattern that repeats goes on repeating."""
    bricks = shape.bricks
    count = max(len(bricks) + extra_bricks, 1)
    period = next(length for length in range(1, len(bricks) + 1) if bricks.startswith(bricks[length:]))
    return replace(shape, bricks="".join(islice(cycle(bricks[:period]), count)), charms=shape.charms[:count])


def with_shape(part: Part, index: int, shape: Ring | Spokes | None) -> Part:
    """Return the part with one of its `shapes` replaced. None removes that shape."""
    shapes = (*part.shapes[:index], shape, *part.shapes[index + 1 :])
    rings = tuple(shape for shape in shapes if isinstance(shape, Ring))
    spokes = tuple(shape for shape in shapes if isinstance(shape, Spokes))
    return replace(part, rings=rings, spokes=spokes)


def toggle_hook(level: Level, part: Part, cell: Cell) -> Level:
    """Make a part hang from the brick in this cell too, or stop it hanging from that brick if it already does."""
    if not has_brick(level, cell) or part_name_at(level, cell) == part.name:
        raise Refused(_("Point at a brick that does not belong to this part."))
    hooks = hooks_of(part)
    if cell in hooks:
        hooks = [hook for hook in hooks if hook != cell]
    else:
        hooks.append(cell)
    return with_part(level, with_hooks(part, hooks))


def possible_leaders(level: Level, name: str) -> list[str]:
    """Return the names of the parts that may carry or drive this one. They are those that do not depend on it."""
    dependants = {name}
    for part in level.parts:  # One pass is enough, because each part comes after those that it needs.
        if dependants.intersection(parts_needed_by(level, part)):
            dependants.add(part.name)
    return sorted(part.name for part in level.parts if part.name not in dependants)


def shape_bricks(level: Level) -> dict[int, ShapeBrick]:
    """Return every brick of every ring and spoke, by the number of the cell that it has in the level's layout."""
    by_cell = {}
    for rig in layout(level).rigs:
        bricks = []
        for index, shape in enumerate(rig.part.shapes):
            arms = shape.count if isinstance(shape, Spokes) else 1
            bricks += [ShapeBrick(rig.part.name, index, position) for position in range(len(shape.bricks))] * arms
        shape_slots = rig.slots[len(rig.slots) - len(bricks) :]  # The slots of the part's cells come first.
        for slot, brick in zip(shape_slots, bricks, strict=True):
            by_cell[slot.cell] = brick
    return by_cell


def shape_brick_at(level: Level, x: float, y: float) -> ShapeBrick | None:
    """Return the topmost brick of a ring or spoke at a point of the field, before the clockwork has moved."""
    by_cell = shape_bricks(level)
    for rig in reversed(layout(level).rigs):
        point_in_rig = rig.pose(0.0).inward(x, y)
        for slot in rig.slots:
            if slot.cell in by_cell and slot.covers(*point_in_rig, 0):
                return by_cell[slot.cell]
    return None


def paint_shape_brick(level: Level, brick: ShapeBrick, symbol: str, layer: Layer) -> Level:
    """Change one brick of a ring or spoke, or the charm that it drops."""
    part = _part_named(level, brick.part_name)
    shape = part.shapes[brick.shape_index]
    if layer == "bricks":
        shape = replace(shape, bricks=_with_symbol(shape.bricks, brick.position, symbol))
    else:
        charms = _with_symbol(shape.charms.ljust(len(shape.bricks), EMPTY), brick.position, symbol)
        shape = replace(shape, charms=charms.rstrip(EMPTY))
    return with_part(level, with_shape(part, brick.shape_index, shape))


def _part_named(level: Level, name: str) -> Part:
    return next(part for part in level.parts if part.name == name)


def _middle_of(cells: frozenset[Cell]) -> Place:
    """Return the middle of the box around some cells, counted from 1 as a hub is."""
    columns, rows = zip(*cells, strict=True)
    return (min(columns) + max(columns)) / 2 + 1, (min(rows) + max(rows)) / 2 + 1


def _slide_that_fits(level: Level, part: Part) -> Slide:
    """Return a slide towards the side with more room. A part that spans the whole width slides down instead."""
    columns = [column for column, _row in group_of(level, part.name)]
    if not columns:
        hub_column, _hub_row = hub_of(level, part.name)
        columns = [round(hub_column) - 1]
    room_left = min(columns)
    room_right = level.columns - 1 - max(columns)
    if room_left > room_right:
        return Slide(right=-min(room_left, _USUAL_SLIDE_COLUMNS))
    if room_right:
        return Slide(right=min(room_right, _USUAL_SLIDE_COLUMNS))
    return Slide(down=2)


def _with_symbol(symbols: str, position: int, symbol: str) -> str:
    return symbols[:position] + symbol + symbols[position + 1 :]
